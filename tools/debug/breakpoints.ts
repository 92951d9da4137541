/** The conditions that stop a run. Each but the frame's is a test of an event that is about to happen. */

import type { Site, Words } from "../../compiler/index.ts";
import { BusEvent, type Machine, Memory, type Program } from "../../machine/index.ts";
import type { PixelLocation } from "../../vga/index.ts";
import { farAddress, hex } from "./describe.ts";
import { nameOfKeyWord, plainWord, wordEnteringRing } from "./key-ring.ts";
import { PixelWatch } from "./pixel-writes.ts";
import { Inspection, sitesOf } from "./source.ts";
import { Mark } from "./time/chunk.ts";
import type { Watch } from "./time/reader.ts";

export type Direction = "read" | "write" | "any";

export type Condition =
  | { kind: "port"; port: number; direction: Direction }
  | { kind: "memory"; first: number; last: number; direction: Direction }
  | { kind: "int"; vector: number; ah?: number }
  | { kind: "key"; word: number }
  | { kind: "pixel"; x: number; y: number; location: PixelLocation }
  | { kind: "frame"; frame: number }
  | LineCondition;

export interface LineCondition {
  kind: "line";
  file: string;
  line: number;
  /** A C expression that must be true. */
  test?: string;
}

export interface Breakpoint {
  id: number;
  condition: Condition;
  enabled: boolean;
  hits: number;
  /** Why its condition could not be evaluated, the last time that it stopped a run. */
  problem?: Words;
}

export function describeCondition(condition: Condition): string {
  const way = "direction" in condition && condition.direction !== "any" ? ` ${condition.direction}` : "";
  switch (condition.kind) {
    case "port":
      return `port ${hex(condition.port)}${way}`;
    case "memory": {
      const { first, last } = condition;
      return `memory ${farAddress(first)}${last > first ? ` ${farAddress(last)}` : ""}${way}`;
    }
    case "int":
      return `int ${hex(condition.vector)}${condition.ah === undefined ? "" : ` ah=${hex(condition.ah)}`}`;
    case "key":
      return `key ${hex(condition.word, 4)} ${nameOfKeyWord(condition.word)}`.trim();
    case "pixel":
      return `pixel ${condition.x} ${condition.y}`;
    case "frame":
      return `frame ${condition.frame}`;
    case "line":
      return `line ${condition.file}:${condition.line}${condition.test ? ` if ${condition.test}` : ""}`;
  }
}

function memoryWatch(first: number, last: number, direction: Direction): Watch {
  // A block may run past the end of memory and on from its start.
  const overlaps = (start: number, count: number): boolean =>
    (start <= last && start + count > first) || start + count - Memory.END > first;
  const reads = direction !== "write";
  const writes = direction !== "read";
  return ({ kind, a, b, c }) => {
    if (kind === BusEvent.PEEK) return reads && overlaps(a, 1);
    if (kind === BusEvent.POKE) return writes && overlaps(a, 1);
    if (kind === BusEvent.FILL) return writes && overlaps(a, b);
    return kind === BusEvent.MOVE && ((writes && overlaps(a, c)) || (reads && overlaps(b, c)));
  };
}

/** The condition, compiled for each statement of the line, since each may have other variables in scope. */
function testsOf(
  program: Program | undefined,
  { file, line, test = "1" }: LineCondition,
): Map<Site, ReturnType<Site["condition"]>> {
  const sites = sitesOf(program).filter((site) => site.file === file && site.line === line);
  return new Map(sites.map((site) => [site, site.condition(test)]));
}

/** The error, if the condition compiles for none of the line's statements. */
export function problemWith(program: Program | undefined, condition: LineCondition): Words | undefined {
  const tests = [...testsOf(program, condition).values()];
  return tests.every((test): test is Words => typeof test !== "function") ? tests.at(-1) : undefined;
}

/** A condition that cannot be evaluated stops the run, so that the user hears of it. */
function lineWatch(breakpoint: Breakpoint, condition: LineCondition, { program }: Machine): Watch {
  const { file, line, test } = condition;
  const onLine: Watch = ({ kind }, { source }) =>
    kind === Mark.LINE && source?.line === line && source.file === file;
  if (!test) return onLine;
  const tests = testsOf(program, condition);
  const unreadable = problemWith(program, condition);
  return (event, reader) => {
    const moment = onLine(event, reader) && Inspection.of(reader);
    if (!moment) return false;
    const own = tests.get(moment.innermost.source);
    const result = typeof own === "function" ? own(moment) : (unreadable ?? false);
    if (result) breakpoint.problem = result === true ? undefined : result;
    return result !== false;
  };
}

/** A line has one breakpoint, whatever its test. */
function placeOf(condition: Condition): string {
  return describeCondition(condition.kind === "line" ? { ...condition, test: undefined } : condition);
}

function watchFor(breakpoint: Breakpoint, machine: () => Machine): Watch {
  const { condition } = breakpoint;
  switch (condition.kind) {
    case "port": {
      const { port, direction } = condition;
      const ignored = { read: BusEvent.OUT, write: BusEvent.IN, any: -1 }[direction];
      return ({ kind, a }) => kind <= BusEvent.OUT && a === port && kind !== ignored;
    }
    case "memory":
      return memoryWatch(condition.first, condition.last, condition.direction);
    case "int":
      return ({ kind, call }) =>
        kind === Mark.ENTER &&
        call?.kind !== "library" &&
        call?.args[0] === condition.vector &&
        (condition.ah === undefined || (call.kind === "int" && Number(call.args[1]) >> 8 === condition.ah));
    case "key":
      return (event, { hardware }) => {
        const word = wordEnteringRing(hardware, event);
        return word !== undefined && (word === condition.word || plainWord(word) === condition.word);
      };
    case "pixel": {
      const pixel = new PixelWatch(condition.location, () => machine().newHardware());
      return ({ kind, a, b, c }, { hardware }) =>
        pixel.isNear(kind, a, b, c) && pixel.writes(hardware, kind, a, b, c).length > 0;
    }
    case "line":
      return lineWatch(breakpoint, condition, machine());
    case "frame":
      return () => false;
  }
}

export class Breakpoints {
  list: Breakpoint[] = [];
  private readonly watches = new WeakMap<Breakpoint, Watch>();
  private readonly machine: () => Machine;
  private lastId = 0;

  constructor(machine: () => Machine) {
    this.machine = machine;
  }

  get enabled(): Breakpoint[] {
    return this.list.filter((breakpoint) => breakpoint.enabled);
  }

  find(condition: Condition): Breakpoint | undefined {
    return this.list.find((known) => placeOf(known.condition) === placeOf(condition));
  }

  /** One that is there already is enabled again, and takes the new test. */
  add(condition: Condition): Breakpoint {
    let breakpoint = this.find(condition);
    if (!breakpoint) {
      breakpoint = { id: ++this.lastId, condition, enabled: true, hits: 0 };
      this.list = [...this.list, breakpoint];
    }
    Object.assign(breakpoint, { condition, enabled: true, problem: undefined });
    this.watches.set(breakpoint, watchFor(breakpoint, this.machine));
    return breakpoint;
  }

  remove(breakpoint: Breakpoint): void {
    this.list = this.list.filter((known) => known !== breakpoint);
  }

  /** A watch for all that are enabled now, which tells `onHit` which one it was. */
  watch(onHit: (breakpoint: Breakpoint) => void): Watch | undefined {
    const enabled = this.enabled.filter(({ condition }) => condition.kind !== "frame");
    const watches = enabled.map((breakpoint) => this.watches.get(breakpoint));
    if (enabled.length === 0) return undefined;
    return (event, reader) => {
      for (let i = 0; i < watches.length; i++) {
        if (!watches[i]?.(event, reader)) continue;
        onHit(enabled[i]);
        return true;
      }
      return false;
    };
  }

  /** The enabled frame breakpoints, in order. */
  frames(): { breakpoint: Breakpoint; frame: number }[] {
    return this.enabled
      .flatMap((breakpoint) =>
        breakpoint.condition.kind === "frame" ? [{ breakpoint, frame: breakpoint.condition.frame }] : [],
      )
      .sort((a, b) => a.frame - b.frame);
  }
}
