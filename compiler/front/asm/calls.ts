/** `int` and `call`, as C's own calls. */

import { fail } from "../../messages/diagnostics.ts";
import type { Token } from "../../source/tokenize.ts";
import { cast, dereference, number } from "../../tree/nodes.ts";
import type { Expression, Operator } from "../../tree/tree.ts";
import { INT, isScalar, pointerType, type Type, UNSIGNED_LONG } from "../../tree/types.ts";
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

/** `call` [ `far ptr` ] name: a C function, or a pointer to one. Its arguments are the words on the stack. */
export function functionCall(p: Parser, at: Token): Expression {
  if (/^ptr$/i.test(p.peek(1).text)) p.position += 2;
  const isBracketed = p.accept("[") !== undefined;
  const name = p.next();
  if (isBracketed) p.accept("]");
  const meaning = meaningOf(p, name);
  const refuse = (): never => fail(name, "asm-refused", `${at.text} ${name.text}`, "calls");
  const isCallable = (meaning?.kind === "variable" || meaning?.kind === "functions") && !meaning.owner;
  const callee = isCallable && p.is(";") ? useOf(p, name, meaning) : refuse();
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
