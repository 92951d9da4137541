/** Turbo C's C and C++, compiled to a `Program`. docs/c.md describes the language. */

import {
  FASTEST_PACE,
  isEncoding,
  type Program,
  type ProgramSource,
  SLOWEST_PACE,
  type SourcePosition,
  unknownCompileOption,
  withoutChecks,
} from "../machine/io.ts";
import { blameDamage } from "./blame-damage.ts";
import { CheckProbes } from "./generate/check-probes.ts";
import { Context } from "./generate/context.ts";
import { writeProgram, writeTwin } from "./generate/program.ts";
import { setsVesaMode } from "./link/super-vga.ts";
import { hasOverlongDelay, lint } from "./lint/index.ts";
import { CompileError, type Diagnostic, fail, type Warnings } from "./messages/diagnostics.ts";
import { checkedCodes } from "./messages/nowarn.ts";
import { type Nearby, translateProject } from "./project.ts";
import { checkCommandLine } from "./source/command-line.ts";
import { Sources } from "./source/sources.ts";

export { allHeaders } from "./headers/all.ts";
export type { HeapBlock, Moment } from "./inspect/moment.ts";
export type { ValueNode } from "./inspect/nodes.ts";
export type { Words } from "./inspect/problems.ts";
export type { Site } from "./inspect/site.ts";
export { CompileError, type Diagnostic, formatDiagnostic, RunError } from "./messages/diagnostics.ts";
export { checkedCodes } from "./messages/nowarn.ts";
export { repeats } from "./messages/repeats.ts";
export { wordingOf } from "./messages/table.ts";
export { type Finding, findingsOf } from "./runtime/findings.ts";
export type { HeapMark } from "./runtime/heap.ts";
export { mendListing } from "./source/damage/mend.ts";
export { decodeSource, encodingOf } from "./source/decode.ts";
export { hasMain, isSameDosName } from "./source/sources.ts";
export { type Token, tokenize } from "./source/tokenize.ts";

export interface CompileOptions {
  /** The file's name, for messages. One that ends in `.cpp` makes it C++. */
  name?: string;
  /** Headers and further source files, by name. */
  files?: Readonly<Record<string, string | Uint8Array>>;
  /** How many times faster than a 486 the program computes and draws. Left out, it is 1, or 20 for a Super VGA. */
  pace?: number;
  /** What `delay` multiplies its argument by. */
  delayScale?: number;
  /** What follows the program's name on its command line, for `argv`. */
  args?: string;
  /** How files given as bytes are read: "cp437", or a name that `TextDecoder` knows. */
  encoding?: string;
  /** The codes of the warnings and notes that are not wanted, at compile time or in a run. */
  nowarn?: readonly string[];
  /** Looks for mistakes while the program runs, for `findingsOf`. The run is the same, tick for tick. */
  check?: boolean;
}

export interface CompiledProgram extends Program {
  source: ProgramSource;
  warnings: Diagnostic[];
  /** Every place at which the debugger can stop. */
  positions: readonly SourcePosition[];
  /** A `delayScale` to offer, if the program's waits look tuned to Turbo C 2.0's fast `delay`. */
  suggestedDelayScale?: number;
}

/** It makes 25 waits of `delay(5000)`, a typical beat in such a listing, last 0.6 s. */
const FAST_DELAY_SCALE = 0.005;

/** The PCs that had a Super VGA were faster. On a 486, plotting its screen pixel by pixel takes half a minute. */
const SUPER_VGA_PACE = 20;

function inRange(option: string, value: unknown, lowest: number, highest: number): number {
  if (typeof value === "number" && value >= lowest && value <= highest) return value;
  throw new RangeError(`${option} must be a number from ${lowest} to ${highest}, not ${String(value)}`);
}

/** Throws a `CompileError` if the source has a fault. */
export function compile(source: string | Uint8Array, options: CompileOptions = {}): CompiledProgram {
  return compileProject(source, options, () => []);
}

/** Like `compile`, for a program among other files, some of which it may need. */
export function compileProject(
  source: string | Uint8Array,
  options: CompileOptions,
  nearby: Nearby,
): CompiledProgram {
  const { name = "program", files = {}, pace, delayScale = 1, args = "", encoding } = options;
  if (encoding !== undefined && !isEncoding(encoding))
    throw new RangeError(`encoding must be cp437 or a name that TextDecoder knows, not ${String(encoding)}`);
  return build([[name, source], ...Object.entries(files)], pace, delayScale, args, nearby, options);
}

/** Makes a program again from its `source`, as a recording keeps it. */
export function compileSource(
  { files, options }: ProgramSource,
  { check }: Pick<CompileOptions, "check"> = {},
): CompiledProgram {
  const unknown = unknownCompileOption(options);
  if (unknown !== undefined) throw new RangeError(`the compile option "${unknown}" is from a newer version`);
  return build(
    files.map(({ name, text }) => [name, text]),
    options.pace ?? 1,
    options.delayScale ?? 1,
    options.args ?? "",
    () => [],
    { check },
  );
}

function build(
  given: [string, string | Uint8Array][],
  pace: unknown,
  delayScale: unknown,
  args: unknown,
  nearby: Nearby,
  { encoding, nowarn = [], check }: CompileOptions,
): CompiledProgram {
  const namedPace = pace === undefined ? undefined : inRange("pace", pace, SLOWEST_PACE, FASTEST_PACE);
  const scale = inRange("delayScale", delayScale, 0, 100);
  const [[name, source] = ["program", ""], ...others] = given;
  if (typeof source !== "string" && !ArrayBuffer.isView(source))
    throw new TypeError("the source must be a string or a Uint8Array");
  const sources = new Sources(name, source, others, encoding);
  sources.args = checkCommandLine(args);
  sources.nowarn = checkedCodes(nowarn);
  let warnings: Warnings | undefined;
  try {
    const { compilation, linked, files } = translateProject(sources, nearby);
    ({ warnings } = compilation);
    lint(compilation);
    const timing = { pace: namedPace ?? (setsVesaMode(linked) ? SUPER_VGA_PACE : 1), delayScale: scale };
    const context = new Context(compilation, linked, timing);
    if (check) context.probes = new CheckProbes(context, linked);
    const program = Object.assign(writeProgram(context, linked), {
      positions: context.image.positions,
      source: {
        files: files.map(({ name, text }) => ({ name, text })),
        options: { ...timing, ...(args !== "" && { args: sources.args }) },
      },
      warnings: [
        ...sources.guesses(files).filter(({ code }) => !compilation.warnings.off.has(code)),
        ...compilation.warnings.sorted(),
      ],
      suggestedDelayScale: hasOverlongDelay(linked) ? FAST_DELAY_SCALE : undefined,
    });
    if (check) {
      let twin: Program | undefined;
      const write = (): Program => writeTwin(new Context(compilation, linked, timing), linked, context);
      withoutChecks.set(program, () => (twin ??= Object.assign(write(), { source: program.source })));
    }
    return program;
  } catch (thrown) {
    if (thrown instanceof CompileError) {
      // There are warnings if it was the generator that refused: the program does not fit in memory.
      const said = warnings
        ? [...thrown.diagnostics, ...warnings.sorted()]
        : blameDamage(sources, thrown.diagnostics);
      throw new CompileError([
        ...said,
        ...sources.guesses(sources.opened).filter(({ code }) => !sources.nowarn.includes(code)),
      ]);
    }
    // Several kinds of nesting, each within its limit, can together use up the engine's stack.
    const isOverflow = thrown instanceof Error && /call stack|too much recursion/i.test(thrown.message);
    if (!isOverflow) throw thrown;
    return fail({ file: sources.main, line: 1, column: 1 }, "program-too-deep");
  }
}
