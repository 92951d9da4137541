/** Collects a compile's errors, and leaves out those that only follow from another. */

import { CompileError, type Diagnostic, diagnose, Limit, type Place } from "./diagnostics.ts";
import type { Code, Message } from "./table.ts";
import { LIMITS } from "./words/limits.ts";

/** After this many failures, shown or not, the text is taken not to be C, and reading stops. */
const MAX_FAILURES = 5000;

/** The errors that say that a name or a type is unknown, and which of their subjects it is. */
const UNKNOWN: Partial<Record<Code, number>> = {
  undeclared: 0,
  "foreign-name": 0,
  "left-out": 0,
  "not-a-member": 0,
  "undefined-label": 0,
  "undefined-function": 0,
  "undefined-variable": 0,
  "undefined-type": 0,
  "incomplete-parameter": 0,
  "incomplete-element": 0,
  "incomplete-variable": 1,
  "incomplete-member": 1,
};

/** The errors that a failed declaration of one of their subjects would explain. */
const EXPLAINED_BY_DECLARATION = new Set<string>([
  ...Object.keys(UNKNOWN),
  ...([
    "unknown-size",
    "undefined-base",
    "undeclared-method",
    "not-static-member",
    "not-member-or-base",
    "too-many-values",
    "values-without-members",
    "no-constructor",
    "no-matching-constructor",
  ] satisfies Code[]),
]);

/** The name or type that an error says is unknown, if it is of that kind. */
export function unknownIn({ code, subjects }: Diagnostic): string | undefined {
  const index = UNKNOWN[code];
  return index === undefined ? undefined : String(subjects[index]);
}

/** Whether reading must stop: at a limit, or at a part of the language whose grammar we do not have. */
function isFatal({ code }: Diagnostic): boolean {
  return (code in LIMITS && code !== "object-too-large") || code.startsWith("unsupported-");
}

export function byPosition(a: Diagnostic, b: Diagnostic): number {
  return a.line - b.line || a.column - b.column;
}

export class Errors {
  /** The first error of each cause. */
  private readonly found = new Map<unknown, Diagnostic>();
  private readonly spoilt = new Set<unknown>();
  /** How often reading has failed, whether or not an error was kept for it. */
  failures = 0;

  get any(): boolean {
    return this.found.size > 0;
  }

  add(at: Place, ...message: Message): void {
    this.keep(diagnose(at, "error", message));
  }

  /** Of errors with one `cause` only the first is kept. By default it is the unknown name, or else the place. */
  keep(
    error: Diagnostic,
    cause: unknown = unknownIn(error) ?? [error.file, error.line, error.column].join(),
  ): void {
    const earlier = this.found.get(cause);
    const isFirst = !earlier || (earlier.file === error.file && byPosition(error, earlier) < 0);
    if (isFirst && !this.isExplained(error)) this.found.set(cause, error);
    this.failures++;
  }

  /** The error in what was thrown, if reading can go on after it. Anything else is thrown again. */
  caught(thrown: unknown): Diagnostic {
    if (!(thrown instanceof CompileError) || isFatal(thrown.diagnostics[0]) || this.failures >= MAX_FAILURES)
      throw thrown;
    return thrown.diagnostics[0];
  }

  /** A name or a type whose declaration failed: its uses are no errors. */
  spoil(name: string): void {
    this.spoilt.add(name);
  }

  isSpoilt(name: string): boolean {
    return this.spoilt.has(name);
  }

  /** A line whose text had to be guessed at: it gets no further error. */
  spoilLine({ file, line }: Place): void {
    this.spoilt.add(`${file.name}:${line}`);
  }

  /** The place of a value that is unknown: nothing that is said of it would be true. */
  spoilPlace({ file, line, column }: Place): void {
    this.spoilt.add(`${file.name}:${line}:${column}`);
  }

  private isExplained({ code, subjects, file, line, column }: Diagnostic): boolean {
    if (!this.any) return false;
    if (this.spoilt.has(`${file}:${line}`) || this.spoilt.has(`${file}:${line}:${column}`)) return true;
    // What ends a line is missed only on the next.
    if (code === "missing-symbol") return this.spoilt.has(`${file}:${subjects[3]}`);
    if (!EXPLAINED_BY_DECLARATION.has(code)) return false;
    // The second subject of `undeclared` is only a suggestion.
    return subjects.slice(0, code === "undeclared" ? 1 : 2).some((subject) => this.spoilt.has(subject));
  }

  /** The errors in the order of `files` and then by place, and a note if there are more than the limit. */
  sorted(files: string[]): Diagnostic[] {
    const rank = ({ file }: Diagnostic): number =>
      files.includes(file) ? files.indexOf(file) : files.length;
    const all = [...this.found.values()].sort(
      (a, b) => rank(a) - rank(b) || a.file.localeCompare(b.file, "en") || byPosition(a, b),
    );
    if (all.length <= Limit.ERRORS) return all;
    const { file, line, column, text } = all[Limit.ERRORS];
    const note = diagnose({ file: { name: file, text: "" }, line, column }, "note", [
      "too-many-errors",
      Limit.ERRORS,
    ]);
    return [...all.slice(0, Limit.ERRORS), { ...note, text }];
  }
}
