/** Calls between the machine and C, which pass registers: of a C function as a handler, and of a handler from C. */

import { type Handler, NeverYieldsError, type Registers, type Task, ticksFromMs } from "../../machine/io.ts";
import type { Message } from "../messages/table.ts";
import { DATA_SEGMENT } from "../tree/pointers.ts";
import type { Cpu } from "./asm/cpu.ts";
import type { Calls, CompiledFunction } from "./calls.ts";
import type { Addressed } from "./image.ts";
import { REGISTERS } from "./memory-map.ts";
import { PseudoRegister, type Runtime } from "./native.ts";
import type { Stack } from "./stack.ts";

/** Below the machine's own limits, whose messages can name no line. */
const MAX_HANDLER_SECONDS = 8;
const MAX_NESTED_HANDLERS = 60;
const GENERAL_REGISTERS = ["ax", "bx", "cx", "dx", "si", "di", "bp", "es"] as const;
/** The parameters of an `interrupt` function are the registers that it pushed. IP, CS and the flags follow. */
const PUSHED_REGISTERS = ["bp", "di", "si", "ds", "es", "dx", "cx", "bx", "ax"] as const;

/** What handlers need of the run that they are in. */
interface Host extends Runtime {
  readonly calls: Calls;
  readonly stack: Stack;
  readonly cpu?: Cpu;
  owed: number;
  at: number;
  functions(): CompiledFunction[];
  failAt(at: number, ...message: Message): never;
  located(thrown: unknown): unknown;
}

export class Handlers {
  /** How many are under way. */
  depth = 0;
  private readonly run: Host;

  constructor(run: Host) {
    this.run = run;
  }

  /** Runs a function for an interrupt or a driver's callback, and leaves the interrupted code as it was. */
  *serve({ routine, parameters, isInterrupt, place }: Addressed, regs: Registers): Task {
    const { run } = this;
    const { ram, owed, at } = run;
    const resume = run.cpu?.interrupt();
    const interrupted = ram.bytes(REGISTERS, PseudoRegister.cs);
    const pushed = isInterrupt ? PUSHED_REGISTERS.slice(0, parameters) : [];
    const frame = run.stack.pointer - parameters * 2;
    for (const name of GENERAL_REGISTERS) ram.setInt(REGISTERS + PseudoRegister[name], regs[name]);
    run.owed = 0;
    try {
      if (++this.depth > MAX_NESTED_HANDLERS) run.fail("recursive-interrupt", MAX_NESTED_HANDLERS);
      let ticksLeft = ticksFromMs(MAX_HANDLER_SECONDS * 1000);
      const args = pushed.map((name) => regs[name]);
      for (const wait of run.calls.drive(() => run.functions()[routine](...args))) {
        if (typeof wait === "number") ticksLeft -= wait;
        if (ticksLeft < 0) run.failAt(place, "endless-interrupt", MAX_HANDLER_SECONDS);
        yield wait;
      }
    } catch (thrown) {
      if (thrown instanceof NeverYieldsError) run.failAt(place, "busy-interrupt");
      throw run.located(thrown);
    } finally {
      this.depth--;
    }
    for (const [i, name] of pushed.entries()) regs[name] = ram.unsigned(frame + i * 2);
    ram.setBytes(REGISTERS, interrupted);
    resume?.();
    run.owed += owed;
    run.at = at;
  }

  /** Calls a handler that `getvect` gave, with the pseudo-registers. */
  *callFirmware(handler: Handler): Task<number> {
    const { run } = this;
    const regs = { ds: DATA_SEGMENT, zf: false, cf: false } as Registers;
    for (const name of GENERAL_REGISTERS) regs[name] = run.ram.unsigned(run.registers + PseudoRegister[name]);
    const task = handler(regs);
    if (typeof task === "object") for (const wait of task) yield wait;
    for (const name of GENERAL_REGISTERS) run.ram.setInt(run.registers + PseudoRegister[name], regs[name]);
    return regs.ax;
  }
}
