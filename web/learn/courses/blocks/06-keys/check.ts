import type { Trial } from "../../../format/trial.ts";
import { type Cell, corner, started, steadyBlocks } from "../well.ts";

const PRESSES = 3;

/** How far some presses of a key move the piece, beyond what it falls by itself in that time. */
async function effectOf(key: string, first: Trial): Promise<Cell & { count: number }> {
  const [pc, untouched] = [first.again(), first.again()];
  await started(pc);
  await pc.type(key.repeat(PRESSES), 30);
  await untouched.wait(pc.ms);
  const [piece, other] = [await steadyBlocks(pc), await steadyBlocks(untouched)];
  const [to, from] = [corner(piece), corner(other)];
  // A piece that was moved without being rubbed out shows it at its next fall.
  if (to.row === from.row && to.col === from.col) await pc.wait(600);
  return { row: to.row - from.row, col: to.col - from.col, count: (await steadyBlocks(pc)).length };
}

/** Drawing takes time, so one run may have fallen a row that the other is about to. */
const about = (rows: number, wanted: number): boolean => Math.abs(rows - wanted) <= 1;

export default async function check(pc: Trial): Promise<string> {
  if (!(await started(pc))) return "no-well";
  const right = await effectOf("{Right}", pc);
  if (right.count > 4) return "trail";
  if (right.col === 0 && about(right.row, 0)) return "no-right";
  if (right.col === PRESSES && !about(right.row, 0)) return "slants";
  if (right.col !== PRESSES) return "wrong-way";

  const down = await effectOf("{Down}", pc);
  if (down.count > 4) return "trail";
  if (down.col === 0 && about(down.row, 0)) return "no-down";
  if (!about(down.row, PRESSES)) return "wrong-way";
  if (down.col !== 0) return "slants";

  const left = await effectOf("{Left}", pc);
  return left.col === -PRESSES && about(left.row, 0) ? "pass" : "no-left";
}
