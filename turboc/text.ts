/**
 * Text inside the library is a Unicode string. Where bytes are meant (files, C's memory), it is a
 * "byte string", with one character from 0 to 255 for each byte.
 */

import { CP437, cp437FromUnicode } from "../machine/io.ts";

/** Well within what any engine lets one call have. */
const MOST_ARGUMENTS = 4096;

/** A Unicode string, or raw code page 437 bytes. */
export type Text = string | Uint8Array;

/** Control codes stay control codes. */
export function characterOf(byte: number): string {
  return byte < 0x80 ? String.fromCharCode(byte) : CP437[byte];
}

export function unicode(text: Text, call: string): string {
  if (typeof text === "string") return text;
  if (text instanceof Uint8Array) return text.reduce((all, byte) => all + characterOf(byte), "");
  throw new TypeError(
    `${call}: ${text === undefined ? "an argument is missing" : "an argument is not text"}`,
  );
}

/** The cells that text takes: two for each character outside code page 437. */
export function columns(text: string): number {
  let count = 0;
  for (const character of text) {
    const code = character.charCodeAt(0);
    count += code > 0xff && cp437FromUnicode(code) === undefined ? 2 : 1;
  }
  return count;
}

/** Text as a file holds it: code page 437, and three bytes in UTF-8's layout for any other character. */
export function encode(text: string): string {
  return text.replace(/[\x80-\uffff]/g, (character) => {
    const code = character.charCodeAt(0);
    const byte = cp437FromUnicode(code);
    if (byte !== undefined && byte >= 0x80) return String.fromCharCode(byte);
    return String.fromCharCode(0xe0 | (code >> 12), 0x80 | ((code >> 6) & 0x3f), 0x80 | (code & 0x3f));
  });
}

/** The inverse of `encode`. */
export function decode(bytes: string): string {
  return bytes.replace(/[\xe0-\xef][\x80-\xbf]{2}|[\x80-\xff]/g, (match) => {
    const [first, second, third] = [0, 1, 2].map((i) => match.charCodeAt(i));
    if (match.length === 1) return CP437[first];
    return String.fromCharCode(((first & 0x0f) << 12) | ((second & 0x3f) << 6) | (third & 0x3f));
  });
}

export function byteString(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += MOST_ARGUMENTS)
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + MOST_ARGUMENTS));
  return text;
}
