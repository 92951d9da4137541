/** Finds where a piece of a program ends without parsing it. Nothing here relies on its being right. */

import { Limit } from "../../messages/diagnostics.ts";
import type { Token } from "../../source/tokenize.ts";
import type { Parser } from "../parser.ts";

const STATEMENT_WORDS = new Set(
  "if else for while do switch case default return break continue goto".split(" "),
);
const TAG_WORDS = new Set(["struct", "union", "class", "enum"]);
/** The most tokens before a function's `(`, and between its brackets. */
const MaxHead = { NAME: 12, PARAMETERS: Limit.PARAMETERS * 4 } as const;

/**
 * The function's name, if a line starts here as `type name(...) {` does. Without a type it could be a misspelt
 * `while`, so that counts only for `main`, or with `untyped` at the left margin.
 */
export function functionHead(p: Parser, ahead = 0, untyped = false): Token | undefined {
  const first = p.peek(ahead);
  if (
    !first.first ||
    (first.kind !== "name" && first.text !== "~") ||
    first.macro ||
    STATEMENT_WORDS.has(first.text)
  )
    return undefined;
  const isPrefix = ({ kind, text }: Token): boolean =>
    kind === "name" || ["*", "&", "::", "~"].includes(text);
  let open = ahead;
  while (open < ahead + MaxHead.NAME && isPrefix(p.peek(open))) open++;
  if (!p.is("(", open) || !p.isName(open - 1)) return undefined;
  if (open === ahead + 1 && first.text !== "main" && !(untyped && first.column === 1)) return undefined;
  let after = open;
  while (after < open + MaxHead.PARAMETERS && !/^[;{}]?$/.test(p.peek(after).text)) after++;
  return p.is("{", after) && (p.is(")", after - 1) || p.is("const", after - 1))
    ? p.peek(open - 1)
    : undefined;
}

/** How many tokens a function's body has, and whether a `}` of its own ends it rather than the next function. */
function measureBody(p: Parser, untyped: boolean): { length: number; isClosed: boolean } {
  let depth = 0;
  /** The depth outside the list of values that is open. A `;` ends a list that lacks its `}`. */
  let outsideList: number | undefined;
  let hasLocalClass = false;
  for (let length = 0; ; length++) {
    const { kind, text } = p.peek(length);
    if (kind === "end" || (!hasLocalClass && functionHead(p, length, untyped)))
      return { length, isClosed: false };
    if (p.cpp && TAG_WORDS.has(text))
      hasLocalClass ||= [1, 2].some((i) => p.is("{", length + i) || p.is(":", length + i));
    else if (text === "{") {
      if (p.is("=", length - 1)) outsideList ??= depth;
      depth++;
    } else if (text === ";" && outsideList !== undefined) depth = outsideList;
    else if (text === "}" && --depth <= 0) return { length: length + 1, isClosed: true };
    if (depth === outsideList) outsideList = undefined;
  }
}

/** Steps over a function's body. Returns false if its `}` is missing. */
export function skipBody(p: Parser): boolean {
  const { length, isClosed } = measureBody(p, false);
  if (!isClosed) p.compilation.budget.spend(p.peek(), length >> 4);
  p.position += isClosed ? length : measureBody(p, true).length;
  return isClosed;
}

/** Whether the `}` just read is indented further than the line that opens `body`, in a file that lacks a `{`. */
export function endsTooSoon(p: Parser, body: Parser): boolean {
  if (!p.lacksOpeningBrace) return false;
  let back = 0;
  while (back < body.position && !body.peek(-back).first) back++;
  return p.peek(-1).first && p.peek(-1).column > body.peek(-back).column;
}

export function skipRestOfBlock(p: Parser): void {
  for (let depth = 1; depth > 0 && !p.isAtEnd; ) {
    const { text } = p.next();
    depth += Number(text === "{") - Number(text === "}");
  }
}

/** Whether a `}` that closes nothing comes before the next function: what lies here was meant to be in a body. */
export function hasStrayBrace(p: Parser): boolean {
  let depth = 0;
  let ahead = 0;
  for (; depth >= 0 && p.peek(ahead).kind !== "end" && !functionHead(p, ahead); ahead++) {
    if (p.is("{", ahead)) depth++;
    if (p.is("}", ahead)) depth--;
  }
  p.compilation.budget.spend(p.peek(), ahead >> 4);
  return depth < 0;
}

export function skipToFunction(p: Parser): void {
  while (!p.isAtEnd && !functionHead(p)) p.next();
}

/** Whether a new statement must start here: at its keyword, or where a line that could end one is followed by a name. */
function startsAfresh(p: Parser): boolean {
  const { kind, text, first } = p.peek();
  if (kind !== "name") return false;
  const previous = p.peek(-1);
  const couldEnd =
    previous.kind === "symbol"
      ? [")", "]", "++", "--"].includes(previous.text)
      : previous.kind !== "name" || p.isName(-1);
  // An `#include <name.h>` that lacks its # ends its line too.
  const endsInclude = p.is(">", -1) && p.peek(-2).text === "h";
  return STATEMENT_WORDS.has(text) || (first && (couldEnd || endsInclude));
}

/**
 * Steps over the rest of a statement or declaration that began at `start`. It stops before a block that follows
 * a statement, since that can still be read; a declaration's braces belong to it.
 */
export function skipStatement(p: Parser, start: number, declares: boolean): void {
  const failedAt = p.position;
  let braces = 0;
  let brackets = 0;
  let isList = false;
  let isBody = false;
  for (p.position = start; !p.isAtEnd; ) {
    const isPast = p.position >= failedAt && p.position > start;
    if (isPast && braces === 0) {
      // A ; between brackets in the middle of a line ends nothing: it may belong to a mistyped `for`.
      if (p.is(";", -1) && (brackets <= 0 || p.peek().first)) return;
      if (p.is("}") || (isBody && p.is("}", -1))) return;
      if (p.is("{") && !declares && !p.is("=", -1)) return;
      if ((brackets <= 0 || STATEMENT_WORDS.has(p.peek().text)) && startsAfresh(p)) return;
    }
    if (isPast && functionHead(p) && (braces === 0 || !p.cpp || isBody)) return;
    if (braces === 0 && p.is("{")) [isList, isBody] = [p.is("=", -1), p.is(")", -1)];
    const { text } = p.next();
    if (text === "(" || text === "[") brackets++;
    else if (text === ")" || text === "]") brackets--;
    else if (text === "{") braces++;
    else if (text === "}") braces = Math.max(0, braces - 1);
    else if (text === ";" && isList) braces = 0;
  }
}

/** Steps over the `( ... )` of an `if`, a loop or a `switch`, which began at `start`. Either bracket may be missing. */
export function skipBrackets(p: Parser, start: number, semicolons: number): void {
  p.position = start;
  p.accept("(");
  for (let depth = 1, seen = 0; depth > 0 && !p.isAtEnd; ) {
    if (p.is("{") || p.is("}") || startsAfresh(p)) return;
    if (p.is(";") && ++seen > semicolons && (p.peek(1).first || p.is("}", 1) || p.is("else", 1))) return;
    const { text } = p.next();
    if (text === "(") depth++;
    else if (text === ")") depth--;
  }
}

/** Steps over the rest of a label, whose `:` may be missing or be a `;`. */
export function skipLabel(p: Parser, start: number): void {
  p.position = start + 1;
  while (!p.isAtEnd && !p.peek().first && !p.is("{") && !p.is("}")) {
    if (/^[:;]$/.test(p.next().text)) return;
  }
}
