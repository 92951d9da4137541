/** The expression of an `#if`, after its macros are expanded. Names left over count as 0. */

import { fail, Limit } from "../messages/diagnostics.ts";
import { calculate, isComparison, PRECEDENCE } from "../tree/arithmetic.ts";
import type { Operator } from "../tree/tree.ts";
import {
  type ArithmeticType,
  basicType,
  commonType,
  LONG,
  POINTER_SIZE,
  UNSIGNED_LONG,
  wrap,
} from "../tree/types.ts";
import { characterOf, numberOf } from "./literals.ts";
import type { Token } from "./tokenize.ts";

/** Every number here is a `long` or an `unsigned long`. */
interface Value {
  value: number;
  type: ArithmeticType;
}

function long(value: number | boolean): Value {
  return { value: Number(value), type: LONG };
}

function apply(operator: Operator, left: Value, right: Value): Value {
  const type = operator === "<<" || operator === ">>" ? left.type : commonType(left.type, right.type);
  const value = calculate(operator, wrap(left.value, type), wrap(right.value, type), type) ?? 0;
  return isComparison(operator) ? long(value) : { value, type };
}

function literal(token: Token): Value {
  const { value } = numberOf(token);
  return /u/i.test(token.text) || value !== wrap(value, LONG) ? { value, type: UNSIGNED_LONG } : long(value);
}

export function isTrue(
  directive: Token,
  tokens: Token[],
  constant: (name: string) => number | undefined,
): boolean {
  let next = 0;

  function expect(text: string): void {
    if (tokens[next++]?.text !== text) fail(directive, "condition-missing-symbol", text);
  }

  /** Turbo C allows `sizeof` here, for the basic types. */
  function sizeOf(): number {
    const words: string[] = [];
    expect("(");
    while (tokens[next]?.kind === "name" || tokens[next]?.text === "*") words.push(tokens[next++].text);
    expect(")");
    return words.includes("*") ? POINTER_SIZE : (basicType(words)?.size ?? 0);
  }

  function unary(depth: number): Value {
    const token = tokens[next++] ?? fail(directive, "condition-incomplete");
    if (depth > Limit.NESTING) fail(token, "condition-too-deep", Limit.NESTING);
    if (token.kind === "number") return literal(token);
    if (token.kind === "character") return long(characterOf(token).value);
    if (token.text === "sizeof") return long(sizeOf());
    if (token.kind === "name") return long(constant(token.text) ?? 0);
    if (token.text === "!") return long(unary(depth + 1).value === 0);
    if (token.text === "~") return apply("^", long(-1), unary(depth + 1));
    if (token.text === "-") return apply("-", long(0), unary(depth + 1));
    if (token.text === "+") return unary(depth + 1);
    if (token.text !== "(") fail(token, "condition-bad-token", token.text);
    const value = conditional(depth + 1);
    expect(")");
    return value;
  }

  function binary(lowest: number, depth: number): Value {
    let left = unary(depth);
    for (;;) {
      const operator = tokens[next]?.text;
      const level = PRECEDENCE.get(operator) ?? 0;
      if (level < lowest) return left;
      next++;
      const right = binary(level + 1, depth + 1);
      if (operator === "&&") left = long(left.value !== 0 && right.value !== 0);
      else if (operator === "||") left = long(left.value !== 0 || right.value !== 0);
      else left = apply(operator as Operator, left, right);
    }
  }

  function conditional(depth: number): Value {
    const test = binary(1, depth);
    if (tokens[next]?.text !== "?") return test;
    next++;
    const ifTrue = conditional(depth + 1);
    expect(":");
    const ifFalse = conditional(depth + 1);
    return test.value ? ifTrue : ifFalse;
  }

  const { value } = conditional(0);
  if (next < tokens.length) fail(tokens[next], "condition-extra-token", tokens[next].text);
  return value !== 0;
}
