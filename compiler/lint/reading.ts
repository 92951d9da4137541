/** Questions about expressions that several rules ask. */

import { byteString } from "../../turboc/text.ts";
import type { Place } from "../messages/diagnostics.ts";
import { isComparison } from "../tree/arithmetic.ts";
import {
  argumentsWithRoles,
  childrenOf,
  type Expression,
  type Node,
  type Routine,
  type Variable,
} from "../tree/tree.ts";
import { type ArrayType, isReference, type Role } from "../tree/types.ts";

/** A macro serves many places, so what is odd in one of them is no mistake. */
export function isFromMacro(at: Place): boolean {
  return "macro" in at && at.macro !== "";
}

/** An expression as it was written, without the conversions that the compiler put around it. */
export function written(node: Expression): Expression {
  if (node.explicit) return node;
  if (node.kind === "cast" || node.kind === "destination") return written(node.operand);
  if (node.kind === "number" && node.folded?.kind === "cast") return written(node.folded);
  return node.kind === "cleanup" ? written(node.left) : node;
}

export function withoutCasts(node: Expression): Expression {
  return node.kind === "cast" || node.kind === "destination" ? withoutCasts(node.operand) : node;
}

export function isComparing(node: Expression): node is Node<"binary"> {
  return node.kind === "binary" && isComparison(node.operator);
}

export function isTruthValue(node: Expression): boolean {
  return isComparing(node) || node.kind === "and" || node.kind === "or" || node.kind === "not";
}

export function contains(node: Expression, test: (part: Expression) => boolean): boolean {
  return test(node) || childrenOf(node).some((child) => contains(child, test));
}

export function hasEffects(node: Expression): boolean {
  return contains(node, ({ kind }) => ["assign", "update", "call", "fill"].includes(kind));
}

export function calleeOf(node: Expression): Routine | undefined {
  return node.kind === "call" && node.callee.kind === "function" ? node.callee.routine : undefined;
}

export function argumentFor(role: Role, node: Expression): Expression | undefined {
  return argumentsWithRoles(node).find(([, each]) => each === role)?.[0];
}

/** The variable that a place is, or is a member or an element of. */
export function variableAround(place: Expression): Variable | undefined {
  if (place.kind === "member") return variableAround(place.operand);
  if (place.kind === "element") return variableAround(place.left);
  if (place.kind !== "variable") return undefined;
  return place.variable.alias ? variableAround(place.variable.alias) : place.variable;
}

/** A variable of the program's own that ends with its function. */
export function isLocal(variable?: Variable): variable is Variable {
  return variable?.storage === "frame" && variable.name !== "" && !isReference(variable.type);
}

/** The array that a pointer is the name of. */
export function arrayBehind(pointer: Expression): (Expression & { type: ArrayType }) | undefined {
  const node = withoutCasts(pointer);
  if (node.kind !== "address" || node.operand.type.kind !== "array") return undefined;
  return node.operand as Expression & { type: ArrayType };
}

/** A string literal's bytes, up to its first 0. */
export function literalBehind(pointer: Expression): string | undefined {
  const array = arrayBehind(pointer);
  const bytes = array?.kind === "variable" ? array.variable.bytes : undefined;
  return bytes && byteString(bytes).split("\0", 1)[0];
}

/** A variable or a part of one, as in `pupils[i].age`. Anything else has no name, and gives "". */
export function nameOf(given: Expression): string {
  const node = withoutCasts(given);
  if (node.kind === "variable") return node.variable.name;
  if (node.kind === "address") return arrayBehind(node) ? nameOf(node.operand) : "";
  if (node.kind === "member") {
    const { operand, field } = node;
    const isArrow =
      operand.kind === "dereference" &&
      operand.operand.kind !== "offset" &&
      !isReference(operand.operand.type);
    const object = nameOf(isArrow ? operand.operand : operand);
    if (field.name === "" || object === "") return object;
    return object === "this" ? field.name : `${object}${isArrow ? "->" : "."}${field.name}`;
  }
  if (node.kind === "element") return subscripted(node.left, node.right);
  if (node.kind !== "dereference") return "";
  const { operand } = node;
  if (operand.kind === "offset") return subscripted(operand.left, operand.right);
  const pointer = nameOf(operand);
  return pointer === "" || isReference(operand.type) ? pointer : `*${pointer}`;
}

function subscripted(array: Expression, index: Expression): string {
  const name = nameOf(array);
  return name && `${name}[${index.kind === "number" ? index.value : nameOf(index) || "..."}]`;
}
