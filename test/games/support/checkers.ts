/** A player of checkers that sees only pixels, and uses only keys or only the mouse. */
import { BOARDS } from "../../../games/checkers/board.ts";
import { STRENGTHS, think } from "../../../games/checkers/computer.ts";
import { newGame } from "../../../games/checkers/rules.ts";
import { box } from "../../../games/kit/index.ts";
import { TICKS_PER_SECOND } from "../../../machine/io.ts";
import { type Pc, press, readNumber } from "./screen.ts";

const YELLOW = 14;
const GREEN = 10;
const seatOf = (colour: number) => [3, 4, 5, 6, 7, 9].indexOf(colour);
/** By board: where column 0 and row 0 are, the pixels of a column and a row, and a marble's radius. */
const GRIDS = [
  [30, 30, 35, 35, 19],
  [32, 32, 26, 26, 16],
  [48, 24, 16, 27, 14],
];
/** The top of each row in the panel's list of players. */
const PLAYER_ROWS = [46, 87, 128, 169, 210, 251];

/** Where a hole is on the screen, on the classic board (0), the large one (1) or the star (2). */
export function place(hole: number, size = 0): [number, number] {
  const { column, row } = BOARDS[size].holes[hole];
  const [left, top, across, down] = GRIDS[size];
  return [left + across * column, top + down * row];
}

export function readBoard(pc: Pc, size = 0) {
  const { indices } = pc.screen();
  const radius = GRIDS[size][4];
  const colours = (dx: number, dy: number) =>
    BOARDS[size].holes.map((_, hole) => {
      const [x, y] = place(hole, size);
      return indices[(y + dy) * 640 + x + dx];
    });
  const holesWith = (colour: number, dx: number) =>
    colours(dx, 0).flatMap((found, hole) => (found === colour ? [hole] : []));
  return {
    pieces: colours(2, 5 - radius).map(seatOf),
    cursor: colours(-radius, 0).indexOf(YELLOW),
    picked: colours(2 - radius, 0).indexOf(GREEN),
    marked: holesWith(GREEN, 0),
    /** The row of the player to move is framed in that player's colour. */
    turn: Math.max(...PLAYER_ROWS.map((y) => seatOf(indices[y * 640 + 560]))),
    /** The box with the ranks lies over the board. */
    over: indices[240 * 640 + 96] === 9,
  };
}

/** The ranks in the panel, in the order of play, once the game is over. */
export function readRanks(pc: Pc) {
  return PLAYER_ROWS.map((y) => readNumber(pc, box(618, y + 10, 12, 20))).filter((rank) => rank > 0);
}

/** The keys that walk the cursor along the board's lines from one hole to another. */
export function keysBetween(from: number, to: number, size = 0) {
  const { neighbours, directions, steps } = BOARDS[size];
  let keys = "";
  for (let hole = from; hole !== to; ) {
    const around = [...neighbours.subarray(hole * directions, (hole + 1) * directions)];
    const direction = around.findIndex((next) => steps[to][next] < steps[to][hole]);
    keys += ["w", "a", "s", "d", "{Left}", "{Right}"][direction];
    hole = around[direction];
  }
  return keys;
}

export function finishThinking<Result>(thought: Generator<void, Result>) {
  for (;;) {
    const slice = thought.next();
    if (slice.done) return slice.value;
  }
}

/** The returned function looks at the screen, and moves if it is a person's turn. False once the game is over. */
export function checkersPlayer(
  pc: Pc,
  { players = 2, size = 0, mouse = false, msPerKey = 20, msPerLook = 600 } = {},
) {
  return () => {
    pc.runMs(msPerLook);
    const { pieces, cursor, turn, over } = readBoard(pc, size);
    if (over || cursor < 0 || turn < 0) return !over;
    // A spark of the fireworks can look like the cursor, but it does not stay.
    if (readBoard(press(pc, "", 50), size).cursor !== cursor) return true;
    const game = { ...newGame(BOARDS[size], players, Int8Array.from(pieces)), turn };
    const move = finishThinking(think(game, STRENGTHS[1], () => 0));
    if (!move) return true;
    if (mouse) {
      for (const hole of [move.from, move.to])
        press(pc, `{Click ${place(hole, size).join(" ")}}`, 5 * msPerKey);
    } else {
      const keys = `${keysBetween(cursor, move.from, size)} ${keysBetween(move.from, move.to, size)} `;
      for (const key of keys.match(/\{\w+\}|./g) ?? []) press(pc, key, msPerKey);
    }
    return true;
  };
}

/** Plays games on the star against three computers, by keys, until so many seconds after boot. */
export function playCheckers(pc: Pc, seconds: number) {
  for (const keys of ["n", "n", "4"]) press(pc, keys, 600);
  const step = checkersPlayer(pc, { players: 4, size: 2, msPerKey: 150 });
  while (pc.ticks < seconds * TICKS_PER_SECOND) if (!step()) press(pc, "{Wait 2000}{Enter}", 2100);
}
