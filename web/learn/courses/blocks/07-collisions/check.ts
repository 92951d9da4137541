import type { Trial } from "../../../format/trial.ts";
import {
  type Cell,
  colourOf,
  dropped,
  hasWalls,
  isHigh,
  same,
  started,
  steadyBlocks,
  without,
} from "../well.ts";

/** The second piece hangs over the first, so that an empty part of its box covers a block. The fifth is the long one. */
const MOVES = ["", "{Right}", "{Left}{Left}", "{Right}".repeat(4), "{Left}".repeat(3)];

export default async function check(pc: Trial): Promise<string> {
  if (!(await started(pc))) return "no-well";
  let pile: Cell[] = [];
  for (const keys of MOVES) {
    await pc.type(keys, 30);
    const falling = (await steadyBlocks(pc)).filter(isHigh);
    const colours = falling.map((cell) => colourOf(pc, cell));
    const piece = dropped(falling, pile);
    await pc.type("{Space}", 600);
    const seen = await steadyBlocks(pc);
    const low = seen.filter((cell) => !isHigh(cell));
    const added = without(low, pile);
    if (seen.filter(isHigh).length > 4) return "misplaced";
    if (!hasWalls(pc) || without(pile, low).length > 0) return "erases";
    if (added.length === 0) return "vanishes";
    if (added.length > 4) return "whole-box";
    if (!same(added, piece)) return without(added, piece).length === 0 ? "part" : "misplaced";
    if (added.some((cell) => !colours.includes(colourOf(pc, cell)))) return "colour";
    pile = low;
  }
  return "pass";
}
