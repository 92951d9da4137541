/** How a page's cells and pixels lie in memory, for each of the five kinds of mode. */

import { Alu, Gc, type Io, linear, Memory, Seq, VgaPort } from "../../machine/io.ts";
import { setRegister } from "./adapter.ts";
import { borrowWindow, fillBanked, moveBanked, windowAt } from "./banks.ts";
import { Bda, characterHeight, columnCount, PAGES } from "./data-area.ts";
import { currentMode, type Mode } from "./modes.ts";
import { FontVector } from "./rom.ts";

/** In all but 256 colours, bit 7 of a colour means "XOR it on to the screen". */
const XOR_COLOUR = 0x80;
const WRITE_MODE_1 = 0x01;
const ALL_PLANES = 0x0f;

export interface PixelPage {
  io: Io;
  mode: Mode;
  pageStart: number;
  columns: number;
  /** A cell is this many lines of memory, each of `cellBytes`. */
  cellLines: number;
  cellBytes: number;
}

export function pixelPage(io: Io, page: number): PixelPage {
  const mode = currentMode(io);
  const hasPages = mode.memory === "text" || mode.memory === "planar";
  return {
    io,
    mode,
    pageStart: hasPages ? (page % PAGES) * io.peekw(Bda.PAGE_SIZE) : 0,
    columns: columnCount(io),
    cellLines: mode.memory === "text" ? 1 : characterHeight(io),
    // Eight packed pixels take as many bytes as one has bits.
    cellBytes: mode.memory === "text" ? 2 : mode.memory === "planar" ? 1 : Math.log2(mode.colourCount),
  };
}

/** The address of a column's first byte on a line of memory. */
export function addressOf(page: PixelPage, line: number, column: number): number {
  const banked = page.mode.memory === "cga";
  const start = banked ? (line & 1) * 0x2000 : page.pageStart;
  const offset = start + ((banked ? line >> 1 : line) * page.columns + column) * page.cellBytes;
  return page.mode.base + (offset & 0xffff);
}

/** The same in a banked mode, as an offset in all of the memory. */
function offsetOf(page: PixelPage, line: number, column: number): number {
  return (line * page.columns + column) * 8;
}

/** Sets every register that affects a planar write. With no options, they are as the BIOS leaves them. */
function programWrites(io: Io, { mode = 0, setReset = 0, enable = 0, alu = 0, bitMask = 0xff } = {}): void {
  setRegister(io, VgaPort.SEQUENCER_INDEX, Seq.MAP_MASK, ALL_PLANES);
  setRegister(io, VgaPort.GRAPHICS_INDEX, Gc.SET_RESET, setReset);
  setRegister(io, VgaPort.GRAPHICS_INDEX, Gc.ENABLE_SET_RESET, enable);
  setRegister(io, VgaPort.GRAPHICS_INDEX, Gc.DATA_ROTATE, alu);
  setRegister(io, VgaPort.GRAPHICS_INDEX, Gc.MODE, mode);
  setRegister(io, VgaPort.GRAPHICS_INDEX, Gc.BIT_MASK, bitMask);
}

/** Runs `draw` with the VGA set up for it, and tidies up afterwards. In 15 and 16 bits it draws nothing. */
function drawing(page: PixelPage, options: Parameters<typeof programWrites>[1], draw: () => void): void {
  if (page.mode.memory === "planar") programWrites(page.io, options);
  if (page.mode.memory !== "banked") draw();
  else if (page.mode.colourCount === 256) borrowWindow(page.io, draw);
  if (page.mode.memory === "planar") programWrites(page.io);
}

/** A run of whole rows of cells, between two columns. */
export interface Block {
  row: number;
  rows: number;
  column: number;
  columns: number;
}

/** Whether the block's lines follow each other in memory, so that one string operation can cover them. */
function isOneRun(page: PixelPage, block: Block, rowsAfter: number): boolean {
  const end = (block.row + block.rows + rowsAfter) * page.cellLines * page.columns * page.cellBytes;
  const isWhole = block.column === 0 && block.columns === page.columns;
  return (
    isWhole && page.mode.memory !== "cga" && page.mode.memory !== "banked" && page.pageStart + end <= 0x10000
  );
}

/** Fills `block` with what is `distance` rows below it, or above it if that is negative. */
export function copyRows(page: PixelPage, block: Block, distance: number): void {
  const lines = block.rows * page.cellLines;
  const linesAtOnce = distance > 0 && isOneRun(page, block, distance) ? lines : 1;
  const bytes = linesAtOnce * block.columns * page.cellBytes;
  drawing(page, { mode: WRITE_MODE_1 }, () => {
    for (let i = 0; i < lines; i += linesAtOnce) {
      const line = block.row * page.cellLines + (distance > 0 ? i : lines - 1 - i);
      const banked = page.mode.memory === "banked";
      const at = (y: number): number => (banked ? offsetOf : addressOf)(page, y, block.column);
      const from = at(line + distance * page.cellLines);
      if (banked) moveBanked(page.io, at(line), from, bytes);
      else page.io.move(at(line), from, bytes);
    }
  });
}

/** `colour` is the blanks' attribute in text modes. */
export function clearRows(page: PixelPage, block: Block, colour: number): void {
  // The bus has no fill of words, and a copy within the screen would change the latches.
  const blanks = page.mode.memory === "text" ? block.columns : 0;
  for (let cell = 0; cell < blanks; cell++) page.io.pokew(Memory.BLANK_ROW + cell * 2, (colour << 8) | 0x20);
  drawing(page, { setReset: colour, enable: ALL_PLANES }, () => {
    for (let i = 0; i < block.rows * page.cellLines; i++) {
      const line = block.row * page.cellLines + i;
      const start = addressOf(page, line, block.column);
      if (page.mode.memory === "banked")
        fillBanked(page.io, offsetOf(page, line, block.column), block.columns * 8, colour);
      else if (page.mode.memory !== "text") page.io.fill(start, block.columns * page.cellBytes, colour);
      else page.io.move(start, Memory.BLANK_ROW, blanks * 2);
    }
  });
}

/** Where a packed pixel is: its byte, and its bits there. */
function packedPixel(
  page: PixelPage,
  x: number,
  y: number,
): { address: number; shift: number; mask: number } {
  const bits = page.cellBytes;
  const bit = (x & 7) * bits;
  const shift = 8 - bits - (bit & 7);
  return { address: addressOf(page, y, x >> 3) + (bit >> 3), shift, mask: ((1 << bits) - 1) << shift };
}

export function putPixel(page: PixelPage, x: number, y: number, colour: number): void {
  const { io, mode } = page;
  if (mode.memory === "planar") {
    const alu = colour & XOR_COLOUR ? Alu.XOR : 0;
    drawing(page, { setReset: colour, enable: ALL_PLANES, alu, bitMask: 0x80 >> (x & 7) }, () => {
      const address = addressOf(page, y, x >> 3);
      io.poke(address, io.peek(address));
    });
  } else if (mode.memory === "cga") {
    const { address, shift, mask } = packedPixel(page, x, y);
    const kept = io.peek(address) & (colour & XOR_COLOUR ? 0xff : ~mask);
    io.poke(address, kept ^ ((colour << shift) & mask));
  } else if (mode.memory === "packed") io.poke(packedPixel(page, x, y).address, colour);
  else if (mode.memory === "banked")
    drawing(page, {}, () => io.poke(windowAt(io, offsetOf(page, y, 0) + x), colour));
}

export function getPixel(page: PixelPage, x: number, y: number): number {
  const { io, mode } = page;
  if (mode.memory === "text" || mode.colourCount > 256) return 0;
  if (mode.memory === "banked")
    return borrowWindow(io, () => io.peek(windowAt(io, offsetOf(page, y, 0) + x)));
  if (mode.memory !== "planar") {
    const { address, shift, mask } = packedPixel(page, x, y);
    return (io.peek(address) & mask) >> shift;
  }
  let colour = 0;
  setRegister(io, VgaPort.GRAPHICS_INDEX, Gc.MODE, 0);
  // Counting down leaves Read Map Select at 0.
  for (let plane = 3; plane >= 0; plane--) {
    setRegister(io, VgaPort.GRAPHICS_INDEX, Gc.READ_MAP, plane);
    colour |= ((io.peek(addressOf(page, y, x >> 3)) >> (~x & 7)) & 1) << plane;
  }
  return colour;
}

/** A glyph of the graphics font. The CGA's modes find the upper 128 through a vector of their own. */
function glyph({ io, mode, cellLines }: PixelPage, code: number): number[] {
  const upper = mode.memory === "cga" && code >= 0x80;
  const vector = (upper ? FontVector.UPPER_HALF : FontVector.GRAPHICS) * 4;
  const segment = io.peekw(vector + 2);
  const offset = io.peekw(vector) + (upper ? code - 0x80 : code) * cellLines;
  const rows: number[] = [];
  for (let i = 0; i < cellLines; i++) rows.push(io.peek(linear(segment, offset + i)));
  return rows;
}

/** Draws a character in a graphics mode, on a background of colour 0 unless it is XORed. */
export function drawGlyph(page: PixelPage, row: number, column: number, code: number, colour: number): void {
  const { io, mode } = page;
  const top = row * page.cellLines;
  const xor = colour & XOR_COLOUR && mode.colourCount < 256;
  // Set/Reset writes zeros to the planes that the colour lacks, and the others take the glyph.
  drawing(page, { enable: ~colour & ALL_PLANES, alu: xor ? Alu.XOR : 0 }, () => {
    for (const [i, dots] of glyph(page, code).entries()) {
      if (mode.memory === "planar") {
        const address = addressOf(page, top + i, column);
        if (xor) io.peek(address);
        io.poke(address, dots);
      } else if (mode.memory === "banked") {
        // A bank never ends within a cell's eight pixels.
        const address = windowAt(io, offsetOf(page, top + i, column));
        for (let x = 0; x < 8; x++) io.poke(address + x, dots & (0x80 >> x) ? colour : 0);
      } else {
        for (let x = 0; x < 8; x++) {
          if (dots & (0x80 >> x)) putPixel(page, column * 8 + x, top + i, colour);
          else if (!xor) putPixel(page, column * 8 + x, top + i, 0);
        }
      }
    }
  });
}

/** The first character whose glyph is lit just where the cell is not colour 0. Code 0 if there is none. */
export function recogniseGlyph(page: PixelPage, row: number, column: number): number {
  const seen = Array.from({ length: page.cellLines }, (_, i) => {
    let dots = 0;
    for (let x = 0; x < 8; x++)
      if (getPixel(page, column * 8 + x, row * page.cellLines + i)) dots |= 0x80 >> x;
    return dots;
  });
  for (let code = 0; code < 256; code++) {
    if (glyph(page, code).every((dots, i) => dots === seen[i])) return code;
  }
  return 0;
}
