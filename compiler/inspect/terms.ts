/** The parts of a watch expression, with C's types and operators. A term can only read. */

import { calculate, isComparison } from "../tree/arithmetic.ts";
import { addressOf, advance, pointerToObject } from "../tree/pointers.ts";
import type { Operator, Variable } from "../tree/tree.ts";
import {
  commonType,
  type Field,
  INT,
  isArithmetic,
  isReference,
  isScalar,
  LONG,
  pointerType,
  promoted,
  type Type,
  typeName,
  wrap,
} from "../tree/types.ts";
import { load } from "./format.ts";
import { addressIn, isPagedOut, type Moment, targetOf } from "./moment.ts";
import { PROBLEMS, refuse } from "./problems.ts";

export type Read = (moment: Moment) => number;

export interface Term {
  type: Type;
  /** A scalar's value. */
  value: Read;
  /** Where it lies, if it is an object. */
  address?: Read;
  bits?: Field["bits"];
}

export function constant(type: Type, value: number): Term {
  return { type, value: () => value };
}

/** A reference stands for what it refers to. */
export function object(type: Type, address: Read, bits?: Field["bits"]): Term {
  const value: Read = (moment) => load(moment.peek, { type, address: address(moment), bits });
  return isReference(type) ? dereference({ type, value }) : { type, value, address, bits };
}

export function variableTerm(variable: Variable): Term {
  return object(variable.type, (moment) =>
    variable.storage === "frame" && isPagedOut(moment)
      ? refuse(PROBLEMS.pagedOut)
      : addressIn(moment.chosen, variable),
  );
}

function wrongType(operator: string, { type }: Term): never {
  return refuse(PROBLEMS.wrongType(operator, typeName(type)));
}

export function pointerTo({ type, address, bits }: Term): Term {
  if (!address || bits) return refuse(PROBLEMS.noAddress);
  return { type: pointerType(type), value: (moment) => pointerToObject(address(moment)) };
}

/** An array becomes a pointer to its first element. */
export function scalar(operator: string, term: Term): Term {
  if (term.type.kind === "array") return pointerTo({ ...term, type: term.type.element });
  return isScalar(term.type) ? term : wrongType(operator, term);
}

export function dereference(operand: Term): Term {
  const { type, value } = scalar("*", operand);
  if (type.kind !== "pointer" || type.target.size === 0) return wrongType("*", operand);
  return object(type.target, (moment) => {
    const pointer = value(moment);
    const { problem } = targetOf(moment, type, pointer);
    return problem ? refuse(problem) : addressOf(pointer);
  });
}

export function element(array: Term, index: Term): Term {
  if (index.type.kind !== "integer") return wrongType("[]", index);
  const first = array.type.kind === "array" ? { ...array, type: array.type.element } : array;
  if (first === array && array.type.kind !== "pointer") return wrongType("[]", array);
  const { type, address } = first === array ? dereference(array) : first;
  if (!address) return wrongType("[]", array);
  return object(type, (moment) => address(moment) + index.value(moment) * type.size);
}

/** Its own, a base's, or one inside a union with no name. */
export function fieldOf(type: Type, name: string): Field | undefined {
  if (type.kind !== "record") return undefined;
  const own = type.fields.find((field) => field.name === name);
  if (own) return own;
  for (const part of [...type.fields.filter((field) => field.name === ""), ...type.bases]) {
    const field = fieldOf(part.type, name);
    if (field) return { ...field, offset: part.offset + field.offset };
  }
  return undefined;
}

export function member({ type, address }: Term, name: string): Term {
  const field = fieldOf(type, name);
  if (!field || !address) return refuse(PROBLEMS.noMember(typeName(type), name));
  return object(field.type, (moment) => address(moment) + field.offset, field.bits);
}

export function cast(type: Type, operand: Term): Term {
  if (!isScalar(type)) return wrongType("()", { ...operand, type });
  const { value } = scalar("()", operand);
  return { type, value: (moment) => wrap(value(moment), type) };
}

export function unary(operator: string, operand: Term): Term {
  if (operator === "*") return dereference(operand);
  if (operator === "&") return pointerTo(operand);
  if (operator === "!") return binary("==", scalar("!", operand), constant(INT, 0));
  if (!isArithmetic(operand.type)) return wrongType(operator, operand);
  if (operator === "~") return binary("^", operand, constant(INT, -1));
  return binary(operator, constant(INT, 0), operand);
}

export function choice(test: Term, yes: Term, no: Term): Term {
  const [{ value }, a, b] = [test, yes, no].map((term) => scalar("?:", term));
  const pointer = a.type.kind === "pointer" ? a.type : b.type;
  const type = isArithmetic(a.type) && isArithmetic(b.type) ? commonType(a.type, b.type) : pointer;
  return { type, value: (moment) => wrap((value(moment) ? a : b).value(moment), type) };
}

export function binary(operator: string, left: Term, right: Term): Term {
  const [a, b] = [scalar(operator, left), scalar(operator, right)];
  if (operator === "&&") return { type: INT, value: (at) => Number(a.value(at) !== 0 && b.value(at) !== 0) };
  if (operator === "||") return { type: INT, value: (at) => Number(a.value(at) !== 0 || b.value(at) !== 0) };
  if (!isArithmetic(a.type) || !isArithmetic(b.type)) return withPointer(operator, a, b);
  const isShift = operator === "<<" || operator === ">>";
  const type = isShift ? promoted(a.type) : commonType(a.type, b.type);
  const real = [a, b].find((term) => term.type.kind === "real");
  if (real && (isShift || /^[%&|^]$/.test(operator))) return wrongType(operator, real);
  const result = isComparison(operator) ? INT : type;
  return {
    type: result,
    value(moment): number {
      const [x, y] = [wrap(a.value(moment), type), wrap(b.value(moment), type)];
      return wrap(calculate(operator as Operator, x, y, result) ?? refuse(PROBLEMS.byZero), result);
    },
  };
}

function withPointer(operator: string, a: Term, b: Term): Term {
  const linear = ({ value }: Term): Term => ({ type: LONG, value: (moment) => addressOf(value(moment)) });
  if (isComparison(operator)) return binary(operator, linear(a), linear(b));
  const { type } = a;
  if (type.kind !== "pointer") return operator === "+" ? withPointer("+", b, a) : wrongType(operator, b);
  const size = type.target.size || 1;
  if (operator === "-" && b.type.kind === "pointer")
    return binary("/", binary("-", linear(a), linear(b)), constant(LONG, size));
  if ((operator !== "+" && operator !== "-") || b.type.kind !== "integer") return wrongType(operator, a);
  const step = operator === "+" ? size : -size;
  return { type, value: (moment) => advance(a.value(moment), b.value(moment) * step) };
}
