/** Function 11h: the character generator. */

import {
  Crtc,
  Gc,
  getVector,
  type Io,
  linear,
  Memory,
  type Registers,
  Seq,
  setVector,
  VgaPort,
} from "../../machine/io.ts";
import { high, low, word } from "../services.ts";
import { crtcPort, getRegister, PLANAR_MEMORY, setRegister } from "./adapter.ts";
import { setCursorShape } from "./cursor.ts";
import { Bda, columnCount } from "./data-area.ts";
import { currentMode, isMonochrome } from "./modes.ts";
import { type FontHeight, FontVector, ROM_FONT, Rom, romPointer } from "./rom.ts";

const BYTES_PER_GLYPH = 32;
const FONT_PLANE = 0b0100;
/** Graphics Miscellaneous: 64 KB at A0000h, with no odd/even. */
const FLAT_MAP = 0x04;

/** What subfunction 30h points at, by BH. The fonts need no other shapes for nine dots, so those tables are empty. */
const FONT_VECTORS = [FontVector.UPPER_HALF, FontVector.GRAPHICS];
const ROM_TABLES = [
  ROM_FONT[14],
  ROM_FONT[8],
  ROM_FONT[8] + 128 * 8,
  Rom.NO_ALTERNATES,
  ROM_FONT[16],
  Rom.NO_ALTERNATES,
].map(romPointer);

/** Copies `count` glyphs from `source` to one of the eight font blocks in plane 2. */
function loadGlyphs(
  io: Io,
  source: number,
  height: number,
  block: number,
  first: number,
  count: number,
): void {
  const blockStart = ((block & 3) << 14) | ((block & 4) << 11);
  const { sequencer, graphics } = currentMode(io);
  setRegister(io, VgaPort.SEQUENCER_INDEX, Seq.MAP_MASK, FONT_PLANE);
  setRegister(io, VgaPort.SEQUENCER_INDEX, Seq.MEMORY_MODE, PLANAR_MEMORY);
  setRegister(io, VgaPort.GRAPHICS_INDEX, Gc.MODE, 0);
  setRegister(io, VgaPort.GRAPHICS_INDEX, Gc.MISC, FLAT_MAP);
  for (let i = 0; i < Math.min(count, 0x10000 / BYTES_PER_GLYPH); i++) {
    const offset = (blockStart + (first + i) * BYTES_PER_GLYPH) & 0xffff;
    io.move(Memory.VIDEO + offset, linear(0, source + i * height), Math.min(height, BYTES_PER_GLYPH));
  }
  for (const index of [Seq.MAP_MASK, Seq.MEMORY_MODE])
    setRegister(io, VgaPort.SEQUENCER_INDEX, index, sequencer[index]);
  for (const index of [Gc.MODE, Gc.MISC]) setRegister(io, VgaPort.GRAPHICS_INDEX, index, graphics[index]);
}

export function loadRomFont(io: Io, height: FontHeight, block: number): void {
  loadGlyphs(io, Memory.VIDEO_ROM + ROM_FONT[height], height, block, 0, 256);
}

/** Gives a text mode as many whole rows of this height as its scan lines hold. */
function fitRows(io: Io, height: number): void {
  const mode = currentMode(io);
  if (mode.memory !== "text" || height < 2 || height > BYTES_PER_GLYPH) return;
  const rows = Math.floor(mode.lines / height);
  const port = crtcPort(io);
  const flags = getRegister(io, port, Crtc.MAXIMUM_SCAN_LINE) & 0xe0;
  setRegister(io, port, Crtc.MAXIMUM_SCAN_LINE, flags | (height - 1));
  setRegister(io, port, Crtc.VERTICAL_DISPLAY_END, rows * height * (mode.lines === 200 ? 2 : 1) - 1);
  if (isMonochrome(mode)) setRegister(io, port, Crtc.UNDERLINE_LOCATION, height - 1);
  io.poke(Bda.LAST_ROW, rows - 1);
  io.pokew(Bda.CHARACTER_HEIGHT, height);
  // IBM's BIOS leaves 256 spare bytes after each page.
  io.pokew(Bda.PAGE_SIZE, (rows * columnCount(io) * 2 + 0x100) & 0xffff);
  setCursorShape(io, height >= 8 ? 0x0607 : word(height - 2, height - 1));
}

/** Subfunctions 00h to 04h load a text font. With 10h added they also fit the rows to it. */
function textFont(io: Io, regs: Registers, romHeight: FontHeight | undefined): void {
  if (romHeight === undefined) {
    loadGlyphs(io, linear(regs.es, regs.bp), high(regs.bx), low(regs.bx), regs.dx, regs.cx);
  } else loadRomFont(io, romHeight, low(regs.bx));
  if (regs.ax & 0x10) fitRows(io, romHeight ?? high(regs.bx));
}

/** BL picks the number of rows: DL, 14, 25 or 43. */
function graphicsFont(io: Io, regs: Registers, pointer: number, height: number): void {
  setVector(io, FontVector.GRAPHICS, pointer);
  io.pokew(Bda.CHARACTER_HEIGHT, height);
  io.poke(Bda.LAST_ROW, low(([low(regs.dx), 14, 25, 43][low(regs.bx)] ?? 25) - 1));
}

function fontInformation(io: Io, regs: Registers): void {
  const which = high(regs.bx);
  const pointer =
    which < FONT_VECTORS.length
      ? getVector(io, FONT_VECTORS[which])
      : ROM_TABLES.at(which - FONT_VECTORS.length);
  if (pointer !== undefined) {
    regs.es = pointer >>> 16;
    regs.bp = pointer & 0xffff;
  }
  regs.cx = io.peekw(Bda.CHARACTER_HEIGHT);
  regs.dx = word(high(regs.dx), io.peek(Bda.LAST_ROW));
}

export function characterGenerator(io: Io, regs: Registers): void {
  const userFont = regs.es * 0x10000 + regs.bp;
  switch (low(regs.ax)) {
    case 0x00:
    case 0x10:
      textFont(io, regs, undefined);
      break;
    case 0x01:
    case 0x11:
      textFont(io, regs, 14);
      break;
    case 0x02:
    case 0x12:
      textFont(io, regs, 8);
      break;
    case 0x04:
    case 0x14:
      textFont(io, regs, 16);
      break;
    case 0x03:
      setRegister(io, VgaPort.SEQUENCER_INDEX, Seq.CHARACTER_MAP, regs.bx);
      break;
    case 0x20:
      setVector(io, FontVector.UPPER_HALF, userFont);
      break;
    case 0x21:
      graphicsFont(io, regs, userFont, regs.cx);
      break;
    case 0x22:
      graphicsFont(io, regs, romPointer(ROM_FONT[14]), 14);
      break;
    case 0x23:
      graphicsFont(io, regs, romPointer(ROM_FONT[8]), 8);
      break;
    case 0x24:
      graphicsFont(io, regs, romPointer(ROM_FONT[16]), 16);
      break;
    case 0x30:
      fontInformation(io, regs);
      break;
  }
}
