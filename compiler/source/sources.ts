/** The files of a program. */

import { type Diagnostic, diagnose, fail, Limit, placeAt, type SourceFile } from "../messages/diagnostics.ts";
import type { Code } from "../messages/table.ts";
import { mendListing } from "./damage/mend.ts";
import { decodeSource, encodingOf } from "./decode.ts";
import { tokenize } from "./tokenize.ts";

/** DOS is blind to case, and to the direction of slashes. */
export function normalName(name: string): string {
  return name.toLowerCase().replace(/[\\/]+/g, "/");
}

function baseName(name: string): string {
  return normalName(name).replace(/^.*[/:]/s, "");
}

/** DOS keeps eight letters of a name, or six and `~1` of one that a later system made. Both are in lower case. */
export function isSameDosName(a: string, b: string): boolean {
  const [x, y] = [a, b].map((name) => name.replaceAll(" ", ""));
  const kept = /^[^.]{6}~\d\./.test(x) === /^[^.]{6}~\d\./.test(y) ? 8 : 6;
  const short = (name: string): string =>
    name.replace(
      /^([^.]*)(\.[^.]{0,3})?[^.]*$/,
      (_, stem: string, ending = "") => stem.slice(0, kept) + ending,
    );
  return short(x) === short(y);
}

/** Whether a file defines `main`. It need not compile, and a call or a prototype does not count. */
export function hasMain(source: string | Uint8Array, encoding?: string): boolean {
  const text = decodeSource(source, encoding);
  return text.includes("main") && (definesMain(text) || definesMain(mendListing(text).text));
}

function definesMain(text: string): boolean {
  // One letter for each token: main, another name, a dot for what comes before a member, or the symbol itself.
  let shape = "";
  for (const token of tokenize({ name: "", text })) {
    if (token.text === "->" || token.text === "::") shape += ".";
    else shape += token.text === "main" ? "m" : token.kind === "name" ? "n" : token.text[0];
  }
  return /(?<!\.)m\([^(){;]*(\{|\)(n|;?\{))/.test(shape);
}

/** Decodes a file only when it is needed, since the others may be pictures or data. */
export class Sources {
  readonly main: SourceFile;
  /** The command line that the program is built to run with. */
  args = "";
  /** The warnings that the caller has turned off. */
  nowarn: Code[] = [];
  private readonly given: Map<string, string | Uint8Array>;
  private readonly read = new Map<string, SourceFile>();
  private readonly encoding: string | undefined;
  private size = 0;

  constructor(
    name: string,
    source: string | Uint8Array,
    others: [string, string | Uint8Array][],
    encoding?: string,
  ) {
    this.encoding = encoding;
    this.given = new Map([[name, source]]);
    this.main = this.file(name);
    this.add(others);
  }

  add(files: [string, string | Uint8Array][]): void {
    for (const [name, source] of files) {
      if (!this.given.has(name) && normalName(name) !== normalName(this.main.name))
        this.given.set(name, source);
    }
  }

  file(name: string): SourceFile {
    const known = this.read.get(name);
    if (known) return known;
    const source = this.given.get(name) ?? "";
    // No encoding takes more than four bytes for a character.
    const isHuge = source.length > Limit.SOURCE * 4;
    const file = { name, text: isHuge ? "" : this.text(name) };
    if (isHuge || this.size + file.text.length > Limit.SOURCE) {
      fail({ file: { name, text: "" }, line: 1, column: 1 }, "source-too-long", Limit.SOURCE);
    }
    if (/^(\0[^\0]\0|[^\0]\0[^\0]\0)/.test(file.text))
      fail(
        { file: { name, text: "" }, line: 1, column: 1 },
        "zero-bytes",
        file.text[0] === "\0" ? "utf-16be" : "utf-16le",
      );
    this.size += file.text.length;
    this.read.set(name, file);
    return file;
  }

  /** A file's text, for a look at it that counts towards no limit. */
  text(name: string): string {
    return decodeSource(this.given.get(name) ?? "", this.encoding);
  }

  /** The files that have been read so far. */
  get opened(): SourceFile[] {
    return [...this.read.values()];
  }

  /** The same files, some of them with another text. */
  withTexts(texts: ReadonlyMap<string, string>): Sources {
    const [[name, source], ...others] = new Map([...this.given, ...texts]);
    return new Sources(name, source, others, this.encoding);
  }

  /** A note for each encoding that had to be guessed, at the first character that depends on it. */
  guesses(files: SourceFile[]): Diagnostic[] {
    const notes = new Map<string, Diagnostic>();
    for (const file of files) {
      const source = this.given.get(file.name) ?? "";
      if (typeof source === "string") continue;
      const { encoding, isGuess } = encodingOf(source, this.encoding);
      if (!isGuess || notes.has(encoding)) continue;
      const at = placeAt(file, file.text.search(/[^\0-\x7f]/));
      notes.set(encoding, diagnose(at, "note", ["encoding-guessed", encoding]));
    }
    return [...notes.values()];
  }

  /** The file that an `#include` means: the one with that path, or else with that name in any folder. */
  find(wanted: string): SourceFile | undefined {
    const names = [...this.given.keys()];
    const name =
      names.find((each) => normalName(each) === normalName(wanted)) ??
      names.find((each) => baseName(each) === baseName(wanted)) ??
      names.find((each) => isSameDosName(baseName(each), baseName(wanted)));
    return name === undefined ? undefined : this.file(name);
  }

  /** The names of the other C and C++ files. */
  modules(): string[] {
    return [...this.given.keys()].slice(1).filter((name) => /\.(c|cpp|cc|cxx)$/i.test(name));
  }
}
