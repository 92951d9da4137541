/** The order in which Turbo C evaluates what the standard leaves open, which courses teach as fact. */

import { childrenOf, type Expression, type Node, type Variable } from "../tree/tree.ts";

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

/** Of two operands that both call functions, the one that needs more registers goes first. */
export function isHeavier(right: Expression, left: Expression): boolean {
  const isOperation = (node: Expression): boolean =>
    node.kind === "cast" ? isOperation(node.operand) : node.kind === "binary";
  return isOperation(right) && !isOperation(left);
}
