/** A function whose value is wanted, and that can end without giving one. */

import type { Expression, Routine, Statement } from "../../tree/tree.ts";
import { INT, typeName } from "../../tree/types.ts";
import { isExhaustive } from "../exhaustive.ts";
import { reached } from "../graph.ts";
import { calleeOf } from "../reading.ts";
import type { Program, Say } from "../rule.ts";

function addDiscarded(node: Expression, discarded: Set<Expression>): void {
  discarded.add(node);
  if (node.kind === "cleanup") addDiscarded(node.left, discarded);
  if (node.kind === "dereference" || node.kind === "temporary") addDiscarded(node.operand, discarded);
  if (node.kind === "sequence") for (const each of node.operands) addDiscarded(each, discarded);
  if (node.kind === "choice") for (const each of [node.left, node.right]) addDiscarded(each, discarded);
}

/** For each function that is called by name, whether any call takes its value. */
function usesOfValues({ pieces }: Program): Map<Routine, boolean> {
  const uses = new Map<Routine, boolean>();
  for (const { routine, statements, nodes } of pieces) {
    const discarded = new Set<Expression>();
    for (const each of statements) {
      const evaluation =
        each.kind === "evaluate" ? each.evaluation : each.kind === "loop" ? each.advance : undefined;
      // An object's first value is built straight in its place.
      if (
        evaluation &&
        !(
          evaluation.value.kind === "sequence" &&
          !evaluation.value.explicit &&
          buildsObject(evaluation.value)
        )
      )
        addDiscarded(evaluation.value, discarded);
      if (each.kind === "return" && each.value && routine?.name === "main")
        addDiscarded(each.value, discarded);
    }
    for (const node of nodes) {
      const callee = calleeOf(node);
      if (callee) uses.set(callee, uses.get(callee) || !discarded.has(node));
    }
  }
  return uses;
}

function buildsObject({ operands }: Expression & { operands: Expression[] }): boolean {
  return operands.some(
    (each) => calleeOf(each.kind === "cleanup" ? each.left : each)?.type.result.kind === "record",
  );
}

function isBare(statement: Statement): boolean {
  const given = statement.kind === "return" ? statement.value : undefined;
  const value = given?.kind === "cleanup" ? given.left : given;
  return value?.kind === "sequence" && value.operands.length === 0;
}

export function missingReturns(program: Program, say: Say): void {
  const uses = usesOfValues(program);
  for (const { routine, body, graph, nodes } of program.pieces) {
    if (!routine || !body.end || routine.name === "main" || routine.type.result.kind === "void") continue;
    // Its result may be left in AX.
    if (
      body.assembly ||
      nodes.some((node) => node.kind === "variable" && node.variable.registerOffset !== undefined)
    )
      continue;
    const { name, type } = routine;
    const givesValue = [...graph.returns.keys()].some((each) => !isBare(each));
    // Old C has no `void`, so an `int` function whose value nobody takes need not give one.
    if (!(uses.get(routine) ?? (givesValue || type.result !== INT))) continue;
    const blocks = reached(graph, program.halting);
    for (const [statement, block] of graph.returns) {
      if (statement.kind === "return" && statement.step && isBare(statement) && blocks.has(block))
        say.warn(statement.step.at, "missing-return", name, typeName(type.result));
    }
    const outermost = body.statement.kind === "block" ? body.statement.body : [];
    if (!blocks.has(graph.end) || isExhaustive(outermost)) continue;
    // Its cases may be all that there are.
    const isLikelyMeant = givesValue && outermost.at(-1)?.kind === "switch";
    say[isLikelyMeant ? "note" : "warn"](body.end, "missing-return", name, typeName(type.result));
  }
}
