/** `'/0'` for `'\0'`, which is a constant of two characters. */

import type { Token } from "../../source/tokenize.ts";
import type { Expression } from "../../tree/tree.ts";
import type { Piece, Say } from "../rule.ts";

function check(node: Expression, say: Say): void {
  if (node.kind !== "number") return;
  if (node.folded?.kind === "cast") check(node.folded.operand, say);
  // A literal's place is its token.
  const { text = "" }: Partial<Token> = node.folded ? {} : node.at;
  if (/^'\/[0abnrt]'$/.test(text)) say.warn(node.at, "slash-for-backslash", text[2]);
}

export function slashForBackslash({ nodes }: Piece, say: Say): void {
  for (const node of nodes)
    for (const each of node.kind === "fill" ? (node.folded ?? []) : [node]) check(each, say);
}
