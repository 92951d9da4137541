/** The size of a large image, kept in an `int`, where it is negative. */

import { INT, wrap } from "../../tree/types.ts";
import { calleeOf, nameOf, written } from "../reading.ts";
import type { Piece, Say } from "../rule.ts";

const PLANES = 4;
const HEADER_BYTES = 6;

export function imageSize({ nodes }: Piece, say: Say): void {
  for (const node of nodes) {
    if (node.kind !== "assign" || node.type !== INT) continue;
    const call = written(node.right);
    if (call.kind !== "call" || calleeOf(call)?.type.role !== "imagesize") continue;
    const [left, top, right, bottom] = call.operands.map((each) =>
      each.kind === "number" ? each.value : Number.NaN,
    );
    const bytes = HEADER_BYTES + PLANES * ((Math.abs(right - left) + 8) >> 3) * (Math.abs(bottom - top) + 1);
    if (bytes > 0 && wrap(bytes, INT) !== bytes)
      say.warn(node.at, "image-size-in-int", nameOf(node.left), bytes);
  }
}
