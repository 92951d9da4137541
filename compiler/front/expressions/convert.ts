/** Conversions, and how well an argument suits a parameter. */

import { fail, type Place } from "../../messages/diagnostics.ts";
import type { Argument } from "../../messages/table.ts";
import {
  address,
  assign,
  cast,
  dereference,
  frameVariable,
  isLvalue,
  isNullConstant,
  isReadOnly,
  number,
  part,
  referent,
  sequence,
} from "../../tree/nodes.ts";
import type { Expression, Routine } from "../../tree/tree.ts";
import {
  BOOL,
  DOUBLE,
  FLOAT,
  isArithmetic,
  isReference,
  isScalar,
  type PointerType,
  pointerType,
  promoted,
  type RecordType,
  sameType,
  stepsToBase,
  type Type,
  typeName,
  VOID,
} from "../../tree/types.ts";
import { basePart, repointed } from "../classes/bases.ts";
import { temporary } from "../classes/objects.ts";
import type { Parser } from "../parser.ts";
import { callRoutine } from "./calls.ts";

/** An array or a function becomes a pointer, and a constant its number. */
export function decayed(node: Expression): Expression {
  const { type } = node;
  if (type.kind === "array") return address(node, type.element);
  if (type.kind === "function") return node.kind === "dereference" ? node.operand : address(node);
  if (node.kind === "variable" && node.variable.value !== undefined)
    return number(node.at, node.variable.value, type);
  return node;
}

/** A number or a pointer, through a class's conversion operator if need be. */
export function scalarOf(p: Parser, node: Expression): Expression {
  const { type } = node;
  const operator =
    type.kind === "record"
      ? type.conversions.find(({ type: { result } }) =>
          isScalar(isReference(result) ? result.target : result),
        )
      : undefined;
  const value = decayed(operator ? callRoutine(p, node.at, operator, [], node) : node);
  if (value.type.kind === "void") fail(node.at, "void-value");
  return isScalar(value.type) ? value : fail(node.at, "not-scalar", typeName(type));
}

/** Lower is better. */
export const Rank = { EXACT: 0, PROMOTION: 1, STANDARD: 2, USER: 8, DOUBTFUL: 16, NONE: Infinity } as const;
/** Tells apart conversions of one rank. */
const NUANCE = 1 / 512;

/** Of overloads that differ only in `const`, the one that agrees with its argument is better. */
export function constRank(given = false, wanted = false): number {
  return given === wanted ? Rank.EXACT : NUANCE / 4;
}

/** The overload that a function pointer of this type can hold. */
function overloadFor(node: Expression, to: PointerType): Routine | undefined {
  const named = node.kind === "address" ? node.operand : node;
  return named.kind === "function"
    ? named.overloads.find(({ type }) => sameType(type, to.target))
    : undefined;
}

function pointerRank(value: Expression, from: PointerType, to: PointerType): number {
  const steps = overloadFor(value, to) ? 0 : stepsToBase(from.target, to.target);
  if (steps === 0) return constRank(from.toConst, to.toConst);
  if (steps > 0) return Rank.STANDARD + steps * NUANCE;
  const differInSign =
    from.target.kind === "integer" && to.target.kind === "integer" && from.target.size === to.target.size;
  if (differInSign) return Rank.STANDARD;
  return to.target.kind === "void" ? Rank.STANDARD + 0.9 : Rank.DOUBTFUL;
}

function standardRank(node: Expression, to: Type): number {
  const value = decayed(node);
  const from = value.type;
  if (from.kind === "pointer" && to.kind === "pointer") return pointerRank(value, from, to);
  if (to.kind === "pointer") return isNullConstant(value) ? Rank.STANDARD + 0.5 : Rank.NONE;
  if (sameType(from, to)) return Rank.EXACT;
  if (isArithmetic(from) && isArithmetic(to)) {
    if (to === (from === FLOAT ? DOUBLE : promoted(from))) return Rank.PROMOTION;
    return Rank.STANDARD + (from.kind === to.kind ? 0 : 2 * NUANCE) + (to.size < from.size ? NUANCE : 0);
  }
  if (from.kind === "pointer" && to === BOOL) return Rank.STANDARD + 0.95;
  const steps = stepsToBase(from, to);
  return steps < 0 ? Rank.NONE : Rank.STANDARD + steps * NUANCE;
}

function conversionOperator(node: Expression, to: Type): Routine | undefined {
  const operators = node.type.kind === "record" ? node.type.conversions : [];
  const suits = ({ type }: Routine): number =>
    standardRank(referent(frameVariable(node.at, type.result)), to);
  return operators.filter((each) => suits(each) < Rank.NONE).sort((a, b) => suits(a) - suits(b))[0];
}

function hasConvertingConstructor(node: Expression, to: RecordType): boolean {
  return to.constructors.some(({ type: { parameters } }) => {
    const takesOne = parameters.length > 0 && parameters.slice(1).every(({ fallback }) => fallback);
    return takesOne && rank(node, parameters[0].type, false) < Rank.USER;
  });
}

function bindsDirectly(node: Expression, target: Type): boolean {
  if (!isLvalue(node)) return false;
  return stepsToBase(node.type, target) >= 0;
}

export function rank(node: Expression, to: Type, byUser = true): number {
  if (isReference(to)) {
    if (bindsDirectly(node, to.target))
      return stepsToBase(node.type, to.target) * NUANCE + constRank(isReadOnly(node), to.toConst);
    return rank(node, to.target, byUser) + (to.toConst ? 0 : Rank.STANDARD * 2);
  }
  const standard = standardRank(node, to);
  if (standard < Rank.NONE || !byUser) return standard;
  const possible =
    conversionOperator(node, to) || (to.kind === "record" && hasConvertingConstructor(node, to));
  return possible ? Rank.USER : Rank.NONE;
}

function bindReference(p: Parser, node: Expression, to: PointerType): Expression {
  const { target } = to;
  const sameBits =
    isLvalue(node) &&
    node.type.kind === "integer" &&
    target.kind === "integer" &&
    node.type.size === target.size;
  if (bindsDirectly(node, target) || sameBits) return cast(address(basePart(node, target)), to);
  const operator = conversionOperator(node, target);
  if (operator) return bindReference(p, callRoutine(p, node.at, operator, [], node), to);
  const value = convert(p, node, target);
  if (target.kind === "record") return cast(address(value), to);
  const copy = frameVariable(node.at, target);
  return sequence(node.at, [assign(copy, value), cast(address(copy), to)], to);
}

/** Turbo C compiles each file alone, so it never learns that another file's function gives nothing. */
function callsVoidElsewhere(node: Expression): boolean {
  if (node.kind !== "call" || node.callee.kind !== "function" || node.type.kind !== "void") return false;
  const { file } = node.callee.routine.at;
  return file !== node.at.file && !file.library;
}

/** Converts as an assignment does. `argument` is for messages, if the value is one. */
export function convert(p: Parser, node: Expression, to: Type, argument?: Argument): Expression {
  if (isReference(to)) return bindReference(p, node, to);
  const value = decayed(node);
  const from = value.type;
  if (from.kind === "record" && stepsToBase(from, to) >= 0)
    return from === to ? value : part(basePart(value, to), to, 0);
  const operator = conversionOperator(value, to);
  if (operator) return convert(p, callRoutine(p, node.at, operator, [], value), to);
  if (to.kind === "record" && hasConvertingConstructor(value, to)) return temporary(p, node.at, to, [value]);
  const refuse = (): never => fail(node.at, "cannot-convert", typeName(from), typeName(to), argument);
  if (!p.cpp && isScalar(to) && callsVoidElsewhere(node)) {
    p.warn(node.at, "void-elsewhere");
    return sequence(node.at, [node, number(node.at, 0, to)], to);
  }
  if (from.kind === "void") fail(node.at, "void-value", argument);
  if (!isScalar(from) || !isScalar(to)) refuse();
  if (from.kind === "pointer" && to.kind === "pointer") {
    const routine = overloadFor(value, to);
    if (routine)
      return address({ kind: "function", at: node.at, type: routine.type, routine, overloads: [routine] });
    if (
      p.cpp &&
      pointerRank(value, from, to) === Rank.DOUBTFUL &&
      !isNullConstant(value) &&
      to.target.kind !== "function"
    ) {
      p.warn(node.at, "cast-needed", typeName(from), typeName(to));
    }
  } else if ((from.kind === "pointer" || to.kind === "pointer") && !isNullConstant(value) && to !== BOOL) {
    if (p.cpp || from.kind === "real" || to.kind === "real") refuse();
    p.warn(node.at, "pointer-number-mix", typeName(from), typeName(to), argument);
  }
  return from === to && to !== FLOAT ? value : repointed(value, to);
}

export function explicitCast(p: Parser, at: Place, node: Expression, to: Type): Expression {
  if (to.kind === "void") return sequence(at, [node], VOID);
  if (isReference(to))
    return dereference(
      at,
      isLvalue(node) ? repointed(address(node), pointerType(to.target)) : bindReference(p, node, to),
      to.target,
    );
  const value = decayed(node);
  const kinds = [value.type.kind, to.kind];
  if (!isScalar(value.type) || !isScalar(to) || (kinds.includes("pointer") && kinds.includes("real"))) {
    return convert(p, value, to);
  }
  return Object.assign(repointed(value, to), { explicit: true });
}
