/** GBK, in which DOS wrote Chinese: a character is a lead byte and a trail byte. */

import { CP437 } from "./cp437.ts";
import { decodeBytes, isUtf8 } from "./text.ts";

/**
 * Pairs of code page 437's frame characters that join: any of the first string, then any of the second. The
 * rows are single lines, double lines and blocks.
 */
const JOINTS = [
  ["└┴┬├─┼╟╨╥╙╓╫┌", "┤╢╖╜┐┴┬─┼╨╥╫┘"],
  ["╞╚╔╩╦╠═╬╧╤╘╒╪", "╡╕╣╗╝╛╩╦═╬╧╤╪"],
  ["░▒▓█▄▌▐▀", "░▒▓█▄▌▐▀"],
];
/** Both bytes of a character in GB2312, the everyday part of GBK, are at least this. A1h A1h is the wide space. */
const GB2312_FIRST = 0xa1;
/** The first lead byte of GB2312's rarer characters. One of those by itself is no proof of Chinese. */
const RARE_FIRST = 0xd8;
/**
 * The weight of a byte with no partner. It counts against GBK but does not rule it out, since a long Chinese
 * file may have lost half a character.
 */
const STRAY_WEIGHT = -3;

export const isGbkLead = (byte: number): boolean => byte >= 0x81 && byte <= 0xfe;
const isTrail = (byte: number): boolean => byte >= 0x40 && byte <= 0xfe && byte !== 0x7f;
const isLetter = (byte: number): boolean => (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a;

/** What the pair at `at` says: 1 for Chinese, -1 against, 0 if it is as likely either. */
function weigh(bytes: Uint8Array, at: number, followsPair: boolean): number {
  const [lead, trail] = [bytes[at], bytes[at + 1]];
  if (lead === trail && lead !== GB2312_FIRST) return -1;
  if (JOINTS.some(([left, right]) => left.includes(CP437[lead]) && right.includes(CP437[trail]))) return 0;
  if (lead >= GB2312_FIRST && trail >= GB2312_FIRST) return lead < RARE_FIRST || followsPair ? 1 : 0;
  // Outside GB2312, the pair is a traditional character or a piece of a double frame if it has more pairs
  // beside it. After an ASCII letter it is more likely an accented letter of code page 437.
  if (followsPair) return 1;
  if (isLetter(bytes[at - 1])) return -1;
  return trail >= 0x80 || isGbkLead(bytes[at + 2]) ? 1 : -1;
}

/** The one guess about text that is not UTF-8: are its high bytes Chinese, or frames and accents? */
export function gbkOrCp437(bytes: Uint8Array): "gbk" | "cp437" {
  let weight = 0;
  for (let at = 0, pairEnd = -1; at < bytes.length; at++) {
    if (bytes[at] < 0x80) continue;
    if (isGbkLead(bytes[at]) && isTrail(bytes[at + 1])) {
      weight += weigh(bytes, at, at === pairEnd);
      pairEnd = ++at + 1;
    } else weight += STRAY_WEIGHT;
  }
  return weight > 0 ? "gbk" : "cp437";
}

/** A file name whose encoding nothing states, as in an old ZIP. macOS writes UTF-8 there, and Chinese Windows GBK. */
export function decodeName(bytes: Uint8Array): string {
  return decodeBytes(bytes, isUtf8(bytes) ? "utf-8" : gbkOrCp437(bytes));
}

let gbkCodes: Map<number, number> | undefined;

export function gbkFromUnicode(unicode: number): number | undefined {
  if (!gbkCodes) {
    const codes: number[] = [];
    for (let lead = 0x81; lead <= 0xfe; lead++) {
      for (let trail = 0x40; trail <= 0xfe; trail++) if (trail !== 0x7f) codes.push(lead * 256 + trail);
    }
    const bytes = Uint8Array.from(codes.flatMap((code) => [code >> 8, code & 0xff, 0x0a]));
    const characters = decodeBytes(bytes, "gbk").split("\n");
    gbkCodes = new Map(codes.map((code, i) => [characters[i].charCodeAt(0), code]));
    gbkCodes.delete(0xfffd);
  }
  return gbkCodes.get(unicode);
}
