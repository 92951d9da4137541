/** What is wrong with text that is no token, and what was probably meant. */

import { fail } from "../messages/diagnostics.ts";
import type { Errors } from "../messages/errors.ts";
import type { Message } from "../messages/table.ts";
import { lookAlikeMessage } from "./damage/look-alikes.ts";
import { type Token, tokenize } from "./tokenize.ts";

/** A lone quote is a closing one if what follows a value comes after it, and no value could start where it is. */
function isClosingQuote(tokens: Token[], index: number): boolean {
  const { kind, text, first } = tokens[index];
  if (kind !== "invalid" || first || !/^["']\s*([),;]|<<)/.test(text)) return false;
  return !/^([(,={[]|[=!]=|<<|return|case)$/.test(tokens[index - 1].text);
}

function describeInvalid({ text }: Token): Message {
  if (text === "/*") return ["unclosed-comment"];
  if (text[0] === '"' || text[0] === "'") {
    return ["unclosed-quote", text[0], text.match(/[“”‘’]/)?.[0] ?? "", text.includes(`\\${text[0]}`)];
  }
  return lookAlikeMessage(text) ?? ["stray-character", text.codePointAt(0) ?? 0];
}

/** What ends a statement or opens a block at the end of a line, perhaps before a comment. */
const LINE_ENDING = /[)\s]*([;{][\s;{}]*)?(\/[/*].*)?$/;
/** A line is searched for its ending only this far back. */
const MAX_ENDING = 200;

/** The text that keeps the statements around an invalid token apart, as they were meant. */
function mended({ text }: Token, message: Message): string {
  if (message[0] === "look-alike-character") return /["']/.test(message[3]) ? "" : message[3];
  if (message[0] === "unopened-quote") return `0 ${text.slice(1)}`;
  if (message[0] !== "unclosed-quote") return "";
  const rest = text[0] === "'" ? text.replace(/^'\\?.?/, "") : LINE_ENDING.exec(text.slice(-MAX_ENDING))?.[0];
  return `0 ${rest}`;
}

/** Reports the first invalid token of each line, and gives tokens that the parser can go on with. */
export function withoutInvalid(tokens: Token[], errors: Errors): Token[] {
  if (!tokens.some(({ kind }) => kind === "invalid")) return tokens;
  /** The line after one that ends within a string, on which that string probably goes on. */
  let continued = 0;
  const lineOf = ({ file, line }: Token): string => `${line} ${file.name}`;
  const closing = new Set(tokens.filter((_, i) => isClosingQuote(tokens, i)));
  const unopenedLines = new Set([...closing].map(lineOf));
  return tokens.flatMap((token) => {
    if (token.kind !== "invalid") return token;
    const message: Message = closing.has(token) ? ["unopened-quote", token.text[0]] : describeInvalid(token);
    // The `\` of `printf(Hi\n");` is stray only for want of the quote.
    if (message[0] === "stray-character" && unopenedLines.has(lineOf(token))) return [];
    // All that follows is lost, and with it whatever the rest of the program needs.
    if (message[0] === "unclosed-comment") fail(token, ...message);
    const isOpenString = token.text[0] === '"';
    if (!isOpenString || token.line !== continued) errors.add(token, ...message);
    errors.spoilLine(token);
    if (isOpenString && !/[;{})]\s*$|\/[/*]/.test(token.text.slice(-MAX_ENDING))) continued = token.line + 1;
    return [...tokenize({ name: "", text: mended(token, message) })]
      .filter(({ kind }) => kind !== "invalid")
      .map(({ kind, text }, i) => ({ ...token, kind, text, first: token.first && i === 0 }));
  });
}
