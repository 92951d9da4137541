/** `new` and `delete`, over the library's `malloc` and `free`. */

import { fail, type Place } from "../../messages/diagnostics.ts";
import {
  assign,
  cast,
  choice,
  dereference,
  frameVariable,
  nothing,
  number,
  sequence,
} from "../../tree/nodes.ts";
import type { Expression } from "../../tree/tree.ts";
import { isComplete, LONG, pointerType, recordIn, type Type, typeName } from "../../tree/types.ts";
import { callRoutine, libraryCall } from "../expressions/calls.ts";
import { convert, scalarOf } from "../expressions/convert.ts";
import type { Parser } from "../parser.ts";
import { construct, forEachObject } from "./objects.ts";

export function newExpression(
  p: Parser,
  at: Place,
  type: Type,
  count: Expression | undefined,
  args: Expression[],
): Expression {
  if (!isComplete(type)) fail(at, "unknown-size", typeName(type));
  const block = frameVariable(at, pointerType(type));
  const length = frameVariable(at, LONG);
  const times = (factor: number): Expression => {
    return { kind: "binary", at, type: LONG, operator: "*", left: length, right: number(at, factor, LONG) };
  };
  const steps: Expression[] = [];
  const record = recordIn(type);
  if (record && count) {
    const objects = times(type.size / record.size);
    if (record.destructor) steps.push(libraryCall(p, at, "__noteLength", [block, objects]));
    steps.push(forEachObject(block, objects, record, 1, (each) => construct(p, each, []) ?? nothing(at)));
  } else steps.push(construct(p, dereference(at, block, type), args) ?? nothing(at));
  return sequence(
    at,
    [
      assign(length, count ? convert(p, count, LONG) : number(at, 1, LONG)),
      assign(block, cast(libraryCall(p, at, "farmalloc", [times(type.size)]), block.type)),
      choice(block, sequence(at, steps), nothing(at)),
      block,
    ],
    block.type,
  );
}

export function deleteExpression(p: Parser, at: Place, operand: Expression): Expression {
  const pointer = scalarOf(p, operand);
  if (pointer.type.kind !== "pointer") fail(at, "delete-without-pointer", typeName(pointer.type));
  const block = frameVariable(at, pointer.type);
  const steps = [libraryCall(p, at, "free", [block])];
  const record = recordIn(pointer.type.target);
  const destructor = record?.destructor;
  if (destructor) {
    const count = libraryCall(p, at, "__takeLength", [block]);
    steps.unshift(
      forEachObject(block, count, record, -1, (each) => callRoutine(p, at, destructor, [], each)),
    );
  }
  return sequence(at, [assign(block, pointer), choice(block, sequence(at, steps), nothing(at))]);
}
