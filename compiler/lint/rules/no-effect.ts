/** A value that is worked out and thrown away, as in `x + 1;` or `x == 1;`. */

import type { Expression, Statement } from "../../tree/tree.ts";
import { hasEffects, isFromMacro, nameOf, written } from "../reading.ts";
import type { Piece, Say } from "../rule.ts";

function check(given: Expression, say: Say, startsLoop = false): void {
  const node = given.kind === "cleanup" ? given.left : given;
  if (node.kind === "sequence" && node.explicit)
    for (const each of node.operands) check(each, say, startsLoop);
  // `for (i; i < n; i++)` is a habit, and does no harm.
  else if (isFromMacro(node.at) || (startsLoop && nameOf(node))) return;
  else if (node.kind === "binary") say.warn(node.at, "no-effect", node.operator, nameOf(node.left));
  else if (node.kind === "dereference") {
    // Reading video memory loads the latches, so a bare `*p` may be meant.
    const pointer = written(node.operand);
    if (
      pointer.kind === "update" &&
      pointer.step === "postfix" &&
      node.type.size > 1 &&
      pointer.type.kind === "pointer" &&
      !pointer.type.model
    )
      say.note(node.at, "pointer-stepped", nameOf(pointer.left) || "p");
  } else if (node.type.kind !== "void" && !hasEffects(node)) say.warn(node.at, "no-effect", "", nameOf(node));
}

export function noEffect({ statements }: Piece, say: Say): void {
  const starts = new Set<Statement>();
  for (const statement of statements) {
    if (statement.kind === "block" && statement.body[1]?.kind === "loop") starts.add(statement.body[0]);
    if (statement.kind === "loop" && statement.advance) check(statement.advance.value, say);
    if (statement.kind !== "evaluate") continue;
    const { step, value } = statement.evaluation;
    if (step) check(value, say, starts.has(statement));
  }
}
