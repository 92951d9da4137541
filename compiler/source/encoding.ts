/** Source bytes to text, and the text of a literal back to the bytes that Turbo C would have seen. */

import { CP437, cp437FromUnicode } from "../../machine/io.ts";

const CONTROL_Z = 0x1a;
/** Stands for byte FFh, because U+00A0 means a space that was copied from a web page. */
const FIGURE_SPACE = 0x2007;
const NO_BREAK_SPACE = 0xa0;
const QUESTION_MARK = 0x3f;

/** Text with LF line ends, from UTF-8, UTF-16, GBK or code page 437. It stops at a Ctrl-Z. */
export function decodeSource(source: string | Uint8Array): string {
  const text = typeof source === "string" ? source : decodeBytes(source);
  const end = text.indexOf(String.fromCharCode(CONTROL_Z));
  return (end < 0 ? text : text.slice(0, end)).replace(/^\ufeff+/, "").replace(/\r\r?\n|\r/g, "\n");
}

function decodeBytes(all: Uint8Array): string {
  const wide = utf16Order(all);
  if (wide) return new TextDecoder(wide).decode(all);
  const bytes = all.includes(CONTROL_Z) ? all.subarray(0, all.indexOf(CONTROL_Z)) : all;
  const utf8 = new TextDecoder().decode(bytes);
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  if (hasMark || isUtf8(bytes, utf8)) return utf8;
  if (looksLikeGbk(bytes)) return new TextDecoder("gbk").decode(bytes);
  const character = (byte: number): string =>
    byte < 0x80 ? String.fromCharCode(byte) : byte === 0xff ? String.fromCharCode(FIGURE_SPACE) : CP437[byte];
  return Array.from(bytes, character).join("");
}

function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  if (bytes.length < 4) return undefined;
  if (bytes[0] !== 0 && bytes[1] === 0 && bytes[3] === 0) return "utf-16le";
  if (bytes[0] === 0 && bytes[1] !== 0 && bytes[2] === 0) return "utf-16be";
  return undefined;
}

function isUtf8(bytes: Uint8Array, decoded: string): boolean {
  if (decoded.includes("\ufffd")) return new TextEncoder().encode(decoded).length === bytes.length;
  // A pair of box-drawing bytes, or a Chinese character, can be valid UTF-8 by chance: it gives a rare letter.
  return !/[\u0180-\u036f\u0500-\u05cf\u0700-\u07ff]/.test(decoded) || /[\u0800-\uffff]/.test(decoded);
}

/** Code page 437's characters with a line to the right, then those with one to the left: single, and double. */
const JOINTS = [
  ["└┴┬├─┼╟╨╥╙╓╫┌", "┤╢╖╜┐┴┬─┼╨╥╫┘"],
  ["╞╚╔╩╦╠═╬╧╤╘╒╪", "╡╕╣╗╝╛╩╦═╬╧╤╪"],
  ["░▒▓█▄▌▐▀", "░▒▓█▄▌▐▀"],
];

/** Whether two bytes would meet as pieces of a frame, or are both blocks. */
function isDrawing(left: number, right: number): boolean {
  return JOINTS.some(([first, second]) => first.includes(CP437[left]) && second.includes(CP437[right]));
}

/** Chinese text is pairs of high bytes. So are frames, but those keep to code page 437's box characters. */
function looksLikeGbk(bytes: Uint8Array): boolean {
  const isBox = (byte: number): boolean => byte >= 0xb0 && byte <= 0xdf;
  let pairs = 0;
  let boxes = 0;
  let repeats = 0;
  let drawings = 0;
  let strays = 0;
  for (let i = 0; i < bytes.length; i++) {
    if (bytes[i] < 0x80) continue;
    const [lead, trail] = [bytes[i], bytes[i + 1]];
    if (lead >= 0xa1 && lead <= 0xf7 && trail >= 0xa1 && trail <= 0xfe) {
      pairs++;
      if (isBox(lead) && isBox(trail)) boxes++;
      if (lead === trail && lead !== 0xa1) repeats++;
      if (isDrawing(lead, trail)) drawings++;
      i++;
    } else strays++;
  }
  if (pairs <= strays * 4 || repeats * 2 > pairs || drawings === pairs) return false;
  return pairs < 6 ? repeats === 0 : boxes < pairs * 0.9;
}

export function hasChinese(text: string): boolean {
  return /[\u3000-\u9fff\uff00-\uffef]/.test(text);
}

let gbkCodes: Map<number, number> | undefined;

function gbkFromUnicode(unicode: number): number | undefined {
  if (!gbkCodes) {
    const codes: number[] = [];
    for (let lead = 0x81; lead <= 0xfe; lead++) {
      for (let trail = 0x40; trail <= 0xfe; trail++) if (trail !== 0x7f) codes.push(lead * 256 + trail);
    }
    const bytes = Uint8Array.from(codes.flatMap((code) => [code >> 8, code & 0xff, 0x0a]));
    const characters = new TextDecoder("gbk").decode(bytes).split("\n");
    gbkCodes = new Map(codes.map((code, i) => [characters[i].charCodeAt(0), code]));
    gbkCodes.delete(0xfffd);
  }
  return gbkCodes.get(unicode);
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
  if (unicode === FIGURE_SPACE) return [0xff];
  const pair = chinese ? gbkFromUnicode(unicode) : undefined;
  if (pair !== undefined) return [pair >> 8, pair & 0xff];
  return [
    cp437FromUnicode(unicode) ?? PLAIN_FORMS[String.fromCodePoint(unicode)]?.charCodeAt(0) ?? QUESTION_MARK,
  ];
}

/** A program's string as the screen should get it: Unicode if it holds Chinese, otherwise its own bytes. */
export function showable(bytes: Uint8Array, chinese: boolean): string | Uint8Array {
  if (!chinese || bytes.every((byte) => byte < 0x80)) return bytes;
  const text = new TextDecoder("gbk").decode(bytes);
  return text.includes("\ufffd") ? bytes : text;
}
