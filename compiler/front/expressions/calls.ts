/** Calls: choosing among overloads, converting arguments, and the hidden ones of C++. */

import { refusalOfCall } from "../../headers/builtins.ts";
import { fail, type Place } from "../../messages/diagnostics.ts";
import {
  address,
  assign,
  cast,
  dereference,
  frameVariable,
  isReadOnly,
  number,
  part,
  referent,
  sequence,
} from "../../tree/nodes.ts";
import type { Expression, Routine, Variable } from "../../tree/tree.ts";
import {
  DOUBLE,
  FLOAT,
  type FunctionType,
  INT,
  isArithmetic,
  isComplete,
  isScalar,
  POINTER_SIZE,
  pointerType,
  promoted,
  stepsToBase,
  type Type,
  typeName,
  VOID,
} from "../../tree/types.ts";
import { basePart } from "../classes/bases.ts";
import { built, initialize } from "../classes/objects.ts";
import type { Parser } from "../parser.ts";
import { constRank, convert, decayed, Rank, rank } from "./convert.ts";
import { withDestinations } from "./destinations.ts";
import { checkAccess } from "./members.ts";
import { withNearPointers } from "./near.ts";
import { randomMacro } from "./random.ts";

/** An object with a constructor or a destructor is passed as a pointer to the caller's copy. */
function isPassedInPlace(type: Type): boolean {
  return type.kind === "record" && (type.constructors.length > 0 || type.destructor !== undefined);
}

export function parameterVariable(name: string, at: Place, type: Type): Variable {
  if (!isComplete(type)) fail(at, "incomplete-parameter", typeName(type));
  return {
    name,
    at,
    storage: "frame",
    type: isPassedInPlace(type) ? pointerType(type, { reference: true }) : type,
  };
}

/** How badly the arguments suit a function. */
function misfit(
  { parameters, variadic, isConst }: FunctionType,
  args: Expression[],
  self?: Expression,
): number {
  if (args.length > parameters.length && !variadic) return Rank.NONE;
  if (parameters.slice(args.length).some(({ fallback }) => !fallback)) return Rank.NONE;
  return args.reduce(
    (sum, arg, i) => sum + (parameters[i] ? rank(arg, parameters[i].type) : Rank.DOUBTFUL),
    constRank(self && isReadOnly(self), isConst),
  );
}

/** The best, and of equals the first declared. */
function best(routines: Routine[], score: (routine: Routine) => number): Routine | undefined {
  let found: Routine | undefined;
  let lowest: number = Rank.NONE;
  for (const routine of routines) {
    const value = score(routine);
    if (value < lowest) [found, lowest] = [routine, value];
  }
  return found;
}

export function chooseOverload(
  p: Parser,
  at: Place,
  routines: Routine[],
  args: Expression[],
  self?: Expression,
): Routine {
  if (routines.length === 1) return routines[0];
  p.compilation.budget.spend(at, routines.length >> 4);
  const found = best(routines, ({ type }) => misfit(type, args, self));
  if (found) return found;
  const given = args.map((arg) => typeName(decayed(arg).type)).join(", ");
  const [{ name, owner }] = routines;
  if (name === owner?.name) fail(at, "no-matching-constructor", typeName(owner), given);
  return fail(at, "no-matching-function", name, given);
}

/** callee `(` args `)`. `self` is the object at hand, and `qualified` says that a class was named. */
export function callExpression(
  p: Parser,
  callee: Expression,
  args: Expression[],
  self?: Expression,
  qualified?: boolean,
): Expression {
  const { at } = callee;
  if (callee.kind === "function") {
    const routine = chooseOverload(p, at, callee.overloads, args, self);
    return callRoutine(p, at, routine, args, self, { direct: qualified, unchecked: callee.unchecked });
  }
  const overloaded = overloadedOperator(p, at, "()", [callee, ...args]);
  if (overloaded) return overloaded;
  const pointer = decayed(callee);
  if (pointer.type.kind !== "pointer" || pointer.type.target.kind !== "function") {
    fail(at, "not-a-function", callee.kind === "variable" ? callee.variable.name : "", typeName(callee.type));
  }
  const type = pointer.type.target;
  const converted = type.prototyped
    ? convertArguments(p, at, "", type, args, false)
    : { operands: args.map(promotedArgument), surplus: [] };
  return call(p, at, pointer, type, [], converted);
}

export function callRoutine(
  p: Parser,
  at: Place,
  routine: Routine,
  args: Expression[],
  self?: Expression,
  { direct = false, unchecked = false } = {},
): Expression {
  const { type, owner, slot } = routine;
  checkAccess(p, at, routine.name, routine);
  const refusal =
    routine.native &&
    refusalOfCall(
      routine.name,
      args.map((arg) => decayed(arg).type),
    );
  if (refusal) fail(at, ...refusal);
  if (routine.native && routine.name === "random" && args.length === 1 && !p.cpp)
    return randomMacro(p, at, args[0]);
  const converted = convertArguments(
    p,
    at,
    routine.name,
    type,
    p.inLibrary ? args : withNearPointers(routine, withDestinations(routine, args)),
    unchecked,
  );
  const named: Expression = { kind: "function", at, type, routine, overloads: [routine] };
  if (!routine.isMethod || !owner) return call(p, at, named, type, [], converted);
  if (!self || stepsToBase(self.type, owner) < 0) {
    fail(at, "method-without-object", routine.name, typeName(owner));
  }
  const { tableOffset } = owner;
  const pointer = address(basePart(self, owner));
  if (slot === undefined || tableOffset === undefined || direct)
    return call(p, at, named, type, [pointer], converted);
  // Arguments are evaluated before the callee, so `object` is set by the time that the table is read.
  const object = frameVariable(at, pointerType(owner));
  const table = part(dereference(at, object, owner), pointerType(VOID), tableOffset);
  const entry = part(dereference(at, table, VOID), pointerType(type), slot * POINTER_SIZE);
  return call(p, at, entry, type, [assign(object, pointer)], converted);
}

interface Converted {
  operands: Expression[];
  extra?: Expression[];
  /** Arguments that no parameter takes, which are evaluated all the same. */
  surplus: Expression[];
}

function call(
  p: Parser,
  at: Place,
  callee: Expression,
  { result }: FunctionType,
  self: Expression[],
  args: Converted,
): Expression {
  const make = (type: Type, hidden: Expression[]): Expression => {
    const node: Expression = {
      kind: "call",
      at,
      type,
      callee,
      operands: [...hidden, ...args.operands],
      extra: args.extra,
    };
    return args.surplus.length > 0 ? sequence(at, [...args.surplus, node], type) : node;
  };
  if (result.kind !== "record") return referent(make(result, self));
  return built(p, at, result, (target) => make(VOID, [address(target), ...self]));
}

/** `name` is empty for a call through a pointer. */
function convertArguments(
  p: Parser,
  at: Place,
  name: string,
  type: FunctionType,
  args: Expression[],
  unchecked: boolean,
): Converted {
  const { parameters, variadic, prototyped } = type;
  const needed = parameters.filter(({ fallback }) => !fallback).length;
  if (args.length < needed || (args.length > parameters.length && !variadic)) {
    const count = args.length < needed ? needed : parameters.length;
    const areNamed = parameters.every((each) => each.name) && count > 0;
    const names = areNamed ? parameters.map((each) => each.name?.text).join(", ") : "";
    p.object(prototyped && !unchecked, at, "argument-count", name, count, names, args.length);
  }
  if (unchecked || !prototyped) warnOfUnconverted(p, at, name, type, args);
  const operands = parameters.map(({ type: to, fallback }, i) => {
    const arg = args[i] ?? fallback ?? number(at, 0, INT);
    if (isPassedInPlace(to)) return address(built(p, arg.at, to, (target) => initialize(p, target, arg)));
    if ((unchecked || !prototyped) && isScalar(to) && isScalar(decayed(arg).type))
      return cast(decayed(arg), to);
    return convert(p, arg, to, { position: i + 1, callee: name });
  });
  const rest = args.slice(parameters.length);
  return variadic
    ? { operands, extra: rest.map(promotedArgument), surplus: [] }
    : { operands, surplus: rest };
}

/** With no prototype in sight, Turbo C passes a number as it is, and the function takes its bytes for another type. */
function warnOfUnconverted(p: Parser, at: Place, name: string, type: FunctionType, args: Expression[]): void {
  // The compilers for Windows know their library without its headers.
  if (p.compilation.isForWindows) return;
  for (const [i, { type: to }] of type.parameters.entries()) {
    if (!args[i] || !isArithmetic(to) || !isArithmetic(args[i].type)) continue;
    const passed = promotedArgument(args[i]).type;
    // An old-style definition takes its `float` as a `double`.
    const taken = to !== FLOAT ? promoted(to) : type.prototyped ? FLOAT : DOUBLE;
    // The low word comes first, so a `long` at the end serves as an `int`.
    const isSpare = i === type.parameters.length - 1 && passed.kind === "integer" && passed.size > taken.size;
    if (passed.kind === taken.kind && (passed.size === taken.size || isSpare)) continue;
    p.warn(at, "argument-without-prototype", name, i + 1, typeName(passed), typeName(taken));
    return;
  }
}

function promotedArgument(arg: Expression): Expression {
  const value = decayed(arg);
  const { type } = value;
  if (type.kind === "void") fail(arg.at, "void-argument");
  return isArithmetic(type) ? cast(value, type === FLOAT ? DOUBLE : promoted(type)) : value;
}

/** A call of one of the library's functions that the compiler itself needs. */
export function libraryCall(p: Parser, at: Place, name: string, args: Expression[]): Expression {
  const meaning = p.compilation.library.find(name, false, at);
  if (meaning?.kind !== "functions") fail(at, "missing-library-function", name);
  return callRoutine(p, at, meaning.routines[0], args);
}

/** The call that an operator stands for, if an operand is an object and a function suits. */
export function overloadedOperator(
  p: Parser,
  at: Place,
  symbol: string,
  operands: Expression[],
): Expression | undefined {
  if (!operands.some(({ type }) => type.kind === "record")) return undefined;
  const name = `operator${symbol}`;
  const [self, ...rest] = operands;
  const found = [
    self.type.kind === "record" ? self.type.scope.own(name, false) : undefined,
    p.scope.global.names.get(name),
    p.compilation.library.scope.names.get(name),
  ];
  const routines = found.flatMap((meaning) => (meaning?.kind === "functions" ? meaning.routines : []));
  const routine = best(routines, ({ type, isMethod }) =>
    isMethod ? misfit(type, rest, self) : misfit(type, operands),
  );
  return routine && callRoutine(p, at, routine, routine.isMethod ? rest : operands, self);
}
