/** A spare copy of the hardware that shows any point of a run: it restores a chunk's state and applies its events. */

import { applyEvent, BusEvent, type Hardware } from "../../../machine/index.ts";
import { selectedRegister } from "../ports.ts";
import { type Call, CallStack } from "./call.ts";
import { AnswerBit, CALL_KINDS, type Log, Mark, RecordKind } from "./chunk.ts";
import { ALL_EVENTS, compare, earlier, type Position, START } from "./position.ts";

export interface TraceEvent {
  /** A `BusEvent` or a `Mark`. */
  kind: number;
  a: number;
  b: number;
  c: number;
  /** For a VGA data port, the register that its index selects. */
  register: number;
  /** For ENTER and LEAVE, the call that begins or ends. */
  call: Call | undefined;
}

/** Sees each event before it changes the hardware. Returning true stops the reader just after it. */
export interface Watch {
  (event: TraceEvent, reader: Reader): boolean;
  /**
   * For speed: if this is given, the watch sees no single reads of memory, and only the single writes that it
   * wants.
   */
  wantsWriteTo?(address: number): boolean;
}

/** More than a chunk holds, and small enough to count in 32 bits. */
const MAX_AT_ONCE = 2 ** 30;

const EDGE_MARKS = { enter: Mark.CALL, leave: Mark.RETURN, heap: Mark.HEAP };

export class Reader extends CallStack {
  readonly hardware: Hardware;
  /** The latest event. It is overwritten by the next, so copy it to keep it. */
  readonly event: TraceEvent = { kind: -1, a: 0, b: 0, c: 0, register: -1, call: undefined };
  /** The position, for a watch that cannot afford to make one at each event. */
  tick = START.tick;
  events = START.events;
  private chunk: Log | undefined = undefined;
  private index = 0;
  /** The time of the events that come next. */
  private turn = START.tick;
  private clock = 0;

  constructor(hardware: Hardware) {
    super();
    this.hardware = hardware;
  }

  get position(): Position {
    return { tick: this.tick, events: this.events };
  }

  /** Goes to a position that the chunk has, from where the reader is if that is on the way. */
  load(chunk: Log, position: Position): void {
    if (chunk !== this.chunk || compare(this.position, position) > 0) {
      const isThere = this.chunk !== undefined && this.chunk.end === chunk.start && this.isAt(chunk.start);
      if (!isThere) this.restore(chunk);
      this.chunk = chunk;
      this.index = 0;
    }
    this.play(position);
  }

  /** Plays on to `limit` or to the end of the chunk. It returns true if the watch stopped it first. */
  play(wanted: Position, watch?: Watch): boolean {
    const { chunk, hardware } = this;
    if (!chunk) return false;
    const limit = chunk.end ? earlier(wanted, chunk.end) : wanted;
    let stopped = false;
    while (!stopped && this.index < chunk.length) {
      const word = chunk.words[this.index];
      if ((word & 0x0f) === RecordKind.TIME) {
        this.turn = chunk.times[(word >>> 12) * 2];
        this.clock = chunk.times[(word >>> 12) * 2 + 1];
        this.index++;
      }
      const played = this.turn === this.tick ? this.events : 0;
      const room = this.turn < limit.tick ? MAX_AT_ONCE : Math.min(limit.events - played, MAX_AT_ONCE);
      if (this.turn > limit.tick || room <= 0) break;
      this.tick = this.turn;
      this.events = played;
      hardware.clock.now = this.clock;
      stopped = this.playAtOneTime(chunk, room, watch);
    }
    if (!stopped && limit.events === ALL_EVENTS) {
      this.tick = limit.tick;
      this.events = ALL_EVENTS;
      hardware.clock.now = Math.max(hardware.clock.now, limit.tick);
    }
    hardware.devices.pit.catchUp();
    return stopped;
  }

  /** Plays the events up to the next change of the time, but no more than `room`. */
  private playAtOneTime(chunk: Log, room: number, watch: Watch | undefined): boolean {
    const { hardware, event } = this;
    const { words, length } = chunk;
    for (let left = room | 0; left > 0 && this.index < length; left--) {
      // The last event is always decoded, so that the reader knows what it has stopped after.
      if (!watch || watch.wantsWriteTo)
        left -= this.playUnwatched(words, Math.min(left, length - this.index) - 1, watch);
      const word = words[this.index];
      if ((word & 0x0f) === RecordKind.TIME) break;
      this.events++;
      this.decode(chunk, word);
      const stop = watch?.(event, this);
      if (event.kind < Mark.ENTER) applyEvent(hardware, event.kind, event.a, event.b, event.c);
      else if (event.kind === Mark.LEAVE) this.pop();
      if (stop) return true;
    }
    return false;
  }

  /** Nine events in ten are single accesses of memory. This plays a run of them, and gives their number. */
  private playUnwatched(words: Int32Array, most: number, watch: Watch | undefined): number {
    const { hardware, index } = this;
    let count = 0;
    for (; count < most; count++) {
      const word = words[index + count];
      const record = word & 0x0f;
      const address = word >>> 12;
      if (record === BusEvent.PEEK) hardware.read(address);
      else if (record !== BusEvent.POKE || watch?.wantsWriteTo?.(address)) break;
      else hardware.write(address, (word >> 4) & 0xff);
    }
    this.index += count;
    this.events += count;
    return count;
  }

  private isAt(position: Position): boolean {
    return compare(this.position, position) === 0;
  }

  private restore(chunk: Log): void {
    chunk.checkpoint.restore(this.hardware);
    this.tick = chunk.start.tick;
    this.events = chunk.start.events;
    this.setStack(chunk.call, chunk.statement);
    this.event.kind = -1;
  }

  private decode(chunk: Log, word: number): void {
    const { event } = this;
    const record = word & 0x0f;
    this.index++;
    event.a = word >>> 12;
    event.b = (word >> 4) & 0xff;
    if (record > BusEvent.POKE) {
      this.decodeOther(chunk, record, event.b, event.a);
    } else {
      event.kind = record;
      if (record <= BusEvent.OUT) event.register = selectedRegister(this.hardware.vga.state, event.a, record);
    }
  }

  private decodeOther(
    { words, names, sources, values }: Log,
    record: number,
    byte: number,
    number: number,
  ): void {
    const { event, call } = this;
    if (record === RecordKind.LONG) {
      event.kind = byte;
      event.b = words[this.index++];
      event.c = words[this.index++];
    } else if (record === RecordKind.LINE) {
      const edge = this.pass(sources.items[number], words[this.index++]);
      event.kind = edge ? EDGE_MARKS[edge] : Mark.LINE;
    } else if (record === RecordKind.ENTER) {
      event.kind = Mark.ENTER;
      const args: unknown[] = [];
      for (let count = words[this.index++]; count > 0; count--) {
        const word = words[this.index++];
        args.push(word & 1 ? values.items[word >> 1] : word >> 1);
      }
      event.call = this.push(CALL_KINDS[byte], names.items[number], args);
    } else {
      event.kind = Mark.LEAVE;
      event.call = call;
      if (!call || !(byte & AnswerBit.GIVEN)) return;
      call.answer = { ax: number, zf: (byte & AnswerBit.ZERO) !== 0, cf: (byte & AnswerBit.CARRY) !== 0 };
    }
  }
}
