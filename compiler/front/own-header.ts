/** Tells a program's own header from a copy of a compiler's that has the same name. */

import type { SourceFile } from "../messages/diagnostics.ts";
import { type Token, tokenize } from "../source/tokenize.ts";
import { libraryNames } from "./library-scope.ts";

/** Copies of these come with many projects, and are full of what only the real compilers understand. */
const OFTEN_COPIED = /^(graphics|winbgim|conio|dos|bios|stdio|stdlib|iostream)\.h$/;
/** What the headers of Borland, Microsoft and MinGW mark their functions with. */
const COMPILERS_WORDS = /\b(_Cdecl|_CType|_FARFUNC|_CRTIMP|__MINGW\w+)\b/;

/** The names before a `(` that lie outside all braces, brackets and directives. */
function functionsIn(file: SourceFile): string[] {
  const names: string[] = [];
  let depth = 0;
  let inDirective = false;
  let last: Token | undefined;
  for (const token of tokenize(file)) {
    const { text, first } = token;
    if (first) inDirective = text === "#";
    if (inDirective) continue;
    if (text === "(" && depth === 0 && last?.kind === "name") names.push(last.text);
    // The braces of `extern "C"` do not count.
    if (text === "(" || (text === "{" && last?.kind !== "string")) depth++;
    else if (text === ")" || text === "}") depth = Math.max(0, depth - 1);
    last = token;
  }
  return names;
}

/** It is a copy if it is written as compilers' headers are, or if most of its functions are the library's. */
export function isCopyOf(header: string, file: SourceFile): boolean {
  if (!OFTEN_COPIED.test(header)) return false;
  if (COMPILERS_WORDS.test(file.text) || header === "iostream.h") return true;
  const known = new Set(libraryNames());
  const names = functionsIn(file);
  return names.filter((name) => known.has(name)).length > names.length / 2;
}
