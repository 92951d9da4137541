/** Compiles a listing, and has a lesson's check say whether it does what the exercise asks. */

import {
  type CompiledProgram,
  CompileError,
  compile,
  type Diagnostic,
  findingsOf,
  RunError,
} from "../../../compiler/index.ts";
import { boot } from "../../../index.ts";
import { type Machine, machineOf } from "../../../machine/index.ts";
import { fontFor } from "../../../tools/recordings/index.ts";
import { paceOf } from "./pace.ts";
import { type Check, Halt, Trial, type TrialHost } from "./trial.ts";

export interface Verdict {
  /** "pass", or the key of a hint. */
  hint: string;
  /** What the compiler and the checked run had to say. An error comes first. */
  problems: Diagnostic[];
}

/** Each lesson's last program, by its file's name. Its links and its check mostly ask for the same text again. */
const compiled = new Map<string, { text: string; program: CompiledProgram }>();

/** A way to boot the listing, always the same. It throws a `CompileError`. */
export async function bootable(
  name: string,
  text: string,
): Promise<{ boot(date?: string): Machine; warnings: Diagnostic[] }> {
  const last = compiled.get(name);
  const program =
    last?.text === text ? last.program : compile(text, { name, check: true, pace: paceOf(text) });
  compiled.set(name, { text, program });
  const font = await fontFor(program);
  return { boot: (date) => machineOf(boot(program, { font, date })), warnings: program.warnings };
}

export async function judge(
  { check, fileName }: { check: Check; fileName: string },
  text: string,
  breathe: TrialHost["breathe"] = () => undefined,
): Promise<Verdict> {
  const machines: Machine[] = [];
  const warnings: Diagnostic[] = [];
  function verdict(hint: string): Verdict {
    const errors = machines.flatMap(({ error }) => (error instanceof RunError ? [error.diagnostic] : []));
    return { hint, problems: [...errors, ...warnings, ...machines.flatMap(findingsOf)] };
  }
  try {
    const listing = await bootable(fileName, text);
    warnings.push(...listing.warnings);
    const bootAndKeep = (date?: string): Machine => machines[machines.push(listing.boot(date)) - 1];
    return verdict(await check(new Trial({ boot: bootAndKeep, breathe })));
  } catch (thrown) {
    if (thrown instanceof CompileError) return { hint: "compile", problems: thrown.diagnostics };
    if (thrown instanceof Halt) return verdict(thrown.hint);
    throw thrown;
  }
}
