/** What the text of a program that includes windows.h says about the Windows that it was written for. */

import { gbkFromUnicode } from "../../machine/io.ts";
import type { Token } from "./tokenize.ts";

const INT_MAX = 32767;

/**
 * Whether its blocks and frames are two cells wide, as on Chinese Windows. They are, unless it chooses another
 * code page or has a character that GBK lacks.
 */
export function hasWideBlocks(tokens: Token[]): boolean {
  const text = tokens.flatMap(({ kind, text }) => (kind === "string" ? text : [])).join("");
  if (!/[\u2190-\u2199\u2460-\u26ff]/.test(text) || /\bchcp\s+(?!936)\d/i.test(text)) return false;
  return [...text].every((each) => each < "\x80" || gbkFromUnicode(each.charCodeAt(0)) !== undefined);
}

/** The numbers that are compared or stored as if an `int` had 32 bits. */
export function largeNumbers(tokens: Token[]): Token[] {
  return tokens.filter(
    ({ text }, i) =>
      /^[1-9]\d{4,}$/.test(text) && Number(text) > INT_MAX && /^([<>]|[<>=!+-]?=)$/.test(tokens[i - 1]?.text),
  );
}
