/** What the code of inline assembly works on: the registers and flags, memory by segments, ports and the stack. */

import type { Io } from "../../../machine/io.ts";
import type { Message } from "../../messages/table.ts";
import { Slot } from "../../tree/assembly.ts";
import { addressOf, DATA_SEGMENT, fromNearPointer, nearPointer, STACK_SEGMENT } from "../../tree/pointers.ts";
import type { Findings } from "../findings.ts";
import type { Stack } from "../stack.ts";
import { Alu, Flag } from "./alu.ts";
import { FLAGS_WORD, RegisterFile } from "./registers.ts";

/** One clock of a 486 at 38 MHz, in ticks. */
export const CLOCK = 1 / 32;
/** The flags that a program can change, but for the interrupt flag, which is the machine's. */
const OWN_FLAGS = 0x7cd5;
const ALWAYS_SET = 0x0002;
/** Room for pushes below a frame that lies under the usual stack segment. */
const PUSH_ROOM = 0x1000;
/** The disk, system, keyboard and clock services of the BIOS, and DOS. */
const ANSWERING_IN_FLAGS = new Set([0x13, 0x15, 0x16, 0x1a, 0x21]);
/** Places among the words of the register file. */
// biome-ignore format: a table
export const Word = {
  AX: Slot.ax * 2, CX: Slot.cx * 2, DX: Slot.dx * 2, SP: Slot.sp * 2, SI: Slot.si * 2, DI: Slot.di * 2,
  ES: Slot.es * 2, SS: Slot.ss * 2, DS: Slot.ds * 2,
} as const;

/** What instructions need of the run that they are in. */
export interface Host {
  readonly io: Io;
  readonly stack: Stack;
  readonly findings: Findings;
  readonly isFollowed: boolean;
  owed: number;
  interruptsOn: boolean;
  failAt(at: number, ...message: Message): never;
}

export class Cpu {
  readonly alu = new Alu();
  readonly r8: Uint8Array;
  readonly r16: Uint16Array;
  readonly r32: Uint32Array;
  readonly run: Host;
  readonly io: Io;
  private readonly file: RegisterFile;
  /** The registers are in RAM, where C may have changed them. */
  private isLent = true;

  constructor(run: Host) {
    this.run = run;
    this.io = run.io;
    this.file = new RegisterFile(run.io);
    ({ r8: this.r8, r16: this.r16, r32: this.r32 } = this.file);
  }

  /** Starts an instruction. Returns true if a debugger listens, for which the registers are then in RAM. */
  begin(ticks: number): boolean {
    if (this.isLent) this.take();
    this.run.owed += ticks;
    if (!this.run.isFollowed) return false;
    this.store();
    return true;
  }

  private store(): void {
    this.readSp();
    this.r16[FLAGS_WORD] = this.flags();
    this.file.store();
  }

  /** Puts the registers in RAM for C, and gives back the address that C is about to use. */
  lend(address = 0): number {
    if (!this.isLent) this.store();
    this.isLent = true;
    return address;
  }

  take(): void {
    if (!this.isLent) return;
    this.file.load();
    this.alu.flags = this.r16[FLAGS_WORD] & OWN_FLAGS;
    this.isLent = false;
  }

  /** Starts an interrupt handler, with its own data segment. Returns what ends it. */
  interrupt(): () => void {
    const { isLent, run } = this;
    this.take();
    const [registers, { flags }, { interruptsOn }] = [this.r32.slice(), this.alu, run];
    this.r16[Word.DS] = DATA_SEGMENT;
    this.alu.flags &= ~Flag.DIRECTION;
    this.lend();
    return () => {
      this.file.load();
      this.isLent = false;
      this.r32.set(registers);
      this.alu.flags = flags;
      if (run.interruptsOn !== interruptsOn) this.setInterrupts(interruptsOn);
      if (isLent) this.lend();
    };
  }

  /** Makes SS reach a function's frame, and returns what SS was. */
  reach(frame: number): number {
    this.take();
    const before = this.r16[Word.SS];
    this.r16[Word.SS] = Math.min(STACK_SEGMENT, (frame - PUSH_ROOM) >> 4);
    return before;
  }

  /** SP is the C stack's own pointer, so calls and interrupts keep clear of what was pushed. */
  readSp(): void {
    this.r32[Slot.sp] = (this.run.stack.pointer - this.r16[Word.SS] * 16) & 0xffff;
  }

  writeSp(): void {
    this.run.stack.pointer = this.r16[Word.SS] * 16 + (this.r16[Word.SP] || 0x10000);
  }

  flags(): number {
    return this.alu.flags | ALWAYS_SET | (this.run.interruptsOn ? Flag.INTERRUPT : 0);
  }

  setFlags(flags: number): void {
    this.alu.flags = flags & OWN_FLAGS;
    this.setInterrupts((flags & Flag.INTERRUPT) !== 0);
  }

  setInterrupts(on: boolean): void {
    this.run.interruptsOn = on;
    this.io.setInterruptFlag(on);
  }

  /** After `int` the flags are as they were, but for the two in which some services answer. */
  endService(vector: number, before: number): void {
    const answers = ANSWERING_IN_FLAGS.has(vector) ? Flag.CARRY | Flag.ZERO : 0;
    this.take();
    this.alu.flags = (before & ~answers) | (this.alu.flags & answers);
  }

  /** Leaves a C function's result in AX, or in DX:AX. */
  setResult(value: number, size: number): void {
    this.take();
    this.r16[Word.AX] = value;
    if (size === 4) this.r16[Word.DX] = value >>> 16;
  }

  /** A linear address in the small model, where the top of the data segment is the stack. */
  near(segment: number, offset: number): number {
    return segment === DATA_SEGMENT && offset > 0
      ? addressOf(fromNearPointer(offset))
      : segment * 16 + offset;
  }

  nearPointerAt(address: number, at: number): number {
    const pointer = this.read(address, 4);
    const near = nearPointer(pointer);
    const isLost = addressOf(fromNearPointer(near)) !== addressOf(pointer);
    if (isLost) this.run.findings.add(at, "warning", ["asm-pointer-too-far"]);
    return near;
  }

  read(address: number, size: number): number {
    const { io } = this;
    if (size === 1) return io.peek(address);
    return size === 2 ? io.peekw(address) : (io.peekw(address) | (io.peekw(address + 2) << 16)) >>> 0;
  }

  write(address: number, size: number, value: number): void {
    const { io } = this;
    if (size === 1) io.poke(address, value & 0xff);
    else io.pokew(address, value & 0xffff);
    if (size === 4) io.pokew(address + 2, value >>> 16);
  }

  input(port: number, size: number): number {
    let value = 0;
    for (let i = 0; i < size; i++) value += this.io.inb(port + i) * 256 ** i;
    return value;
  }

  output(port: number, size: number, value: number): void {
    if (size === 1) this.io.outb(port, value & 0xff);
    else this.io.outw(port, value & 0xffff);
    if (size === 4) this.io.outw(port + 2, value >>> 16);
  }

  push(value: number, size: number, at: number): void {
    const { stack } = this.run;
    stack.pointer -= size;
    if (stack.pointer < stack.floor) this.run.failAt(at, "stack-overflow");
    this.write(stack.pointer, size, value);
  }

  pop(size: number): number {
    const { stack } = this.run;
    stack.pointer += size;
    return this.read(stack.pointer - size, size);
  }

  pushAll(size: number, at: number): void {
    this.readSp();
    for (let slot: number = Slot.ax; slot <= Slot.di; slot++) this.push(this.r32[slot], size, at);
  }

  popAll(size: number): void {
    for (let slot: number = Slot.di; slot >= Slot.ax; slot--) {
      if (size === 4) this.r32[slot] = this.pop(size);
      else this.r16[slot * 2] = this.pop(size);
    }
  }

  divide(high: number, low: number, by: number, bits: number, isSigned: boolean, at: number): number {
    if (by === 0) this.run.failAt(at, "division-by-zero");
    return this.alu.divide(high, low, by, bits, isSigned) ?? this.run.failAt(at, "asm-quotient-too-large");
  }
}
