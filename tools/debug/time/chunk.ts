/**
 * A checkpoint and the events that followed it. A record's first word has its kind in bits 3-0, a byte in
 * bits 11-4 and a number in bits 31-12. A single access fits in that word, and its `BusEvent` is the kind.
 */

import { BusEvent, type SourcePosition } from "../../../machine/index.ts";
import type { Answer, Call, SourcePlace } from "./call.ts";
import type { Checkpoint } from "./checkpoint.ts";
import type { Position } from "./position.ts";

/** The kinds of event that change no hardware. They follow on from `BusEvent`'s. */
export const Mark = {
  /** A library call or an interrupt begins, and ends. */
  ENTER: 16,
  LEAVE: 17,
  LINE: 18,
  /** A C function begins, and ends. */
  CALL: 19,
  RETURN: 20,
  /** A block of the heap is taken or freed. */
  HEAP: 21,
} as const;

export const RecordKind = {
  /** The byte is the event's kind, and two more words hold its other numbers. */
  LONG: 4,
  /** The number is an index into `times`. */
  TIME: 5,
  /** The byte is an index into `CALL_KINDS` and the number one into `names`. A count and the arguments follow. */
  ENTER: 6,
  /** The byte is made of `AnswerBit`s, and the number is AX. */
  LEAVE: 7,
  /** The number is an index into `sources`, and the next word is the stack frame. */
  LINE: 8,
} as const;

export const CALL_KINDS: readonly Call["kind"][] = ["library", "int", "irq"];
export const AnswerBit = { GIVEN: 1, ZERO: 2, CARRY: 4 } as const;

export function isAccess(kind: number): boolean {
  return kind <= BusEvent.MOVE;
}

const FIRST_CAPACITY = 4096;
/** Rough sizes on the heap. */
const VALUE_BYTES = 80;
const TIME_BYTES = 10;

/** A list that holds each item once. */
class Table<Item> {
  readonly items: Item[] = [];
  private readonly indexes = new Map<Item, number>();

  indexOf(item: Item): number {
    let index = this.indexes.get(item);
    if (index === undefined) {
      index = this.items.push(item) - 1;
      this.indexes.set(item, index);
    }
    return index;
  }
}

/** What a reader needs of a chunk. */
export type Log = Omit<Chunk, `add${string}` | "close">;

export class Chunk {
  readonly start: Position;
  readonly checkpoint: Checkpoint;
  readonly call: Call | undefined;
  readonly statement: SourcePlace | undefined;
  /** Undefined while events are still being added. */
  end: Position | undefined = undefined;
  words = new Int32Array(FIRST_CAPACITY);
  length = 0;
  /** Pairs: the turn's tick and the clock. */
  readonly times: number[] = [];
  readonly names = new Table<string>();
  readonly sources = new Table<SourcePosition>();
  /** The arguments that are not small whole numbers. An argument's word has bit 0 set if it is an index here. */
  readonly values = new Table<unknown>();

  constructor(
    start: Position,
    checkpoint: Checkpoint,
    call: Call | undefined,
    statement: SourcePlace | undefined,
  ) {
    this.start = start;
    this.checkpoint = checkpoint;
    this.call = call;
    this.statement = statement;
  }

  addEvent(kind: number, a: number, b: number, c: number): void {
    if (kind <= BusEvent.POKE) {
      this.record(kind, b, a);
    } else {
      this.record(RecordKind.LONG, kind, a);
      this.word(b);
      this.word(c);
    }
  }

  addTime(turn: number, clock: number): void {
    this.record(RecordKind.TIME, 0, this.times.length >> 1);
    this.times.push(turn, clock);
  }

  addEnter({ kind, name, args }: Call): void {
    this.record(RecordKind.ENTER, CALL_KINDS.indexOf(kind), this.names.indexOf(name));
    this.word(args.length);
    for (const value of args) {
      const isSmall = typeof value === "number" && (value << 1) >> 1 === value;
      this.word(isSmall ? value << 1 : (this.values.indexOf(value) << 1) | 1);
    }
  }

  addLeave(answer: Answer | undefined): void {
    const flags = answer
      ? AnswerBit.GIVEN | (answer.zf ? AnswerBit.ZERO : 0) | (answer.cf ? AnswerBit.CARRY : 0)
      : 0;
    this.record(RecordKind.LEAVE, flags, (answer?.ax ?? 0) & 0xffff);
  }

  addLine(source: SourcePosition, frame: number): void {
    this.record(RecordKind.LINE, 0, this.sources.indexOf(source));
    this.word(frame);
  }

  close(end: Position): void {
    this.end = end;
    this.words = this.words.slice(0, this.length);
  }

  private record(kind: number, byte: number, number: number): void {
    this.word(kind | (byte << 4) | (number << 12));
  }

  private word(word: number): void {
    if (this.length === this.words.length) {
      const words = new Int32Array(this.length * 4);
      words.set(this.words);
      this.words = words;
    }
    this.words[this.length++] = word;
  }
}

export function bytesOf({ checkpoint, words, values, times }: Log): number {
  return checkpoint.bytes + words.byteLength + values.items.length * VALUE_BYTES + times.length * TIME_BYTES;
}
