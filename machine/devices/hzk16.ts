/**
 * HZK16, the font file of the Chinese DOS systems, which many programs read to draw Chinese themselves. It has 32
 * bytes for each place of GB2312, 94 places to a row, and each picture is laid out as the font card's are.
 */

import { decodeBytes } from "../text.ts";
import { findGlyph, GLYPH_SIZE } from "./font-card.ts";

const ROWS = 87;
const PLACES = 94;
const FIRST_BYTE = 0xa1;

const made = new WeakMap<Uint8Array, Uint8Array>();

export function isHzk16(path: string): boolean {
  return /(^|[\\/])HZK16$/i.test(path);
}

/** The file, from a font for the font card. A character that the font lacks is blank. */
export function hzk16From(font: Uint8Array): Uint8Array {
  let file = made.get(font);
  if (file) return file;
  file = new Uint8Array(ROWS * PLACES * GLYPH_SIZE);
  for (let index = 0; index < ROWS * PLACES; index++) {
    const code = Uint8Array.of(FIRST_BYTE + Math.floor(index / PLACES), FIRST_BYTE + (index % PLACES));
    file.set(findGlyph(font, decodeBytes(code, "gbk").charCodeAt(0)) ?? [], index * GLYPH_SIZE);
  }
  made.set(font, file);
  return file;
}
