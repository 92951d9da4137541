/** A subscript outside its array: a constant, or the counter of a loop that is sure to get there. */

import { calculate } from "../../tree/arithmetic.ts";
import {
  childrenOf,
  type Expression,
  type Node,
  partsOf,
  type Statement,
  type Variable,
} from "../../tree/tree.ts";
import { INT } from "../../tree/types.ts";
import { halts } from "../graph.ts";
import { calleeOf, contains, isComparing, isLocal, nameOf, withoutCasts } from "../reading.ts";
import type { Piece, Program, Say } from "../rule.ts";

type Loop = Statement & { kind: "loop" };

function isVariable(node: Expression, variable: Variable): boolean {
  const bare = withoutCasts(node);
  return bare.kind === "variable" && bare.variable === variable;
}

/** The first and last values of `i` in `for (i = 0; i <= 10; i++)`. */
function countOf(
  start: Statement,
  { test, advance }: Loop,
): { counter: Variable; ends: number[] } | undefined {
  const given = start.kind === "evaluate" ? start.evaluation.value : undefined;
  const first = given?.kind === "sequence" && given.operands.length === 1 ? given.operands[0] : given;
  if (first?.kind !== "assign" || first.left.kind !== "variable" || first.right.kind !== "number")
    return undefined;
  const counter = first.left.variable;
  const [limit, step] = [test.value, advance?.value];
  if (!isComparing(limit) || !isVariable(limit.left, counter) || limit.right.kind !== "number")
    return undefined;
  if (step?.kind !== "update" || !step.step || !isVariable(step.left, counter) || counter.type !== INT)
    return undefined;
  const change = withoutCasts(step.right);
  const direction = change.kind === "binary" && change.operator === "+" ? 1 : -1;
  if (limit.operator[0] !== (direction > 0 ? "<" : ">") || limit.right.type !== INT) return undefined;
  if (!calculate(limit.operator, first.right.value, limit.right.value, INT)) return undefined;
  return {
    counter,
    ends: [first.right.value, limit.right.value - (limit.operator.endsWith("=") ? 0 : direction)],
  };
}

/** Whether a loop's body may leave it early, or meddle with its counter. */
function disturbs(statement: Statement, counter: Variable, program: Program): boolean {
  const { statements, expressions } = partsOf(statement);
  const meddles = (node: Expression): boolean =>
    halts(node, program.halting) ||
    (/assign|update|address/.test(node.kind) && isVariable(childrenOf(node)[0], counter)) ||
    (node.kind === "call" && !isLocal(counter) && !calleeOf(node)?.at.file.library);
  return (
    /jump|return|label/.test(statement.kind) ||
    expressions.some((each) => contains(each, meddles)) ||
    statements.some((each) => disturbs(each, counter, program))
  );
}

/** What is evaluated each time that a statement is. An inner loop is taken to run. */
function sureParts(statement: Statement): Expression[] {
  const within = (node: Expression): Expression[] => {
    const children = childrenOf(node);
    return [node, ...(/^(and|or|choice)$/.test(node.kind) ? children.slice(0, 1) : children).flatMap(within)];
  };
  const { statements, expressions } = partsOf(statement);
  const own = expressions.slice(0, 1).flatMap(within);
  const isSure =
    statement.kind === "block" ||
    (statement.kind === "loop" &&
      isComparing(statement.test.value) &&
      statement.test.value.right.kind === "number");
  return isSure ? own.concat(statements.flatMap(sureParts)) : own;
}

/** How far `i`, `i + 1` or `i - 1` is from the counter. */
function distanceOf(index: Expression, counter: Variable): number | undefined {
  if (isVariable(index, counter)) return 0;
  if (index.kind !== "binary" || !isVariable(index.left, counter) || index.right.kind !== "number")
    return undefined;
  return index.operator === "+" ? index.right.value : index.operator === "-" ? -index.right.value : undefined;
}

export function indexOutOfRange({ statements, nodes, parents }: Piece, say: Say, program: Program): void {
  function check(node: Node<"element">, index: number): void {
    const { left } = node;
    const length = left.type.kind === "array" ? left.type.length : undefined;
    // A structure's last array of one element often stands for a longer one.
    if (!length || (length === 1 && left.kind === "member") || (index >= 0 && index < length)) return;
    // The address just past the end is allowed, unless the library is to fill it.
    const parent = parents.get(node);
    let user = parent && parents.get(parent);
    while (user?.kind === "cast") user = parents.get(user);
    if (
      parent?.kind === "address" &&
      node.type.kind !== "array" &&
      !(user && calleeOf(user)?.at.file.library)
    )
      return;
    say.warn(node.at, "index-out-of-range", nameOf(left), index, length);
  }
  for (const node of nodes)
    if (node.kind === "element" && node.right.kind === "number") check(node, node.right.value);
  for (const statement of statements) {
    const [start, loop] = statement.kind === "block" && statement.body.length === 2 ? statement.body : [];
    if (loop?.kind !== "loop") continue;
    const count = countOf(start, loop);
    if (!count || disturbs(loop.body, count.counter, program)) continue;
    for (const node of sureParts(loop.body)) {
      if (node.kind !== "element") continue;
      const distance = distanceOf(node.right, count.counter);
      if (distance !== undefined) for (const end of count.ends) check(node, end + distance);
    }
  }
}
