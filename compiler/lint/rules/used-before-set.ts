/** A local variable that is read before any path has given it a value. The checked run finds the rest. */

import { type Expression, type Routine, type Variable, variablesSetIn } from "../../tree/tree.ts";
import { pointsToPlainData } from "../../tree/types.ts";
import { calleeOf, isLocal, variableAround } from "../reading.ts";
import type { Piece, Program, Say } from "../rule.ts";
import { type Effect, spoiltUses } from "../spoilt-uses.ts";

/** Taking its address, or setting any part of it, counts as setting it. */
function targetOf(step: Expression): Variable | undefined {
  if (step.kind === "assign") return variableAround(step.left);
  return step.kind === "address" || step.kind === "fill" ? variableAround(step.operand) : undefined;
}

/** Whether all that is done with a value is to hand it to a function of the program, which may have no use for it. */
function isOnlyPassed(read: Expression, { parents }: Piece): boolean {
  let parent = parents.get(read);
  while (parent?.kind === "cast") parent = parents.get(parent);
  const callee: Routine | undefined = parent && calleeOf(parent);
  return callee !== undefined && !callee.at.file.library;
}

export function usedBeforeSet(piece: Piece, say: Say, program: Program): void {
  const { body, parents } = piece;
  const locals = new Set(body.locals.filter(isLocal));
  for (const each of body.parameters) locals.delete(each);
  // A pointer that is never set at all has a message of its own.
  const set = variablesSetIn(body);
  for (const each of locals) if (pointsToPlainData(each.type) && !set.has(each)) locals.delete(each);

  function effectOf(step: Expression): Effect | undefined {
    const target = targetOf(step);
    if (target) return locals.has(target) ? [target, "mends"] : undefined;
    if (step.kind !== "variable" || !locals.has(step.variable)) return undefined;
    // An object may be copied whole before it is filled in, and `(void)x` or `x;` reads nothing.
    const parent = parents.get(step);
    const isRead =
      step.type.kind === "record" ? parent?.kind === "member" : parent && parent.kind !== "sequence";
    return isRead ? [step.variable, "uses"] : undefined;
  }
  for (const [{ name, type }, read] of spoiltUses(piece, program, effectOf, true))
    say[isOnlyPassed(read, piece) ? "note" : "warn"](
      read.at,
      "used-before-set",
      name,
      /array|record/.test(type.kind),
    );
}
