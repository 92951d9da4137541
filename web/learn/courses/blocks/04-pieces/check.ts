import type { Trial } from "../../../format/trial.ts";
import { blocks, hasWalls } from "../well.ts";

/** The seventh piece is the only one from this row down. */
const FIRST_ROW = 15;

export default async function check(pc: Trial): Promise<string> {
  await pc.settle();
  if (!hasWalls(pc)) return "no-well";
  const piece = blocks(pc).filter(({ row }) => row >= FIRST_ROW);
  if (piece.length === 0) return "blank";
  if (piece.length !== 4) return "not-four";
  // Of all shapes of four, only the T has a block that touches three others.
  const touching = piece.map(
    (a) => piece.filter((b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 1).length,
  );
  return touching.includes(3) ? "pass" : "not-t";
}
