/** What the console needs to know of the video BIOS. */

import { type Io, Memory, Port } from "../../machine/io.ts";
import { Interrupt } from "../services.ts";

/** In the BIOS data area. */
export const VideoData = {
  MODE: 0x449,
  COLUMNS: 0x44a,
  CURSOR: 0x450,
  LAST_ROW: 0x484,
  CHARACTER_HEIGHT: 0x485,
} as const;

export const TEXT_MEMORY = 0xb8000;
const LAST_TEXT_MODE = 3;

/** Counted from 0. */
export interface Cursor {
  x: number;
  y: number;
}

export function isTextMode(io: Io): boolean {
  return (io.peek(VideoData.MODE) & 0x7f) <= LAST_TEXT_MODE;
}

export function getCursor(io: Io): Cursor {
  const { dx } = io.int(Interrupt.VIDEO, { ax: 0x0300 });
  return { x: dx & 0xff, y: dx >> 8 };
}

export function setCursor(io: Io, x: number, y: number): void {
  io.int(Interrupt.VIDEO, { ax: 0x0200, dx: (y << 8) | x });
}

/**
 * Copies the left (0) or right (1) half of a font card glyph, or else the 16 `rows` given, to `address`,
 * squeezed to `height` rows.
 */
export function copyHalfGlyph(
  io: Io,
  unicode: number,
  half: number,
  height: number,
  address: number,
  rows?: number[],
): void {
  io.outw(Port.FONT_CARD, unicode);
  io.fill(address, height, 0);
  for (let row = 0; row < 16; row++) {
    const to = address + ((row * height) >> 4);
    io.poke(to, io.peek(to) | (rows?.[row] ?? io.peek(Memory.GLYPH + row * 2 + half)));
  }
}
