import type { Box, Trial } from "../../../format/trial.ts";
import { hasWalls, X0, Y0 } from "../well.ts";

const LEFT_OF_PANEL: Box = [0, 0, 469, 479];
/** Working from getmaxx() and getmaxy() gives one pixel less. */
const near = (value: number, wanted: number): boolean => Math.abs(value - wanted) <= 1;

export default async function check(pc: Trial): Promise<string> {
  await pc.settle();
  const boxes = pc
    .colours(LEFT_OF_PANEL)
    .map((colour) => (colour === 0 ? undefined : pc.bounds(colour, LEFT_OF_PANEL)))
    .filter((box) => box !== undefined);
  if (boxes.length === 0) return "gone";
  const [x, y] = [0, 1].map((axis) => Math.min(...boxes.map((box) => box[axis])));
  if (x === 0 && y === 0) return "in-the-corner";
  if (near(x, 320) && near(y, 240)) return "corner-at-centre";
  if (near(x, Y0) && near(y, X0)) return "swapped";
  if (!near(x, X0)) return "across";
  if (!near(y, Y0)) return "down";
  return hasWalls(pc, x, y) ? "pass" : "out-of-shape";
}
