/** `a < b < c`, which compares `c` with the 0 or 1 that `a < b` gives. */

import { isComparing, isTruthValue, written } from "../reading.ts";
import type { Piece, Say } from "../rule.ts";

const isEquality = (operator: string): boolean => operator === "==" || operator === "!=";

export function chainedComparison({ nodes }: Piece, say: Say): void {
  for (const node of nodes) {
    if (!isComparing(node)) continue;
    const [first, last] = [written(node.left), written(node.right)];
    if (!isComparing(first) || first.bracketed) continue;
    // `a < b == c < d` and `a == b == 0` ask about truth values on purpose.
    const isMeant = isEquality(node.operator) && (!isEquality(first.operator) || isTruthValue(last));
    if (!isMeant) say.warn(node.at, "chained-comparison", first.operator, node.operator);
  }
}
