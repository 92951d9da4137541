/** The observer of a running machine. It logs the latest stretch of the run, in chunks, within a budget of bytes. */

import {
  BusEvent,
  type Machine,
  type Observer,
  type Registers,
  type SourcePosition,
} from "../../../machine/index.ts";
import { freezeArguments } from "../describe.ts";
import { type Call, CallStack } from "./call.ts";
import { Checkpoint } from "./checkpoint.ts";
import { bytesOf, Chunk, type Log } from "./chunk.ts";
import type { FrameTable } from "./frames.ts";
import { compare, earlier, endOfTick, type Position } from "./position.ts";

export interface TapeLimits {
  /** A chunk ends after about this many events, which bounds the cost of a step back. */
  chunkEvents: number;
  bytes: number;
}

/** A block access counts as one more event for this many bytes. */
const BYTES_PER_EVENT = 64;

export class Tape extends CallStack implements Observer {
  machine: Machine;
  /** A position whose chunk must stay. Rather than drop it, a full tape stops recording. */
  wanted: Position | undefined = undefined;
  private chunks: Log[] = [];
  /** The chunk being written, if any. */
  private open: Chunk | undefined = undefined;
  private listens = true;
  private room = 0;
  /** The position and the clock of the latest event that was logged. */
  private turn = -1;
  private events = 0;
  private clock = -1;
  private rateSince = -1;
  /** The registers of the services under way, which will hold their answers. */
  private readonly services: Registers[] = [];
  private readonly frames: FrameTable;
  private readonly limits: TapeLimits;

  constructor(machine: Machine, frames: FrameTable, limits: TapeLimits) {
    super();
    this.machine = machine;
    this.frames = frames;
    this.limits = limits;
    frames.note(machine.hardware.vga);
    machine.observe(this);
  }

  /** Where the machine is, between slices. */
  get head(): Position {
    return endOfTick(this.machine.reached);
  }

  get recording(): boolean {
    return this.open !== undefined;
  }

  get bytes(): number {
    return this.chunks.reduce((sum, chunk) => sum + bytesOf(chunk), 0);
  }

  /** Forgets the log, and starts a new one from here or goes on without: then it follows only the calls and statements. */
  restart(record: boolean): void {
    this.chunks = [];
    this.open = undefined;
    if (record !== this.listens) this.machine.observe(this, !record);
    this.listens = record;
    if (record) this.beginChunk(this.head);
  }

  /** Starts the log with what another tape has of the run up to here. */
  continueFrom(other: Tape): void {
    const { head } = this;
    const before = other.chunks.filter(({ start }) => compare(start, head) < 0);
    this.chunks = before.map((chunk) => ({ ...chunk, end: earlier(chunk.end ?? head, head) }));
    this.beginChunk(head);
  }

  /** Goes on with another machine that is in the very same state. */
  moveTo(machine: Machine): void {
    this.machine.observe(undefined);
    this.machine = machine;
    machine.observe(this);
  }

  /** Call it after each slice. */
  endSlice(): void {
    this.frames.note(this.machine.hardware.vga);
    if (this.open && this.room <= 0) this.cut(this.open, this.head);
  }

  /** The chunk that has what follows a position. The open chunk has the head too. */
  chunkAt(position: Position): Log | undefined {
    const chunk = this.chunks.findLast(({ start }) => compare(start, position) <= 0);
    if (chunk?.end) return compare(position, chunk.end) < 0 ? chunk : undefined;
    return compare(position, this.head) <= 0 ? chunk : undefined;
  }

  event(kind: number, a: number, b: number, c: number): void {
    // A read is reported after it happens, and a write before. A checkpoint must match the log, so it is cut
    // after a read and before a write.
    const isRead = kind === BusEvent.IN || kind === BusEvent.PEEK;
    if (!isRead) this.cutIfFull();
    this.next()?.addEvent(kind, a, b, c);
    if (isRead) this.cutIfFull();
    else if (kind === BusEvent.FILL) this.room -= Math.floor(b / BYTES_PER_EVENT);
    else if (kind === BusEvent.MOVE) this.room -= Math.floor(c / BYTES_PER_EVENT);
  }

  interrupt(vector: number, regs: Registers, fromHardware: boolean): void {
    if (!fromHardware) this.services.push(regs);
    this.begin(
      fromHardware ? "irq" : "int",
      "",
      fromHardware ? [vector] : [vector, regs.ax, regs.bx, regs.cx, regs.dx],
    );
  }

  enter(name: string, args: readonly unknown[]): void {
    this.begin("library", name, this.open ? freezeArguments(args) : args);
  }

  leave(): void {
    this.cutIfFull();
    const answer = this.call?.kind === "int" ? this.services.pop() : undefined;
    this.pop();
    this.next()?.addLeave(answer);
  }

  line(source: SourcePosition, frame: number): void {
    this.cutIfFull();
    this.pass(source, frame);
    // Without a log, the time matters only for a new frame rate.
    if (this.open || this.machine.hardware.vga.state.anchorTick !== this.rateSince)
      this.next()?.addLine(source, frame);
  }

  private begin(kind: Call["kind"], name: string, args: readonly unknown[]): void {
    this.cutIfFull();
    const call = this.push(kind, name, args);
    this.next()?.addEnter(call);
  }

  /** Counts an event, and gives the chunk that is to have it, with its time noted. */
  private next(): Chunk | undefined {
    const { open, machine } = this;
    if (machine.turn !== this.turn || machine.ticks !== this.clock) this.noteTime();
    this.events++;
    this.room--;
    return open;
  }

  private noteTime(): void {
    const { turn, ticks, hardware } = this.machine;
    if (turn !== this.turn) this.events = 0;
    this.turn = turn;
    this.clock = ticks;
    this.open?.addTime(turn, ticks);
    if (hardware.vga.state.anchorTick === this.rateSince || this.events > 0) return;
    this.rateSince = hardware.vga.state.anchorTick;
    this.frames.note(hardware.vga);
  }

  /** A chunk ends only while the hardware is as the last event left it, clock and all. */
  private cutIfFull(): void {
    if (this.room > 0 || !this.open) return;
    const { machine, turn, events } = this;
    if (machine.ticks === this.clock && machine.turn === turn) this.cut(this.open, { tick: turn, events });
  }

  private cut(open: Chunk, at: Position): void {
    open.close(at);
    this.open = undefined;
    const { chunks, wanted } = this;
    let { bytes } = this;
    while (bytes > this.limits.bytes) {
      if (wanted && compare(wanted, chunks[0].end ?? at) < 0) return;
      bytes -= bytesOf(chunks[0]);
      chunks.shift();
    }
    this.beginChunk(at);
  }

  private beginChunk(start: Position): void {
    const checkpoint = new Checkpoint(this.machine.hardware, this.chunks.at(-1)?.checkpoint);
    this.open = new Chunk(start, checkpoint, this.call, this.statement);
    this.chunks.push(this.open);
    this.room = this.limits.chunkEvents;
    // No clock matches this, so the chunk's first record will be the time.
    this.clock = -1;
  }
}
