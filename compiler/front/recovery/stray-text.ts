/** Text between a file's functions that is not C at all: a title, a name, or output that was pasted in. */

import { startsType } from "../declarations/specifiers.ts";
import type { Parser } from "../parser.ts";
import { functionHead } from "./skipping.ts";

/** How many tokens the rest of the line has, or 0 if it has a `;` or a brace, which text seldom has. */
function plainLength(p: Parser): number {
  let length = 0;
  do {
    if (/^[;{}]$/.test(p.peek(length++).text)) return 0;
  } while (!p.peek(length).first && p.peek(length).kind !== "end");
  return length;
}

/** Whether the line that starts here is text. A line that could be a faulty declaration is not. */
function isText(p: Parser): boolean {
  const { first, macro, kind, text } = p.peek();
  const length = first && !macro && !startsType(p) ? plainLength(p) : 0;
  // A directive with a slip before it is not to be removed.
  if (length === 0 || (length > 1 && p.is("#", 1) && p.isName(2))) return false;
  if (kind !== "name") return !["*", "(", "~", "::"].includes(text);
  if (!p.isName() || p.lookUp(p.peek(), false) || text === "include" || text === "define") return false;
  // The word may be a type that is unknown, or a name whose `int` is left out.
  let ahead = 1;
  while (p.is("*", ahead) || p.is("&", ahead)) ahead++;
  if (ahead < length && startsType(p, ahead)) return false;
  const hasName = p.isName(ahead) && !startsType(p, ahead);
  if (hasName) ahead++;
  const endsLine = hasName && ahead === length;
  return !endsLine && !/^([,;=([{]|::)$/.test(p.peek(ahead).text);
}

/** Reports and steps over lines of text, if there are any here. They get one error together. */
export function skipStrayText(p: Parser): boolean {
  if (p.inLibrary || !isText(p)) return false;
  p.report(p.peek(), "stray-text");
  do p.position += plainLength(p);
  while (!p.isAtEnd && !startsType(p) && !functionHead(p) && plainLength(p) > 0);
  return true;
}
