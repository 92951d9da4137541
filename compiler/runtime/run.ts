/** One run of a compiled program: its clock, its calls, its errors and its end. */

import {
  arenaOf,
  CodePage,
  cp437FromUnicode,
  type Io,
  Memory,
  type Shortcut,
  shortcuts,
  type Task,
} from "../../machine/io.ts";
import { Interrupt } from "../../turboc/services.ts";
import { diagnose, RunError } from "../messages/diagnostics.ts";
import type { Message } from "../messages/table.ts";
import { showable } from "../source/encoding.ts";
import { addressOf, DATA_SEGMENT, farPointer, STACK_SEGMENT } from "../tree/pointers.ts";
import { Cpu } from "./asm/cpu.ts";
import { Calls, type CompiledFunction } from "./calls.ts";
import { messageOf, showLastLine } from "./faults.ts";
import { type FindingSeverity, Findings } from "./findings.ts";
import { Handlers } from "./handlers.ts";
import { Heap } from "./heap.ts";
import type { Addressed, Copy, Image } from "./image.ts";
import { CONSTANTS_END, CONSTANTS_START, REGISTERS } from "./memory-map.ts";
import { MissingFiles } from "./missing-files.ts";
import { PseudoRegister, type Runtime } from "./native.ts";
import { Loans, type NullPointer } from "./null-pointer.ts";
import { Ram } from "./ram.ts";
import { LongJump, Stack } from "./stack.ts";

const SET_CODE_PAGE = 0x6602;
const MAX_NESTED_CALLBACKS = 32;
const MAX_STRING = 0x10000;

export class Run implements Runtime {
  readonly io: Io;
  readonly ram: Ram;
  readonly stack: Stack;
  readonly image: Image;
  readonly heap: Heap;
  readonly loans: Loans;
  readonly findings: Findings;
  readonly missingFiles: MissingFiles = new MissingFiles(this);
  readonly calls = new Calls(this);
  readonly shortcut: Shortcut | undefined;
  readonly cpu?: Cpu;
  interruptsOn = true;
  readonly delayScale: number;
  readonly chinese: boolean;
  readonly isForWindows: boolean;
  readonly argv: Uint8Array[];
  /** Ticks charged and not yet passed, before the pace is applied. */
  owed = 0;
  /** All that has been charged and has passed. Waits do not count. */
  private paid = 0;
  /** The place of the latest call. */
  at = 0;
  /** The address of each of the image's `addressed`. */
  readonly pointers: number[] = [];
  private readonly routineAt = new Map<number, number>();
  private readonly copies: Partial<Record<Copy, CompiledFunction[]>> = {};
  private readonly load: (copy: Copy) => CompiledFunction[];
  private readonly constants = new Map<string, number>();
  private nextConstant = CONSTANTS_START;
  private readonly exitWork: (() => Task<unknown>)[] = [];
  private isWoundUp = false;
  private callbacks = 0;
  private readonly handlers: Handlers = new Handlers(this);

  constructor(io: Io, image: Image, load: (copy: Copy) => CompiledFunction[]) {
    this.load = load;
    this.shortcut = shortcuts.get(io);
    this.io = io;
    this.image = image;
    this.ram = new Ram(io);
    this.stack = new Stack(io, image.stack);
    this.heap = new Heap(arenaOf(io), image.heap, io);
    this.loans = new Loans(io, this.ram, this.heap);
    this.findings = new Findings(io, image.places, image.nowarn);
    this.delayScale = image.delayScale;
    this.argv = image.argv;
    this.chinese = image.chinese;
    this.isForWindows = image.isForWindows;
    if (image.hasAssembly) this.cpu = new Cpu(this);
  }

  get registers(): number {
    return this.cpu?.lend(REGISTERS) ?? REGISTERS;
  }

  /** A handler keeps to the bus, which counts its accesses, so that one that never ends is stopped. */
  get directRam(): Uint8Array | undefined {
    return this.handlers.depth > 0 || this.shortcut?.isListenedTo() ? undefined : this.shortcut?.ram;
  }

  /** Whether a debugger wants the marks of calls and statements. */
  get isFollowed(): boolean {
    return this.shortcut ? this.shortcut.isFollowed() : this.io.tracing;
  }

  functions(): CompiledFunction[] {
    const copy = this.directRam ? (this.isFollowed ? "marked" : "direct") : "bus";
    this.copies[copy] ??= this.load(copy);
    return this.copies[copy];
  }

  skip(ticks: number): boolean {
    return this.handlers.depth === 0 && this.shortcut !== undefined && this.shortcut.skip(ticks);
  }

  /** Loads the program, runs it, and returns its exit code. */
  *main(): Task<number> {
    const { io, ram, image } = this;
    io.fill(Memory.PROGRAM, Memory.VIDEO - Memory.PROGRAM, 0);
    // Its file names are GBK, as its literals are.
    if (this.chinese) io.int(Interrupt.DOS, { ax: SET_CODE_PAGE, bx: CodePage.GBK });
    for (const [address, bytes] of image.literals) ram.setBytes(address, bytes);
    ram.setInt(REGISTERS + PseudoRegister.ds, DATA_SEGMENT);
    ram.setInt(REGISTERS + PseudoRegister.es, DATA_SEGMENT);
    ram.setInt(REGISTERS + PseudoRegister.ss, STACK_SEGMENT);
    try {
      for (const each of image.addressed) this.install(each);
      const code = yield* this.calls.drive(() => this.functions()[image.start]());
      yield* this.windUp(code);
      return code & 0xff;
    } catch (thrown) {
      if (thrown instanceof Error) this.missingFiles.failed();
      throw this.located(thrown);
    }
  }

  /** Takes the whole ticks that are owed. */
  pay(): number {
    const ticks = Math.floor(this.owed / this.image.pace);
    this.owed -= ticks * this.image.pace;
    this.paid += ticks * this.image.pace;
    return ticks;
  }

  get pace(): number {
    return this.image.pace;
  }

  get worked(): number {
    return this.paid + this.owed;
  }

  /** Makes room for a call that may recurse. */
  descend(): void {
    if (!this.stack.descend()) this.overflow();
  }

  overflow(): never {
    return this.fail("stack-overflow");
  }

  fail(...message: Message): never {
    return this.failAt(this.at, ...message);
  }

  /** `at` is one of the image's places, or -1 for that of the latest call. */
  failAt(at: number, ...message: Message): never {
    throw this.fault(at < 0 ? this.at : at, message);
  }

  private fault(at: number, message: Message, options?: ErrorOptions): RunError {
    const diagnostic = diagnose(this.image.places[at], "error", message);
    showLastLine(this.io, diagnostic);
    return new RunError(diagnostic, options);
  }

  report(severity: FindingSeverity, ...message: Message): void {
    this.findings.add(this.at, severity, message);
  }

  /** Gives the library's errors the place of the call that caused them. */
  located(thrown: unknown): unknown {
    if (thrown instanceof RunError || !(thrown instanceof Error || thrown instanceof LongJump)) return thrown;
    return this.fault(this.at, messageOf(thrown), { cause: thrown });
  }

  /** Gives a function an address, at which the machine can call it too. */
  private install(addressed: Addressed): void {
    const pointer = this.io.install((regs) => this.handlers.serve(addressed, regs));
    this.routineAt.set(pointer, addressed.routine);
    this.pointers.push(pointer);
  }

  functionAt(pointer: number, isVirtual = false): CompiledFunction {
    if (pointer === 0) this.fail(isVirtual ? "pure-virtual-called" : "null-function-pointer");
    const routine = this.routineAt.get(pointer);
    return routine === undefined ? this.firmwareAt(pointer) : this.functions()[routine];
  }

  private firmwareAt(pointer: number): CompiledFunction {
    return () => this.calls.start(this.handlers.callFirmware(this.io.handlerAt(pointer))) as number;
  }

  *call(pointer: number, ...args: number[]): Task<number> {
    const { at } = this;
    if (++this.callbacks > MAX_NESTED_CALLBACKS) this.overflow();
    try {
      const result = yield* this.calls.drive(() => this.functionAt(pointer)(...args));
      this.at = at;
      return result;
    } finally {
      this.callbacks--;
    }
  }

  /** A pointer that is about to be followed. Null comes back if it can be given no memory. */
  usable(pointer: number | NullPointer, bytes = 0, at = -1): number {
    if (typeof pointer === "number") return pointer;
    const hadMemory = Number(pointer) >>> 16 !== 0;
    const given = pointer.given(bytes);
    if (given && !hadMemory) this.findings.add(at < 0 ? this.at : at, "warning", ["null-given-memory"]);
    return given;
  }

  address(pointer: number, bytes?: number): number {
    return addressOf(this.usable(pointer, bytes) || this.fail("null-argument"));
  }

  bytes(pointer: number): Uint8Array {
    const start = this.address(pointer);
    const bytes: number[] = [];
    for (
      let byte = this.io.peek(start);
      byte !== 0 && bytes.length < MAX_STRING;
      byte = this.io.peek(start + bytes.length)
    ) {
      bytes.push(byte);
    }
    return new Uint8Array(bytes);
  }

  text(pointer: number): string | Uint8Array {
    return showable(this.bytes(pointer), this.chinese);
  }

  constant(text: string): number {
    const known = this.constants.get(text);
    if (known !== undefined) return known;
    if (this.nextConstant + text.length >= CONSTANTS_END) {
      this.constants.clear();
      this.nextConstant = CONSTANTS_START;
    }
    const pointer = farPointer(DATA_SEGMENT, this.nextConstant);
    const bytes = [...text].map((character) => cp437FromUnicode(character.charCodeAt(0)) ?? 0x3f);
    this.ram.setBytes(this.nextConstant, [...bytes, 0]);
    this.nextConstant += bytes.length + 1;
    this.constants.set(text, pointer);
    return pointer;
  }

  variable(name: string): number | undefined {
    return this.image.libraryVariables.get(name);
  }

  charge(ticks: number): void {
    if (ticks > 0) this.owed += ticks;
  }

  atExit(work: () => Task<unknown>): void {
    this.exitWork.push(work);
  }

  *exit(code: number): Task<never> {
    yield* this.windUp(code);
    return this.io.exit(code & 0xff);
  }

  *windUp(code: number): Task {
    if (code) this.missingFiles.failed();
    if (!this.isWoundUp) {
      this.isWoundUp = true;
      yield* this.calls.drive(() => this.functions()[this.image.finish]());
    }
    for (let work = this.exitWork.pop(); work; work = this.exitWork.pop()) yield* work();
    if (this.owed >= this.image.pace) yield this.pay();
  }
}
