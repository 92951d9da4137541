/** One choice of source files to a linked tree, in whichever language they turn out to be. */

import { Compilation } from "./front/compilation.ts";
import { translationUnit } from "./front/declarations/declarations.ts";
import { callMain } from "./front/expressions/call-main.ts";
import { MissingMacros } from "./front/library-scope.ts";
import { Parser } from "./front/parser.ts";

import { readUnit, type Unit } from "./front/unit.ts";
import { bodyOf, type Linked, link } from "./link/link.ts";
import { CompileError, type Diagnostic, fail, type SourceFile } from "./messages/diagnostics.ts";
import { byPosition } from "./messages/errors.ts";
import { isAsmFault } from "./messages/words/assembly.ts";
import { argvOf } from "./source/command-line.ts";
import { hasChinese, unshowableIn } from "./source/encoding.ts";
import { Budget } from "./source/macros.ts";
import { spareCommentEnd } from "./source/nested-comments.ts";
import { hasMain, type Sources } from "./source/sources.ts";
import type { Token } from "./source/tokenize.ts";
import { hasWideBlocks, largeNumbers } from "./source/windows-dialect.ts";
import { Scope } from "./tree/scope.ts";

export interface Translation {
  compilation: Compilation;
  linked: Linked;
  /** The files that went into it, the main one first. */
  files: SourceFile[];
}

/** Why there is no translation. */
export interface Refusal {
  errors: Diagnostic[];
  /** How far it came. */
  compilation: Compilation;
  /** All of it was understood, and something that it uses is missing. */
  atLink: boolean;
}

function isCpp({ name }: SourceFile): boolean {
  return /\.(cpp|cc|cxx|c\+\+)$/i.test(name);
}

/** The main file with `modules`. If they do not build, and do once their comments nest, they were written so. */
export function translate(sources: Sources, modules: string[]): Translation | Refusal {
  const plain = inEitherLanguage(sources, modules);
  if ("linked" in plain || plain.atLink) return plain;
  const spareEnds = sources.opened.flatMap((file) => spareCommentEnd(file) ?? []);
  if (spareEnds.length === 0) return plain;
  for (const { file } of spareEnds) file.nestsComments = true;
  const nested = inEitherLanguage(sources, modules);
  if ("linked" in nested) {
    for (const at of spareEnds)
      if (nested.files.includes(at.file)) nested.compilation.warnings.add(at, "nested-comments");
    return nested;
  }
  for (const { file } of spareEnds) file.nestsComments = false;
  return plain;
}

/** A file that is not named as C++ is read as C, and as C++ if that fails. */
function inEitherLanguage(sources: Sources, modules: string[]): Translation | Refusal {
  const budget = new Budget();
  const asNamed = translateAs(sources, modules, budget, false);
  if ("linked" in asNamed || budget.isSpent || (isCpp(sources.main) && modules.length === 0)) return asNamed;
  const asCpp = translateAs(sources, modules, budget, true);
  if ("errors" in asCpp) {
    const looksLikeCpp = /\b(class\s+\w+|cout|cin|iostream|fstream|namespace)\b/.test(sources.main.text);
    const lead = byProgress(asCpp, asNamed);
    return lead > 0 || (lead === 0 && looksLikeCpp) ? asCpp : asNamed;
  }
  const [{ file, line, column }] = asNamed.errors;
  if (/\.c$/i.test(file))
    asCpp.compilation.warnings.add({ file: sources.file(file), line, column }, "cpp-in-c-file");
  return asCpp;
}

/** Above 0 if `a` understood more: it came to linking, or the first error that only one of them has is `b`'s. */
function byProgress(a: Refusal, b: Refusal): number {
  if (a.atLink !== b.atLink) return a.atLink ? 1 : -1;
  for (const [i, ofA] of a.errors.entries()) {
    const ofB = b.errors[i];
    if (!ofB) return -1;
    if (ofA.file !== ofB.file) return 0;
    if (byPosition(ofA, ofB) !== 0) return byPosition(ofA, ofB);
  }
  return b.errors.length - a.errors.length;
}

/** It starts again each time that the files turn out to use a macro whose header they do not include. */
function translateAs(
  sources: Sources,
  modules: string[],
  budget: Budget,
  allCpp: boolean,
  assumed: ReadonlyMap<string, Token> = new Map(),
): Translation | Refusal {
  budget.restart();
  const compilation = new Compilation(budget, allCpp || isCpp(sources.main), sources.nowarn);
  const { errors, warnings } = compilation;
  for (const [header, name] of assumed) {
    compilation.assumedHeaders.add(header);
    warnings.add(name, "missing-include", name.text, header);
  }
  let units: Unit[] = [];
  let atLink = false;
  try {
    units = unitsOf(sources, modules, (file) => readUnit(compilation, sources, file, allCpp || isCpp(file)));
    const parser = parse(compilation, units, sources.args);
    if (!errors.any) {
      atLink = true;
      const main = compilation.routines.get("main")?.find(({ body }) => body);
      if (!main) fail({ file: sources.main, line: 1, column: 1 }, "no-main");
      const linked = link(compilation, main, callMain(parser, main));
      if (!settleAssembly(compilation, sources, linked)) atLink = false;
      const files = [...new Set(units.flatMap(({ file, included }) => [file, ...included]))];
      if (!errors.any) return { compilation, linked, files };
    } else settleAssembly(compilation, sources);
  } catch (thrown) {
    if (thrown instanceof MissingMacros)
      return translateAs(
        sources,
        modules,
        budget,
        allCpp,
        new Map([...assumed, [thrown.header, thrown.name]]),
      );
    if (!(thrown instanceof CompileError)) throw thrown;
    errors.keep(thrown.diagnostics[0]);
  }
  const order = units.flatMap(({ file, included }) => [...included, file]).map(({ name }) => name);
  return { errors: errors.sorted(order), compilation, atLink };
}

/**
 * A bad instruction is an error in a function that may run, and only a warning in one that `main` cannot reach.
 * Without `linked`, any may run. Returns whether there was no such error.
 */
function settleAssembly(compilation: Compilation, sources: Sources, linked?: Linked): boolean {
  const { definitions, errors, warnings } = compilation;
  const { failures } = errors;
  for (const routine of definitions) {
    const faults = routine.body?.assembly?.faults ?? [];
    if (!linked || linked.routines.has(routine)) for (const fault of faults) errors.keep(fault);
    else if (faults[0] && isAsmFault(faults[0].code)) {
      const [{ file, line, column, subjects }] = faults;
      const at = { file: sources.file(file), line, column };
      warnings.add(at, "asm-never-runs", routine.name, faults[0].code, ...subjects);
    }
  }
  return errors.failures === failures;
}

/** The main file, and the modules that are neither included nor programs of their own. */
function unitsOf(sources: Sources, modules: string[], read: (file: SourceFile) => Unit): Unit[] {
  const first = read(sources.main);
  // Its `main` may come from a file that it includes, or from a macro.
  const lacksMain = !first.tokens.some(({ text }) => text === "main");
  const candidates = modules.map((name) => sources.file(name)).filter((file) => !first.included.has(file));
  const units = candidates.filter(({ text }) => lacksMain || !hasMain(text)).map(read);
  return [first, ...units.filter(({ file }) => !units.some(({ included }) => included.has(file)))];
}

/** Reads every file's declarations, and then the functions' bodies. Returns the main file's parser. */
function parse(compilation: Compilation, units: Unit[], args: string): Parser {
  const { errors } = compilation;
  compilation.chinese = units.some(({ tokens }) =>
    tokens.some(({ kind, text }) => kind === "string" && hasChinese(text)),
  );
  if (compilation.isForWindows) {
    const tokens = units.flatMap((unit) => unit.tokens);
    compilation.chinese ||= hasWideBlocks(tokens);
    for (const large of largeNumbers(tokens)) compilation.warnings.add(large, "windows-int", large.text);
  }
  for (const token of units.flatMap(({ tokens }) => tokens.filter(({ kind }) => kind === "string"))) {
    const lost = unshowableIn(token.text, compilation.chinese);
    if (lost === undefined) continue;
    compilation.warnings.add(token, "unshowable-character", lost.codePointAt(0) ?? 0);
    break;
  }
  compilation.chinese ||= hasChinese(args);
  compilation.argv = argvOf(args, compilation.chinese);
  const parsers = units.map(({ file, tokens, cpp }) =>
    Parser.of(compilation, file, tokens, new Scope("file", compilation.library.scope), cpp),
  );
  compilation.fileScopes.push(...parsers.map(({ scope }) => scope));
  parsers.forEach(translationUnit);
  for (const routine of compilation.definitions) {
    try {
      const { failures } = errors;
      const isWhole = !bodyOf(routine)?.assembly?.faults.length;
      if (isWhole && errors.failures === failures && !compilation.unbalanced.has(routine))
        compilation.sound.push(routine);
    } catch (thrown) {
      errors.keep(errors.caught(thrown));
    }
  }
  return parsers[0];
}
