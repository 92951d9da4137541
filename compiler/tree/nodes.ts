/** Makers of tree nodes. They check nothing and convert nothing. */

import type { Place } from "../messages/diagnostics.ts";
import type { Expression, Variable } from "./tree.ts";
import {
  type Field,
  isReference,
  isScalar,
  pointerType,
  SEGMENT_SIZE,
  type Type,
  VOID,
  wrap,
} from "./types.ts";

export function number(at: Place, value: number, type: Type): Expression {
  return { kind: "number", at, type, value };
}

/** The constant that an operation on constants comes to. */
export function fold(folded: Expression, value: number, at = folded.at): Expression {
  return { kind: "number", at, type: folded.type, value, folded };
}

export function sequence(at: Place, operands: Expression[], type: Type = VOID): Expression {
  return { kind: "sequence", at, type, operands };
}

export function nothing(at: Place): Expression {
  return sequence(at, []);
}

/** The variable's own storage: for a reference, the pointer. */
export function rawVariable(at: Place, variable: Variable): Expression {
  return { kind: "variable", at, type: variable.type, variable };
}

export function frameVariable(at: Place, type: Type): Expression & { kind: "variable" } {
  return { kind: "variable", at, type, variable: { name: "", type, at, storage: "frame" } };
}

export function dereference(at: Place, operand: Expression, type: Type): Expression {
  return { kind: "dereference", at, type, operand };
}

/** What a reference refers to; anything else as it is. */
export function referent(node: Expression): Expression {
  return isReference(node.type) ? dereference(node.at, node, node.type.target) : node;
}

export function variableUse(at: Place, variable: Variable): Expression {
  return referent(rawVariable(at, variable));
}

export function address(operand: Expression, target = operand.type): Expression {
  const type = pointerType(target, operand.type.size > SEGMENT_SIZE ? { model: "huge" } : undefined);
  return { kind: "address", at: operand.at, type, operand };
}

export function member(operand: Expression, field: Field, at = operand.at): Expression {
  return { kind: "member", at, type: field.type, operand, field };
}

/** A part of an object that has no name: its base class, or the pointer to its virtual functions. */
export function part(object: Expression, type: Type, offset: number): Expression {
  return member(object, { name: "", type, offset });
}

export function element(left: Expression, right: Expression, type: Type): Expression {
  return { kind: "element", at: left.at, type, left, right };
}

export function offset(left: Expression, right: Expression): Expression {
  return { kind: "offset", at: left.at, type: left.type, left, right };
}

export function cast(operand: Expression, type: Type): Expression {
  const node: Expression = { kind: "cast", at: operand.at, type, operand };
  // A constant is an absolute address, as in the large model: only a computed `int` can stand for a near pointer.
  return operand.kind === "number" && isScalar(type) ? fold(node, wrap(operand.value, type)) : node;
}

export function assign(left: Expression, right: Expression): Expression {
  return { kind: "assign", at: left.at, type: left.type, left, right };
}

export function fill(operand: Expression, bytes: Uint8Array, folded?: Expression[]): Expression {
  return { kind: "fill", at: operand.at, type: VOID, operand, bytes, folded };
}

export function choice(test: Expression, left: Expression, right: Expression, type: Type = VOID): Expression {
  return { kind: "choice", at: test.at, type, test, left, right };
}

export function cleanup(left: Expression, after: Expression[]): Expression {
  if (after.length === 0) return left;
  return { kind: "cleanup", at: left.at, type: left.type, left, right: sequence(left.at, after) };
}

/** Whether it is a `const` variable, what a pointer to `const` points at, or a part of either. */
export function isReadOnly(node: Expression): boolean {
  if (node.kind === "member") return isReadOnly(node.operand);
  if (node.kind === "element") return isReadOnly(node.left);
  if (node.kind === "variable") return node.variable.isConst === true;
  return (
    node.kind === "dereference" && node.operand.type.kind === "pointer" && node.operand.type.toConst === true
  );
}

/** Whether it has a place in memory. */
export function isLvalue(node: Expression): boolean {
  if (node.kind === "member") return !node.field.bits;
  return (
    node.kind === "variable" ||
    node.kind === "dereference" ||
    node.kind === "element" ||
    node.type.kind === "record"
  );
}

export function isNullConstant(node: Expression): boolean {
  return node.kind === "number" && node.value === 0 && node.type.kind !== "real";
}
