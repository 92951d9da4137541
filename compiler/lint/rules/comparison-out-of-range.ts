/** A comparison with a constant that the variable's type cannot reach, as in `i < 40000` for an `int`. */

import { calculate } from "../../tree/arithmetic.ts";
import { INT, typeName, wrap } from "../../tree/types.ts";
import { isComparing, isFromMacro, nameOf, written } from "../reading.ts";
import type { Piece, Say } from "../rule.ts";

export function comparisonOutOfRange({ nodes }: Piece, say: Say): void {
  for (const node of nodes) {
    if (!isComparing(node) || isFromMacro(node.at)) continue;
    const isOnLeft = node.left.kind === "number";
    const [constant, other] = isOnLeft ? [node.left, node.right] : [node.right, node.left];
    const { type } = written(other);
    if (constant.kind !== "number" || type.kind !== "integer" || other.type.kind !== "integer") continue;
    // Only a widening that keeps every value leaves the constant out of reach.
    if (
      other.type.size <= type.size ||
      (type.signed && !other.type.signed) ||
      wrap(constant.value, type) === constant.value
    )
      continue;
    const [a, b] = isOnLeft ? [constant.value, 0] : [0, constant.value];
    const result = calculate(node.operator, a, b, INT) === 1;
    say.warn(node.at, "comparison-out-of-range", nameOf(other), typeName(type), constant.value, result);
  }
}
