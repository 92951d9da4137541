/** Source files to a linked tree, trying again where a beginner's program can be read another way. */

import { callMain } from "./front/check/call-main.ts";
import { Compilation } from "./front/compilation.ts";
import { MissingMacros } from "./front/library-scope.ts";
import { translationUnit } from "./front/parse/declarations.ts";
import { Parser } from "./front/parse/parser.ts";
import { bodyOf, type Linked, link } from "./link/link.ts";
import { CompileError, fail, type SourceFile } from "./messages/diagnostics.ts";
import { hasChinese } from "./source/encoding.ts";
import { Budget } from "./source/macros.ts";
import { readUnit, type Sources, type Unit } from "./source/sources.ts";
import type { Token } from "./source/tokenize.ts";
import { Scope } from "./tree/scope.ts";

export interface Translation {
  compilation: Compilation;
  linked: Linked;
  /** The files that went into it, the main one first. */
  files: SourceFile[];
}

/** The result, or the reason why there is none. */
function attempt<Result>(work: () => Result): Result | CompileError {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof CompileError) return thrown;
    throw thrown;
  }
}

function comesBefore({ diagnostics: [a] }: CompileError, { diagnostics: [b] }: CompileError): boolean {
  return a.file === b.file && (a.line < b.line || (a.line === b.line && a.column < b.column));
}

/** With the other source files if they fit, and otherwise alone. */
export function translate(sources: Sources): Translation {
  const budget = new Budget();
  const others = sources.others();
  const whole = attempt(() => inEitherLanguage(sources, others, budget));
  if (!(whole instanceof CompileError)) return whole;
  const alone = others.length > 0 ? attempt(() => inEitherLanguage(sources, [], budget)) : whole;
  if (alone instanceof CompileError) throw whole;
  return alone;
}

function isCpp({ name }: SourceFile): boolean {
  return /\.(cpp|cc|cxx|c\+\+)$/i.test(name);
}

/** A file that is not named as C++ is read as C, and as C++ if that fails. The attempt that got further is blamed. */
function inEitherLanguage(sources: Sources, others: string[], budget: Budget): Translation {
  const { main } = sources;
  const asNamed = attempt(() => withMacros(sources, others, budget, false));
  if (!(asNamed instanceof CompileError)) return asNamed;
  if (budget.isSpent || (isCpp(main) && others.length === 0)) throw asNamed;
  const asCpp = attempt(() => withMacros(sources, others, budget, true));
  if (asCpp instanceof CompileError) {
    const isCpp = /\b(class\s+\w+|cout|cin|iostream|fstream|namespace)\b/.test(main.text);
    throw comesBefore(asNamed, asCpp) || (isCpp && !comesBefore(asCpp, asNamed)) ? asCpp : asNamed;
  }
  const [{ file, line, column }] = asNamed.diagnostics;
  if (/\.c$/i.test(file)) {
    asCpp.compilation.warnings.add({ file: sources.file(file), line, column }, "cpp-in-c-file");
  }
  return asCpp;
}

/** Reads the files again each time that they turn out to use a macro whose header they do not include. */
function withMacros(sources: Sources, others: string[], budget: Budget, allCpp: boolean): Translation {
  const assumed = new Map<string, Token>();
  for (;;) {
    try {
      budget.restart();
      const compilation = new Compilation(budget, allCpp || isCpp(sources.main));
      for (const [header, name] of assumed)
        compilation.warnings.add(name, "missing-include", name.text, header);
      const read = (file: SourceFile): Unit =>
        readUnit(compilation, sources, file, allCpp || isCpp(file), assumed.keys());
      return parse(compilation, unitsOf(sources, others, read));
    } catch (thrown) {
      if (!(thrown instanceof MissingMacros)) throw thrown;
      const { header, name } = thrown;
      if (assumed.has(header)) fail(name, "undeclared", name.text, "", false);
      assumed.set(header, name);
    }
  }
}

/** The main file, and the others that are neither included nor programs of their own. */
function unitsOf(sources: Sources, others: string[], read: (file: SourceFile) => Unit): Unit[] {
  const first = read(sources.main);
  const hasMain = ({ text }: SourceFile): boolean => /^[ \t\w]{0,40}\bmain\s*\(/m.test(text);
  const lacksMain = !first.tokens.some(({ text }) => text === "main");
  const candidates = others.map((name) => sources.file(name)).filter((file) => !first.included.has(file));
  const units = candidates.filter((file) => lacksMain || !hasMain(file)).map(read);
  return [first, ...units.filter(({ file }) => !units.some(({ included }) => included.has(file)))];
}

/** Whether the fault is about a name that also appears outside every function's body. */
function mayBeDeclaredLater({ diagnostics: [{ code, subjects }] }: CompileError, units: Unit[]): boolean {
  if (code !== "undeclared") return code === "abstract-class";
  const [name] = subjects;
  return units.some(({ tokens }) => {
    let depth = 0;
    return tokens.some(({ text }, i) => {
      if (text === "{" && (depth > 0 || /^(\)|;|const)$/.test(tokens[i - 1]?.text))) depth++;
      else if (text === "}" && depth > 0) depth--;
      return depth === 0 && text === name;
    });
  });
}

function parse(compilation: Compilation, units: Unit[]): Translation {
  compilation.chinese = units.some(({ tokens }) =>
    tokens.some(({ kind, text }) => kind === "string" && hasChinese(text)),
  );
  const files = [...new Set(units.flatMap(({ file, included }) => [file, ...included]))];
  const parsers = units.map(({ file, tokens, cpp }) =>
    Parser.of(compilation, file, tokens, new Scope("file", compilation.library.scope), cpp),
  );
  const outside = attempt(() => parsers.forEach(translationUnit));
  // Bodies are parsed last, but a fault in one is reported first if it comes first. It may be the other's cause.
  const inside = attempt(() => {
    for (const routine of compilation.definitions) bodyOf(routine);
  });
  if (inside instanceof CompileError && !(outside && mayBeDeclaredLater(inside, units))) throw inside;
  if (outside) throw outside;
  const main = compilation.routines.get("main")?.find(({ body }) => body);
  if (!main) fail({ file: units[0].file, line: 1, column: 1 }, "no-main");
  return { compilation, files, linked: link(compilation, main, callMain(parsers[0], main)) };
}
