/** A pointer to plain data that is used but never given a value, as in `char *s; gets(s);`. */

import {
  argumentsWithRoles,
  childrenOf,
  type Expression,
  type Variable,
  variablesSetIn,
  visitExpressions,
} from "../../tree/tree.ts";
import { isReference, pointsToPlainData } from "../../tree/types.ts";
import type { Program, Say } from "../rule.ts";

/** The variable that a pointer is made from by casts and subscripts. */
function variableBehind(node: Expression): Variable | undefined {
  if (node.kind === "cast" || node.kind === "destination") return variableBehind(node.operand);
  if (node.kind === "offset") return variableBehind(node.left);
  return node.kind === "variable" ? node.variable : undefined;
}

export function strayPointers({ pieces, isWhole }: Program, say: Say): void {
  const set = new Set<Variable>();
  const followed = new Set<Variable | undefined>();
  /** How often each is used other than by following it or passing it on: in a test, for instance. */
  const otherUses = new Map<Variable, number>();
  const count = (variable: Variable | undefined, change: number): void => {
    if (variable) otherUses.set(variable, (otherUses.get(variable) ?? 0) + change);
  };
  for (const { body } of pieces) {
    for (const variable of variablesSetIn(body)) set.add(variable);
    visitExpressions(body.statement, (node) => {
      const [first] = childrenOf(node);
      if (node.kind === "variable") count(node.variable, 1);
      else if (node.kind === "dereference") {
        followed.add(variableBehind(first));
        count(variableBehind(first), -1);
      }
      for (const [argument, role] of argumentsWithRoles(node)) {
        if (role === "text" || role === "copy" || role === "image") followed.add(variableBehind(argument));
        count(variableBehind(argument), -1);
      }
    });
  }
  for (const [variable, others] of otherUses) {
    const { type, storage, at, name } = variable;
    if (set.has(variable) || !pointsToPlainData(type) || isReference(type)) continue;
    // A global is null by the standard, so a program may well test it, and then follow it only if it is not.
    const isMistake =
      storage === "frame" || (isWhole && followed.has(variable) && others === 0 && type.model !== "far");
    if (isMistake) say.warn(at, "stray-pointer", name);
  }
}
