/** Text to preprocessing tokens. A fault becomes an `invalid` token, which matters only if `#if` keeps it. */

import type { Place, SourceFile } from "../messages/diagnostics.ts";
import { nestedCommentEnd } from "./nested-comments.ts";

export interface Token extends Place {
  kind: "name" | "number" | "string" | "character" | "symbol" | "invalid" | "end";
  text: string;
  /** It is the first on its line. */
  first: boolean;
  /** White space comes before it. */
  spaced: boolean;
  /** It was met inside its own macro, and is never expanded. */
  painted: boolean;
  /** The macro whose body it comes from, or "". */
  macro: string;
  /** It is an `enum` under `#pragma option -b-`. */
  isShortEnum?: boolean;
}

const NAME = /[A-Za-z_$][\w$]*/y;
const NUMBER = /0[xX]\w*|\.?\d(?:[eE][+-]|[\w.])*/y;
const SYMBOL = /\.\.\.|<<=|>>=|::|->|\+\+|--|<<|>>|&&|\|\||##|[-+*/%&|^<>=!]=|[-+*/%&|^<>=!~?:;,.(){}[\]#]/y;
/** The last two are how a Windows no-break space looks when its file is read as code page 437. */
const ODD_SPACE = /[\s\u200b-\u200d\u2060\0áÿ]/;

/** Joins lines that end in a backslash, and says where each line of the file starts in the result. */
function splice(source: string): { text: string; starts: number[] } {
  const starts: number[] = [];
  let length = 0;
  const lines = source.split("\n").map((line) => {
    const trimmed = line.trimEnd();
    const kept = trimmed.endsWith("\\") ? trimmed.slice(0, -1) : `${line}\n`;
    starts.push(length);
    length += kept.length;
    return kept;
  });
  return { text: lines.join(""), starts };
}

function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

function quotedEnd(text: string, open: number): number {
  for (let at = open + 1; at < text.length && text[at] !== "\n"; at++) {
    if (text[at] === text[open]) return at + 1;
    if (text[at] === "\\") at++;
  }
  return 0;
}

function scan(text: string, at: number): [Token["kind"], number] {
  const character = text[at];
  if (character === '"' || character === "'") {
    const end = quotedEnd(text, at);
    if (end) return [character === '"' ? "string" : "character", end];
    return ["invalid", text.indexOf("\n", at) < 0 ? text.length : text.indexOf("\n", at)];
  }
  let end = matchEnd(NAME, text, at);
  if (end) return ["name", end];
  end = matchEnd(NUMBER, text, at);
  if (end) return ["number", end];
  end = matchEnd(SYMBOL, text, at);
  if (end) return ["symbol", end];
  return ["invalid", at + String.fromCodePoint(text.codePointAt(at) ?? 0).length];
}

export function* tokenize(file: SourceFile): Generator<Token, void> {
  const { text, starts } = splice(file.text);
  let line = 1;
  let first = true;
  let spaced = false;
  const token = (kind: Token["kind"], at: number, end: number): Token => {
    while (line < starts.length && starts[line] <= at) line++;
    const column = at - starts[line - 1] + 1;
    return { kind, text: text.slice(at, end), file, line, column, first, spaced, painted: false, macro: "" };
  };
  for (let at = 0; at < text.length; ) {
    const character = text[at];
    if (character === " " || ((character < " " || character > "~") && ODD_SPACE.test(character))) {
      first ||= character === "\n";
      at++;
    } else if (character === "/" && text[at + 1] === "/") {
      const end = text.indexOf("\n", at);
      at = end < 0 ? text.length : end;
    } else if (character === "/" && text[at + 1] === "*") {
      const end = file.nestsComments ? nestedCommentEnd(text, at) : text.indexOf("*/", at + 2);
      if (end < 0) return yield token("invalid", at, at + 2);
      at = end + 2;
    } else {
      // Turbo C's wide characters are plain ones, so the L of `L'a'` and `L"a"` says nothing.
      if (character === "L" && (text[at + 1] === "'" || text[at + 1] === '"')) at++;
      const [kind, end] = scan(text, at);
      yield token(kind, at, end);
      first = spaced = false;
      at = end;
      continue;
    }
    spaced = true;
  }
}
