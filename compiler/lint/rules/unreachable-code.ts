/**
 * Statements that follow a `return`, a `break`, a `continue`, a `goto` or an `exit`, or come before the first
 * `case`. Programs often end in `closegraph()` after an endless loop, so what follows a loop is let be.
 */

import type { Place } from "../../messages/diagnostics.ts";
import { partsOf, type Statement } from "../../tree/tree.ts";
import { halts } from "../graph.ts";
import { calleeOf, isFromMacro } from "../reading.ts";
import type { Piece, Say } from "../rule.ts";

function hasLabel(statement: Statement): boolean {
  return (
    statement.kind === "label" ||
    (statement.kind !== "switch" && partsOf(statement).statements.some(hasLabel))
  );
}

/** The word with which a statement always leaves, if it does. */
function leavingWord(statement: Statement): string | undefined {
  if (statement.kind === "return" || statement.kind === "jump") {
    const at = statement.step?.at;
    return at && "text" in at && !isFromMacro(at) ? String(at.text) : undefined;
  }
  if (statement.kind === "evaluate") {
    const { value } = statement.evaluation;
    return halts(value) && !isFromMacro(value.at) ? calleeOf(value)?.name : undefined;
  }
  if (statement.kind === "block") {
    const { body } = statement;
    return body
      .slice(body.findLastIndex(hasLabel) + 1)
      .map(leavingWord)
      .find(Boolean);
  }
  if (statement.kind !== "if" || !statement.otherwise) return undefined;
  const words = partsOf(statement).statements.map(leavingWord);
  return words.every(Boolean) ? words[0] : undefined;
}

/** Where its work begins. A spare `break`, `return` or `exit` is none. */
function placeOfWork(statement: Statement): Place | undefined {
  if (statement.kind === "evaluate")
    return halts(statement.evaluation.value) ? undefined : statement.evaluation.step?.at;
  if (statement.kind === "block") return statement.body.map(placeOfWork).find(Boolean);
  if (statement.kind === "if") return statement.branches[0].test.step?.at;
  return statement.kind === "loop" || statement.kind === "switch" ? statement.test.step?.at : undefined;
}

export function unreachableCode({ statements }: Piece, say: Say): void {
  for (const statement of statements) {
    if (statement.kind !== "block" && statement.kind !== "switch") continue;
    let after = statement.kind === "switch" ? "switch" : undefined;
    let isSaid = false;
    for (const each of statement.body) {
      if (hasLabel(each)) [after, isSaid] = [undefined, false];
      const at = after && !isSaid ? placeOfWork(each) : undefined;
      if (after && at) {
        say.warn(at, "unreachable-code", after);
        isSaid = true;
      }
      after ??= leavingWord(each);
    }
  }
}
