/**
 * Writes a linked program as JavaScript. The text holds only our own names and numbers: every name, string
 * and message of the source stays in the `Image`, and is referred to by index.
 */

import { type Io, type Task, ticksFromMs } from "../../machine/io.ts";
import type { Compilation } from "../front/compilation.ts";
import type { Linked } from "../link/link.ts";
import type { Place } from "../messages/diagnostics.ts";
import { operationsFor } from "../runtime/operations.ts";
import { type Image, Run } from "../runtime/run.ts";
import type { Routine, Variable } from "../tree/tree.ts";
import { type Style, stylesOf } from "./calling.ts";
import { type Layout, layOut } from "./layout.ts";
import { FunctionWriter } from "./statements.ts";

export interface Timing {
  pace: number;
  delayScale: number;
}

function indexIn<Item>(indices: Map<Item, number>, item: Item): number {
  if (!indices.has(item)) indices.set(item, indices.size);
  return indices.get(item) ?? 0;
}

export class ProgramWriter {
  readonly layout: Layout;
  readonly styles: Map<Routine, Style>;
  readonly image: Image;
  readonly globals: Variable[];
  /** The functions that take `...` and may be called through a pointer. */
  readonly variadics: Routine[];
  /** Owed ticks pass once there are this many: a millisecond's worth. */
  readonly due: number;
  private readonly linked: Linked;
  private readonly functions = new Map<Routine, number>();
  private readonly natives = new Map<Routine, number>();
  private readonly pointers = new Map<Routine, number>();

  constructor({ globals, libraryVariables, chinese }: Compilation, linked: Linked, timing: Timing) {
    this.linked = linked;
    this.variadics = [...linked.addressed].filter(({ type }) => type.variadic);
    this.styles = stylesOf(linked);
    const recursive = [...this.styles].filter(
      ([routine, style]) => style === "driven" || linked.addressed.has(routine),
    );
    this.layout = layOut(
      linked,
      new Set(recursive.map(([routine]) => routine).filter(({ at }) => !at.file.library)),
    );
    const { addresses, heap, stack } = this.layout;
    this.globals = [...globals].filter((variable) => addresses.has(variable));
    this.due = ticksFromMs(1) * timing.pace;
    this.image = {
      places: [linked.start.at],
      positions: [],
      blocks: [],
      natives: [],
      literals: [...addresses].flatMap(([{ bytes }, address]) => (bytes ? [[address, bytes] as const] : [])),
      libraryVariables: new Map(
        [...libraryVariables].map((variable) => [variable.name, addresses.get(variable) ?? 0]),
      ),
      heap,
      stack,
      chinese,
      ...timing,
    };
  }

  /** The index by which an error names a place. Inside the library it is -1: the program's latest call. */
  place(at: Place): number {
    return at.file.library ? -1 : this.image.places.push(at) - 1;
  }

  nameOf(routine: Routine): string {
    return routine.native
      ? `native${indexIn(this.natives, routine)}`
      : `f${indexIn(this.functions, routine)}`;
  }

  pointerTo(routine: Routine): string {
    return `pointer${indexIn(this.pointers, routine)}`;
  }

  private installed(routine: Routine): string {
    const name = this.nameOf(routine);
    if (!routine.native)
      return `run.install(${name},${Boolean(routine.interrupt)},${this.place(routine.at)})`;
    return `run.install(function*(...args){return ${routine.native.waits ? "yield*" : ""}${name}(...args)},false)`;
  }

  write(): (io: Io) => Task<number> {
    const { routines, start, finish } = this.linked;
    const functions = [...routines].map(([routine, { body }]) =>
      new FunctionWriter(this, routine, body).write(),
    );
    const pointers = [...this.pointers.keys()].map(
      (each) => `const ${this.pointerTo(each)}=${this.installed(each)};`,
    );
    const natives = [...this.natives.keys()].map((each, i) => `const ${this.nameOf(each)}=natives[${i}];`);
    this.image.natives = [...this.natives.keys()].flatMap(({ native }) => native?.bind ?? []);
    const result = `return{start:${this.nameOf(start)},finish:${this.nameOf(finish)}};`;
    const code = ['"use strict";', OPERATIONS, ...natives, ...functions, ...pointers, result].join("\n");
    const load = new Function("operations", code);
    return (io) => new Run(io, this.image).main((run) => load(operationsFor(run)));
  }
}

const OPERATIONS = `const {run,io,ram,stack,positions,natives,addressOf,advance,pointerTo,pointerToObject,wordsOfReal,
  nearPointer,fromNearPointer,LongJump,nonNull,nonZero,wordsOfLong,wordsAt,copy,fill,setBits}=operations;`;
