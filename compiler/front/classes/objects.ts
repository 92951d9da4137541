/** The lives of objects: construction, temporaries and destruction. */

import { fail, type Place } from "../../messages/diagnostics.ts";
import {
  address,
  assign,
  cast,
  choice,
  cleanup,
  dereference,
  frameVariable,
  nothing,
  number,
  offset,
  rawVariable,
  sequence,
} from "../../tree/nodes.ts";
import type { Expression, Variable } from "../../tree/tree.ts";
import {
  BOOL,
  INT,
  isComplete,
  LONG,
  pointerType,
  type RecordType,
  recordIn,
  type Type,
  typeName,
  VOID,
} from "../../tree/types.ts";
import { callRoutine, chooseOverload } from "../expressions/calls.ts";
import { convert, scalarOf } from "../expressions/convert.ts";
import type { Parser } from "../parser.ts";
import { pureIn } from "./virtuals.ts";

/** Reads an expression, and destroys its temporaries after it. One that gives an object leaves that to the next. */
export function fullExpression(p: Parser, rule: () => Expression, givesObject = false): Expression {
  const outer = p.temporaries;
  p.temporaries = [];
  const value = rule();
  const made = p.temporaries;
  p.temporaries = outer;
  if (made.length === 0) return value;
  if (givesObject && value.type.kind === "record") {
    outer.push(...made);
    return value;
  }
  const kept = made.filter(({ alias }) => !alias).reverse();
  return cleanup(
    value,
    kept.map((variable) => destructTemporary(p, value.at, variable)),
  );
}

function destructTemporary(p: Parser, at: Place, variable: Variable): Expression {
  const destroy = destruct(p, rawVariable(at, variable)) ?? nothing(at);
  return (variable.builtIf ?? []).reduce((inner, test) => choice(test, inner, nothing(at)), destroy);
}

/** The test of a `?:`, made to note which branch it takes, since only that one's temporaries are built. */
export function notingBranch(
  p: Parser,
  test: Expression,
  ofTrue: Variable[],
  ofFalse: Variable[],
): Expression {
  if (ofTrue.length + ofFalse.length === 0) return test;
  const taken = frameVariable(test.at, BOOL);
  const notTaken: Expression = { kind: "not", at: test.at, type: INT, operand: taken };
  for (const variable of ofTrue) variable.builtIf = [...(variable.builtIf ?? []), taken];
  for (const variable of ofFalse) variable.builtIf = [...(variable.builtIf ?? []), notTaken];
  return assign(taken, cast(scalarOf(p, test), BOOL));
}

/** A temporary that a local reference is bound to lives as long as the reference. */
export function prolong(p: Parser, value: Expression): void {
  const index = value.kind === "temporary" ? p.temporaries.indexOf(value.variable) : -1;
  if (index < 0 || !p.context) return;
  const [variable] = p.temporaries.splice(index, 1);
  p.context.live = { destroy: destructTemporary(p, value.at, variable), outer: p.context.live };
}

/** A temporary object that `build` makes. */
export function built(
  p: Parser,
  at: Place,
  type: Type,
  build: (target: Expression) => Expression,
): Expression {
  if (!isComplete(type)) fail(at, "undefined-type", typeName(type));
  const target = frameVariable(at, type);
  const operand = build(target);
  if (recordIn(type)?.destructor) p.temporaries.push(target.variable);
  return { kind: "temporary", at, type, variable: target.variable, operand };
}

export function temporary(p: Parser, at: Place, type: RecordType, args: Expression[]): Expression {
  return built(p, at, type, (target) => construct(p, target, args) ?? nothing(at));
}

/** `= value`. The target is evaluated more than once, so it must have no side effects. */
export function initialize(p: Parser, target: Expression, value: Expression): Expression {
  const { type } = target;
  if (type.kind !== "record" || type.constructors.length === 0)
    return assign(target, convert(p, value, type));
  if (value.kind === "temporary" && value.type === type && !value.variable.alias) {
    value.variable.alias = target;
    return value.operand;
  }
  return callConstructor(p, target, type, [value]);
}

function callConstructor(p: Parser, target: Expression, record: RecordType, args: Expression[]): Expression {
  const { at } = target;
  return callRoutine(p, at, chooseOverload(p, at, record.constructors, args), args, target);
}

/** `(args)`, or nothing at all. Returns nothing if there is nothing to do. */
export function construct(
  p: Parser,
  target: Expression,
  args: Expression[],
  isBase = false,
): Expression | undefined {
  const { type, at } = target;
  const record = recordIn(type);
  const pure = isBase || !record ? undefined : pureIn(record);
  if (record && pure) fail(at, "abstract-class", typeName(record), pure.name);
  if (args.length === 1 && type.kind !== "array") return initialize(p, target, args[0]);
  if (args.length > 0 && (type !== record || record.constructors.length === 0)) {
    fail(at, "no-constructor", typeName(type));
  }
  if (!record?.constructors.length) return undefined;
  if (type === record) return callConstructor(p, target, record, args);
  const count = number(at, type.size / record.size, LONG);
  return forEachObject(address(target, record), count, record, 1, (each) =>
    callConstructor(p, each, record, []),
  );
}

export function destruct(p: Parser, target: Expression): Expression | undefined {
  const { type, at } = target;
  const record = recordIn(type);
  const destructor = record?.destructor;
  if (!destructor) return undefined;
  const destroy = (object: Expression): Expression =>
    callRoutine(p, at, destructor, [], object, { direct: true });
  if (type === record) return destroy(target);
  return forEachObject(
    address(target, record),
    number(at, type.size / record.size, LONG),
    record,
    -1,
    destroy,
  );
}

/** A loop over `count` objects, upwards or downwards. */
export function forEachObject(
  first: Expression,
  count: Expression,
  type: Type,
  direction: 1 | -1,
  action: (object: Expression) => Expression,
): Expression {
  const { at } = first;
  const low = frameVariable(at, pointerType(type));
  const high = frameVariable(at, pointerType(type));
  const moving = direction > 0 ? low : high;
  const move = assign(moving, offset(moving, number(at, direction, INT)));
  const work = action(dereference(at, moving, type));
  const left: Expression = { kind: "binary", at, type: INT, operator: "!=", left: low, right: high };
  const right = sequence(at, direction > 0 ? [work, move] : [move, work]);
  return sequence(at, [
    assign(low, first),
    assign(high, offset(low, count)),
    { kind: "repeat", at, type: VOID, left, right },
  ]);
}
