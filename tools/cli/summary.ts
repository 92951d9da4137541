import { createHash } from "node:crypto";
import type { CompiledProgram, Diagnostic, Finding, RunError } from "../../compiler/index.ts";
import { journalOf, type Machine, pixelValues, type Status } from "../../machine/index.ts";
import type { CompileFailure } from "./failure.ts";
import type { Ending } from "./length.ts";

type Listed = Pick<Diagnostic, "file" | "line" | "column" | "severity" | "code" | "message"> &
  Partial<Pick<Finding, "tick">>;

/** What `--json` prints, and `batch` keeps for each program. */
export interface Summary {
  status: Status;
  stopped: Ending;
  ticks: number;
  frames: number;
  width: number;
  height: number;
  /** Of the screen's `indices`, or of its `words` if it has them. */
  sha256: string;
  exitCode?: number;
  error?: string;
  /** What is wrong with a C program: errors first, then warnings, then what was found while it ran. */
  diagnostics: Listed[];
}

function listed({ file, line, column, severity, code, message, tick }: Listed): Listed {
  return { file, line, column, severity, code, message, tick };
}

/** It goes by their shape, so that running a game does not load the compiler. */
export function diagnosticsOf({ program, error, io }: Machine): Diagnostic[] {
  const stopper = (error as Partial<RunError> | undefined)?.diagnostic ?? [];
  const warnings = (program as Partial<CompiledProgram> | undefined)?.warnings ?? [];
  return program?.source ? [stopper, warnings, journalOf(io).entries as Finding[]].flat() : [];
}

/** What was found while a C program ran, as text, but for what the program's warnings have said if they were shown. */
export async function findingsAsText(machine: Machine, wereWarningsShown: boolean): Promise<string[]> {
  if (!machine.program?.source) return [];
  const { findingsOf, formatDiagnostic, repeats } = await import("../../compiler/index.ts");
  const shown = wereWarningsShown ? (machine.program as CompiledProgram).warnings : [];
  return findingsOf(machine)
    .filter((found) => !shown.some((warning) => repeats(found, warning)))
    .map(formatDiagnostic);
}

/** In place of a summary, for a program that does not compile. */
export function summariseRefusal({
  message,
  diagnostics,
}: CompileFailure): { status: "compile-error" } & Pick<Summary, "error" | "diagnostics"> {
  return { status: "compile-error", error: message, diagnostics: diagnostics.map(listed) };
}

export function summarise(machine: Machine, stopped: Ending): Summary {
  const { status, ticks, frames, exit, error } = machine;
  const screen = machine.screen();
  const { width, height } = screen;
  return {
    status,
    stopped,
    ticks,
    frames,
    width,
    height,
    sha256: createHash("sha256").update(pixelValues(screen)).digest("hex"),
    exitCode: exit?.code,
    error: error?.message,
    diagnostics: diagnosticsOf(machine).map(listed),
  };
}
