import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BOARDS } from "../../../games/checkers/board.ts";
import { steer } from "../../../games/checkers/cursor.ts";
import {
  afterTurn,
  distanceToGo,
  legalMoves,
  newGame,
  route,
  targets,
} from "../../../games/checkers/rules.ts";

const [CLASSIC, LARGE] = BOARDS;
const at = (cell, board = CLASSIC) => board.holes.findIndex(({ column, row }) => `${column},${row}` === cell);
const cells = (holes, board = CLASSIC) =>
  holes.map((hole) => Object.values(board.holes[hole]).join()).join(" ");
const move = (from, to) => ({ from: at(from), to: at(to) });

/** A game from each seat's cells, written "column,row". */
function position(players, ...bySeat) {
  const pieces = new Int8Array(45).fill(-1);
  for (const [seat, list] of bySeat.entries()) {
    for (const cell of list.split(" ").filter(Boolean)) pieces[at(cell)] = seat;
  }
  return newGame(CLASSIC, players, pieces);
}

describe("the board", () => {
  test("has 45 holes, or 77, with a gap between each two camps; the star has 121", () => {
    expect(BOARDS.map(({ holes }) => holes.length)).toEqual([45, 77, 121]);
    expect(["3,3", "9,3", "3,9", "9,9", "6,1"].map((cell) => at(cell))).toEqual([-1, -1, -1, -1, -1]);
    expect(LARGE.camps.map((camp) => camp.length)).toEqual([10, 10, 10, 10]);
  });

  test("has its camps at the top, left, bottom and right", () => {
    expect(CLASSIC.camps.map((camp) => cells(camp))).toEqual([
      "6,0 5,1 7,1 4,2 6,2 8,2",
      "0,6 1,5 1,7 2,4 2,6 2,8",
      "6,12 5,11 7,11 4,10 6,10 8,10",
      "12,6 11,5 11,7 10,4 10,6 10,8",
    ]);
  });

  test.each(BOARDS)("can be crossed by the arrows alone, and by WASD alone", (board) => {
    const arrows = [0x4b00, 0x4d00, 0x4800, 0x5000].map((key) => ({ key, char: "" }));
    for (const keys of [arrows, [..."wasd"].map((char) => ({ key: 0, char }))]) {
      const reached = new Set([0]);
      for (const hole of reached)
        for (const key of keys) reached.add(steer(board, hole, { type: "key", ...key }));
      expect(reached.size).toBe(board.holes.length);
    }
  });
});

describe("a move", () => {
  test("is a step to an empty neighbour, or a jump over one piece of any colour", () => {
    const game = position(2, "6,6 5,5", "", "7,7");
    expect(cells(targets(game, at("6,6")))).toBe("4,4 7,5 5,7 8,8");
  });

  test("does not jump two pieces, a gap in the board, or off its edge", () => {
    expect(cells(targets(position(2, "6,6", "", "7,7 8,8"), at("6,6")))).toBe("5,5 7,5 5,7");
    expect(cells(targets(position(2, "5,1", "", "4,2 6,0"), at("5,1")))).toBe("6,2");
    expect(cells(targets(position(2, "4,2"), at("4,2")))).toBe("5,1 5,3");
  });

  test("may chain jumps round corners, and captures nothing", () => {
    const game = position(2, "6,2", "", "7,3 7,5 7,7");
    expect(cells(route(game, move("6,2", "8,8")))).toBe("6,2 8,4 6,6 8,8");
    expect(afterTurn(game, move("6,2", "8,8")).pieces).toEqual(position(2, "8,8", "", "7,3 7,5 7,7").pieces);
  });

  test("never mixes steps with jumps, and never ends where it began", () => {
    const game = position(2, "6,2", "", "7,3 7,5 5,5 5,3");
    expect(cells(targets(game, at("6,2")))).toBe("5,1 7,1 4,4 8,4 6,6");
    expect(route(game, move("6,2", "7,7"))).toBeUndefined();
  });

  test("reaches what a search by coordinates reaches, on any position", () => {
    const seats = fc.array(fc.constantFrom(-1, -1, -1, 0, 1), { minLength: 121, maxLength: 121 });
    const property = fc.property(fc.constantFrom(...BOARDS), seats, fc.nat(44), (board, filling, from) => {
      const pieces = Int8Array.from(filling.slice(0, board.holes.length)).with(from, -1);
      const away = (hole, dx, dy) =>
        at(`${board.holes[hole].column + dx},${board.holes[hole].row + dy}`, board);
      const ways = [-1, 1].flatMap((dx) => [-1, 1].map((dy) => [dx, dy]));
      const star = board.holes.length === 121;
      if (star) ways.push([-2, 0], [2, 0]);
      const jumps = (hole) =>
        ways
          .filter(([dx, dy]) => pieces[away(hole, dx, dy)] >= 0)
          .map(([dx, dy]) => away(hole, 2 * dx, 2 * dy))
          .filter((end) => pieces[end] === -1);
      const ends = new Set([from]);
      for (const hole of ends) for (const end of jumps(hole)) ends.add(end);
      for (const [dx, dy] of ways) if (pieces[away(from, dx, dy)] === -1) ends.add(away(from, dx, dy));
      ends.delete(from);
      // On the star, seat 0's goal is holes 0 to 9, and a step or one jump may end on a rival there.
      for (const [dx, dy] of star ? ways : []) {
        const [next, behind] = [away(from, dx, dy), away(from, 2 * dx, 2 * dy)];
        for (const end of pieces[next] >= 0 ? [next, behind] : [])
          if (end < 10 && pieces[end] === 1) ends.add(end);
      }

      const game = { board, pieces: pieces.with(from, 0) };
      expect(targets(game, from)).toEqual([...ends].sort((a, b) => a - b));
      for (const to of ends) {
        const holes = route(game, { from, to });
        if (holes.length > 2)
          for (const [i, hole] of holes.slice(1).entries()) expect(jumps(holes[i])).toContain(hole);
      }
    });
    fc.assert(property, { seed: 1993, numRuns: 150 });
  });
});

describe("a game", () => {
  test.each([
    [2, [0, 2, 0, 2, 0]],
    [3, [0, 1, 2, 0, 1]],
    [4, [0, 1, 2, 3, 0]],
  ])("of %i starts at the top and goes anticlockwise", (players, order) => {
    let game = newGame(CLASSIC, players);
    for (const seat of order) {
      expect(game.turn).toBe(seat);
      game = afterTurn(game, legalMoves(game)[0]);
    }
  });

  test("goes on without a player who has filled the opposite camp", () => {
    let game = position(3, "6,12 5,11 7,11 4,10 6,10 7,9", "2,6", "6,6");
    game = afterTurn(game, move("7,9", "8,10"));
    expect([game.ranking, game.turn]).toEqual([[0], 1]);
    expect(afterTurn(afterTurn(game)).turn).toBe(1);
  });

  test("counts a camp as filled when it is full and one piece in it is the player's own", () => {
    const game = position(2, "7,9 6,2", "", "6,12 5,11 7,11 4,10 6,10 6,6");
    expect(afterTurn(game, move("7,9", "8,10"))).toMatchObject({ ranking: [0, 2], finishers: 1, turn: -1 });
    expect(afterTurn(newGame(CLASSIC, 4)).ranking).toEqual([]);
  });

  test("ranks a player whose camp is filled by someone else's move", () => {
    const game = position(2, "7,3", "", "6,0 5,1 7,1 4,2 6,2 6,6");
    expect(afterTurn(game, move("7,3", "8,2")).ranking).toEqual([2, 0]);
  });

  test("passes the turn of a player who is walled in", () => {
    const game = position(3, "6,0", "5,1 7,1 4,2 8,2", "6,6");
    expect(legalMoves(game)).toEqual([]);
    expect(afterTurn(game)).toMatchObject({ turn: 1, pieces: game.pieces });
  });

  test("measures distance as the steps to the far corner, less those left in a full camp", () => {
    expect(distanceToGo(newGame(CLASSIC, 2), 0)).toBe(12 + 2 * 11 + 3 * 10 - (2 * 1 + 3 * 2));
  });

  test("is decided by distance after 50 rounds in which nobody got nearer than before", () => {
    let game = afterTurn(afterTurn(newGame(CLASSIC, 3)), move("2,6", "3,7"));
    game = afterTurn(game);
    // Going back and coming forward again is no progress.
    for (let round = 0; round < 50; round++) {
      expect(game.ranking).toEqual([]);
      game = afterTurn(afterTurn(afterTurn(game), round % 2 ? move("2,6", "3,7") : move("3,7", "2,6")));
    }
    expect(game).toMatchObject({ ranking: [1, 0, 2], finishers: 0, turn: -1 });
  });
});
