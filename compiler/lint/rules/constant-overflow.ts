/** A constant that is not what it seems, since it or a step towards it does not fit its type: `640 * 480`. */

import { calculate } from "../../tree/arithmetic.ts";
import type { Expression, Node } from "../../tree/tree.ts";
import { BOOL, DOUBLE, type Type, typeName, UNSIGNED, wrap } from "../../tree/types.ts";
import { calleeOf } from "../reading.ts";
import type { Piece, Say } from "../rule.ts";

/** A multiple of this is an amount, such as a salary, and not a pattern of bits. */
const ROUND = 100;

/** Its value if no type had limits, and the first step that lost it. */
interface Exact {
  value: number;
  lost?: { step: Node<"number">; value: number };
}

/** `char c = 219`, `unsigned n = -1` and `int mask = 0x8000` only mean their bits. */
function keepsBits(value: number, from: Type, to: Type): boolean {
  const bits = 8 * to.size;
  const isPattern = to.size === 1 || value < 0 || (from.kind === "integer" && !from.signed);
  return isPattern && value >= -(2 ** (bits - 1)) && value < 2 ** bits;
}

function exact(step: Expression): Exact {
  if (step.kind !== "number") return { value: 0 };
  const { folded, type } = step;
  // A cast says that the loss is meant, but `(long)(640 * 480)` comes too late to prevent it.
  if (!folded || type.kind === "pointer" || (step.explicit && type.size <= 2)) return { value: step.value };
  let { value, lost }: Exact = step;
  if (folded.kind === "cast" || folded.kind === "negate") {
    ({ value, lost } = exact(folded.operand));
    if (folded.kind === "negate") value = -value;
    if (type.kind === "integer") value = Math.trunc(value);
    if (type === BOOL) return { value: step.value };
    if (!lost && type.kind === "integer" && keepsBits(value, folded.operand.type, type))
      return { value: step.value };
  } else if (folded.kind === "binary" && /^[-+*/]$/.test(folded.operator)) {
    const [left, right] = [exact(folded.left), exact(folded.right)];
    lost = left.lost ?? right.lost;
    value = calculate(folded.operator, left.value, right.value, DOUBLE) ?? 0;
    if (type.kind === "integer") value = Math.trunc(value);
    if (!lost && type.kind === "integer" && !type.signed) return { value: step.value };
  }
  if (type.kind === "real") return { value, lost };
  return value === step.value ? { value } : { value, lost: lost ?? { step, value } };
}

function check(node: Expression, parent: Expression | undefined, say: Say): void {
  const { value, lost } = exact(node);
  if (!lost) return;
  // As in `screen[320 * 199 + x]`: an offset wraps at 16 bits too, so it comes out right.
  const isOffset = parent?.kind === "offset" || (parent?.kind === "binary" && /^[-+]$/.test(parent.operator));
  const { at, type, folded } = lost.step;
  // `colour * 256 + letter` packs two bytes, and only means its bits.
  const isPacked =
    folded?.kind === "binary" &&
    [folded.left, folded.right].some((each) => each.kind === "number" && each.value === 256);
  // So does a 16-bit colour that is handed to an `int` parameter, and so does white as 0xFFFFFF.
  const isPassed = parent?.kind === "call" && folded?.kind === "cast" && !calleeOf(parent)?.at.file.library;
  if (isPassed && value > 0 && (value & (value + 1)) === 0) return;
  if (
    (isOffset || isPacked || (isPassed && value % ROUND !== 0)) &&
    node.type.size === 2 &&
    wrap(value, UNSIGNED) === value
  )
    return;
  say.warn(at, "constant-overflow", lost.value, typeName(type), lost.step.value, folded?.kind === "binary");
}

export function constantOverflow({ nodes, parents }: Piece, say: Say): void {
  for (const node of nodes) {
    if (node.kind === "number" && node.folded) check(node, parents.get(node), say);
    if (node.kind === "fill") for (const each of node.folded ?? []) check(each, undefined, say);
  }
}
