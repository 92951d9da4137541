/** What programs can read in the video ROM at C000:0000, and the one font in the system ROM. */

import { type Io, Memory } from "../../machine/io.ts";
import { FONT_8X8, FONT_8X14, FONT_8X16 } from "../fonts/rom-data.ts";
import { fromHex } from "../fonts/unpack.ts";

export type FontHeight = 8 | 14 | 16;

/** Offsets in the ROM. */
export const Rom = { FUNCTIONALITY: 0x100, NO_ALTERNATES: 0x110, VESA_MODES: 0x120, MAKER: 0x140 } as const;
export const ROM_FONT: Record<FontHeight, number> = { 8: 0x1000, 14: 0x1800, 16: 0x2600 };

/** The interrupt vectors that point to the graphics modes' fonts. */
export const FontVector = { UPPER_HALF: 0x1f, GRAPHICS: 0x43 } as const;

/** An option ROM's signature, and its length in blocks of 512 bytes. */
const HEADER = [0x55, 0xaa, 0x40];

/** Function 1Bh's table of what this BIOS can do. */
const FUNCTIONALITY = [
  ...[0xff, 0xe0, 0x0f, 0, 0, 0, 0], // modes 00h-07h and 0Dh-13h
  0x07, // text in 200, 350 and 400 lines
  ...[8, 2], // fonts loaded, and shown at once
  0xff, // grey summing, font loading, default colours, cursor emulation, palette, DAC, colour paging
  0x0c, // blink control and the display combination code
];

const CONTENTS: [offset: number, bytes: ArrayLike<number>][] = [
  [0, HEADER],
  [Rom.FUNCTIONALITY, FUNCTIONALITY],
  [ROM_FONT[8], fromHex(FONT_8X8)],
  [ROM_FONT[14], fromHex(FONT_8X14)],
  [ROM_FONT[16], fromHex(FONT_8X16)],
];

/** The IBM PC's own BIOS has the first 128 characters of the 8x8 font at F000:FA6E, where programs read them. */
const SYSTEM_FONT = { address: Memory.SYSTEM_ROM + 0xfa6e, bytes: fromHex(FONT_8X8).subarray(0, 128 * 8) };

export function romPointer(offset: number): number {
  return (Memory.VIDEO_ROM >> 4) * 0x10000 + offset;
}

export function burnRom(io: Io): void {
  io.fill(Memory.VIDEO_ROM, HEADER[2] * 512, 0);
  for (const [offset, bytes] of CONTENTS) {
    for (let i = 0; i < bytes.length; i++) io.poke(Memory.VIDEO_ROM + offset + i, bytes[i]);
  }
  for (const [i, byte] of SYSTEM_FONT.bytes.entries()) io.poke(SYSTEM_FONT.address + i, byte);
}
