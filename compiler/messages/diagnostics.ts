/** Messages about a program, and the limits that it must keep to. */

import { type Code, type Message, wordingOf } from "./table.ts";

export interface SourceFile {
  name: string;
  text: string;
  /** One of the library's headers, which no message should point into. */
  library?: boolean;
  /** Its comments nest, as with Turbo C's option for that. */
  nestsComments?: boolean;
  lines?: string[];
}

export interface Place {
  file: SourceFile;
  line: number;
  column: number;
}

/** The place of the character at an index of a file's text. */
export function placeAt(file: SourceFile, index: number): Place {
  const before = file.text.slice(0, index).split("\n");
  return { file, line: before.length, column: before[before.length - 1].length + 1 };
}

export interface Diagnostic {
  file: string;
  /** Lines and columns count from 1. */
  line: number;
  column: number;
  severity: "error" | "warning" | "note";
  /** What kind of message it is. Unlike the words, it never changes. */
  code: Code;
  /** The names, types and numbers that it is about. */
  subjects: readonly unknown[];
  /** Its words, in English. */
  message: string;
  /** The source line. */
  text: string;
}

export const Limit = {
  /** Characters in all source files together. */
  SOURCE: 4_000_000,
  /** Tokens read, counting every step of macro expansion and every `#include`. */
  TOKENS: 2_000_000,
  /** Characters in a token made by `#` or `##`. */
  TOKEN_LENGTH: 65_535,
  INCLUDE_DEPTH: 32,
  /** Levels of brackets, statements, declarators or classes; also operators in one unbracketed chain. */
  NESTING: 256,
  /** Expression nodes in the whole program, after constructors and default arguments are filled in. */
  NODES: 3_000_000,
  PARAMETERS: 256,
  ERRORS: 50,
  WARNINGS: 100,
  /** Notes and warnings in one run. */
  FINDINGS: 100,
  /** Of either, those with one code: a slip that is repeated must leave room for the others. */
  OF_ONE_CODE: 20,
} as const;

export function diagnose(
  at: Place,
  severity: Diagnostic["severity"],
  [code, ...subjects]: Message,
): Diagnostic {
  at.file.lines ??= at.file.text.split("\n");
  const text = at.file.lines[at.line - 1] ?? "";
  const message = wordingOf({ code, subjects }).en;
  return { file: at.file.name, line: at.line, column: at.column, severity, code, subjects, message, text };
}

const SHOWN_COLUMNS = 120;

/** Control characters would reach a terminal as commands. */
function harmless(text: string): string {
  return text.replace(/\t/g, " ").replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "?");
}

/** A diagnostic as three lines: the place and the message, the source line, and a caret under the column. */
export function formatDiagnostic({
  file,
  line,
  column,
  message,
  severity,
  text,
}: Omit<Diagnostic, "code" | "subjects">): string {
  const start = column > SHOWN_COLUMNS ? column - SHOWN_COLUMNS / 2 : 0;
  const shown = harmless(text.slice(start, start + SHOWN_COLUMNS));
  // Chinese characters take two cells of a terminal.
  const before = shown.slice(0, column - 1 - start).replace(/[\u2e80-\ud7a3\uff00-\uff60]/g, "  ");
  return [
    harmless(`${file}:${line}:${column}: ${severity}: ${message}`),
    `  ${line} | ${shown}`.trimEnd(),
    `  ${" ".repeat(String(line).length)} | ${" ".repeat(before.length)}^`,
  ].join("\n");
}

/** The source cannot be compiled. `diagnostics` has the errors first, and then the warnings. */
export class CompileError extends Error {
  override readonly name = "CompileError";
  readonly diagnostics: Diagnostic[];

  constructor(diagnostics: Diagnostic[]) {
    super(diagnostics.map(formatDiagnostic).join("\n"));
    this.diagnostics = diagnostics;
  }
}

/** A compiled program did something that cannot go on, such as dividing by zero. */
export class RunError extends Error {
  override readonly name = "RunError";
  readonly diagnostic: Diagnostic;
  /** What went wrong, in each language, for a player that has not loaded the table of messages. */
  readonly wording: { en: string; zh: string };

  constructor(diagnostic: Diagnostic, options?: ErrorOptions) {
    super(formatDiagnostic(diagnostic), options);
    this.diagnostic = diagnostic;
    const message = diagnostic.code ? wordingOf(diagnostic).zh : diagnostic.message;
    this.wording = { en: this.message, zh: formatDiagnostic({ ...diagnostic, message }) };
  }
}

export function fail(at: Place, ...message: Message): never {
  throw new CompileError([diagnose(at, "error", message)]);
}

/** One change mends these wherever they arise, such as an `#include`, so only the first place is named. */
const MENDED_AT_ONCE = new Set<Code>([
  "missing-include",
  "not-in-turbo-c",
  "std-ignored",
  "used-before-declared",
  "called-before-declared",
  "argument-without-prototype",
]);

export function hasRoomFor(code: Code, said: Diagnostic[]): boolean {
  return said.filter((each) => each.code === code).length < Limit.OF_ONE_CODE;
}

/** Collects warnings, each code once at a place. */
export class Warnings {
  readonly list: Diagnostic[] = [];
  /** The codes that are turned off, for the run too. */
  readonly off: Set<Code>;
  private readonly seen = new Set<string>();

  constructor(off: Iterable<Code>) {
    this.off = new Set(off);
  }

  add(at: Place, ...message: Message): void {
    this.keep(at, "warning", message);
  }

  /** For what may be meant. */
  note(at: Place, ...message: Message): void {
    this.keep(at, "note", message);
  }

  private keep(at: Place, severity: Diagnostic["severity"], message: Message): void {
    const [code, ...subjects] = message;
    if (this.off.has(code)) return;
    const key = [code, MENDED_AT_ONCE.has(code) ? subjects : [at.file.name, at.line, at.column]].join();
    if (at.file.library || this.seen.has(key) || this.list.length >= Limit.WARNINGS) return;
    if (!hasRoomFor(code, this.list)) return;
    this.seen.add(key);
    this.list.push(diagnose(at, severity, message));
  }

  sorted(): Diagnostic[] {
    // A `#pragma` holds for what was said above it too.
    return this.list
      .filter(({ code }) => !this.off.has(code))
      .sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
  }
}
