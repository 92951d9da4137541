/** The files of a program, and the tokens of each once its directives are obeyed. */

import type { Compilation } from "../front/compilation.ts";
import { headerNamed } from "../front/library-scope.ts";
import { NO_ASSERT_HEADER, refusalOf } from "../headers/builtins.ts";
import { fail, Limit, type SourceFile } from "../messages/diagnostics.ts";
import { decodeSource } from "./encoding.ts";
import type { Macro } from "./macros.ts";
import { Preprocessor } from "./preprocess.ts";
import { describeInvalid, type Token } from "./tokenize.ts";

/** DOS is blind to case, and to the direction of slashes. */
function normalName(name: string): string {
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

/** Decodes a file only when it is needed, since the others may be pictures or data. */
export class Sources {
  readonly main: SourceFile;
  private readonly given: Map<string, string | Uint8Array>;
  private readonly read = new Map<string, SourceFile>();
  private size = 0;

  constructor(name: string, source: string | Uint8Array, others: [string, string | Uint8Array][]) {
    this.given = new Map([
      [name, source],
      ...others.filter(([other]) => normalName(other) !== normalName(name)),
    ]);
    this.main = this.file(name);
  }

  file(name: string): SourceFile {
    const known = this.read.get(name);
    if (known) return known;
    const source = this.given.get(name) ?? "";
    // No encoding takes more than four bytes for a character.
    const isHuge = source.length > Limit.SOURCE * 4;
    const file = { name, text: isHuge ? "" : decodeSource(source) };
    if (isHuge || this.size + file.text.length > Limit.SOURCE) {
      fail({ file: { name, text: "" }, line: 1, column: 1 }, "source-too-long", Limit.SOURCE);
    }
    this.size += file.text.length;
    this.read.set(name, file);
    return file;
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
  others(): string[] {
    return [...this.given.keys()].slice(1).filter((name) => /\.(c|cpp|cc|cxx)$/i.test(name));
  }
}

/** Copies of these come with many projects, and are full of what only the real compilers understand. */
const NEVER_LOCAL = /^(graphics|winbgim|conio|dos|bios|stdio|stdlib|iostream)\.h$/;

export interface Unit {
  file: SourceFile;
  cpp: boolean;
  tokens: Token[];
  included: Set<SourceFile>;
}

/** `assumed` names the headers whose macros the file uses without including them. */
export function readUnit(
  compilation: Compilation,
  sources: Sources,
  file: SourceFile,
  cpp: boolean,
  assumed: Iterable<string>,
): Unit {
  const { library, budget, warnings } = compilation;
  const included = new Set<SourceFile>();
  function open(name: string, at: Token, angled: boolean): SourceFile | ReadonlyMap<string, Macro> {
    const header = headerNamed(normalName(name));
    const local = header && (angled || NEVER_LOCAL.test(header)) ? undefined : sources.find(name);
    if (local) included.add(local);
    if (local) return local;
    if (!header) fail(at, ...(refusalOf(normalName(name)) ?? ["include-not-found", name]));
    if (!cpp && /stream|iomanip/.test(header)) fail(at, "header-needs-cpp", name);
    if (!/\.h$/i.test(name)) warnings.add(at, "later-header-name", header);
    // Headers never see the program's macros, and this is the one that has to.
    if (header === "assert.h" && preprocessor.macros.has("NDEBUG")) return library.include(NO_ASSERT_HEADER);
    return library.include(header);
  }
  const preprocessor: Preprocessor = new Preprocessor(
    { open, constant: (name) => library.includedConstant(name) },
    budget,
    cpp,
  );
  for (const header of assumed) preprocessor.adopt(library.include(header));
  const tokens: Token[] = [];
  preprocessor.read(file, tokens);
  const invalid = tokens.find(({ kind }) => kind === "invalid");
  if (invalid) fail(invalid, ...describeInvalid(invalid));
  return { file, cpp, included, tokens: cpp ? withoutStd(compilation, tokens) : tokens };
}

/** Drops `using namespace std;`, `using std::name;` and `std::`. */
function withoutStd({ warnings }: Compilation, tokens: Token[]): Token[] {
  const isOwnName = tokens.some(
    ({ text }, i) => text === "std" && /^(class|struct)$/.test(tokens[i - 1]?.text),
  );
  if (isOwnName) return tokens;
  const kept: Token[] = [];
  for (let i = 0; i < tokens.length; i++) {
    const { text } = tokens[i];
    const next =
      text === "using" || text === "std"
        ? tokens
            .slice(i, i + 3)
            .map((each) => each.text)
            .join(" ")
        : "";
    const dropped =
      next === "using namespace std" ? 3 : next === "using std ::" ? 4 : next.startsWith("std ::") ? 2 : 0;
    if (dropped === 0) kept.push(tokens[i]);
    else {
      warnings.add(tokens[i], "std-ignored");
      i += dropped - 1;
    }
  }
  return kept;
}
