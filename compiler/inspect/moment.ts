/** A program at one moment of its run: its calls, its memory, and what lies at each address. */

import { Memory } from "../../machine/io.ts";
import { CONSTANTS_END } from "../runtime/memory-map.ts";
import type { StackPlan } from "../runtime/stack.ts";
import type { Macro } from "../source/macros.ts";
import { addressOf } from "../tree/pointers.ts";
import type { Meaning } from "../tree/scope.ts";
import type { Variable, Visible } from "../tree/tree.ts";
import type { PointerType } from "../tree/types.ts";
import type { Peek } from "./format.ts";
import { PROBLEMS, type Words } from "./problems.ts";

/** What all the statements of a program share. */
export interface ProgramFacts {
  globals: Variable[];
  addresses: Map<Variable, number>;
  heap: { start: number; end: number };
  stack: StackPlan;
  chinese: boolean;
  macros: ReadonlyMap<string, Macro>[];
  /** A constant or a type, at file level or in the library. */
  meaningOf(name: string): Meaning | undefined;
  tagged(name: string): Meaning | undefined;
}

/** What one statement can see. */
export interface Surroundings {
  program: ProgramFacts;
  file: string;
  visible?: Visible;
  offsets: Map<Variable, number>;
  frameSize: number;
}

/** A call under way. */
export interface Activation {
  source: Surroundings;
  frame: number;
  caller?: Activation;
}

export interface HeapBlock {
  address: number;
  size: number;
  isFreed: boolean;
}

export interface Moment {
  peek: Peek;
  innermost: Activation;
  /** The call whose variables are meant. */
  chosen: Activation;
  blockAt(address: number): HeapBlock | undefined;
}

/** What a pointer leads to: the end of the object if that is known, or why it leads to none. */
export interface Target {
  end?: number;
  problem?: Words;
}

const BIOS_DATA = { start: 0x400, end: 0x500 };

/** The parameters and locals in order, then the globals that they do not hide. */
export function variablesIn({ visible, program }: Pick<Surroundings, "visible" | "program">): {
  locals: Variable[];
  globals: Variable[];
} {
  const locals = new Map<string, Variable>();
  for (let each = visible; each; each = each.outer) {
    if (!locals.has(each.variable.name)) locals.set(each.variable.name, each.variable);
  }
  return {
    locals: [...locals.values()].reverse(),
    globals: program.globals.filter(({ name }) => !locals.has(name)),
  };
}

export function addressIn({ source, frame }: Activation, variable: Variable): number {
  return source.program.addresses.get(variable) ?? frame + (source.offsets.get(variable) ?? 0);
}

/** Of a deep recursion's pages, only the newest two are sure to be in RAM. */
export function isPagedOut({ innermost, chosen }: Moment): boolean {
  const { floor, pageSize } = chosen.source.program.stack;
  if (chosen.frame >= floor || pageSize === 0) return false;
  const placeOf = ({ frame }: Activation): number => Math.floor((floor - 1 - frame) / pageSize);
  let pages = 0;
  for (let call = innermost; call !== chosen && call.caller; call = call.caller)
    if (placeOf(call) !== placeOf(call.caller)) pages++;
  return pages > 1;
}

/** A pointer just past its object counts as the object's, as in C. */
function endAmong(starts: Map<Variable, number>, base: number, address: number): number | undefined {
  let end: number | undefined;
  for (const [{ type }, offset] of starts) {
    const start = base + offset;
    if (address >= start && address <= start + type.size) end = Math.max(end ?? 0, start + type.size);
  }
  return end;
}

export function targetOf({ innermost, blockAt }: Moment, type: PointerType, pointer: number): Target {
  if (pointer === 0 && !type.model) return { problem: PROBLEMS.null };
  const address = addressOf(pointer);
  const { addresses, heap, stack } = innermost.source.program;
  // One that is declared far is meant for any address, such as a block of DOS's own.
  const unknown = type.model ? {} : { problem: PROBLEMS.wild };
  if (address >= Memory.VIDEO || (address >= BIOS_DATA.start && address < BIOS_DATA.end)) return {};
  if (address < CONSTANTS_END) return address >= Memory.LIBRARY ? {} : unknown;
  if (address < heap.start) return { end: endAmong(addresses, 0, address) };
  if (address < heap.end) {
    const block = blockAt(address);
    if (!block) return unknown;
    return block.isFreed ? { problem: PROBLEMS.freed } : { end: block.address + block.size };
  }
  for (let call: Activation | undefined = innermost; call; call = call.caller) {
    const { frame, source } = call;
    if (address >= frame && address < frame + source.frameSize)
      return { end: endAmong(source.offsets, frame, address) };
  }
  return innermost.frame >= stack.floor && address < innermost.frame ? { problem: PROBLEMS.dangling } : {};
}
