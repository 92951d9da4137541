/** A source file's tokens, once its directives are obeyed and the library's headers are included. */

import { NO_ASSERT_HEADER, refusalOf } from "../headers/builtins.ts";
import { MICROSOFT_GRAPH_HEADER } from "../headers/microsoft-graph.ts";
import { CLOCK_MACROS } from "../headers/time.ts";
import { WINDOWS_HEADER } from "../headers/windows.ts";
import { type Diagnostic, fail, type SourceFile } from "../messages/diagnostics.ts";
import { isCode } from "../messages/nowarn.ts";
import type { Message } from "../messages/table.ts";
import { withoutInvalid } from "../source/invalid.ts";
import type { Macro } from "../source/macros.ts";
import { Preprocessor } from "../source/preprocess.ts";
import { normalName, type Sources } from "../source/sources.ts";
import type { Token } from "../source/tokenize.ts";
import { withAssemblyShaped } from "./asm/lines.ts";
import type { Compilation } from "./compilation.ts";
import { headerNamed, headerNames } from "./library-scope.ts";
import { isCopyOf } from "./own-header.ts";
import { isSlipFor } from "./spelling.ts";

export interface Unit {
  file: SourceFile;
  cpp: boolean;
  tokens: Token[];
  included: Set<SourceFile>;
}

/** Whether the rest of a file means the same without a directive that failed, but for the names in that line. */
function isDispensable({ code }: Diagnostic, line: Token[]): boolean {
  const header = /(\w+) \. h\b/.exec(
    line
      .map(({ text }) => text.replace(/^"(\w+)\./, "$1 . "))
      .join(" ")
      .toLowerCase(),
  );
  if (!header)
    return (
      code === "macro-bad-parameters" || (code === "unknown-directive" && isSlipFor(line[0].text, "define"))
    );
  // The library's names are found without their headers.
  const isMistyped = ["include-not-found", "include-without-name", "unknown-directive"].includes(code);
  const isOwn = code === "include-not-found" && line[1].kind === "string";
  return isMistyped && !isOwn && headerNames().some((name) => isSlipFor(`${header[1]}.h`, name));
}

export function readUnit(compilation: Compilation, sources: Sources, file: SourceFile, cpp: boolean): Unit {
  const { library, budget, warnings, errors, assumedHeaders } = compilation;
  const included = new Set<SourceFile>();
  function open(name: string, at: Token, angled: boolean): SourceFile | ReadonlyMap<string, Macro> {
    const header = headerNamed(normalName(name));
    // Turbo C has neither of these, so a program may have its own.
    const isMicrosofts = header === WINDOWS_HEADER || header === MICROSOFT_GRAPH_HEADER;
    // A path that the program spells out, as in <c:\game\graphics.h>, may lead to a file of its own.
    const isLibrarys = angled && !isMicrosofts && !/:/.test(name);
    const found = header && isLibrarys ? undefined : sources.find(name);
    const local = header && found && isCopyOf(header, found) ? undefined : found;
    if (local) included.add(local);
    if (local) return local;
    if (!header) fail(at, ...(refusalOf(normalName(name)) ?? ["include-not-found", name]));
    if (!cpp && /stream|iomanip/.test(header)) fail(at, "header-needs-cpp", name);
    if (!/\.h$/i.test(name)) warnings.add(at, "later-header-name", header);
    // Headers never see the program's macros, and this is the one that has to.
    if (header === "assert.h" && preprocessor.macros.has("NDEBUG")) return library.include(NO_ASSERT_HEADER);
    if (header === WINDOWS_HEADER) compilation.isForWindows = true;
    if (isMicrosofts) for (const macro of CLOCK_MACROS) preprocessor.macros.delete(macro);
    return library.include(header);
  }
  function recover(thrown: unknown, line: Token[]): void {
    const error = errors.caught(thrown);
    const isHere = error.file === line[0].file.name && error.line === line[0].line;
    if (!isHere || !isDispensable(error, line)) throw thrown;
    errors.keep(error);
    if (line[1]?.kind === "name") errors.spoil(line[1].text);
  }
  function refuseCall(at: Token, ...message: Message): void {
    errors.add(at, ...message);
    errors.spoilLine(at);
  }
  function nowarn(at: Token, code: string): void {
    if (isCode(code)) warnings.off.add(code);
    else warnings.add(at, "unknown-warning", code);
  }
  const watcomCode = (at: Token): void => warnings.add(at, "foreign-name", "#pragma aux", "flat");
  const preprocessor: Preprocessor = new Preprocessor(
    { open, recover, refuseCall, nowarn, watcomCode, constant: (name) => library.includedConstant(name) },
    budget,
    cpp,
  );
  for (const header of assumedHeaders) preprocessor.adopt(library.include(header));
  const read: Token[] = [];
  preprocessor.read(file, read);
  compilation.macros.push(preprocessor.macros);
  const tokens = withoutInvalid(withAssemblyShaped(read, warnings), errors);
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
