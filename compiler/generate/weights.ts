/**
 * Turbo C works out first the operand that needs more registers, so that the other does not have to be put
 * aside meanwhile. This is its estimate of that need. The figures were inferred from the order in which it
 * evaluates pairs of operands: see test/vectors/order.
 */

import { isComparison } from "../tree/arithmetic.ts";
import { isLvalue } from "../tree/nodes.ts";
import { childrenOf, type Expression, type Node, type Operator } from "../tree/tree.ts";
import type { Type } from "../tree/types.ts";

export interface Need {
  /** To work the value out. */
  weight: number;
  /** To keep it while the other operand is worked out. */
  held: number;
}

/** What each kind of operation needs at least. A conversion counts as a call. */
const Registers = { MEMORY: 0, PLAIN: 1, PRODUCT: 2, CALL: 5 } as const;
const IN_MEMORY: Need = { weight: Registers.MEMORY, held: Registers.MEMORY };

const needs = new WeakMap<Expression, Need>();
const callers = new WeakMap<Expression, boolean>();
/** Widenings that Turbo C leaves out, since nothing uses the high part. */
const skipped = new WeakSet<Expression>();

/** Whether it calls a function, without which the order of its operands cannot show. */
export function hasCall(node: Expression): boolean {
  const found = callers.get(node) ?? (node.kind === "call" || childrenOf(node).some(hasCall));
  callers.set(node, found);
  return found;
}

export function needOf(node: Expression): Need {
  const need = needs.get(node) ?? estimate(node);
  needs.set(node, need);
  return need;
}

function operation(registers: number, ...operands: Need[]): Need {
  return { weight: Math.max(registers, operands.reduce(both, IN_MEMORY).weight), held: registers };
}

/** Two values at once, in whichever order is cheaper. */
function both(a: Need, b: Need): Need {
  const weight = Math.min(Math.max(a.weight, a.held + b.weight), Math.max(b.weight, b.held + a.weight));
  return { weight, held: a.weight === 0 ? b.held : Registers.PLAIN };
}

export function isLong({ kind, size }: Type): boolean {
  return kind === "integer" && size === 4;
}

/** What `node`'s operator needs for operands with these needs. */
export function needOfBinary({ operator, type }: Node<"binary">, left: Need, right: Need): Need {
  const isProduct = type.kind === "integer" && ["*", "/", "%", "<<", ">>"].includes(operator);
  // Those of longs are calls of the run-time library.
  const registers = !isProduct ? Registers.PLAIN : isLong(type) ? Registers.CALL : Registers.PRODUCT;
  return operation(registers, left, right);
}

/** A subscript, once it is multiplied by the size of an element. */
export function needOfIndex({ kind, type, right }: Node<"element" | "offset">): Need {
  const { size } = kind === "offset" && type.kind === "pointer" ? type.target : type;
  return size > 1 && right.kind !== "number" ? operation(Registers.PRODUCT, needOf(right)) : needOf(right);
}

/** The address of an object. */
export function needOfPlace(node: Expression): Need {
  if (node.kind === "member") return needOfPlace(node.operand);
  if (node.kind === "element") return both(needOfPlace(node.left), needOfIndex(node));
  return needOf(node.kind === "dereference" ? node.operand : node);
}

function estimate(node: Expression): Need {
  switch (node.kind) {
    case "number":
    case "variable":
    case "function":
    case "previous":
      return IN_MEMORY;
    case "address":
      return needOfPlace(node.operand);
    case "member":
      return needOf(node.operand);
    case "element": {
      const place = needOfPlace(node);
      return place.weight === 0 ? needOf(node.left) : operation(Registers.PLAIN, place);
    }
    case "offset":
      return operation(Registers.PLAIN, needOf(node.left), needOfIndex(node));
    case "cast":
      return needOfCast(node, node.operand);
    case "binary":
      if (worksOnBytes(node)) {
        skipped.add(node.left).add(node.right);
        // It is the result that is widened.
        if (isBitwise(node.operator)) return operation(Registers.CALL, needOf(node.left), needOf(node.right));
      }
      return needOfBinary(node, needOf(node.left), needOf(node.right));
    case "and":
    case "or":
      return node.operands
        .map((each) => operation(Registers.PLAIN, needOf(each)))
        .reduce((a, b) => operation(Registers.PLAIN, a, b));
    case "choice": {
      const branches = both(needOf(node.left), needOf(node.right));
      const weight = Math.max(Registers.PRODUCT, needOf(node.test).weight, branches.weight);
      return { weight, held: Registers.MEMORY };
    }
    case "call":
      return operation(Registers.CALL, childrenOf(node).map(needOf).reduceRight(both));
    case "update":
      if (node.step) return needOf(node.left);
      return operation(Registers.PLAIN, needOf(node.left), needOf(node.right));
    default:
      return operation(Registers.PLAIN, childrenOf(node).map(needOf).reduce(both, IN_MEMORY));
  }
}

function isBitwise(operator: Operator): boolean {
  return operator === "&" || operator === "|" || operator === "^";
}

function worksOnBytes({ operator, left, right }: Node<"binary">): boolean {
  const isByte = (node: Expression): boolean =>
    node.kind === "number" || (node.kind === "cast" && node.operand.type.size === 1);
  return (isComparison(operator) || isBitwise(operator)) && isByte(left) && isByte(right);
}

function needOfCast(node: Expression, operand: Expression): Need {
  const { type } = node;
  const from = operand.type;
  const areIntegers = from.kind === "integer" && type.kind === "integer";
  if (areIntegers && type.size < from.size) {
    skipWidenings(operand, type.size);
    return needOf(operand);
  }
  const need = needOf(operand);
  const isFree = from === type || type.kind === "pointer" || skipped.has(node);
  const onlyRenames = areIntegers && type.size === from.size && isLvalue(operand);
  return isFree || onlyRenames ? need : operation(Registers.CALL, need);
}

/** A sum of which only the low `size` bytes are kept is worked out in that size. */
function skipWidenings(node: Expression, size: number): void {
  if (node.kind === "cast" && node.operand.type.kind === "integer" && node.operand.type.size >= size)
    skipped.add(node);
  if (node.kind !== "binary") return;
  if (node.operator === "<<") skipWidenings(node.left, size);
  if (node.operator === "+" || node.operator === "-" || isBitwise(node.operator))
    for (const operand of [node.left, node.right]) skipWidenings(operand, size);
}
