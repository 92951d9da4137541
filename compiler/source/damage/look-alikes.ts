/** Characters that word processors, blogs and Chinese keyboards put in the place of C's. */

import type { LookAlike, Message } from "../../messages/table.ts";
import { NOT_CODE } from "./code.ts";

/** How Windows' quotes and dashes look when their file is read as code page 437. */
const MISREAD: Readonly<Record<string, string>> = { ô: "“", ö: "”", æ: "‘", Æ: "’", û: "–", ù: "—" };
const DOUBLE = "“”„‟″＂";
const SINGLE = "‘’‚′´`＇";
const LOOK_ALIKES: readonly [characters: string, kind: LookAlike, plain: string][] = [
  [DOUBLE, "quote", '"'],
  [SINGLE, "quote", "'"],
  ["–—−‐‑‒", "dash", "-"],
  ["×∗", "times", "*"],
  ["…", "ellipsis", "..."],
  ["。", "fullWidth", "."],
  ["【", "fullWidth", "["],
  ["】", "fullWidth", "]"],
  ["《〈‹", "fullWidth", "<"],
  ["》〉›", "fullWidth", ">"],
  ["≤", "sign", "<="],
  ["≥", "sign", ">="],
  ["≠", "sign", "!="],
  ["÷⁄", "sign", "/"],
  ["«", "sign", "<<"],
  ["»", "sign", ">>"],
  ["→", "sign", "->"],
  ["ˆ", "sign", "^"],
  ["˜∼", "sign", "~"],
  ["¦∣", "sign", "|"],
];

function lookAlike(character: string): [kind: LookAlike, plain: string] | undefined {
  const row = LOOK_ALIKES.find(([characters]) => characters.includes(MISREAD[character] ?? character));
  if (row) return [row[1], row[2]];
  if (/[\uff01-\uff5e]/.test(character)) return ["fullWidth", character.normalize("NFKC")];
  // A typesetter's ligatures, as in a PDF's "ﬂoat".
  return /[\ufb00-\ufb04]/.test(character) ? ["sign", character.normalize("NFKC")] : undefined;
}

export function lookAlikeMessage(character: string, moreLines = 0): Message | undefined {
  const found = lookAlike(character);
  return found && ["look-alike-character", MISREAD[character] ?? character, ...found, moreLines];
}

/** Either quote may be plain. Chinese within the string may have quotes of its own. */
const STRING = `(?<!\\\\)["${DOUBLE}]((?:\\\\.|(?<=[\\u4e00-\\u9fff：])“[^"${DOUBLE}\\n]{1,40}”|[^"${DOUBLE}\\\\\\n]){0,1024})["${DOUBLE}]`;
const MISREAD_STRING = /[ôö]((?:\\.|[^ôö\\\n]){0,1024})[ôö]/.source;
const CHARACTER = `['æÆ${SINGLE}](\\\\.\\w{0,3}|[^\\\\\\n])['Æ${SINGLE}]`;
const PIECE = new RegExp(`${NOT_CODE}|${STRING}|${MISREAD_STRING}|${CHARACTER}|([^\\0-\\x7f])`, "g");
const ESCAPED_QUOTE = new RegExp(`\\\\([${DOUBLE}${SINGLE}])|\\\\.`, "g");

function withPlainEscapes(literal: string): string {
  return literal.replace(ESCAPED_QUOTE, (match, quote?: string) =>
    quote ? `\\${lookAlike(quote)?.[1]}` : match,
  );
}

/** Blogs also make a dash of `--`, and `0×13` of `0x13`. */
function plainFor(text: string, at: number): string {
  const [kind, plain = text[at]] = lookAlike(text[at]) ?? [];
  const [before, after] = [text.slice(Math.max(0, at - 80), at), text.slice(at + 1, at + 80)];
  if (kind === "times" && /\b0$/.test(before) && /^[\da-f]/i.test(after)) return "x";
  if (kind !== "dash" || !/[–—ûù]/.test(text[at]) || /[–—ûù-]$/.test(before) || /^[–—ûù-]/.test(after))
    return plain;
  return /^\s*([;,)\]；，）]|[<>=!]=|[<>] )/.test(after) ||
    (/[;{}；]\s*$/.test(before) && /^[a-z_]/i.test(after))
    ? "--"
    : plain;
}

export function withoutLookAlikes(text: string): string {
  if (!/[^\0-\x7f]|`/.test(text)) return text;
  return text.replace(
    PIECE,
    (match, string?: string, misread?: string, character?: string, other?: string, at = 0) => {
      if (string !== undefined) return `"${withPlainEscapes(string)}"`;
      if (misread !== undefined) return `"${misread}"`;
      if (character !== undefined) return `'${withPlainEscapes(character)}'`;
      return other === undefined ? match : plainFor(text, at);
    },
  );
}
