/** An array that is too small for what the library is sure to put in it, or to take from it. */

import { CONVERSION } from "../../../turboc/format/print.ts";
import type { Expression } from "../../tree/tree.ts";
import { argumentFor, arrayBehind, literalBehind, nameOf } from "../reading.ts";
import type { Piece, Say } from "../rule.ts";

const POINT_BYTES = 4;

/** The fewest characters that a format can give. */
function shortest(format: string): number {
  const least = (
    _: string,
    _flags: string,
    width: string,
    _precision: string,
    _size: string,
    letter: string,
  ): string => " ".repeat(Math.min(Number(width) || (/[sn]/.test(letter) ? 0 : 1), 0x7fff));
  return format.replace(CONVERSION, least).length;
}

function text(target: Expression | undefined, length: number | undefined, say: Say): void {
  const array = target && arrayBehind(target);
  if (array && array.type.size > 1 && length !== undefined && length >= array.type.size && nameOf(array))
    say.warn(array.at, "text-too-long", nameOf(array), array.type.size, length + 1);
}

export function smallArray({ nodes }: Piece, say: Say): void {
  for (const node of nodes) {
    if (node.kind !== "call" || node.operands.length !== 2) continue;
    const [first, second] = node.operands;
    const literal = literalBehind(second);
    text(argumentFor("copy", node), literal?.length, say);
    if (literal && argumentFor("printf", node)) text(argumentFor("text", node), shortest(literal), say);

    const points = argumentFor("points", node) && arrayBehind(second);
    // A row of a table may stand for the rows after it too.
    if (points?.kind !== "variable" || first.kind !== "number" || points.type.size === 0) continue;
    const held = Math.floor(points.type.size / POINT_BYTES);
    if (first.value > held) say.warn(first.at, "too-many-points", nameOf(points), held, first.value);
  }
}
