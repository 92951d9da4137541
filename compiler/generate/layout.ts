/**
 * Where everything lies in RAM. From `Memory.PROGRAM` up: the pseudo-registers, the library's constant
 * strings, variables and literals, the heap, the stack's pages, the stack.
 */

import { Memory } from "../../machine/io.ts";
import type { Facts, Linked } from "../link/link.ts";
import { fail } from "../messages/diagnostics.ts";
import { CONSTANTS_END, REGISTERS } from "../runtime/memory-map.ts";
import { PAGES_IN_RAM, type StackPlan } from "../runtime/stack.ts";
import { type Routine, type Variable, variablesSetIn } from "../tree/tree.ts";
import { pointsToPlainData, SEGMENT_SIZE } from "../tree/types.ts";

/** Unused bytes after every array and structure, so that a small overrun harms nothing. */
const SLACK = 16;
/** A table also gets a spare row, up to this size. */
const LONGEST_SPARE_ROW = 256;
/** A blank literal is usually meant as a buffer: `char *s = ""; sprintf(s, ...)`. */
const BLANK_LITERAL_SLACK = 80;
const SMALLEST_STACK = 0x1000;
const LARGE_OBJECT = 0x1000;

function roundUp(size: number, unit: number): number {
  return Math.ceil(size / unit) * unit;
}

function isAggregate({ type }: Variable): boolean {
  return type.kind === "array" || type.kind === "record";
}

export function roomFor(variable: Variable): number {
  const { type, bytes } = variable;
  if (bytes?.every((byte) => byte === 0x20)) return roundUp(type.size + BLANK_LITERAL_SLACK, 2);
  const row = type.kind === "array" && type.element.size > SLACK ? type.element.size : 0;
  return roundUp(type.size + Math.min(row, LONGEST_SPARE_ROW) + (isAggregate(variable) ? SLACK : 0), 2);
}

/**
 * Small objects come first, so that they share the data segment. As in Turbo C, what has a first value lies
 * below the arrays that have none, and so out of the way of their overruns.
 */
function rankOf(variable: Variable): number {
  if (variable.type.size > LARGE_OBJECT) return 3;
  if (!isAggregate(variable)) return 0;
  return variable.initialized || variable.bytes ? 1 : 2;
}

export interface Frame {
  offsets: Map<Variable, number>;
  /** The locals that point to plain data and are never given a value. */
  strays: Set<Variable>;
  /** The bytes below the parameters. */
  localsSize: number;
  size: number;
}

/** Scalars lie below arrays, out of an overrun's way. Parameters come last, so that `...` can follow them. */
function frameOf({ body, frame }: Facts): Frame {
  const offsets = new Map<Variable, number>();
  const parameters = new Set(body.parameters);
  const locals = [...frame].filter((variable) => !parameters.has(variable));
  let size = 0;
  for (const variable of locals.sort((a, b) => Number(isAggregate(a)) - Number(isAggregate(b)))) {
    offsets.set(variable, size);
    size += roomFor(variable);
  }
  const localsSize = size;
  for (const variable of parameters) {
    offsets.set(variable, size);
    size += roundUp(variable.type.size, 2);
  }
  const set = variablesSetIn(body);
  const strays = new Set(locals.filter((each) => pointsToPlainData(each.type) && !set.has(each)));
  return { offsets, strays, localsSize, size };
}

export interface Layout {
  addresses: Map<Variable, number>;
  frames: Map<Routine, Frame>;
  heap: { start: number; end: number };
  stack: StackPlan;
}

/** `recursive` holds the functions that may be active many times at once. */
export function layOut({ statics, routines }: Linked, recursive: Set<Routine>): Layout {
  const addresses = new Map<Variable, number>();
  let next = CONSTANTS_END;
  for (const variable of [...statics].sort((a, b) => rankOf(a) - rankOf(b))) {
    const { registerOffset } = variable;
    addresses.set(variable, registerOffset === undefined ? next : REGISTERS + registerOffset);
    if (registerOffset === undefined) next += roomFor(variable);
    if (next > Memory.VIDEO - SMALLEST_STACK) {
      fail(variable.at, "globals-too-large");
    }
  }
  const start = roundUp(next, 16);
  const frames = new Map([...routines].map(([routine, facts]) => [routine, frameOf(facts)]));
  let large = 0;
  let largestRecursive = 0;
  for (const [routine, { size }] of frames) {
    if (size > Memory.VIDEO - start) fail(routine.at, "locals-too-large");
    if (size > LARGE_OBJECT) large += size;
    if (recursive.has(routine)) largestRecursive = Math.max(largestRecursive, size);
  }
  const floor = Math.max(start, Memory.VIDEO - SEGMENT_SIZE - roundUp(large, 16));
  const headroom = roundUp(SMALLEST_STACK + largestRecursive, 16);
  const wanted = recursive.size > 0 ? headroom * 3 : 0;
  const pageSize = wanted * PAGES_IN_RAM <= (floor - start) / 2 ? wanted : 0;
  return {
    addresses,
    frames,
    heap: { start, end: floor - pageSize * PAGES_IN_RAM },
    stack: { floor, pageSize, headroom },
  };
}
