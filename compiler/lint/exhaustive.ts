/** Whether the tests at a function's end leave no way past, as `if (a < b) return ...; if (a >= b) return ...;` do. */

import { calculate } from "../tree/arithmetic.ts";
import { childrenOf, type Expression, type Statement } from "../tree/tree.ts";
import { INT } from "../tree/types.ts";
import { isComparing, isTruthValue, nameOf, withoutCasts } from "./reading.ts";

const MAX_TRIALS = 2000;

type Values = Map<string, number>;

/** Equal for operands that are written alike. */
function keyOf(node: Expression): string {
  if (node.kind === "number") return String(node.value);
  if (node.kind === "function") return node.routine.name;
  return (
    nameOf(node) || `${node.kind === "binary" ? node.operator : node.kind}(${childrenOf(node).map(keyOf)})`
  );
}

function operandsOf(given: Expression): Expression[] {
  const node = withoutCasts(given);
  return isTruthValue(node) ? childrenOf(node).flatMap(operandsOf) : [node];
}

function valueIn(values: Values, given: Expression): number {
  const node = withoutCasts(given);
  const of = (part: Expression): number => valueIn(values, part);
  if (isComparing(node)) return calculate(node.operator, of(node.left), of(node.right), INT) ?? 0;
  if (node.kind === "not") return Number(!of(node.operand));
  if (node.kind === "and") return Number(node.operands.every(of));
  if (node.kind === "or") return Number(node.operands.some(of));
  return node.kind === "number" ? node.value : (values.get(keyOf(node)) ?? 0);
}

/** Tries the operands at each constant of the tests, on either side of it, and in each order among themselves. */
function coverAll(tests: Expression[]): boolean {
  const operands = tests.flatMap(operandsOf);
  const unknowns = new Map(
    operands.filter(({ kind }) => kind !== "number").map((each) => [keyOf(each), each]),
  );
  const constants = operands.flatMap((each) => (each.kind === "number" ? [each.value] : []));
  const samples = [...new Set([0, ...constants].flatMap((value) => [value - 1, value, value + 1]))];
  if (samples.length ** unknowns.size > MAX_TRIALS) return false;
  let trials: Values[] = [new Map()];
  for (const [key, node] of unknowns) {
    const limit =
      node.kind === "binary" && node.operator === "%" && node.right.kind === "number"
        ? node.right.value
        : undefined;
    const possible = samples.filter((value) => limit === undefined || (value >= 0 && value < limit));
    trials = trials.flatMap((values) => possible.map((value) => new Map(values).set(key, value)));
  }
  return trials.every((values) => tests.some((test) => valueIn(values, test)));
}

export function isExhaustive(statements: Statement[]): boolean {
  const last = statements.at(-1);
  if (last?.kind === "return") return true;
  if (last?.kind === "block") return isExhaustive(last.body);
  const tests: Expression[] = [];
  for (const statement of statements.toReversed()) {
    if (statement.kind !== "if" || !statement.branches.every(({ body }) => isExhaustive([body]))) break;
    if (statement.otherwise && isExhaustive([statement.otherwise])) return true;
    for (const { test } of statement.branches) tests.push(test.value);
  }
  return tests.length > 0 && coverAll(tests);
}
