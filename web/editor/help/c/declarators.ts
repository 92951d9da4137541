/** The parts of one declaration, read leniently: a half-typed one ends where it stops making sense. */

import { depthChange, isIdentifier, QUALIFIERS, TAG_WORDS, type Token, TYPE_WORDS } from "./tokens.ts";

export interface Declarator {
  /** The index of the name's token. */
  at: number;
  name: string;
  /** The class before `::`. */
  owner?: string;
  /** The tokens of each parameter, if brackets follow the name. */
  parameters?: Token[][];
  /** The index of what follows it. */
  end: number;
}

/** Tokens as they were written, on one line. */
export function spell(tokens: Token[]): string {
  return tokens.map(({ text, from }, i) => (i > 0 && tokens[i - 1].to < from ? ` ${text}` : text)).join("");
}

/** The index after the bracket that closes the one at `open`. A `;` ends brackets that were left open. */
export function skipBrackets(tokens: Token[], open: number): number {
  let depth = 0;
  for (let i = open; i < tokens.length; i++) {
    if (tokens[i].text === ";" || (tokens[i].text === "{" && tokens[open].text !== "{")) return i;
    depth += depthChange(tokens[i]);
    if (depth === 0) return i + 1;
  }
  return tokens.length;
}

/** The index of the `,` or `;` that ends an expression, or of a type that starts the next line. */
export function skipValue(tokens: Token[], from: number): number {
  let i = from;
  while (i < tokens.length && !/^[,;})]$/.test(tokens[i].text) && !startsLineWithType(tokens, i))
    i = depthChange(tokens[i]) > 0 ? skipBrackets(tokens, i) : i + 1;
  return i;
}

export function startsLineWithType(tokens: Token[], index: number): boolean {
  const [token, next] = [tokens[index], tokens[index + 1]];
  const isOwnType = isIdentifier(token) && isIdentifier(next) && !next.first;
  return (
    token.first && (isOwnType || [TYPE_WORDS, TAG_WORDS, QUALIFIERS].some((words) => words.has(token.text)))
  );
}

export function splitAtCommas(tokens: Token[]): Token[][] {
  const parts: Token[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    depth += depthChange(token);
    if (depth === 0 && token.text === ",") parts.push([]);
    else parts[parts.length - 1].push(token);
  }
  return parts.filter((part) => part.length > 0);
}

export function declarator(tokens: Token[], from: number): Declarator | undefined {
  const text = (index: number): string => tokens[index]?.text ?? "";
  const isPointer = (index: number): boolean => /^[*&]$/.test(text(index)) || QUALIFIERS.has(text(index));
  let i = from;
  let depth = 0;
  for (; isPointer(i) || (text(i) === "(" && isPointer(i + 1)); i++) if (text(i) === "(") depth++;
  const owner = text(i + 1) === "::" ? text(i) : undefined;
  if (owner) i += 2;
  const start = i;
  if (text(i) === "~") i++;
  const at = i;
  if (text(i) === "operator") {
    i += 2;
    while (i < tokens.length && !/^[(;{]$/.test(text(i))) i++;
  } else if (isIdentifier(tokens[i])) i++;
  else return undefined;
  const name = spell(tokens.slice(start, i));
  let parameters: Token[][] | undefined;
  if (text(i) === "(") {
    const end = skipBrackets(tokens, i);
    parameters = splitAtCommas(tokens.slice(i + 1, text(end - 1) === ")" ? end - 1 : end));
    i = end;
  }
  for (;;) {
    if (text(i) === "(" || text(i) === "[") i = skipBrackets(tokens, i);
    else if (text(i) === ")" && depth-- > 0) i++;
    else if (text(i) === "const" && parameters && !tokens[i].first) i++;
    else return { at, name, owner, parameters, end: i };
  }
}
