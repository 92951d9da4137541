/**
 * Writes a linked program as JavaScript. The text holds only our own names and numbers: every name, string
 * and message of the source stays in the `Image`, and is referred to by index.
 */

import type { Io, Task } from "../../machine/io.ts";
import type { Linked } from "../link/link.ts";
import type { CompiledFunction } from "../runtime/calls.ts";
import { CheckedRun } from "../runtime/checks/checked-run.ts";
import type { Addressed, Copy, Image } from "../runtime/image.ts";
import { memoryFor, operationsFor } from "../runtime/operations.ts";
import { Run } from "../runtime/run.ts";
import type { Routine } from "../tree/tree.ts";
import type { Context } from "./context.ts";
import { copyOf } from "./copies.ts";
import { FunctionWriter } from "./function.ts";

const OPERATIONS = `var {run,io,ram,RAM,INTS,BYTES,clear,stack,calls,loans,positions,edges,natives,pointers,addressOf,advance,
  moved,pointerTo,pointerToObject,wordsOfReal,nearPointer,fromNearPointer,LongJump,nonNull,nonZero,destination,
  wordsOfLong,wordsAt,copy,fill,setBits,checks,unset,cpu,alu,r8,r16,r32,strings,nearStrings}=operations;`;

type Loader = (operations: Record<string, unknown>) => CompiledFunction[];

/** A function of the library whose address is taken needs one of C's kind to stand for it. */
function standIn(context: Context, routine: Routine): string {
  const call = `${context.nameOf(routine)}(...args)`;
  return `const f${context.indexOf(routine)}=(...args)=>${routine.native?.waits ? `calls.start(${call})` : call};`;
}

function addressed(context: Context, routine: Routine): Addressed {
  return {
    routine: context.indexOf(routine),
    parameters: routine.body?.parameters.length ?? 0,
    isInterrupt: Boolean(routine.interrupt),
    place: routine.native ? -1 : context.place(routine.at),
  };
}

/**
 * Each copy of the code is compiled by itself when it is first needed, so that what the engine learns from a debugged
 * run does not slow the others down.
 */
function loaders(write: (copy: Copy) => string): (copy: Copy) => Loader {
  const made = new Map<Copy, Loader>();
  const loaderOf = (copy: Copy): Loader => {
    const loader = made.get(copy) ?? (new Function("operations", `// ${copy}\n${write(copy)}`) as Loader);
    made.set(copy, loader);
    return loader;
  };
  // If the engine refuses the code, it is to do so while compiling.
  loaderOf("direct");
  return loaderOf;
}

export function writeProgram(context: Context, { routines }: Linked): (io: Io) => Task<number> {
  const { image } = context;
  const functions = [...routines].map(([routine, { body }]) => ({
    code: new FunctionWriter(context, routine, body).write(),
    mayPause: context.mayPause(routine),
  }));
  const pointed = [...context.pointers.keys()];
  const standIns = pointed.filter(({ native }) => native).map((each) => standIn(context, each));
  const pointers = pointed.map((each, i) => `const ${context.pointerTo(each)}=pointers[${i}];`);
  image.addressed = pointed.map((each) => addressed(context, each));
  const used = [...context.natives.keys()];
  const natives = used.map((each, i) => `var ${context.nameOf(each)}=natives[${i}];`);
  image.natives = used.map(({ native }) => native?.bind) as Image["natives"];
  const result = `return[${[...context.functions.values()].map((index) => `f${index}`)}];`;
  const loaderOf = loaders((copy) => {
    const copies = functions.map(({ code, mayPause }) => copyOf(code, copy, mayPause));
    return ['"use strict";', OPERATIONS, ...natives, ...pointers, ...copies, ...standIns, result].join("\n");
  });
  const plan = context.probes.plan(used);
  return (io) => {
    let operations: Record<string, unknown> | undefined;
    const load = (copy: Copy): CompiledFunction[] => {
      operations ??= run instanceof CheckedRun ? run.operations() : operationsFor(run);
      return loaderOf(copy)({ ...operations, ...memoryFor(run, copy) });
    };
    const run: Run = plan ? new CheckedRun(io, image, load, plan) : new Run(io, image, load);
    return run.main();
  };
}

/** Writes a program again with other probes. Its marks come in the same order, so a debugger is shown the first one's. */
export function writeTwin(context: Context, linked: Linked, { image }: Context): (io: Io) => Task<number> {
  const twin = writeProgram(context, linked);
  Object.assign(context.image, { positions: image.positions, edges: image.edges });
  return twin;
}
