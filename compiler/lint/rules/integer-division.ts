/** A quotient of integers that becomes a real number after its fraction is gone: `float mean = sum / n`. */

import { childrenOf, type Expression, type Node } from "../../tree/tree.ts";
import { calleeOf, contains, isFromMacro, nameOf, withoutCasts } from "../reading.ts";
import type { Piece, Say } from "../rule.ts";

/** A constant that is off by less than this part of itself is a position, such as `639 / 2`. */
const HARMLESS_LOSS = 0.02;
/** A call's value over more than this, as in `rand() / RAND_MAX`, is a share and not a position. */
const LARGE_DIVISOR = 1000;

/** `isPosition` says that it is a term of a sum, or goes to a function of the program: there a fraction seldom counts. */
interface Quotient {
  division: Node<"binary">;
  isPosition: boolean;
}

const unfolded = (node: Expression): Expression => (node.kind === "number" ? (node.folded ?? node) : node);
const spelling = (node: Expression): string => (node.kind === "number" ? String(node.value) : nameOf(node));

/** The divisions whose loss reaches an integer expression's value. */
function quotientsIn(given: Expression, isPosition: boolean): Quotient[] {
  const node = unfolded(given);
  if (node.type.kind !== "integer" || given.explicit) return [];
  if (node.kind === "negate") return quotientsIn(node.operand, isPosition);
  if (node.kind !== "binary" || !/^[-+*/]$/.test(node.operator)) return [];
  if (node.operator === "/") return [{ division: node, isPosition }];
  const sides = [node.left, node.right];
  if (node.operator !== "*")
    return sides.flatMap((each) =>
      quotientsIn(each, isPosition || sides.every(({ kind }) => kind !== "number")),
    );
  // `x / 8 * 8` rounds on purpose.
  const factors = sides.map(spelling).filter(Boolean);
  return sides
    .flatMap((each) => quotientsIn(each, isPosition))
    .filter(({ division }) => !factors.includes(spelling(division.right)));
}

function severityOf({ division: { left, right, at }, isPosition }: Quotient): keyof Say | undefined {
  if (left.kind === "number" && right.kind === "number")
    return Math.abs((left.value % right.value) / left.value) > HARMLESS_LOSS ? "warn" : undefined;
  if (left.kind === "number" && left.value === 1) return "warn";
  if (isPosition || isFromMacro(at)) return undefined;
  if (right.kind !== "number") return "warn";
  if (contains(left, ({ kind }) => kind === "call")) return right.value > LARGE_DIVISOR ? "warn" : undefined;
  if (right.value !== 2) return "warn";
  // A centre is as good without its half pixel, but `(a + b) / 2` may be a mean.
  return withoutCasts(left).kind === "binary" ? "note" : undefined;
}

export function integerDivision({ nodes, parents }: Piece, say: Say): void {
  function isPosition(node: Expression): boolean {
    let user = parents.get(node);
    if (user?.kind === "binary" && !/^[*/]$/.test(user.operator))
      return withoutCasts(user.left).kind !== "previous";
    while (user && /binary|cast|negate/.test(user.kind)) user = parents.get(user);
    const callee = user && calleeOf(user);
    return callee !== undefined && !callee.at.file.library;
  }
  function check(node: Expression): void {
    const made = unfolded(node);
    if (made.type.kind !== "real") return;
    for (const quotient of made.kind === "cast" ? quotientsIn(made.operand, isPosition(node)) : []) {
      const severity = severityOf(quotient);
      if (severity) say[severity](quotient.division.at, "integer-division");
    }
    if (made !== node) childrenOf(made).forEach(check);
  }
  for (const node of nodes) {
    check(node);
    if (node.kind === "fill") node.folded?.forEach(check);
  }
}
