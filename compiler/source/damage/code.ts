/** Tells a listing's code from its comments and literals, where any character may stand. */

/** A comment, a string or a character constant, as a pattern's source. */
export const NOT_CODE =
  /\/\*[\s\S]*?(?:\*\/|$)|\/\/[^\n]*|(?<!\\)"(?:\\[\s\S]|[^"\\\n]){0,4096}"|'(?:\\.\w{0,3}|[^'\\\n]{1,2})'/
    .source;

/** The text with spaces for its comments and literals, so that every place stays where it is. */
export function codeOf(text: string): string {
  return text.replace(new RegExp(NOT_CODE, "g"), (match) => match.replace(/[^\n]/g, " "));
}
