import type { Trial } from "../../../format/trial.ts";
import { corner, hasWalls, started, steadyBlocks } from "../well.ts";

const PATIENCE_MS = 6000;
/** A fault counts once it is seen in so many looks running: an honest redraw may show one for a moment. */
const LASTING = 5;

export default async function check(pc: Trial): Promise<string> {
  if (!(await started(pc))) return "walls";
  const rows = new Set<number>();
  const faults: (string | undefined)[] = [];
  while (pc.ms < PATIENCE_MS) {
    const piece = await steadyBlocks(pc);
    const fault = faultOf(hasWalls(pc), piece.length);
    faults.push(fault);
    if (fault && faults.slice(-LASTING).filter((other) => other === fault).length === LASTING) return fault;
    if (!fault && rows.add(corner(piece).row).size === 4) return "pass";
    await pc.wait(50);
  }
  return "still";
}

function faultOf(areWallsWhole: boolean, count: number): string | undefined {
  if (!areWallsWhole) return "walls";
  if (count > 4) return "trail";
  return count < 4 ? "unseen" : undefined;
}
