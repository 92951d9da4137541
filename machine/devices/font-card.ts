/**
 * A character card of our own, in the manner of the Chinese cards of the time: write a Unicode value to
 * its ports and the 16x16 picture appears in its memory window.
 */

import { Memory, Port } from "../wiring.ts";

/** A font is records sorted by character: the Unicode value as a word, then 16 rows of two bytes. */
export const FONT_RECORD_SIZE = 34;
export const GLYPH_SIZE = 32;

const BOX_EDGE = [0x3f, 0xfc];
const BOX_SIDES = [0x20, 0x04];
const MISSING = [[0, 0], BOX_EDGE, ...Array<number[]>(12).fill(BOX_SIDES), BOX_EDGE, [0, 0]].flat();

export class FontCard {
  state = { low: 0 };
  /** Whether it was ever asked for a character that the built-in font lacks. Programs cannot see this. */
  wentBeyondBuiltIn = false;
  private readonly ram: Uint8Array;
  private readonly fonts: Uint8Array[];

  constructor(ram: Uint8Array, fonts: Uint8Array[]) {
    this.ram = ram;
    this.fonts = fonts;
  }

  write(port: number, value: number): void {
    if (port === Port.FONT_CARD) {
      this.state.low = value;
      return;
    }
    const unicode = (value << 8) | this.state.low;
    const [builtIn, ...others] = this.fonts;
    let glyph = findGlyph(builtIn, unicode);
    if (!glyph) this.wentBeyondBuiltIn = true;
    for (const font of others) glyph ??= findGlyph(font, unicode);
    this.ram.set(glyph ?? MISSING, Memory.GLYPH);
    this.ram[Memory.GLYPH + GLYPH_SIZE] = glyph ? 1 : 0;
  }
}

export function findGlyph(font: Uint8Array, unicode: number): Uint8Array | undefined {
  let low = 0;
  let high = font.length / FONT_RECORD_SIZE;
  while (low < high) {
    const middle = (low + high) >> 1;
    const at = middle * FONT_RECORD_SIZE;
    const found = font[at] | (font[at + 1] << 8);
    if (found === unicode) return font.subarray(at + 2, at + FONT_RECORD_SIZE);
    if (found < unicode) low = middle + 1;
    else high = middle;
  }
  return undefined;
}
