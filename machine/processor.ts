/**
 * What stands in for the x86: it gives guest code its `Io`, finds handlers through the vector table, and
 * stops code that never yields or forgets to wait.
 */

import { type BusMaster, createBus } from "./bus.ts";
import { applyEvent, type Observer } from "./events.ts";
import type { Hardware } from "./hardware.ts";
import {
  CannotHaltError,
  type Exit,
  type Handler,
  type Io,
  linear,
  NeverYieldsError,
  type Registers,
  type Task,
  type Wait,
} from "./io.ts";
import { journalOf } from "./journal.ts";
import { Polling } from "./polling.ts";
import { quote } from "./suggest.ts";
import { Memory, TICKS_PER_SECOND } from "./wiring.ts";

const MAX_SECONDS_WITHOUT_YIELD = 10;
const MAX_ACCESSES_WITHOUT_YIELD = 200_000_000;
const MAX_NESTED_INTERRUPTS = 64;
/** Handlers are given one address each, from F000:0100. */
const FIRST_HANDLER = 0x100;
const MAX_HANDLERS = 60_000;
const ADVICE = "a loop that waits must yield, for example with yield* delay(1)";

/** Thrown through the program to end it. */
export class ProgramExit {
  readonly exit: number | Exit;

  constructor(exit: number | Exit) {
    this.exit = exit;
  }
}

/** A program left out a `yield*`. The stack trace shows where that was noticed, and not the faulty call. */
export class ForgottenWaitError extends Error {}

const justReturn: Handler = () => {};

export function clearRegisters(): Registers {
  return { ax: 0, bx: 0, cx: 0, dx: 0, si: 0, di: 0, bp: 0, ds: 0, es: 0, zf: false, cf: false };
}

/** Handlers may leave any number in a register. */
function wrap(regs: Registers): Registers {
  regs.ax &= 0xffff;
  regs.bx &= 0xffff;
  regs.cx &= 0xffff;
  regs.dx &= 0xffff;
  regs.si &= 0xffff;
  regs.di &= 0xffff;
  regs.bp &= 0xffff;
  regs.ds &= 0xffff;
  regs.es &= 0xffff;
  regs.zf = Boolean(regs.zf);
  regs.cf = Boolean(regs.cf);
  return regs;
}

/** Callers' objects come in every shape, so it is quicker to walk what they have than to ask for all eleven. */
function givenRegisters(given: Partial<Registers> | undefined): Registers {
  const regs = clearRegisters();
  for (const name in given) {
    const value = given[name as keyof Registers] as number;
    if (name === "ax") regs.ax = value;
    else if (name === "bx") regs.bx = value;
    else if (name === "cx") regs.cx = value;
    else if (name === "dx") regs.dx = value;
    else if (name in regs) Reflect.set(regs, name, value);
    // Refuse a half such as `ah`: ignoring it would call function 0, which is often a reset. A half is
    // allowed beside its whole word, so that a result of `int86` can be passed back in.
    else if (/^.[hl]$/.test(name) && !(`${name[0]}x` in given)) {
      throw new TypeError(`io.int has no register ${quote(name)}: give whole words, such as { ax: 0x0e41 }`);
    }
  }
  return wrap(regs);
}

/** The ticks that a yielded value asks to idle for, or Infinity for a halt. */
export function idleTicks(wait: Wait): number {
  if (wait === "halt" || wait === "key") return Infinity;
  // Even `yield 0` takes a tick, so that a loop of them cannot stop the clock.
  if (Number.isFinite(wait)) return Math.max(1, Math.round(wait));
  const isTask = typeof wait === "object" && wait !== null && "next" in wait;
  if (isTask) throw new TypeError("a wait was yielded without its star: write yield* before the call");
  throw new TypeError(`a program may yield a number of ticks, "halt" or "key", not ${String(wait)}`);
}

export class Processor implements BusMaster {
  readonly io: Io;
  readonly polling: Polling;
  /** 1 for each vector whose handler has run. */
  readonly vectorsTaken = new Uint8Array(256);
  observer: Observer | undefined = undefined;
  listener: Observer | undefined = undefined;
  accessesLeft = MAX_ACCESSES_WITHOUT_YIELD;
  interruptFlag = true;
  /** False while a test or a tool uses `io` from outside, when no limit applies. */
  inGuest = false;
  /** Ends the program when code outside it asks DOS to. */
  onExit: (exit: number | Exit) => void = () => {};
  private readonly hardware: Hardware;
  private readonly handlers: Handler[] = [];
  private lastYield = 0;
  private depth = 0;
  private clockStopped = false;
  /** The task of a library call that waits, from when it is made until the program starts it with `yield*`. */
  private unrun: Task<unknown> | undefined = undefined;
  private unrunName = "";

  constructor(hardware: Hardware) {
    this.hardware = hardware;
    this.polling = new Polling(hardware);
    const { inb, outb, outw, peek, poke, peekw, pokew, fill, move } = createBus(hardware, this);
    // Named one by one: after a spread, V8 gives each machine's `io` a shape of its own, and all run slower.
    this.io = {
      inb,
      outb,
      outw,
      peek,
      poke,
      peekw,
      pokew,
      fill,
      move,
      tracing: false,
      int: (vector, regs) => this.softwareInterrupt(vector & 0xff, givenRegisters(regs)),
      intWait: (vector, regs) =>
        this.watch("intWait", this.waitingInterrupt(vector & 0xff, givenRegisters(regs))),
      install: (handler) => this.install(handler),
      handlerAt: (pointer) => this.handlerAt(linear(pointer >>> 16, pointer & 0xffff)),
      call: (handler, regs) => this.call(handler, regs),
      setInterruptFlag: (enabled) => {
        this.interruptFlag = enabled;
      },
      pollTicks: () => this.polling.ticks,
      exit: (exit) => {
        throw new ProgramExit(exit);
      },
      wait: (name, args, task) => {
        if (task === this.unrun) this.unrun = undefined; // one wait wrapped in another
        return this.watch(name, this.markedTask(name, args, task));
      },
      enter: (name, args) => this.observer?.enter(name, args),
      leave: () => this.observer?.leave(),
      line: (position, frame) => this.observer?.line(position, frame),
    };
    Object.assign(journalOf(this.io), { clock: hardware.clock, video: hardware.vga.state });
  }

  observe(observer: Observer | undefined, marksOnly = false): void {
    this.listener = marksOnly ? undefined : observer;
    this.observer = observer;
    Object.assign(this.io, { tracing: this.listener !== undefined });
  }

  /** An event that comes from outside the program. */
  signal(kind: number, a = 0, b = 0, c = 0): void {
    this.observer?.event(kind, a, b, c);
    applyEvent(this.hardware, kind, a, b, c);
  }

  /** Starts the limits afresh. Only the passing of time does that, so that a storm of interrupts ends too. */
  resetLimits(): void {
    this.lastYield = this.hardware.clock.now;
    this.accessesLeft = MAX_ACCESSES_WITHOUT_YIELD;
  }

  overrun(): void {
    this.accessesLeft = MAX_ACCESSES_WITHOUT_YIELD;
    if (!this.inGuest) return;
    const millions = MAX_ACCESSES_WITHOUT_YIELD / 1e6;
    throw new NeverYieldsError(
      `the program made ${millions} million bus accesses without yielding: ${ADVICE}`,
    );
  }

  /** Does work with the clock stopped, so that a machine is at tick 0 when it has booted. */
  timeless<Result>(work: () => Result): Result {
    this.clockStopped = true;
    const result = work();
    this.clockStopped = false;
    return result;
  }

  spend(ticks: number): void {
    if (this.clockStopped) return;
    const { clock } = this.hardware;
    clock.now += ticks;
    if (this.inGuest && clock.now - this.lastYield > MAX_SECONDS_WITHOUT_YIELD * TICKS_PER_SECOND) {
      throw new NeverYieldsError(
        `the program ran ${MAX_SECONDS_WITHOUT_YIELD} seconds without yielding: ${ADVICE}`,
      );
    }
  }

  /** Throws if a wait was made and never run. */
  checkWaits(): void {
    const error = this.takeForgottenWait();
    if (error) throw error;
  }

  /** The error for a wait that was made and never run, if there is one. It is reported once. */
  takeForgottenWait(): Error | undefined {
    if (this.unrun === undefined) return undefined;
    this.unrun = undefined;
    const name = this.unrunName;
    return new ForgottenWaitError(
      `${name}() waits, but was called without yield*: write yield* ${name}(...)`,
    );
  }

  /** Runs the handler of a vector to its end. */
  interrupt(vector: number, regs: Registers, fromHardware: boolean): void {
    const flag = this.interruptFlag;
    const { observer } = this;
    this.vectorsTaken[vector] = 1;
    observer?.interrupt(vector, regs, fromHardware);
    try {
      this.call(this.vectorHandler(vector), regs, vector);
    } finally {
      this.interruptFlag = flag; // as IRET does
      observer?.leave();
    }
  }

  private softwareInterrupt(vector: number, regs: Registers): Registers {
    try {
      this.interrupt(vector, regs, false);
    } catch (thrown) {
      if (this.inGuest || !(thrown instanceof ProgramExit)) throw thrown;
      this.onExit(thrown.exit);
    }
    return wrap(regs);
  }

  private *waitingInterrupt(vector: number, regs: Registers): Task<Registers> {
    this.unrun = undefined;
    this.vectorsTaken[vector] = 1;
    this.observer?.interrupt(vector, regs, false);
    try {
      const task = this.vectorHandler(vector)(regs);
      if (isTask(task)) yield* task;
    } finally {
      this.observer?.leave();
    }
    return wrap(regs);
  }

  private call(handler: Handler, regs: Registers, vector?: number): void {
    if (this.depth >= MAX_NESTED_INTERRUPTS) {
      throw new Error(`interrupts nest more than ${MAX_NESTED_INTERRUPTS} deep: a handler calls itself`);
    }
    this.depth++;
    try {
      const task = handler(regs);
      if (!isTask(task)) return;
      for (const wait of task) {
        const ticks = idleTicks(wait);
        if (ticks === Infinity) {
          const error = cannotHalt(vector);
          task.throw(error); // so that compiled code can name its line
          throw error;
        }
        this.spend(ticks);
      }
    } finally {
      this.depth--;
    }
  }

  private vectorHandler(vector: number): Handler {
    const { ram } = this.hardware;
    const at = vector * 4;
    return this.handlerAt(linear(ram[at + 2] | (ram[at + 3] << 8), ram[at] | (ram[at + 1] << 8)));
  }

  private handlerAt(address: number): Handler {
    const index = address - Memory.SYSTEM_ROM - FIRST_HANDLER;
    return index >= 0 && index < this.handlers.length ? this.handlers[index] : justReturn;
  }

  private install(handler: Handler): number {
    if (typeof handler !== "function") throw new TypeError("install: the handler is not a function");
    let index = this.handlers.indexOf(handler);
    if (index < 0) {
      if (this.handlers.length >= MAX_HANDLERS)
        throw new Error(`more than ${MAX_HANDLERS} handlers installed`);
      index = this.handlers.push(handler) - 1;
    }
    return (Memory.SYSTEM_ROM >> 4) * 0x10000 + FIRST_HANDLER + index;
  }

  private watch<Result>(name: string, task: Task<Result>): Task<Result> {
    this.checkWaits();
    this.unrun = task;
    this.unrunName = name;
    return task;
  }

  private *markedTask<Result>(name: string, args: readonly unknown[], task: Task<Result>): Task<Result> {
    this.unrun = undefined;
    this.observer?.enter(name, args);
    try {
      return yield* task;
    } finally {
      this.observer?.leave();
    }
  }
}

/** An arrow function such as `() => count++` returns a value that is no task. */
function isTask(value: unknown): value is Task {
  return typeof value === "object" && value !== null && "next" in value;
}

function cannotHalt(vector: number | undefined): Error {
  const who =
    vector === undefined ? "a handler" : `INT ${vector.toString(16).toUpperCase().padStart(2, "0")}h`;
  return new CannotHaltError(
    `${who} has to wait, which it cannot do in a handler or io.int: use yield* io.intWait(...)`,
  );
}
