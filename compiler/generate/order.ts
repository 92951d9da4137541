/** The order in which Turbo C evaluates what the standard leaves open, which courses teach as fact. */

import {
  childrenOf,
  type Expression,
  type Node,
  type Operator,
  partsOf,
  type Routine,
  type Statement,
  type Variable,
} from "../tree/tree.ts";
import { hasCall, isLong, type Need, needOf, needOfBinary, needOfIndex, needOfPlace } from "./weights.ts";

/** The operators whose operands have no sequence point between them. */
const UNSEQUENCED = new Set([
  "binary",
  "cast",
  "negate",
  "assign",
  "update",
  "element",
  "offset",
  "dereference",
  "member",
]);

/**
 * The `++` and `--` of variables that an expression uses more than once. Turbo C does the prefix ones
 * before anything else and the postfix ones after, so `++i + ++i` is 14 when `i` was 5.
 */
export function displacedSteps(root: Expression): Node<"update">[] {
  const steps: [Node<"update">, Variable][] = [];
  const uses: Variable[] = [];
  const visit = (node: Expression): void => {
    if (node.kind === "variable") uses.push(node.variable);
    if (node.kind === "update" && node.step && node.left.kind === "variable")
      steps.push([node, node.left.variable]);
    if (UNSEQUENCED.has(node.kind)) childrenOf(node).forEach(visit);
  };
  visit(root);
  if (steps.length === 0) return [];
  const counts = new Map<Variable, number>();
  for (const variable of uses) counts.set(variable, (counts.get(variable) ?? 0) + 1);
  return steps.filter(([, variable]) => (counts.get(variable) ?? 0) > 1).map(([step]) => step);
}

/** Operands in the order of their evaluation, and what they need together. */
interface Run {
  terms: Expression[];
  need: Need;
}

/** The operator of the chain that a node belongs to, if its terms may be regrouped. */
function chainOf(node: Expression): Operator | undefined {
  if (node.kind !== "binary") return undefined;
  const { operator, type, left, right } = node;
  if (operator === "-") return right.kind === "number" ? "+" : undefined;
  const isPowerOfTwo = (each: Expression): boolean =>
    each.kind === "number" && Number.isInteger(Math.log2(each.value));
  // Such a product is a shift.
  if (operator === "*" && type.kind === "integer" && [left, right].some(isPowerOfTwo)) return undefined;
  return ["+", "*", "&", "|", "^"].includes(operator) ? operator : undefined;
}

/** The heavier goes first, and of equals the left. Longs are divided by a function, which takes the divisor first. */
function joined(node: Node<"binary">, left: Run, right: Run): Run {
  const isPushed = isLong(node.type) && (node.operator === "/" || node.operator === "%");
  const [first, second] = isPushed || right.need.weight > left.need.weight ? [right, left] : [left, right];
  return { terms: [...first.terms, ...second.terms], need: needOfBinary(node, left.need, right.need) };
}

/**
 * Turbo C regroups a chain to lean left: `a + (b + c)` is `b + c + a`, and for integers `a + b + (c + d)`
 * loses its brackets.
 */
function termsOf(node: Node<"binary">): Expression[] {
  const chain = chainOf(node);
  const [left, right] = [node.left, node.right].map((each) =>
    chain && each.kind === "binary" && chainOf(each) === chain ? termsOf(each) : [each],
  );
  if (left.length === 1 && right.length > 1) return [...right, ...left];
  return node.type.kind === "real" ? [...left, node.right] : [...left, ...right];
}

/** The operands of an operator, or all the terms of a chain such as `a + b + c`, in the order of evaluation. */
export function operandsInOrder(node: Node<"binary">): Expression[] {
  return termsOf(node)
    .map((term): Run => ({ terms: [term], need: needOf(term) }))
    .reduce((left, right) => joined(node, left, right)).terms;
}

/** Whether a subscript is worked out before the array or pointer. */
export function indexGoesFirst(node: Node<"element" | "offset">): boolean {
  if (!hasCall(node)) return false;
  const base = node.kind === "element" ? needOfPlace(node.left) : needOf(node.left);
  return needOfIndex(node).weight > base.weight;
}

/** Whether a value is worked out before the place that it is stored in. Here the right wins among equals. */
export function valueGoesFirst(place: Expression, value: Expression): boolean {
  return (hasCall(place) || hasCall(value)) && needOf(value).weight >= needOf(place).weight;
}

/** The right side of `+=` or its kin, if it is worked out before the left. */
export function earlyOperand({ left, right }: Node<"update">): Expression | undefined {
  const sum = right.kind === "cast" ? right.operand : right;
  if (sum.kind !== "binary" && sum.kind !== "offset") return undefined;
  if (sum.left.kind === "previous") return valueGoesFirst(left, sum.right) ? sum.right : undefined;
  // A left side that has to be converted is an operand like any other.
  const isHeavier = needOf(sum.right).weight > Math.max(needOf(left).weight, needOf(sum.left).weight);
  return hasCall(sum.right) && isHeavier ? sum.right : undefined;
}

const expandable = new WeakMap<Routine, boolean>();

function isStraight(statement: Statement): boolean {
  return (
    !["loop", "switch", "jump"].includes(statement.kind) && partsOf(statement).statements.every(isStraight)
  );
}

/** Whether Turbo C++ writes a function out in place of its calls. */
function isExpandedInline(routine: Routine): boolean {
  if (!routine.inline || !routine.body) return false;
  const answer = expandable.get(routine) ?? isStraight(routine.body.statement);
  expandable.set(routine, answer);
  return answer;
}

/** Arguments are pushed right to left. An inline function takes them left to right, and plain variables last. */
export function argumentOrder(callee: Expression, args: Expression[]): number[] {
  const indices = [...args.keys()];
  if (callee.kind !== "function" || !isExpandedInline(callee.routine)) return indices.reverse();
  return indices.sort((a, b) => Number(args[a].kind === "variable") - Number(args[b].kind === "variable"));
}
