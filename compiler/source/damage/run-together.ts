/** Lines that have run together after an `#include`, which takes all the rest of its line. */

import { type Token, tokenize } from "../tokenize.ts";
import { codeOf } from "./code.ts";

const INCLUDE = /^\s*#\s*include\s*(<[^>]*>|"[^"]*")/;
const DIRECTIVE = /^(include|define|undef|if|ifdef|ifndef|elif|else|endif|pragma)$/;
/** After these, a type's name goes on. */
const ADJECTIVE = /^(unsigned|signed|const|struct|sizeof|defined)$/;
const NESTING: Readonly<Record<string, number>> = { "(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1 };
const INDENT = "    ";

/** The index after the directive whose `#` is at `start`. */
function directiveEnd(tokens: Token[], start: number): number {
  const name = tokens[start + 1].text;
  if (name === "else" || name === "endif") return start + 2;
  if (/^(undef|ifn?def)$/.test(name) || (name === "include" && tokens[start + 2]?.kind === "string"))
    return start + 3;
  let at = start + 3;
  const skipPast = (text: string): void => {
    while (at < tokens.length && tokens[at++].text !== text);
  };
  if (name === "include") skipPast(">");
  if (name === "include") return at;
  if (name === "define" && tokens[at]?.text === "(" && !tokens[at].spaced) skipPast(")");
  // A body ends where a name follows a whole value.
  const body = name === "define" ? at : --at;
  for (let depth = 0; at < tokens.length && !isDirective(tokens, at); at++) {
    const [last, { kind, text, spaced }] = [tokens[at - 1], tokens[at]];
    const isWhole = last.kind === "symbol" ? /[)\]};]/.test(last.text) : !ADJECTIVE.test(last.text);
    if (at > body && depth === 0 && kind === "name" && spaced && isWhole) break;
    depth += NESTING[text] ?? 0;
  }
  return at;
}

function isDirective(tokens: Token[], at: number): boolean {
  return tokens[at].text === "#" && DIRECTIVE.test(tokens[at + 1]?.text);
}

/** A line for each directive and each statement. */
function apart(line: string): string {
  const tokens = [...tokenize({ name: "", text: line })];
  const lines: string[] = [];
  let [from, braces, brackets] = [0, 0, 0];
  const breakBefore = (at: number): void => {
    const to = at < tokens.length ? tokens[at].column - 1 : line.length;
    const piece = line.slice(from, to).trim();
    const depth = piece[0] === "#" ? 0 : braces - Number(/\{(\s*\/\*.*)?$/.test(piece));
    if (piece) lines.push(INDENT.repeat(Math.min(Math.max(depth, 0), 10)) + piece);
    from = to;
  };
  for (let at = 0; at < tokens.length; ) {
    if (isDirective(tokens, at)) {
      breakBefore(at);
      at = directiveEnd(tokens, at);
      breakBefore(at);
      continue;
    }
    const { text } = tokens[at++];
    if (text === "}" && brackets === 0) breakBefore(at - 1);
    if (text === "{" || text === "}") braces += NESTING[text];
    else brackets += NESTING[text] ?? 0;
    if (brackets === 0 && /^[;{}]$/.test(text) && !/^[;,]$/.test(tokens[at]?.text)) breakBefore(at);
  }
  breakBefore(tokens.length);
  return lines.join("\n");
}

export function withLinesApart(text: string): string {
  const lines = text.split("\n");
  const isRunTogether = (line: string): boolean => {
    const include = INCLUDE.exec(line);
    return include !== null && /^\s*[#a-z_]/i.test(codeOf(line.slice(include[0].length)));
  };
  if (!lines.some(isRunTogether)) return text;
  const code = codeOf(text).split("\n");
  return lines
    .map((line, i) => (code[i].includes("#") && isRunTogether(line) ? apart(line) : line))
    .join("\n");
}
