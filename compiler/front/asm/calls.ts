/** `int` and `call`, as C's own calls. */

import { fail } from "../../messages/diagnostics.ts";
import type { Token } from "../../source/tokenize.ts";
import { cast, dereference, number } from "../../tree/nodes.ts";
import type { Expression, Operator } from "../../tree/tree.ts";
import {
  functionType,
  INT,
  isScalar,
  pointerType,
  type Type,
  UNSIGNED_LONG,
  VOID,
} from "../../tree/types.ts";
import { assignment } from "../expressions/expressions.ts";
import { undeclared, useOf } from "../expressions/names.ts";
import type { Parser } from "../parser.ts";
import { meaningOf } from "./operands.ts";

function libraryName(p: Parser, at: Token, text: string): Expression {
  const name = { ...at, text };
  return useOf(p, name, p.compilation.library.find(text, false, at) ?? undeclared(p, name));
}

export function interruptCall(p: Parser, at: Token, vector: number): Expression {
  const callee = libraryName(p, at, "geninterrupt");
  return { kind: "call", at, type: INT, callee, operands: [number(at, vector & 0xff, INT)] };
}

/** What lies `offset` bytes above SS:SP. */
function pushed(p: Parser, at: Token, offset: number, type: Type): Expression {
  const long = (value: number): Expression => number(at, value, UNSIGNED_LONG);
  const register = (name: string): Expression => cast(libraryName(p, at, name), UNSIGNED_LONG);
  const binary = (left: Expression, operator: Operator, right: Expression): Expression => {
    return { kind: "binary", at, type: UNSIGNED_LONG, operator, left, right };
  };
  const pointer = binary(
    binary(register("_SS"), "<<", long(16)),
    "+",
    binary(register("_SP"), "+", long(offset)),
  );
  return dereference(at, cast(pointer, pointerType(type, { model: "far" })), type);
}

/** Books keep the address of code, such as VESA's window function, in a `void far *` or a `long` too. */
function asCode(callee: Expression): Expression {
  const { type } = callee;
  const isAddress =
    type.kind === "pointer" ? type.target.kind !== "function" : type.kind === "integer" && type.size === 4;
  return isAddress ? cast(callee, pointerType(functionType(VOID))) : callee;
}

/**
 * `call` [ `far ptr` ] name { `.` member }: a C function, or a pointer to one.
 * Its arguments are the words on the stack.
 */
export function functionCall(p: Parser, at: Token): Expression {
  if (/^ptr$/i.test(p.peek(1).text)) p.position += 2;
  const isBracketed = p.accept("[") !== undefined;
  const name = p.peek();
  const meaning = meaningOf(p, name);
  const refuse = (): never => fail(name, "asm-refused", `${at.text} ${name.text}`, "calls");
  const isCallable = (meaning?.kind === "variable" || meaning?.kind === "functions") && !meaning.owner;
  if (!isCallable) return refuse();
  const callee = asCode(p.is(".", 1) ? assignment(p) : useOf(p, p.next(), meaning));
  if (isBracketed) p.accept("]");
  if (!p.is(";")) refuse();
  const type = callee.type.kind === "pointer" ? callee.type.target : callee.type;
  if (type.kind !== "function" || type.variadic || type.result.kind === "record") return refuse();
  let offset = 0;
  const operands = type.parameters.map((parameter) => {
    if (!isScalar(parameter.type)) refuse();
    const argument = pushed(p, at, offset, parameter.type);
    offset += Math.max(2, parameter.type.size);
    return argument;
  });
  return { kind: "call", at, type: type.result, callee, operands };
}
