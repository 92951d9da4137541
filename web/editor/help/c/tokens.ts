/** C as it stands in the editor: any text has tokens, with its comments and directives left in place. */

export interface Token {
  kind: "name" | "number" | "string" | "comment" | "symbol";
  text: string;
  from: number;
  to: number;
  /** It is the first on its line. */
  first: boolean;
  /** Where the directive that it is part of starts. */
  directive?: number;
}

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

export const TYPE_WORDS = words("void char short int long float double signed unsigned");
export const TAG_WORDS = words("struct union class enum");
export const QUALIFIERS = words(
  "const volatile static extern register auto typedef inline virtual friend far near huge interrupt cdecl pascal",
);
export const CPP_WORDS = words(
  "class inline virtual friend new delete operator private protected public this",
);
export const KEYWORDS = new Set([
  ...TYPE_WORDS,
  ...TAG_WORDS,
  ...QUALIFIERS,
  ...CPP_WORDS,
  ...words("if else for while do switch case default break continue return goto sizeof asm"),
]);

const KINDS = ["comment", "string", "name", "number", "symbol"] as const;
/** A group for each of `KINDS`. An unclosed string ends with its line, and an unclosed comment with the text. */
const TOKEN =
  /(\/\/.*|\/\*[\s\S]*?(?:\*\/|$))|("(?:\\[ \t]*\n|\\.|[^"\n])*"?|'(?:\\.|[^'\n])*'?)|([A-Za-z_$][\w$]*)|(\.?\d[\w.]*)|(->|::|\.\.\.|[=!<>]=|\S)/g;

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let directive: number | undefined;
  for (const match of text.matchAll(TOKEN)) {
    const before = tokens.at(-1);
    const from = match.index;
    const first = !before || text.slice(before.to, from).includes("\n");
    if (first && before?.text !== "\\") directive = match[0] === "#" ? from : undefined;
    const kind = KINDS[match.findLastIndex(Boolean) - 1];
    tokens.push({ kind, text: match[0], from, to: from + match[0].length, first, directive });
  }
  return tokens;
}

export const isIdentifier = (token: Token | undefined): boolean =>
  token?.kind === "name" && !KEYWORDS.has(token.text);

/** The index of the last token that starts before a position, or -1. */
export function indexBefore(tokens: Token[], position: number): number {
  let [low, high] = [0, tokens.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (tokens[middle].from < position) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** 1 for a bracket that opens, -1 for one that closes. */
export function depthChange({ text }: Token): number {
  if (text === "(" || text === "[" || text === "{") return 1;
  return text === ")" || text === "]" || text === "}" ? -1 : 0;
}
