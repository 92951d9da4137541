/** A local pointer that is followed, or freed again, after every path has freed it. */

import type { Expression, Variable } from "../../tree/tree.ts";
import { argumentFor, calleeOf, contains, isLocal, withoutCasts } from "../reading.ts";
import type { Piece, Program, Say } from "../rule.ts";
import { type Effect, spoiltUses } from "../spoilt-uses.ts";

function variableIn(pointer?: Expression): Variable | undefined {
  const node = pointer && withoutCasts(pointer);
  return node?.kind === "variable" ? node.variable : undefined;
}

/** `delete p` has become a sequence that copies `p` to a temporary, and frees that. */
function freedBy(step: Expression): Variable | undefined {
  const [first] = step.kind === "sequence" ? step.operands : [];
  const copy = first?.kind === "assign" ? variableIn(first.left) : undefined;
  if (first?.kind !== "assign" || copy?.name !== "") return variableIn(argumentFor("freed", step));
  return contains(step, (node) => variableIn(argumentFor("freed", node)) === copy)
    ? variableIn(first.right)
    : undefined;
}

export function alreadyFreed(piece: Piece, say: Say, program: Program): void {
  const { nodes, parents } = piece;
  const pointers = new Set(nodes.map(freedBy).filter(isLocal));
  for (const node of nodes)
    if (node.kind === "address" && node.operand.kind === "variable") pointers.delete(node.operand.variable);
  if (pointers.size === 0) return;

  function isFollowed(read: Expression): boolean {
    let parent = parents.get(read);
    while (parent && /cast|offset|destination/.test(parent.kind)) parent = parents.get(parent);
    if (!parent || argumentFor("freed", parent)) return false;
    return parent.kind === "dereference" || calleeOf(parent)?.at.file.library === true;
  }
  function effectOf(step: Expression): Effect | undefined {
    const freed = freedBy(step);
    const variable =
      freed ??
      (step.kind === "assign" ? variableIn(step.left) : step.kind === "variable" ? step.variable : undefined);
    if (!variable || !pointers.has(variable)) return undefined;
    if (step.kind === "variable") return isFollowed(step) ? [variable, "uses"] : undefined;
    return [variable, freed ? "spoils" : "mends"];
  }
  for (const [{ name }, use] of spoiltUses(piece, program, effectOf, false))
    say.warn(use.at, "already-freed", name, use.kind !== "variable");
}
