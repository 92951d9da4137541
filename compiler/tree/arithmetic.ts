/** C's binary operators on constants, for `#if` and for constant expressions. */

import type { Comparison, Operator } from "./tree.ts";
import { type Type, wrap } from "./types.ts";

/** How tightly each binary operator binds. */
export const PRECEDENCE: ReadonlyMap<string, number> = new Map(
  ["||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %"].flatMap((operators, level) =>
    operators.split(" ").map((operator) => [operator, level + 1] as const),
  ),
);

export function isComparison(operator: string): operator is Comparison {
  return /^(==|!=|<=?|>=?)$/.test(operator);
}

const OPERATIONS: Record<Operator, (a: number, b: number) => number | boolean> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => (a < 0 ? a >> b : a >>> b),
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
};

/** The result as `type` holds it, or nothing for an integer division by zero. */
export function calculate(operator: Operator, a: number, b: number, type: Type): number | undefined {
  if (type.kind === "real") return Number(OPERATIONS[operator](a, b));
  if ((operator === "/" || operator === "%") && b === 0) return undefined;
  return wrap(operator === "*" ? Math.imul(a, b) : Number(OPERATIONS[operator](a, b)), type);
}
