/** How the command ends. docs/cli.md lists the codes. */

import type { Diagnostic } from "../../compiler/index.ts";

export const ExitCode = {
  OK: 0,
  DIFFERENT_PICTURE: 1,
  BAD_INPUT: 2,
  CRASHED: 3,
  COMPILE_ERROR: 4,
  REPLAY_MISMATCH: 5,
} as const;

/** An error with an exit code of its own. Any other error is bad input. */
export class Failure extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number = ExitCode.BAD_INPUT) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** A C program does not compile. */
export class CompileFailure extends Failure {
  readonly diagnostics: Diagnostic[];

  constructor(message: string, diagnostics: Diagnostic[]) {
    super(message, ExitCode.COMPILE_ERROR);
    this.diagnostics = diagnostics;
  }
}

/** Text that may come from a guest or a file, made safe for a terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\ufffd");
}

/** Messages go to standard error, so that standard output holds only what was asked for. */
export function say(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: "no such file or folder",
  ENOTDIR: "a part of the path is not a folder",
  EISDIR: "it is a folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
  EADDRINUSE: "the port is in use; choose another with --port",
};

/** The cause of an error, in one line. */
export function reason(thrown: unknown): string {
  if (!(thrown instanceof Error)) return String(thrown);
  const { code = "" } = thrown as NodeJS.ErrnoException;
  return SYSTEM_ERRORS[code] ?? thrown.message.trim().replace(/\s*\n\s*/g, " ");
}

/** Runs `work`, and puts `what` before the cause of any error. */
export function attempt<Result>(what: string, work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    throw thrown instanceof Failure ? thrown : new Failure(`${what}: ${reason(thrown)}`);
  }
}
