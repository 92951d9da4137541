/** All that guest code (firmware, library, programs) sees of the machine. */

import { TICKS_PER_SECOND } from "./wiring.ts";

// The names of the VGA's ports, registers and bits: only numbers, and no way round the bus.
export {
  Alu,
  Attr,
  AttributeIndex,
  ClockingMode,
  Crtc,
  Ext,
  Gc,
  MemoryMode,
  Seq,
  VgaPort,
} from "../vga/index.ts";
export { type Arena, arenaOf, PARAGRAPH } from "./arena.ts";
export * from "./calendar.ts";
export { CP437, cp437FromUnicode } from "./cp437.ts";
export { decodeName, gbkFromUnicode, gbkOrCp437, isGbkLead } from "./gbk.ts";
export { journalOf } from "./journal.ts";
export { type Switches, switchesOf } from "./revisions.ts";
export { type Shortcut, shortcuts } from "./shortcut.ts";
export { editDistance } from "./suggest.ts";
export { decodeBytes, isEncoding, isUtf8, markedEncoding } from "./text.ts";
export * from "./wiring.ts";

/**
 * What a program yields: a number of ticks to idle, `"halt"` to sleep until the next interrupt,
 * or `"key"`, a halt that also says the program is blocked on the keyboard.
 */
export type Wait = number | "halt" | "key";

/** Something that may wait. Run it with `yield*`. */
export type Task<Result = void> = Generator<Wait, Result, void>;

/** Code went on for too long without letting time pass. */
export class NeverYieldsError extends Error {}

/** A handler that has to run to its end asked to halt. It is thrown into the handler. */
export class CannotHaltError extends Error {}

export interface Exit {
  code: number;
  /** The id of the program to boot next, as chosen in the menu. */
  next?: string;
}

/** The C source that a program was compiled from: enough to compile it again. */
export interface ProgramSource {
  files: { name: string; text: string }[];
  options: Record<string, string | number>;
}

export const SLOWEST_PACE = 0.01;
export const FASTEST_PACE = 100;

/** The options that this version can compile with. A source that has another must be refused, not guessed at. */
const COMPILE_OPTIONS = ["pace", "delayScale", "args"];

export function unknownCompileOption(options: unknown): string | undefined {
  const names = typeof options === "object" && options !== null ? Object.keys(options) : [];
  return names.find((name) => !COMPILE_OPTIONS.includes(name));
}

/** A generator function. It may return an exit code or an `Exit`. */
export interface Program {
  // biome-ignore lint/suspicious/noConfusingVoidType: most programs return nothing
  (io: Io): Task<void | number | Exit>;
  id?: string;
  revision?: number;
  source?: ProgramSource;
}

/** For a C program with checks: the same run without them, which is quicker to replay. */
export const withoutChecks = new WeakMap<Program, () => Program>();

/** A built-in program, which can play any revision that it has had. */
export interface RevisedProgram extends Program {
  revision: number;
  atRevision(revision: number): Program | undefined;
}

/** The 16-bit registers, and the two flags that services answer in. */
export interface Registers {
  ax: number;
  bx: number;
  cx: number;
  dx: number;
  si: number;
  di: number;
  bp: number;
  ds: number;
  es: number;
  zf: boolean;
  cf: boolean;
}

/** Interrupt or far-called code. It changes `regs` in place, and returns a task only if it must wait. */
// biome-ignore lint/suspicious/noConfusingVoidType: most handlers return nothing
export type Handler = (regs: Registers) => void | Task;

/** Where compiled C is, for the debugger. */
export interface SourcePosition {
  file: string;
  line: number;
  /** The variables in scope there, read through `peek`, which shows RAM as it was at that moment. */
  variables(peek: (address: number) => number, frame: number): SourceVariable[];
}

export interface SourceVariable {
  name: string;
  type: string;
  value: string;
  address: number;
}

/** Addresses are linear (segment * 16 + offset). A far pointer is `segment * 0x10000 + offset`. */
export interface Io {
  /** Reads a port. It costs one tick; every other access is free. */
  inb(port: number): number;
  outb(port: number, value: number): void;
  /** The low byte to `port`, then the high byte to `port + 1`. */
  outw(port: number, value: number): void;
  peek(address: number): number;
  poke(address: number, value: number): void;
  /** Two byte accesses, low byte first. */
  peekw(address: number): number;
  pokew(address: number, value: number): void;
  /** REP STOSB: `count` pokes at rising addresses. */
  fill(address: number, count: number, value: number): void;
  /** REP MOVSB: `count` times a peek and a poke, at rising addresses. */
  move(to: number, from: number, count: number): void;

  /** A software interrupt; registers left out are 0. A service that would halt is an error here. */
  int(vector: number, regs?: Partial<Registers>): Registers;
  /** `int` for a service that may wait, such as INT 16h AH=00h. */
  intWait(vector: number, regs?: Partial<Registers>): Task<Registers>;
  /** Gives a handler an address, for the vector table or a callback. The same handler keeps its address. */
  install(handler: Handler): number;
  /** The handler at a far pointer. Where none was installed, one that just returns. */
  handlerAt(pointer: number): Handler;
  /** Calls a handler and sees it through to its end with no interrupt in between. It may idle, but not halt. */
  call(handler: Handler, regs: Registers): void;
  /** STI and CLI. While it is off, interrupts are taken only in a halt. */
  setInterruptFlag(enabled: boolean): void;
  /** How long a poll that finds nothing new is to idle: 1 ms, or far less while the program follows the beam. */
  pollTicks(): number;
  /** Ends the program from any depth. */
  exit(exit: number | Exit): never;

  /**
   * Wraps the task of a library call that waits. If the caller forgets `yield*`, the machine
   * crashes with an error that names the call. It also marks the call while tracing.
   */
  wait<Result>(name: string, args: readonly unknown[], task: Task<Result>): Task<Result>;
  /** True while a debugger listens. Check it before making the arguments of a mark. */
  readonly tracing: boolean;
  /** Marks the start of a library call. Calls nest; `leave` ends the innermost. */
  enter(name: string, args: readonly unknown[]): void;
  leave(): void;
  /** Marks the start of a line of C. `frame` is handed back to `position.variables`. */
  line(position: SourcePosition, frame: number): void;
}

export function ticksFromMs(ms: number): number {
  return Math.round((ms * TICKS_PER_SECOND) / 1000);
}

/** The linear address of segment:offset, wrapping at 1 MB. */
export function linear(segment: number, offset: number): number {
  return (segment * 16 + offset) & 0xfffff;
}

/** The far pointer in the vector table at 0000:0000. */
export function getVector(io: Io, vector: number): number {
  return io.peekw(vector * 4 + 2) * 0x10000 + io.peekw(vector * 4);
}

export function setVector(io: Io, vector: number, pointer: number): void {
  io.pokew(vector * 4, pointer);
  io.pokew(vector * 4 + 2, pointer >>> 16);
}

/** Makes `create` run once for each machine, so that a library's state belongs to its `Io`. */
export function perMachine<Library>(create: (io: Io) => Library): (io: Io) => Library {
  const made = new WeakMap<Io, Library>();
  return (io) => {
    let library = made.get(io);
    if (library === undefined) {
      library = create(io);
      made.set(io, library);
    }
    return library;
  };
}
