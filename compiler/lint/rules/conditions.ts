/** Tests that do not test what they seem to: `if (a = 1)` and `if (a == 1 || 2)`. */

import type { Expression, Node } from "../../tree/tree.ts";
import {
  hasEffects,
  isComparing,
  isFromMacro,
  isTruthValue,
  literalBehind,
  nameOf,
  withoutCasts,
  written,
} from "../reading.ts";
import type { Piece, Say } from "../rule.ts";

function assignment(node: Node<"assign">, isWhole: boolean, inLoop: boolean, say: Say): void {
  const name = nameOf(node.left);
  const value = withoutCasts(node.right);
  const isConstant = value.kind === "number" || literalBehind(value) !== undefined;
  // A second pair of brackets says that it is meant, but the operands of && and || need theirs anyway.
  if (name === "" || isFromMacro(node.at) || (node.bracketed && (isWhole || !isConstant))) return;
  if (isConstant || isTruthValue(value)) say.warn(node.at, "assignment-in-test", name);
  // `while (*to++ = *from++)`, `if (f = fopen(...))` and `while (p = p->next)` are idioms.
  else if (hasEffects(value) || hasEffects(node.left)) return;
  // So is `while (p = head)`, which takes a list apart.
  else if (inLoop && value.type.kind === "pointer") return;
  else if (value.kind === "variable" || (!inLoop && value.type.kind !== "pointer" && nameOf(value)))
    say.warn(node.at, "assignment-in-test", name);
  else if (!inLoop && value.type.kind !== "pointer") say.note(node.at, "assignment-in-test", name);
}

function bareConstant({ operands }: Node<"and" | "or" | "sequence">, say: Say): void {
  for (const [i, operand] of operands.entries()) {
    const before = operands[i - 1];
    if (operand.kind !== "number" || operand.folded || !before || !isComparing(before)) continue;
    // A switch such as `|| DEBUG` is 0 or 1.
    const isSwitch = isFromMacro(operand.at) && operand.value >= 0 && operand.value <= 1;
    if (
      before.right.kind === "number" &&
      /[=!]=/.test(before.operator) &&
      !isSwitch &&
      !isFromMacro(before.at)
    )
      say.warn(operand.at, "constant-in-test", nameOf(before.left) || "x", before.operator);
  }
}

export function conditions({ statements, nodes }: Piece, say: Say): void {
  function check(test: Expression, isWhole: boolean, inLoop: boolean): void {
    const node = written(test);
    if (node.kind === "assign") assignment(node, isWhole, inLoop, say);
    else if (node.kind === "not") check(node.operand, false, inLoop);
    else if (node.kind === "and" || node.kind === "or")
      for (const each of node.operands) check(each, false, inLoop);
  }
  for (const statement of statements) {
    if (statement.kind === "loop") check(statement.test.value, true, true);
    if (statement.kind === "if") for (const { test } of statement.branches) check(test.value, true, false);
  }
  for (const node of nodes) {
    if (node.kind === "choice") check(node.test, false, false);
    if (node.kind === "and" || node.kind === "or") bareConstant(node, say);
  }
}
