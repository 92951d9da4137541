/** Characters that are bitmaps: the video BIOS's two fonts, and the font card's. */

import { Memory, Port } from "../../machine/io.ts";
import type { Bus, Surface } from "./surface.ts";

/** Added to the Unicode value of a character that code page 437 lacks. */
export const WIDE = 0x10000;
/** The side of a wide character's bitmap. */
export const WIDE_SIZE = 16;

const DIGIT_ZERO = 0x30;
const LETTER_O = 0x4f;

export interface Bitmap {
  width: number;
  /** The leftmost pixel is in bit 15. */
  rows: number[];
}

/** A font of the video BIOS, 8 pixels wide. Each character is read from ROM once. */
export class RomFont {
  address = 0;
  private readonly height: number;
  private readonly bitmaps = new Array<Bitmap | undefined>(256);

  constructor(height: number) {
    this.height = height;
  }

  bitmap(bus: Bus, code: number): Bitmap {
    this.bitmaps[code] ??= this.read(bus, code);
    return this.bitmaps[code];
  }

  /** Borland's driver draws the digit 0 as the letter O. */
  private read(bus: Bus, code: number): Bitmap {
    const picture = this.address + (code === DIGIT_ZERO ? LETTER_O : code) * this.height;
    return { width: 8, rows: Array.from({ length: this.height }, (_, row) => bus.peek(picture + row) << 8) };
  }
}

export function wideBitmap(bus: Bus, code: number): Bitmap {
  bus.outw(Port.FONT_CARD, code - WIDE);
  const rows = new Array<number>(WIDE_SIZE);
  for (let row = 0; row < WIDE_SIZE; row++) {
    rows[row] = (bus.peek(Memory.GLYPH + 2 * row) << 8) | bus.peek(Memory.GLYPH + 2 * row + 1);
  }
  return { width: WIDE_SIZE, rows };
}

/** A quarter turn anticlockwise. */
export function turned({ width, rows }: Bitmap): Bitmap {
  const columns = Array.from({ length: width }, (_, y) =>
    rows.reduce((bits, row, x) => bits | (((row >> (16 - width + y)) & 1) << (15 - x)), 0),
  );
  return { width: rows.length, rows: columns };
}

/** Inks the set pixels, each as a block of `zoomX` by `zoomY`. */
export function drawBitmap(
  surface: Surface,
  bitmap: Bitmap,
  left: number,
  top: number,
  zoomX: number,
  zoomY: number,
): void {
  const { width, rows } = bitmap;
  if (
    zoomX === 1 &&
    zoomY === 1 &&
    surface.inClip(left, top) &&
    surface.inClip(left + width - 1, top + rows.length - 1)
  ) {
    drawUnscaled(surface, rows, left, top);
    return;
  }
  for (let y = 0; y < rows.length; y++) {
    const row = top + y * zoomY;
    // Each run of set pixels is one box.
    for (let bits = rows[y] << 16, x = 0; bits !== 0; ) {
      const gap = Math.clz32(bits);
      const run = Math.clz32(~(bits << gap));
      x += gap + run;
      surface.inkBox(left + (x - run) * zoomX, row, left + x * zoomX - 1, row + zoomY - 1);
      bits <<= gap + run;
    }
  }
}

/** A row covers three bytes at most. */
function drawUnscaled(surface: Surface, rows: readonly number[], left: number, top: number): void {
  for (let y = 0, start = surface.address(left, top); y < rows.length; y++, start += surface.pitch) {
    for (let bits = rows[y] << (8 - (left & 7)), address = start; bits !== 0; address++) {
      if (bits > 0xffff) surface.modify(address, bits >> 16);
      bits = (bits & 0xffff) << 8;
    }
  }
}
