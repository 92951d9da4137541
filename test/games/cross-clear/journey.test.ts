import { expect, test } from "vitest";
import { newJourneyLevel } from "../../../games/cross-clear/journey.ts";
import { click, isWon, reshuffle } from "../../../games/cross-clear/rules.ts";
import { boot } from "../../../index.ts";
import { stdlib } from "../../../turboc/index.ts";
import { firstMove, WALL, wouldRemove } from "../support/cross-clear.ts";

const { srand, random } = stdlib(boot().io);
const wallsOf = (board) => board.flatMap((tile, cell) => (tile === WALL ? cell : [])).join();
const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

test("the first ten levels have ten boards, and from six colours to nine", () => {
  srand(1);
  const boards = LEVELS.map((number) => newJourneyLevel(number, 0, random).board);
  expect(new Set(boards.map(wallsOf)).size).toBe(10);
  expect(boards.map((board) => new Set(board.filter((tile) => tile && tile !== WALL)).size)).toEqual([
    6, 7, 7, 8, 8, 9, 9, 9, 9, 9,
  ]);
});

test.each(LEVELS)("level %i can be won, and its walls block the view and never move", (number) => {
  srand(number);
  const level = newJourneyLevel(number, 0, random);
  const walls = wallsOf(level.board);
  while (!isWon(level)) {
    if (firstMove(level.board) < 0) level.board = reshuffle(level.board, random);
    const cell = firstMove(level.board);
    const expected = wouldRemove(level.board, cell);
    expect(expected).not.toEqual([]);
    expect(
      click(level, cell)
        .removed.map(({ tile }) => tile)
        .sort((a, b) => a - b),
    ).toEqual(expected);
  }
  expect(wallsOf(level.board)).toBe(walls);
});

test("a shuffle finds a move for the last two tiles among walls", () => {
  for (const number of LEVELS) {
    const board = newJourneyLevel(number, 0, random).board.map((tile) => (tile === WALL ? WALL : 0));
    [board[board.indexOf(0)], board[board.lastIndexOf(0)]] = [1, 2];
    for (let tries = 0; tries < 5; tries++) {
      const next = reshuffle(board, random);
      expect([firstMove(next) >= 0, wallsOf(next)]).toEqual([true, wallsOf(board)]);
    }
  }
});
