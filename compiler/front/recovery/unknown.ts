/** An unknown name stands for an unknown value, so that the rest of its statement can still be read. */

import { CompileError, type Diagnostic } from "../../messages/diagnostics.ts";
import { number } from "../../tree/nodes.ts";
import type { Expression } from "../../tree/tree.ts";
import { INT } from "../../tree/types.ts";
import type { Parser } from "../parser.ts";

/** Each unknown value, and the error that has been reported for it. */
const unknowns = new WeakMap<Expression, Diagnostic>();

const AFTER_VARIABLE = /^([-+*/%&|^!=]?=|[<>]=?|\[|\.|->|\+\+|--|<<=?|>>=?)$/;

/** Whether the name just read is used as a value. Otherwise it may be a type or a keyword, and what follows is lost. */
function isUsedAsValue(p: Parser): boolean {
  const [before, next] = [p.peek(-2), p.peek()];
  const startsStatement = /^([;{}:)]|else|do)$/.test(before.text);
  if (startsStatement) return AFTER_VARIABLE.test(next.text) && !p.isKeyword(p.peek(1).text);
  if (next.kind !== "symbol") return next.first;
  if (p.is("*")) return !p.is(")", 1) && !p.is("*", 1) && !p.is("=", 2);
  const mayBeCast = before.text === "(" && p.is(")") && p.peek(-3).kind !== "name";
  return !mayBeCast && !["(", "::", "{"].includes(next.text);
}

/** Runs a rule that reads a name. If nothing has that name, it is reported and an unknown value stands in. */
export function orUnknown<Result>(p: Parser, rule: () => Result): Result | { value: Expression } {
  try {
    return rule();
  } catch (thrown) {
    return { value: unknownValue(p, thrown) };
  }
}

function unknownValue(p: Parser, thrown: unknown): Expression {
  const { errors } = p.compilation;
  const error = errors.caught(thrown);
  const isValue = error.code === "not-a-member" || (error.code === "undeclared" && isUsedAsValue(p));
  if (p.inLibrary || !isValue) throw thrown;
  errors.keep(error);
  // A 0 converts to any number or pointer without a word.
  const value = number(p.peek(-1), 0, INT);
  errors.spoilPlace(value.at);
  unknowns.set(value, error);
  return value;
}

export function isUnknown(value: Expression): boolean {
  return unknowns.has(value);
}

/** What an operator makes of its operands, or the unknown value if one of them is that. */
export function unlessUnknown(operands: Expression[], meaning: () => Expression): Expression {
  return operands.find(isUnknown) ?? meaning();
}

/** For where nothing can stand in for a value, as in an array's size. */
export function requireKnown(value: Expression): Expression {
  const error = unknowns.get(value);
  if (error) throw new CompileError([error]);
  return value;
}
