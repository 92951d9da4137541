/** A value that is worked out and thrown away, as in `x + 1;` or `x == 1;`. */

import { type Expression, type Statement, visitExpressions } from "../../tree/tree.ts";
import { calleeOf, hasEffects, isFromMacro, isLocal, nameOf, written } from "../reading.ts";
import type { Piece, Say } from "../rule.ts";

/** Whether the function may look at a pointer again: further down, or anywhere in a loop around this use. */
function isUsedAgain(use: Expression, { nodes, statements }: Piece): boolean {
  if (use.kind !== "variable" || !isLocal(use.variable)) return true;
  const isOther = (node: Expression): boolean =>
    node !== use && node.kind === "variable" && node.variable === use.variable;
  if (nodes.slice(nodes.indexOf(use)).some(isOther)) return true;
  return statements.some((statement) => {
    const inside: Expression[] = [];
    if (statement.kind === "loop") visitExpressions(statement, (node) => inside.push(node));
    return inside.includes(use) && inside.some(isOther);
  });
}

function check(given: Expression, piece: Piece, say: Say, startsLoop = false): void {
  const node = given.kind === "cleanup" ? given.left : given;
  if (node.kind === "sequence" && node.explicit)
    for (const each of node.operands) check(each, piece, say, startsLoop);
  // `for (i; i < n; i++)` is a habit, and does no harm.
  else if (isFromMacro(node.at) || (startsLoop && nameOf(node))) return;
  else if (node.kind === "binary") say.warn(node.at, "no-effect", node.operator, nameOf(node.left));
  else if (calleeOf(node)?.type.role === "pure") say.warn(node.at, "no-effect", "", "");
  else if (node.kind === "dereference") {
    // Reading video memory loads the latches, so a bare `*p` may be meant.
    const pointer = written(node.operand);
    if (
      pointer.kind === "update" &&
      pointer.step === "postfix" &&
      node.type.size > 1 &&
      pointer.type.kind === "pointer" &&
      !pointer.type.model
    ) {
      // A spare `*` on a pointer that is meant to move does no harm.
      const severity = isUsedAgain(pointer.left, piece) ? "note" : "warn";
      say[severity](node.at, "pointer-stepped", nameOf(pointer.left) || "p");
    }
  } else if (node.type.kind !== "void" && !hasEffects(node)) say.warn(node.at, "no-effect", "", nameOf(node));
}

export function noEffect(piece: Piece, say: Say): void {
  const starts = new Set<Statement>();
  for (const statement of piece.statements) {
    if (statement.kind === "block" && statement.body[1]?.kind === "loop") starts.add(statement.body[0]);
    if (statement.kind === "loop" && statement.advance) check(statement.advance.value, piece, say);
    if (statement.kind !== "evaluate") continue;
    const { step, value } = statement.evaluation;
    if (step) check(value, piece, say, starts.has(statement));
  }
}
