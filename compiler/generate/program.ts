/**
 * Writes a linked program as JavaScript. The text holds only our own names and numbers: every name, string
 * and message of the source stays in the `Image`, and is referred to by index.
 */

import type { Io, Task } from "../../machine/io.ts";
import type { Linked } from "../link/link.ts";
import { CheckedRun } from "../runtime/checks/checked-run.ts";
import { operationsFor } from "../runtime/operations.ts";
import { type Image, Run } from "../runtime/run.ts";
import type { Routine } from "../tree/tree.ts";
import type { Context } from "./context.ts";
import { FunctionWriter } from "./statements.ts";

const OPERATIONS = `const {run,io,ram,stack,loans,positions,edges,natives,addressOf,advance,moved,pointerTo,
  pointerToObject,wordsOfReal,nearPointer,fromNearPointer,LongJump,nonNull,nonZero,destination,wordsOfLong,
  wordsAt,copy,fill,setBits,checks,cpu,alu,r8,r16,r32,strings,nearStrings}=operations;`;

/** Gives a function an address. */
function installed(context: Context, routine: Routine): string {
  const name = context.nameOf(routine);
  if (!routine.native)
    return `run.install(${name},${Boolean(routine.interrupt)},${context.place(routine.at)})`;
  return `run.install(function*(...args){return ${routine.native.waits ? "yield*" : ""}${name}(...args)},false)`;
}

export function writeProgram(
  context: Context,
  { routines, start, finish }: Linked,
): (io: Io) => Task<number> {
  const { image } = context;
  const functions = [...routines].map(([routine, { body }]) =>
    new FunctionWriter(context, routine, body).write(),
  );
  const pointers = [...context.pointers.keys()].map(
    (each) => `const ${context.pointerTo(each)}=${installed(context, each)};`,
  );
  const used = [...context.natives.keys()];
  const natives = used.map((each, i) => `const ${context.nameOf(each)}=natives[${i}];`);
  image.natives = used.map(({ native }) => native?.bind) as Image["natives"];
  const result = `return{start:${context.nameOf(start)},finish:${context.nameOf(finish)}};`;
  const code = ['"use strict";', OPERATIONS, ...natives, ...functions, ...pointers, result].join("\n");
  const load = new Function("operations", code);
  const plan = context.probes.plan(used);
  if (!plan) return (io) => new Run(io, image).main((run) => load(operationsFor(run)));
  return (io) => {
    const run = new CheckedRun(io, image, plan);
    return run.main(() => load(run.operations()));
  };
}
