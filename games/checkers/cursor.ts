/** Where each key takes the cursor. */
import type { KeyPress } from "../kit/index.ts";
import { Key } from "../kit/public.ts";
import { type Board, NONE } from "./board.ts";

/** In the order of a board's directions. */
const DIAGONAL_KEYS = ["w", "a", "s", "d"];

/**
 * W, A, S and D follow the board's lines. Left and Right go along the row. Up and Down go to the next
 * row, where no hole is straight ahead: they bear left and right by turns, and so keep their column.
 */
export function steer(board: Board, hole: number, { key, char }: KeyPress): number {
  const { column, row } = board.holes[hole];
  let next = NONE;
  if (DIAGONAL_KEYS.includes(char))
    next = board.neighbours[hole * board.directions + DIAGONAL_KEYS.indexOf(char)];
  else if (key === Key.LEFT || key === Key.RIGHT) {
    const beside = hole + (key === Key.LEFT ? -1 : 1);
    if (board.holes[beside]?.row === row) next = beside;
  } else if (key === Key.UP || key === Key.DOWN) {
    const nextRow = row + (key === Key.UP ? -1 : 1);
    const aim = column + (row % 2 === 0 ? -1 : 1);
    const miss = (other: number): number => Math.abs(board.holes[other].column - aim);
    const inRow = [...board.holes.keys()].filter((other) => board.holes[other].row === nextRow);
    next = inRow.sort((a, b) => miss(a) - miss(b))[0] ?? NONE;
  }
  return next === NONE ? hole : next;
}

/** The first of `choices` after `hole` in reading order, going round. */
export function nextOf(choices: readonly number[], hole: number): number {
  return choices.find((choice) => choice > hole) ?? choices[0] ?? hole;
}
