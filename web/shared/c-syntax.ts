/** Just enough of C's syntax to colour it, without loading the editor. */

export interface Piece {
  text: string;
  /** Empty for plain text. */
  kind: string;
}

const KEYWORDS =
  "auto break case char class const continue default delete do double else enum extern far float for goto huge if " +
  "int interrupt long near new private protected public register return short signed sizeof static struct switch " +
  "this typedef union unsigned virtual void volatile while";

const PATTERNS = {
  comment: String.raw`/\*[^]*?(?:\*/|$)|//.*`,
  string: String.raw`"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?`,
  keyword: String.raw`#[ \t]*\w+|\b(?:${KEYWORDS.replaceAll(" ", "|")})\b`,
  number: String.raw`\b\d[\w.]*`,
};
const KINDS = Object.keys(PATTERNS);
const TOKENS = new RegExp(
  Object.values(PATTERNS)
    .map((pattern) => `(${pattern})`)
    .join("|"),
  "g",
);

export function colourLines(lines: string[]): Piece[][] {
  const source = lines.join("\n");
  const coloured: Piece[][] = [[]];
  function add(text: string, kind: string): void {
    for (const [index, part] of text.split("\n").entries()) {
      if (index > 0) coloured.push([]);
      if (part) coloured[coloured.length - 1].push({ text: part, kind });
    }
  }
  let done = 0;
  for (const match of source.matchAll(TOKENS)) {
    add(source.slice(done, match.index), "");
    add(match[0], KINDS[match.indexOf(match[0], 1) - 1]);
    done = match.index + match[0].length;
  }
  add(source.slice(done), "");
  return coloured;
}
