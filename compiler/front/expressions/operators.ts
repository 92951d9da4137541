/** What each operator means for the types of its operands. Constants are worked out here. */

import { fail, type Place } from "../../messages/diagnostics.ts";
import type { Token } from "../../source/tokenize.ts";
import { calculate, isComparison } from "../../tree/arithmetic.ts";
import {
  address,
  assign,
  cast,
  choice,
  dereference,
  element,
  fold,
  isLvalue,
  isNullConstant,
  isReadOnly,
  number,
  offset,
  part,
  sequence,
} from "../../tree/nodes.ts";
import type { Expression, Operator } from "../../tree/tree.ts";
import {
  type ArithmeticType,
  commonType,
  DOUBLE,
  FLOAT,
  INT,
  isArithmetic,
  isComplete,
  LONG,
  POINTER_SIZE,
  promoted,
  stepsToBase,
  type Type,
  typeName,
  UNSIGNED,
  UNSIGNED_CHAR,
  wrap,
} from "../../tree/types.ts";
import { repointed } from "../classes/bases.ts";
import type { Parser } from "../parser.ts";
import { overloadedOperator } from "./calls.ts";
import { convert, decayed, scalarOf } from "./convert.ts";

/** The coprocessor rounds to `float` only when it stores, so operands are widened and never narrowed. */
function widened(node: Expression, type: ArithmeticType): Expression {
  return node.type === type ? node : cast(node, type === FLOAT ? DOUBLE : type);
}

function misuse(at: Place, operator: string, operands: Expression[]): never {
  const [left, right] = operands.map(({ type }) => typeName(type));
  if (operator === "%" && operands.some(({ type }) => type.kind === "real"))
    fail(at, "remainder-of-real", left, right);
  if (/^(>> class of?stream|<< class if?stream)$/.test(`${operator} ${left}`))
    fail(at, "stream-direction", operator, left, right);
  return fail(at, "bad-operands", operator, left, right);
}

export function binary(
  p: Parser,
  at: Place,
  operator: Operator,
  first: Expression,
  second: Expression,
): Expression {
  const overloaded = overloadedOperator(p, at, operator, [first, second]);
  if (overloaded) return overloaded;
  // A stream converts to a pointer, so Turbo C++ lets `cout < "text"` pass.
  if (/^(< class of?stream|> class if?stream)$/.test(`${operator} ${typeName(first.type)}`))
    p.object(isArithmetic(second.type) && !isNullConstant(second), at, "stream-compared", operator);
  const convertsToNumber = ({ type }: Expression): boolean =>
    type.kind !== "record" ||
    type.conversions.some((each) => isComparison(operator) || isArithmetic(each.type.result));
  if (!convertsToNumber(first) || !convertsToNumber(second)) misuse(at, operator, [first, second]);
  const [left, right] = [scalarOf(p, first), scalarOf(p, second)];
  if (!isArithmetic(left.type) || !isArithmetic(right.type))
    return pointerOperation(p, at, operator, left, right);
  const isShift = operator === "<<" || operator === ">>";
  if (commonType(left.type, right.type).kind === "real" && (isShift || "%&|^".includes(operator))) {
    misuse(at, operator, [left, right]);
  }
  if (isShift)
    return arithmetic(at, operator, widened(left, promoted(left.type)), right, promoted(left.type));
  // Turbo C compares two characters as bytes, whatever their signs.
  const areBytes = [left, right].every((each) => each.type.size === 1 && each.kind !== "number");
  const type =
    areBytes && (operator === "==" || operator === "!=") ? UNSIGNED_CHAR : commonType(left.type, right.type);
  return arithmetic(
    at,
    operator,
    widened(left, type),
    widened(right, type),
    isComparison(operator) ? INT : type,
  );
}

function arithmetic(
  at: Place,
  operator: Operator,
  left: Expression,
  right: Expression,
  type: Type,
): Expression {
  const value =
    left.kind === "number" && right.kind === "number"
      ? calculate(operator, left.value, right.value, type)
      : undefined;
  const node: Expression = { kind: "binary", at, type, operator, left, right };
  return value === undefined ? node : fold(node, value);
}

function pointerOperation(
  p: Parser,
  at: Place,
  operator: Operator,
  left: Expression,
  right: Expression,
): Expression {
  const [pointer, other] = left.type.kind === "pointer" ? [left, right] : [right, left];
  if (pointer.type.kind !== "pointer" || other.type.kind === "real") misuse(at, operator, [left, right]);
  if (isComparison(operator)) {
    if (other.type.kind !== "pointer" && !isNullConstant(other)) {
      p.object(p.cpp, at, "pointer-compared-with-number", typeName(left.type), typeName(right.type));
    }
    return arithmetic(at, operator, repointed(left, pointer.type), repointed(right, pointer.type), INT);
  }
  const { target, model } = pointer.type;
  if (!isComplete(target) && target.kind !== "void") fail(at, "unknown-size", typeName(target));
  if (other.type.kind === "pointer" && operator === "-") {
    const bytes: Expression = { kind: "distance", at, type: LONG, left, right };
    return cast(
      arithmetic(at, "/", bytes, number(at, target.size || 1, LONG), LONG),
      model === "huge" ? LONG : INT,
    );
  }
  if (other.type.kind === "integer" && operator === "+") return offset(pointer, other);
  if (other.type.kind !== "integer" || operator !== "-" || pointer !== left)
    misuse(at, operator, [left, right]);
  return offset(pointer, arithmetic(at, "-", number(at, 0, LONG), cast(other, LONG), LONG));
}

export function logical(p: Parser, at: Token, given: Expression[]): Expression {
  const overloaded = given.length === 2 ? overloadedOperator(p, at, at.text, given) : undefined;
  if (overloaded) return overloaded;
  const operands = given.map((operand) => scalarOf(p, operand));
  const isOr = at.text === "||";
  const decider = operands.find((each) => each.kind !== "number" || (each.value !== 0) === isOr);
  if (!decider || decider.kind === "number") return number(at, Number(decider ? isOr : !isOr), INT);
  return { kind: isOr ? "or" : "and", at, type: INT, operands };
}

export function unary(p: Parser, at: Token, given: Expression): Expression {
  const overloaded = overloadedOperator(p, at, at.text, [given]);
  if (overloaded) return overloaded;
  if (at.text === "&") return addressOf(at, given);
  const operand = scalarOf(p, given);
  const { type } = operand;
  if (at.text === "!") {
    return operand.kind === "number"
      ? number(at, Number(operand.value === 0), INT)
      : { kind: "not", at, type: INT, operand };
  }
  if (at.text === "*") {
    return type.kind === "pointer"
      ? dereference(at, operand, type.target)
      : fail(at, "dereference-without-pointer", typeName(type));
  }
  if (!isArithmetic(type) || (at.text === "~" && type.kind === "real")) misuse(at, at.text, [operand]);
  const result = promoted(type);
  if (at.text === "+") return cast(operand, result);
  if (at.text === "~") return arithmetic(at, "^", operand, number(at, wrap(-1, result), result), result);
  const node: Expression = { kind: "negate", at, type: result, operand };
  if (operand.kind !== "number") return node;
  return fold(node, result.kind === "real" ? -operand.value : wrap(-operand.value, result));
}

function addressOf(at: Token, operand: Expression): Expression {
  if (operand.kind !== "function" && !isLvalue(operand)) fail(at, "no-address");
  // `offsetof` takes the address of a member of the structure at 0, and must give a constant.
  let base = operand;
  let bytes = 0;
  for (;;) {
    if (base.kind === "member") [base, bytes] = [base.operand, bytes + base.field.offset];
    else if (base.kind === "element" && base.right.kind === "number")
      [base, bytes] = [base.left, bytes + base.right.value * base.type.size];
    else break;
  }
  const pointer = address(operand);
  return base.kind === "dereference" && isNullConstant(base.operand)
    ? number(at, bytes & 0xffff, pointer.type)
    : pointer;
}

export function subscript(p: Parser, at: Token, left: Expression, right: Expression): Expression {
  const overloaded = overloadedOperator(p, at, "[]", [left, right]);
  if (overloaded) return overloaded;
  const [base, given] = left.type.kind === "integer" ? [right, left] : [left, right];
  if (scalarOf(p, base).type.kind !== "pointer") fail(at, "subscript-without-array", typeName(left.type));
  let index = scalarOf(p, given);
  // Course programs index with real numbers, and mean their whole part.
  if (index.type.kind === "real") index = cast(index, INT);
  if (index.type.kind !== "integer") fail(at, "subscript-not-integer", typeName(index.type));
  if (base.type.kind === "array") return element(base, index, base.type.element);
  return unary(p, { ...at, text: "*" }, binary(p, at, "+", scalarOf(p, base), index));
}

export function conditional(
  p: Parser,
  at: Token,
  condition: Expression,
  first: Expression,
  second: Expression,
): Expression {
  const test = scalarOf(p, condition);
  let [left, right] = [decayed(first), decayed(second)];
  const [a, b] = [left.type, right.type];
  let type: Type;
  if (a.kind === "void" || b.kind === "void") return choice(test, left, right);
  if (isArithmetic(a) && isArithmetic(b)) type = p.cpp && a === b ? a : commonType(a, b);
  else if (a.kind === "record" && stepsToBase(b, a) >= 0) type = a;
  else if (a.kind === "pointer" && (b.kind === "pointer" || b.kind === "integer"))
    type = isNullConstant(left) && b.kind === "pointer" ? b : a;
  else if (b.kind === "pointer" && a.kind === "integer") type = b;
  else misuse(at, "?:", [left, right]);
  // In C++, a choice between two variables is a variable.
  if (
    p.cpp &&
    a === b &&
    test.kind !== "number" &&
    left === first &&
    right === second &&
    isLvalue(left) &&
    isLvalue(right)
  ) {
    return dereference(at, choice(test, address(left), address(right), address(left).type), a);
  }
  if (type.kind !== "record") [left, right] = [cast(left, type), cast(right, type)];
  return test.kind === "number" ? (test.value ? left : right) : choice(test, left, right, type);
}

/** The word of a pointer that `FP_SEG(p)` or `FP_OFF(p)` reads, which Turbo C lets a program change. */
function wordOfPointer(node: Expression): Expression | undefined {
  if (node.kind !== "cast" || node.type !== UNSIGNED) return undefined;
  const { operand } = node;
  const isSegment =
    operand.kind === "binary" &&
    operand.operator === ">>" &&
    operand.right.kind === "number" &&
    operand.right.value === 16;
  let pointer = isSegment ? operand.left : operand;
  while (pointer.kind === "cast" && pointer.type.size === POINTER_SIZE) pointer = pointer.operand;
  if (pointer.type.kind !== "pointer" || !isLvalue(pointer)) return undefined;
  return part(pointer, UNSIGNED, isSegment ? UNSIGNED.size : 0);
}

/** The variable behind `(char *)p`, which Turbo C lets a program change, or behind C++'s `++i` and `i = 1`. */
function placeBehind(p: Parser, node: Expression): Expression {
  const { at, type } = node;
  if (
    node.kind === "cast" &&
    type.kind === "pointer" &&
    node.operand.type.kind === "pointer" &&
    isLvalue(node.operand)
  ) {
    return dereference(at, address(node.operand), type);
  }
  const isStore = node.kind === "assign" || (node.kind === "update" && node.step !== "postfix");
  if (!p.cpp || !isStore || node.left.kind !== "variable") return node;
  const pointer = address(node.left);
  return dereference(at, sequence(at, [node, pointer], pointer.type), type);
}

function assignable(p: Parser, at: Token, given: Expression): Expression {
  const target = wordOfPointer(given) ?? placeBehind(p, given);
  if (target.type.kind === "array") fail(at, "array-assigned");
  if (!isLvalue(target) && target.kind !== "member") {
    fail(at, "not-assignable", at.text);
  }
  if (target.type.kind === "void" || target.type.kind === "function") misuse(at, at.text, [target]);
  if (isReadOnly(target)) {
    fail(at, "const-changed", target.kind === "variable" ? target.variable.name : "");
  }
  return target;
}

/** `=`, `+=` and their kin. */
export function assignment(p: Parser, at: Token, left: Expression, right: Expression): Expression {
  const overloaded = overloadedOperator(p, at, at.text, [left, right]);
  if (overloaded) return overloaded;
  const target = assignable(p, at, left);
  if (at.text !== "=") return update(p, at, target, at.text.slice(0, -1) as Operator, right);
  noteStore(target);
  return assign(target, convert(p, right, target.type));
}

/** For the rule on null pointers: marks `p->member` and `table[i]` as being assigned to. */
function noteStore(target: Expression, isMember = false): void {
  if (target.kind === "member") noteStore(target.operand, true);
  else if (target.kind === "dereference")
    target.isStoredInto =
      target.operand.kind === "offset" || (isMember && target.operand.kind === "variable");
}

function update(
  p: Parser,
  at: Token,
  left: Expression,
  operator: Operator,
  operand: Expression,
): Expression & { kind: "update" } {
  const { type } = left;
  if (type.kind === "record") misuse(at, at.text, [left]);
  const right = convert(p, binary(p, at, operator, { kind: "previous", at, type }, operand), type);
  return { kind: "update", at, type, left, right };
}

export function increment(p: Parser, at: Token, operand: Expression, step: "prefix" | "postfix"): Expression {
  const postfix =
    step === "postfix" ? overloadedOperator(p, at, at.text, [operand, number(at, 0, INT)]) : undefined;
  const overloaded = postfix ?? overloadedOperator(p, at, at.text, [operand]);
  if (overloaded) return overloaded;
  return {
    ...update(p, at, assignable(p, at, operand), at.text === "++" ? "+" : "-", number(at, 1, INT)),
    step,
  };
}
