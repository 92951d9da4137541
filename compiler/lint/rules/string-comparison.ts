/** `==` or `<` on strings, which compares their addresses. */

import type { Expression } from "../../tree/tree.ts";
import { arrayBehind, isComparing, isFromMacro, literalBehind, written } from "../reading.ts";
import type { Piece, Say } from "../rule.ts";

function isText(node: Expression): boolean {
  const { type } = node;
  return (
    node.kind !== "number" &&
    type.kind === "pointer" &&
    type.target.kind === "integer" &&
    type.target.size === 1
  );
}

export function stringComparison({ nodes }: Piece, say: Say): void {
  for (const node of nodes) {
    if (!isComparing(node) || isFromMacro(node.at)) continue;
    const sides = [written(node.left), written(node.right)];
    // A pointer may well be compared with the array that it walks.
    const areStrings = sides.some((each) => literalBehind(each) !== undefined) || sides.every(arrayBehind);
    if (sides.every(isText) && areStrings) say.warn(node.at, "string-comparison", node.operator);
  }
}
