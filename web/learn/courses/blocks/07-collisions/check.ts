import type { Trial } from "../../../format/trial.ts";
import { type Cell, dropped, hasWalls, isHigh, same, started, steadyBlocks, without } from "../well.ts";

/** The second piece hangs over the first, so that an empty part of its box covers a block. */
const MOVES = ["", "{Right}", "{Left}{Left}"];

export default async function check(pc: Trial): Promise<string> {
  if (!(await started(pc))) return "no-well";
  let pile: Cell[] = [];
  for (const keys of MOVES) {
    await pc.type(keys, 30);
    const piece = dropped((await steadyBlocks(pc)).filter(isHigh), pile);
    await pc.type("{Space}", 600);
    const seen = await steadyBlocks(pc);
    const low = seen.filter((cell) => !isHigh(cell));
    const added = without(low, pile);
    if (seen.filter(isHigh).length > 4) return "misplaced";
    if (!hasWalls(pc) || without(pile, low).length > 0) return "erases";
    if (added.length === 0) return "vanishes";
    if (added.length > 4) return "whole-box";
    if (!same(added, piece)) return "misplaced";
    pile = low;
  }
  return "pass";
}
