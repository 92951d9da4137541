/** The seam between the compiler and the C library: how a header is declared and what its functions may use. */

import type { Io, Task } from "../../machine/io.ts";
import type { Message } from "../messages/table.ts";
import type { FindingSeverity } from "./findings.ts";
import type { Heap } from "./heap.ts";
import type { MissingFiles } from "./missing-files.ts";
import type { Ram } from "./ram.ts";

export { advance, farPointer, pointerTo } from "../tree/pointers.ts";
export { type Arguments, argumentsAt, argumentsIn, type Words } from "./arguments.ts";
export { isNull, Room } from "./null-pointer.ts";
export type { Ram } from "./ram.ts";

/** What compiled code is charged, in ticks of 0.84 microseconds: about the pace of a 486. */
export const Cost = {
  LOOP_TURN: 1,
  /** An expression statement, a declaration that sets something, or the test of an `if` or `switch`. */
  STATEMENT: 1,
  CALL: 2,
  LIBRARY_CALL: 6,
  /** A pixel of a line, curve or letter. */
  DRAWN_PIXEL: 2,
  /** A pixel of a filled area or an image, which go eight to a byte. */
  FILLED_PIXEL: 1 / 8,
  /** A character written to the screen. */
  CHARACTER: 20,
  /** Scrolling the screen by a row. */
  TEXT_SCROLL: 1200,
  GRAPHICS_SCROLL: 12_000,
  /** A byte that a string or memory function goes through. */
  BYTE: 1 / 8,
} as const;

/**
 * Arguments arrive converted to the prototype's types. A pointer is `segment * 0x10000 + offset`, a
 * structure is its linear address, and `...` is one last argument: an array of 16-bit words. A function
 * that returns a structure gets the linear address for it first. A result is converted to the prototype's
 * type, and may be a boolean.
 *
 * A null pointer may arrive as a `NullPointer`, which counts as 0 in arithmetic. Test for null with `isNull`.
 */
type Native<Result> = (...args: never[]) => Result;

export interface Header {
  /** Its names are found only by a program that includes it, and a file of its name is preferred. */
  isClosed?: boolean;
  /** Other headers that this one brings in. */
  includes?: readonly string[];
  /** Functions of other headers that this one declares too. */
  alsoDeclares?: readonly string[];
  /** Integer constants. Unlike macros, they give way to a program's own names. */
  constants?: Readonly<Record<string, number>>;
  /** Macros, types, variables, and functions or classes written in C++. A body is parsed only if it is used. */
  text?: string;
  /** Functions that never wait, by prototype. Each is bound once a run, and only if the program uses it. */
  calls?: Readonly<Record<string, (c: Runtime) => Native<unknown>>>;
  /** Functions that may wait or call back into C, by prototype. The owed ticks pass first. One that needs no more gives a number. */
  tasks?: Readonly<Record<string, (c: Runtime) => Native<Task<unknown> | number>>>;
}

/** Offsets of the pseudo-registers (`_AX` and the rest), each a word, from `Runtime.registers`. */
export const PseudoRegister = {
  ax: 0,
  bx: 2,
  cx: 4,
  dx: 6,
  si: 8,
  di: 10,
  bp: 12,
  ds: 14,
  es: 16,
  flags: 18,
  cs: 20,
  ss: 22,
  sp: 24,
} as const;

/** What the library tells a checked run. The memory that a call uses is checked without being told. */
export interface LibraryChecks {
  /** Warns about the current call. */
  warn(...message: Message): void;
  /** `stored` is what `scanf` or one of its kin returns. */
  scanned(format: string, stored: number): void;
  /** `>>` found something that is not a number. */
  extractionFailed(): void;
  polygon(name: string, points: number[]): void;
}

/** One run of a compiled program, as the library sees it. */
export interface Runtime {
  readonly io: Io;
  readonly ram: Ram;
  /** The machine's RAM, if for the length of this call nobody needs to see the accesses to it. */
  readonly directRam: Uint8Array | undefined;
  readonly heap: Heap;
  readonly missingFiles: MissingFiles;
  /** Only a checked run has them. */
  readonly checks?: LibraryChecks;
  /** The linear address of the pseudo-registers. */
  readonly registers: number;
  /** The interrupt flag as the program last set it, for `pushf`. */
  interruptsOn: boolean;
  readonly pace: number;
  /** The ticks that have been charged, before the pace is applied. Waits do not count. */
  readonly worked: number;
  /** What `delay` multiplies its argument by. */
  readonly delayScale: number;
  /** The program's own path, and then the words of its command line. */
  readonly argv: readonly Uint8Array[];
  /** True if the program's strings hold Chinese, as GBK pairs. */
  readonly chinese: boolean;
  /** True if it includes windows.h, and so expects that system's console and keys. */
  readonly isForWindows: boolean;
  /**
   * The linear address that a pointer holds, for using it. A null pointer is given memory, at least `bytes`
   * of it, or stops the program.
   */
  address(pointer: number, bytes?: number): number;
  /** The bytes of a C string, without its zero. */
  bytes(pointer: number): Uint8Array;
  /** A C string for the screen: its bytes, or Unicode if it holds Chinese. */
  text(pointer: number): string | Uint8Array;
  /** A pointer to a constant C string (code page 437), the same one for the same text. */
  constant(text: string): number;
  /** The linear address of a variable defined in a header's text, if the program has that header. */
  variable(name: string): number | undefined;
  /** Adds to the ticks that the program owes. They pass at its next loop turn, call or wait. */
  charge(ticks: number): void;
  /** Calls a C function through a pointer. */
  call(pointer: number, ...args: number[]): Task<number>;
  /** Adds work for the program's end. The last added runs first. */
  atExit(work: () => Task<unknown>): void;
  /** Runs the globals' destructors and that work. */
  windUp(code: number): Task;
  /** Winds up, and ends the program. */
  exit(code: number): Task<never>;
  /** Stops the program with an error that shows the line of the current call. */
  fail(...message: Message): never;
  /** Says something about the current call, once for each code there. The run goes on as if it had not. */
  report(severity: FindingSeverity, ...message: Message): void;
}
