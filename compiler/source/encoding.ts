/** The text of a literal to the bytes that Turbo C would have seen, and back for the screen. */

import { cp437FromUnicode, decodeBytes, gbkFromUnicode } from "../../machine/io.ts";

/** The figure space stands for byte FFh, because U+00A0 means a space that was copied from a web page. */
export const BYTE_FF = "\u2007";
const NO_BREAK_SPACE = 0xa0;
const QUESTION_MARK = 0x3f;

/** Kana and the Russian alphabet count too, since only the Chinese font has them. */
export function hasChinese(text: string): boolean {
  return /[\u0401\u0410-\u0451\u3000-\u9fff\uff00-\uffef]/.test(text);
}

const PLAIN_FORMS: Readonly<Record<string, string>> = {
  "‘": "'",
  "’": "'",
  "“": '"',
  "”": '"',
  "–": "-",
  "—": "-",
};

/** The bytes of one character of a literal: a GBK pair in a Chinese program, otherwise code page 437. */
export function encodeCharacter(unicode: number, chinese: boolean): number[] {
  if (unicode < 0x80) return [unicode];
  if (unicode === NO_BREAK_SPACE) return [0x20];
  if (unicode === BYTE_FF.charCodeAt(0)) return [0xff];
  const pair = chinese ? gbkFromUnicode(unicode) : undefined;
  if (pair !== undefined) return [pair >> 8, pair & 0xff];
  const character = String.fromCodePoint(unicode);
  const plain = PLAIN_FORMS[character] ?? character.normalize("NFD").match(/^[a-z]/i)?.[0];
  return [cp437FromUnicode(unicode) ?? plain?.charCodeAt(0) ?? QUESTION_MARK];
}

/** Joins each letter and its accents, which macOS keeps apart. */
export function composed(text: string): string {
  return text.replace(/\P{M}\p{M}+/gu, (letter) => letter.normalize("NFC"));
}

/** The first character of a literal that the screen has no picture for. */
export function unshowableIn(text: string, chinese: boolean): string | undefined {
  const isLost = (each: string): boolean =>
    encodeCharacter(each.codePointAt(0) ?? 0, chinese)[0] === QUESTION_MARK;
  return composed(text)
    .match(/[^\0-\x7f]/gu)
    ?.find(isLost);
}

/** A program's string as the screen should get it: Unicode if it holds Chinese, otherwise its own bytes. */
export function showable(bytes: Uint8Array, chinese: boolean): string | Uint8Array {
  if (!chinese || bytes.every((byte) => byte < 0x80)) return bytes;
  const text = decodeBytes(bytes, "gbk");
  return text.includes("\ufffd") ? bytes : text;
}
