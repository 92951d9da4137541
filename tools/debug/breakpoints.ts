/** The conditions that stop a run. Each but the frame's is a test of an event that is about to happen. */

import { BusEvent, type Hardware, Memory } from "../../machine/index.ts";
import type { PixelLocation } from "../../vga/index.ts";
import { farAddress, hex } from "./describe.ts";
import { nameOfKeyWord, plainWord, wordEnteringRing } from "./key-ring.ts";
import { PixelWatch } from "./pixel-writes.ts";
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
  | { kind: "line"; file: string; line: number };

export interface Breakpoint {
  id: number;
  condition: Condition;
  enabled: boolean;
  hits: number;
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
      return `line ${condition.file}:${condition.line}`;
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

function watchFor(condition: Condition, newBoard: () => Hardware): Watch {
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
      const pixel = new PixelWatch(condition.location, newBoard);
      return ({ kind, a, b, c }, { hardware }) =>
        pixel.isNear(kind, a, b, c) && pixel.writes(hardware, kind, a, b, c).length > 0;
    }
    case "line":
      return ({ kind }, { source }) =>
        kind === Mark.LINE && source?.line === condition.line && source.file === condition.file;
    case "frame":
      return () => false;
  }
}

export class Breakpoints {
  list: Breakpoint[] = [];
  private readonly watches = new WeakMap<Breakpoint, Watch>();
  private readonly newBoard: () => Hardware;
  private lastId = 0;

  constructor(newBoard: () => Hardware) {
    this.newBoard = newBoard;
  }

  get enabled(): Breakpoint[] {
    return this.list.filter((breakpoint) => breakpoint.enabled);
  }

  find(condition: Condition): Breakpoint | undefined {
    return this.list.find((known) => describeCondition(known.condition) === describeCondition(condition));
  }

  /** One that is there already is enabled again. */
  add(condition: Condition): Breakpoint {
    let breakpoint = this.find(condition);
    if (!breakpoint) {
      breakpoint = { id: ++this.lastId, condition, enabled: true, hits: 0 };
      this.watches.set(breakpoint, watchFor(condition, this.newBoard));
      this.list = [...this.list, breakpoint];
    }
    breakpoint.enabled = true;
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
