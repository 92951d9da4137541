/** The grammar of expressions. The files beside this one give each operator its meaning. */

import { refusalOfMember } from "../../headers/builtins.ts";
import { fail, Limit } from "../../messages/diagnostics.ts";
import type { ConstantUse } from "../../messages/table.ts";
import { bytesOf, characterOf, numberOf } from "../../source/literals.ts";
import type { Token } from "../../source/tokenize.ts";
import { PRECEDENCE } from "../../tree/arithmetic.ts";
import { address, number, rawVariable, sequence, variableUse } from "../../tree/nodes.ts";
import type { Expression, Operator, Routine } from "../../tree/tree.ts";
import {
  arrayType,
  CHAR,
  INT,
  isComplete,
  isReference,
  type RecordType,
  type Type,
  typeName,
  UNSIGNED,
  UNSIGNED_LONG,
} from "../../tree/types.ts";
import { deleteExpression, newExpression } from "../classes/heap.ts";
import { fullExpression, notingBranch, temporary } from "../classes/objects.ts";
import { arrayOf, conversionType, typeNameRule } from "../declarations/declarators.ts";
import { specifiers, startsDeclaration, startsType } from "../declarations/specifiers.ts";
import type { Parser } from "../parser.ts";
import { isUnknown, orUnknown, requireKnown, unlessUnknown } from "../recovery/unknown.ts";
import { callExpression } from "./calls.ts";
import { decayed, explicitCast } from "./convert.ts";
import { arrowTarget, memberOf } from "./members.ts";
import { nameUse, qualifier, unqualifiedName, useOf } from "./names.ts";
import * as operators from "./operators.ts";

/** assignment { `,` assignment } */
export function expression(p: Parser): Expression {
  const operands = [assignment(p)];
  while (p.accept(",")) operands.push(assignment(p));
  if (operands.length === 1) return operands[0];
  const last = decayed(operands[operands.length - 1]);
  return unlessUnknown([last], () => ({
    ...sequence(operands[0].at, operands.with(-1, last), last.type),
    explicit: true,
  }));
}

const ASSIGNMENT = /^([-+*/%&|^]|<<|>>)?=$/;

/** conditional [ assignment-operator assignment ] */
export function assignment(p: Parser): Expression {
  const { depth } = p;
  p.deepen();
  const left = conditional(p);
  const at = ASSIGNMENT.test(p.peek().text) ? p.next() : undefined;
  const right = at && assignment(p);
  p.depth = depth;
  return at && right ? unlessUnknown([left, right], () => operators.assignment(p, at, left, right)) : left;
}

/** binary [ `?` expression `:` assignment ] */
function conditional(p: Parser): Expression {
  const test = binary(p, 1);
  const at = p.accept("?");
  if (!at) return test;
  const start = p.temporaries.length;
  const ifTrue = fullExpression(p, () => expression(p), true);
  const middle = p.temporaries.length;
  p.expect(":");
  const ifFalse = fullExpression(p, () => assignment(p), true);
  const noted = notingBranch(p, test, p.temporaries.slice(start, middle), p.temporaries.slice(middle));
  return unlessUnknown([test, ifTrue, ifFalse], () => operators.conditional(p, at, noted, ifTrue, ifFalse));
}

export function integerConstant(p: Parser, use: ConstantUse): number {
  const at = p.peek();
  const value = decayed(requireKnown(p.nested(() => conditional(p))));
  if (value.kind === "number" && value.type.kind === "integer") return value.value;
  return fail(at, "not-constant", use);
}

/** cast { operator cast }, for the operators that bind at least as tightly as `lowest` */
function binary(p: Parser, lowest: number): Expression {
  const { depth } = p;
  let left = cast(p);
  for (let level = levelOf(p); level >= lowest; level = levelOf(p)) {
    const at = operatorToken(p);
    if (at.text === "&&" || at.text === "||") {
      const operands = [left];
      do operands.push(fullExpression(p, () => p.nested(() => binary(p, level + 1)), true));
      while (levelOf(p) === level && operatorToken(p));
      left = unlessUnknown(operands, () => operators.logical(p, at, operands));
    } else {
      p.deepen();
      const pair: [Expression, Expression] = [left, binary(p, level + 1)];
      left = unlessUnknown(pair, () => operators.binary(p, at, at.text as Operator, ...pair));
    }
  }
  p.depth = depth;
  return left;
}

function levelOf(p: Parser): number {
  const { text } = p.peek();
  return PRECEDENCE.get(SPELLED_OUT.get(text) ?? text) ?? 0;
}

/** Later C++ has words for some operators. To Turbo C they are names, so they count only where no name could. */
const SPELLED_OUT = new Map(
  Object.entries({
    and: "&&",
    or: "||",
    not: "!",
    not_eq: "!=",
    xor: "^",
    bitand: "&",
    bitor: "|",
    compl: "~",
  }),
);

function operatorToken(p: Parser): Token {
  const token = p.next();
  const text = SPELLED_OUT.get(token.text);
  if (text) p.warn(token, "spelled-operator", token.text, text);
  return text ? { ...token, kind: "symbol", text } : token;
}

/** `(` type `)` cast | unary */
function cast(p: Parser): Expression {
  if (!p.is("(") || !startsDeclaration(p, 1)) return unary(p);
  const at = p.next();
  const type = typeNameRule(p);
  p.expect(")");
  return withOperand(p, (value) => explicitCast(p, at, value, type));
}

/** Reads the operand of a prefix operator, and gives it to `meaning`. */
function withOperand(p: Parser, meaning: (operand: Expression) => Expression): Expression {
  const operand = p.nested(() => cast(p));
  return isUnknown(operand) ? operand : meaning(operand);
}

/** prefix-operator cast | `sizeof` ... | `new` ... | `delete` ... | postfix */
function unary(p: Parser): Expression {
  const at = p.peek();
  if (p.accept("++") || p.accept("--"))
    return withOperand(p, (value) => operators.increment(p, at, value, "prefix"));
  const isSign = at.kind === "symbol" && at.text.length === 1 && "+-!~*&".includes(at.text);
  if (isSign || ((at.text === "not" || at.text === "compl") && !p.lookUp(at, false))) {
    const operator = operatorToken(p);
    return withOperand(p, (value) => operators.unary(p, operator, value));
  }
  if (p.is("sizeof")) return sizeOf(p);
  if (p.is("new")) return newRule(p);
  if (!p.accept("delete")) return postfix(p);
  if (p.accept("[")) {
    if (!p.is("]")) expression(p);
    p.expect("]");
  }
  return withOperand(p, (value) => deleteExpression(p, at, value));
}

/** `sizeof` ( `(` type `)` | unary ) */
function sizeOf(p: Parser): Expression {
  const at = p.next();
  let type: Type;
  if (p.is("(") && startsDeclaration(p, 1)) {
    p.next();
    type = typeNameRule(p);
    p.expect(")");
  } else {
    const { length } = p.temporaries;
    const operand = p.nested(() => unary(p));
    if (isUnknown(operand)) return operand;
    type = operand.type;
    p.temporaries.length = length;
  }
  if (isReference(type)) type = type.target;
  if (!isComplete(type)) fail(at, "unknown-size", typeName(type));
  return number(at, type.size, type.size > 0xffff ? UNSIGNED_LONG : UNSIGNED);
}

/** `new` type [ `[` count `]` { `[` constant `]` } | `(` arguments `)` ] */
function newRule(p: Parser): Expression {
  const at = p.next();
  const bracketed = p.accept("(");
  let type = bracketed ? typeNameRule(p) : conversionType(p);
  if (bracketed) p.expect(")");
  if (!p.accept("["))
    return newExpression(p, at, type, undefined, p.is("(") ? argumentList(p).map(requireKnown) : []);
  const count = expression(p);
  const lengths: number[] = [];
  for (p.expect("]"); p.accept("["); p.expect("]")) {
    p.deepen();
    lengths.unshift(integerConstant(p, "array"));
  }
  for (const length of lengths) type = arrayOf(at, type, length);
  return newExpression(p, at, type, count, []);
}

/** `(` [ assignment { `,` assignment } ] `)` */
export function argumentList(p: Parser): Expression[] {
  const args: Expression[] = [];
  p.expect("(");
  if (!p.is(")")) {
    do args.push(assignment(p));
    while (args.length < Limit.PARAMETERS && p.accept(","));
  }
  if (p.is(",")) fail(p.peek(), "too-many-arguments", Limit.PARAMETERS);
  p.expect(")");
  return args;
}

/** What a postfix operator applies to. A member function comes with its object. */
interface Operand {
  value: Expression;
  self?: Expression;
  qualified?: boolean;
}

/** primary { `[` expression `]` | `(` arguments `)` | `.` name | `->` name | `++` | `--` } */
function postfix(p: Parser): Expression {
  const { depth } = p;
  let current = primary(p);
  for (; ; p.deepen()) {
    const at = p.peek();
    const { value, self, qualified } = current;
    if (p.is("(")) {
      const args = argumentList(p);
      current = {
        value: unlessUnknown([value, ...args], () => callExpression(p, value, args, self, qualified)),
      };
    } else if (p.accept("[")) {
      const index = expression(p);
      p.expect("]");
      current = { value: unlessUnknown([value, index], () => operators.subscript(p, at, value, index)) };
    } else if (isUnknown(value) && (p.accept(".") || p.accept("->"))) unqualifiedName(p);
    else if (p.accept(".")) current = orUnknown(p, () => memberAccess(p, at, value));
    else if (p.accept("->")) current = orUnknown(p, () => memberAccess(p, at, arrowTarget(p, at, value)));
    else if (p.accept("++") || p.accept("--"))
      current = { value: unlessUnknown([value], () => operators.increment(p, at, value, "postfix")) };
    else {
      p.depth = depth;
      return value;
    }
  }
}

function memberAccess(p: Parser, at: Token, object: Expression): Operand {
  const { type } = object;
  if (type.kind !== "record") {
    fail(at, "not-a-structure", at.text, typeName(type), type.kind === "pointer" && at.text === ".");
  }
  if (p.is("*")) fail(at, "unsupported-member-pointer");
  const named = qualifier(p);
  const name = unqualifiedName(p);
  if (!type.complete) fail(name, "undefined-type", typeName(type));
  const meaning = (named ?? type).scope.own(name.text, false);
  if (!meaning) {
    const refusal = refusalOfMember(name.text, (member) => type.scope.own(member, true) !== undefined);
    fail(name, ...(refusal ?? ["not-a-member", name.text, typeName(type)]));
  }
  if (meaning.kind === "field") return { value: memberOf(p, name, object, meaning) };
  return { value: useOf(p, name, meaning), self: object, qualified: named !== undefined };
}

/** literal | `(` expression `)` | `this` | type `(` arguments `)` | name */
function primary(p: Parser): Operand {
  const at = p.peek();
  if (at.kind === "number") {
    const { value, type } = numberOf(p.next());
    return { value: number(at, value, type) };
  }
  if (at.kind === "character") {
    const { value, size } = characterOf(p.next());
    return { value: number(at, value, p.cpp && size === 1 ? CHAR : INT) };
  }
  if (at.kind === "string") return { value: stringLiteral(p) };
  if (p.accept("(")) {
    const value = expression(p);
    p.expect(")");
    value.bracketed = true;
    return { value };
  }
  if (p.accept("this")) {
    return {
      value: address(variableUse(at, p.context?.self ?? fail(at, "this-outside-method"))),
    };
  }
  if (p.cpp && startsType(p)) return { value: functionalCast(p) };
  if (p.cpp && /^(static|reinterpret|const)_cast$/.test(at.text) && p.is("<", 1))
    return { value: namedCast(p) };
  if (p.isName() || p.is("operator") || (p.cpp && p.is("::"))) return orUnknown(p, () => nameUse(p));
  const joined = p.peek(-1).text + at.text;
  if (at.spaced && /^([-+*/%&|^<>=]=|<<|>>|\|\||->)$/.test(joined)) fail(at, "split-operator", joined);
  const isBackwards = p.peek(-1).text === "=" && (p.is("<") || p.is(">"));
  return isBackwards ? fail(at, "backwards-comparison", at.text) : p.missing("expression");
}

function functionalCast(p: Parser): Expression {
  const at = p.peek();
  const { type } = specifiers(p);
  if (!p.is("(")) fail(at, "type-as-value", at.text);
  const args = argumentList(p).map(requireKnown);
  if (type.kind === "record") return hiddenCall(p, at, type, args) ?? temporary(p, at, type, args);
  if (args.length > 1) fail(at, "cast-argument-count", typeName(type));
  return explicitCast(p, at, args[0] ?? number(at, 0, INT), type);
}

/** Beside a `class circle`, `circle(x, y, r)` still draws one, unless only a constructor can be meant. */
function hiddenCall(p: Parser, name: Token, record: RecordType, args: Expression[]): Expression | undefined {
  const { library } = p.compilation;
  const meaning = library.find(name.text, false, name);
  const fits = ({ type }: Routine): boolean => type.parameters.length === args.length;
  if (meaning?.kind !== "functions" || !meaning.routines.some(fits)) return undefined;
  const isIncluded = library.hasHeaderFor(name.text, meaning.header ?? "");
  return isIncluded || !record.constructors.some(fits)
    ? callExpression(p, useOf(p, name, meaning), args)
    : undefined;
}

function namedCast(p: Parser): Expression {
  const at = p.next();
  p.warn(at, "not-in-turbo-c", at.text);
  p.expect("<");
  const type = typeNameRule(p);
  p.expect(">");
  return explicitCast(p, at, argumentList(p)[0] ?? p.missing("value"), type);
}

/** string { string } */
export function stringBytes(p: Parser): number[] {
  const parts: number[][] = [];
  while (p.peek().kind === "string") {
    p.compilation.budget.spend(p.peek(), p.peek().text.length >> 2);
    parts.push(bytesOf(p.next(), p.compilation.chinese));
  }
  return parts.flat();
}

function stringLiteral(p: Parser): Expression {
  const at = p.peek();
  const bytes = Uint8Array.from(stringBytes(p));
  return rawVariable(at, { name: "", type: arrayType(CHAR, bytes.length + 1), at, storage: "static", bytes });
}
