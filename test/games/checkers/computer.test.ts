import { expect, test } from "vitest";
import { BOARDS, STAR } from "../../../games/checkers/board.ts";
import { POSITIONS_PER_SLICE, STRENGTHS, think } from "../../../games/checkers/computer.ts";
import { afterTurn, newGame, route } from "../../../games/checkers/rules.ts";
import { boot } from "../../../index.ts";
import { stdlib } from "../../../turboc/index.ts";
import { finishThinking } from "../support/checkers.ts";

const [EASY, FAIR, HARD] = STRENGTHS;
const { random, srand } = stdlib(boot().io);

function playOut(board, strengths, seed) {
  srand(seed);
  let game = newGame(board, strengths.length);
  while (game.turn >= 0) {
    const move = finishThinking(think(game, strengths[game.players.indexOf(game.turn)], random));
    if (move && (game.pieces[move.from] !== game.turn || !route(game, move)))
      throw new Error("an illegal move");
    game = afterTurn(game, move);
  }
  return game;
}

/** Each moves first in half of the games. */
function wins(strength, rival, games, board = BOARDS[0]) {
  const won = (seed) =>
    playOut(board, seed % 2 ? [rival, strength] : [strength, rival], seed).ranking[0] ===
    board.seats[2][seed % 2];
  return Array.from({ length: games }, (_, seed) => seed).filter(won).length;
}

test("the strongest player beats the weakest in at least 18 of 20 games", { timeout: 120_000 }, () => {
  expect(wins(HARD, EASY, 20)).toBeGreaterThanOrEqual(18);
});

test("it does so on the star too", { timeout: 120_000 }, () => {
  expect(wins(HARD, EASY, 20, BOARDS[STAR])).toBeGreaterThanOrEqual(18);
});

test("computer-only games on the star end, with goals filled", { timeout: 120_000 }, () => {
  const tables = [2, 3, 4, 6].flatMap((players) => Array(4).fill(Array(players).fill(EASY)));
  for (const [seed, strengths] of [...tables, [FAIR, EASY, EASY, FAIR, EASY, EASY]].entries()) {
    expect(playOut(BOARDS[STAR], strengths, seed).finishers).toBe(strengths.length - 1);
  }
});

// The top camp is holes 0 to 9, and 14 to 18 lie in front of it. The last piece only goes to and fro.
test.each([
  ["keeps the corner empty behind a full camp", [1, 2, 3, 4, 5, 6, 7, 8, 9]],
  ["builds a wall two rows deep", [6, 7, 8, 9, 14, 15, 16, 17, 18]],
])("on the star, a player who %s blocks nobody", (_, wall) => {
  const board = BOARDS[STAR];
  const pieces = new Int8Array(121).fill(-1).fill(0, 111);
  for (const hole of [...wall, 10]) pieces[hole] = 3;
  srand(1);
  let game = newGame(board, 2, pieces);
  while (game.turn >= 0) {
    const idle = game.pieces[10] === 3 ? { from: 10, to: 11 } : { from: 11, to: 10 };
    game = afterTurn(game, game.turn === 0 ? finishThinking(think(game, FAIR, random)) : idle);
  }
  expect([game.ranking, game.finishers]).toEqual([[0, 3], 1]);
  expect([...game.pieces.subarray(0, 10)]).toEqual(Array(10).fill(0));
  expect(game.pieces.filter((seat) => seat === 3).length).toBe(10);
});

test("the middle player beats the weakest more often than not", () => {
  expect(wins(FAIR, EASY, 20)).toBeGreaterThan(12);
});

test.each([0, 1])("computer-only games on board %i end, with goals filled", { timeout: 120_000 }, (size) => {
  const tables = [2, 3, 4].flatMap((players) => [
    ...Array(6).fill(Array(players).fill(EASY)),
    Array(players).fill(FAIR),
  ]);
  for (const [seed, strengths] of [...tables, [HARD, FAIR, EASY, FAIR]].entries()) {
    const game = playOut(BOARDS[size], strengths, seed);
    expect(game.ranking.toSorted()).toEqual(game.players);
    expect(game.finishers).toBeGreaterThanOrEqual(strengths.length - 1);
  }
});

test("two strong players who block each other do not wait for the limit on idle rounds", () => {
  const pieces = Int8Array.from("......2..0.2....2...20.....002....2...0....0.", (cell) =>
    cell === "." ? -1 : Number(cell),
  );
  srand(1);
  let game = newGame(BOARDS[0], 2, pieces);
  while (game.turn >= 0) game = afterTurn(game, finishThinking(think(game, HARD, random)));
  expect(game.finishers).toBe(1);
});

test("the search works in slices and stops at its bound, however deep it may go", () => {
  const game = newGame(BOARDS[1], 4);
  const slices = [...think(game, { ...HARD, depth: 99 }, random)].length;
  const most = HARD.positions / POSITIONS_PER_SLICE;
  expect(slices).toBeLessThanOrEqual(most);
  expect(slices).toBeGreaterThan(0.8 * most);
  expect(game.pieces).toEqual(newGame(BOARDS[1], 4).pieces);
});

test.each(STRENGTHS)(
  "a player of depth $depth takes a win in one, and knows when it has no move",
  (strength) => {
    // The bottom camp is holes 39 to 44, and holes 1, 2, 3 and 5 wall in the top corner.
    const pieces = new Int8Array(45).fill(-1).fill(2, 40).with(37, 0).with(0, 0);
    expect(finishThinking(think(newGame(BOARDS[0], 2, pieces), strength, random))).toEqual({
      from: 37,
      to: 39,
    });
    const walled = new Int8Array(45).fill(-1).fill(2, 1, 6).with(0, 0);
    expect(finishThinking(think(newGame(BOARDS[0], 2, walled), strength, random))).toBeUndefined();
  },
);
