/** Finds the source line of an error. */

import { isIgnored, originalPositionFor, sourceContentFor, TraceMap } from "@jridgewell/trace-mapping";
import { type RunError, wordingOf } from "../../../compiler/index.ts";
import { ForgottenWaitError, type Io, type Program } from "../../../machine/index.ts";
import { inBothLanguages, type SourceProblem } from "../../../tools/formats/index.ts";

/** Room for the library's calls above the program's own. Only Chrome and Safari have a limit. */
const STACK_FRAMES = 40;
/** For each machine, the stack of the last wait that was made. */
const lastWaits = new WeakMap<Io, Error>();

/** A wait without `yield*` is noticed only after its line has been left, so the place of each wait is kept. */
export function notingWaits(program: Program): Program {
  Error.stackTraceLimit = STACK_FRAMES;
  const noting: Program = (io) => {
    const { wait } = io;
    io.wait = (name, args, task) => {
      const watched = wait(name, args, task);
      lastWaits.set(io, new Error());
      return watched;
    };
    return program(io);
  };
  return Object.assign(noting, program);
}

/** `script` is the address that the module was imported from, and `io` that of the machine that crashed. */
export async function locate(thrown: unknown, script: string | undefined, io?: Io): Promise<SourceProblem> {
  const error: Partial<Pick<RunError, "message" | "stack" | "diagnostic">> =
    thrown instanceof Error ? thrown : { message: String(thrown) };
  if (error.diagnostic) {
    const { diagnostic } = error;
    return {
      message: diagnostic.code ? wordingOf(diagnostic) : inBothLanguages(diagnostic.message),
      at: diagnostic,
    };
  }
  const message = inBothLanguages(String(error.message));
  if (script === undefined) return { message };
  const isForgottenWait = io && error instanceof ForgottenWaitError;
  const stack = (isForgottenWait ? lastWaits.get(io) : error)?.stack ?? "";
  // Without the map, the message alone is still worth showing.
  return { message, at: await firstOwnLine(stack, script).catch(() => undefined) };
}

async function firstOwnLine(stack: string, script: string): Promise<SourceProblem["at"]> {
  const map = new TraceMap(await (await fetch(script.replace(/\?.*/, ".map"))).text());
  for (const frame of stack.split(script).slice(1)) {
    const [, row, from] = /^:(\d+):(\d+)/.exec(frame) ?? [];
    if (!row) continue;
    const { source, line, column } = originalPositionFor(map, {
      line: Number(row),
      column: Number(from) - 1,
    });
    if (source === null || isIgnored(map, source)) continue;
    const text = sourceContentFor(map, source)?.split(/\r?\n/)[line - 1] ?? "";
    return { file: source, line, column: column + 1, text };
  }
  return undefined;
}
