import { expect, test } from "vitest";
import {
  clearRows,
  dealPiece,
  landed,
  lock,
  msPerRow,
  newGame,
  STATES,
  speedShown,
  turned,
} from "../../../games/console-tetris/rules.ts";
import { states } from "../support/console-tetris.ts";

const [O, FLAT_I, UPRIGHT_I] = [0, 9, 10];
const gameOf = (state) => newGame((count) => (count === 19 ? state : 0));

test("the 19 states and their successors are the original's", () => {
  expect(STATES).toEqual(
    states.map(({ cells, next }) => ({ next: next - 1, cells: cells.map(({ dx, dy }) => [dx, dy]) })),
  );
});

test("a piece enters at row 0, column 8, in any state and any colour from 1 to 15", () => {
  expect(newGame(() => 0).piece).toEqual({ state: 0, colour: 1, row: 0, column: 8 });
  expect(newGame((count) => count - 1).piece).toEqual({ state: 18, colour: 15, row: 0, column: 8 });
});

test("a turn may poke through the top edge, but is never kicked from a wall", () => {
  const { well, piece } = gameOf(FLAT_I);
  expect(turned(well, piece)).toEqual({ ...piece, state: UPRIGHT_I });
  expect(turned(well, { ...piece, state: UPRIGHT_I, row: 5, column: 0 })).toBeUndefined();
});

test("a drop stops on whatever is in the way", () => {
  const { well, piece } = gameOf(O);
  expect(landed(well, piece).row).toBe(17);
  well[10 * 16 + 9] = 4;
  expect(landed(well, piece).row).toBe(8);
});

test("each row scores 100, and the rows above come down in their own colours", () => {
  const game = gameOf(O);
  for (const row of [17, 18]) game.well.fill(2, row * 16 + 2, row * 16 + 16);
  game.well.set([5, 0, 12], 16 * 16 + 4);
  clearRows(game, lock(game.well, { ...game.piece, row: 17, column: 0 }));
  expect(game.score).toBe(200);
  expect([...game.well.subarray(17 * 16)].join("")).toBe(`${"0".repeat(20)}5012${"0".repeat(9)}`);
});

test("the game ends when a new piece does not fit", () => {
  const game = gameOf(O);
  expect(dealPiece(game)).toBe(true);
  game.well[16 + 9] = 1;
  expect(dealPiece(game)).toBe(false);
});

test("every 300 points take 10 ms off the interval, down to 60", () => {
  expect([0, 200, 300, 700, 4200, 9000].map((score) => msPerRow(score))).toEqual([
    200, 200, 190, 180, 60, 60,
  ]);
  expect([0, 300, 9000].map((score) => speedShown(score))).toEqual([300, 310, 440]);
});
