/** The video BIOS keeps all that it remembers in the BIOS data area, where programs read and change it. */

import type { Io } from "../../machine/io.ts";

export const Bda = {
  MODE: 0x449,
  COLUMNS: 0x44a,
  PAGE_SIZE: 0x44c,
  PAGE_START: 0x44e,
  /** A word for each of the eight pages: the column, then the row. */
  CURSORS: 0x450,
  CURSOR_SHAPE: 0x460,
  ACTIVE_PAGE: 0x462,
  CRTC_PORT: 0x463,
  /** What a CGA would have in its ports 3D8h and 3D9h. */
  CGA_MODE: 0x465,
  CGA_COLOUR: 0x466,
  LAST_ROW: 0x484,
  CHARACTER_HEIGHT: 0x485,
  CONTROL: 0x487,
  SWITCHES: 0x488,
  OPTIONS: 0x489,
  DISPLAY_CODE: 0x48a,
} as const;

export const Control = {
  NO_CURSOR_EMULATION: 0x01,
  MONO: 0x02,
  MEMORY_256K: 0x60,
  KEEP_MEMORY: 0x80,
} as const;
export const Options = {
  VGA_ACTIVE: 0x01,
  GREY: 0x02,
  KEEP_COLOURS: 0x08,
  LINES_400: 0x10,
  LINES_200: 0x80,
} as const;
export const CGA_BLINK = 0x20;
export const PAGES = 8;

export function setFlag(io: Io, address: number, bits: number, on: boolean): void {
  io.poke(address, on ? io.peek(address) | bits : io.peek(address) & ~bits);
}

/** A cursor's column is a byte, so only the low byte of the count matters. */
export function columnCount(io: Io): number {
  return io.peek(Bda.COLUMNS) || 256;
}

export function activePage(io: Io): number {
  return io.peek(Bda.ACTIVE_PAGE) % PAGES;
}

/** A glyph in plane 2 has room for 32 lines, and no font is taller. */
export function characterHeight(io: Io): number {
  return Math.min(io.peek(Bda.CHARACTER_HEIGHT), 32);
}
