/** Functions 06h to 0Ah, 0Eh and 13h: characters, scrolling and the teletype, in every mode. */

import { type Io, linear, type Registers } from "../../machine/io.ts";
import { beep } from "../beep.ts";
import { high, low, word } from "../services.ts";
import { getCursor, setCursor } from "./cursor.ts";
import { activePage, Bda, PAGES } from "./data-area.ts";
import {
  addressOf,
  clearRows,
  copyRows,
  drawGlyph,
  type PixelPage,
  pixelPage,
  recogniseGlyph,
} from "./pixel-page.ts";

const Ascii = { BELL: 0x07, BACKSPACE: 0x08, LINE_FEED: 0x0a, CARRIAGE_RETURN: 0x0d } as const;
const WriteString = { MOVE_CURSOR: 0x01, INLINE_ATTRIBUTES: 0x02 } as const;

/** A colour is an attribute in text modes, where some functions leave the cell's own in place. */
interface Ink {
  colour: number;
  keepsAttribute: boolean;
}

function putCell(page: PixelPage, row: number, column: number, code: number, ink: Ink): void {
  if (page.mode.memory !== "text") {
    drawGlyph(page, row, column, code, ink.colour);
    return;
  }
  const address = addressOf(page, row, column);
  page.io.poke(address, code);
  if (!ink.keepsAttribute) page.io.poke(address + 1, ink.colour);
}

/** Moves a window's contents up by `distance` rows, or down if that is negative. 0 clears it. */
function scroll(
  page: PixelPage,
  topLeft: number,
  bottomRight: number,
  distance: number,
  colour: number,
): void {
  const row = high(topLeft);
  const column = low(topLeft);
  const rows = Math.min(high(bottomRight), page.io.peek(Bda.LAST_ROW)) - row + 1;
  const columns = Math.min(low(bottomRight) + 1, page.columns) - column;
  if (rows <= 0 || columns <= 0) return;
  const cleared = Math.min(Math.abs(distance) || rows, rows);
  const kept = rows - cleared;
  if (kept > 0)
    copyRows(page, { row: distance > 0 ? row : row + cleared, rows: kept, column, columns }, distance);
  clearRows(page, { row: distance > 0 ? row + kept : row, rows: cleared, column, columns }, colour);
}

export function scrollWindow(io: Io, regs: Registers, direction: 1 | -1): void {
  scroll(pixelPage(io, activePage(io)), regs.cx, regs.dx, direction * low(regs.ax), high(regs.bx));
}

export function readCharacter(io: Io, regs: Registers, number: number): void {
  const page = pixelPage(io, number);
  const cursor = getCursor(io, number);
  regs.ax =
    page.mode.memory === "text"
      ? io.peekw(addressOf(page, high(cursor), low(cursor)))
      : recogniseGlyph(page, high(cursor), low(cursor));
}

/** Writes AL, CX times, from the cursor on. The cursor stays, and control codes are just characters. */
export function writeCharacter(io: Io, regs: Registers, number: number, keepsAttribute: boolean): void {
  const page = pixelPage(io, number);
  const cursor = getCursor(io, number);
  const ink = { colour: low(regs.bx), keepsAttribute };
  // Past a segment's worth of cells it would only write the same ones again.
  const count = Math.min(regs.cx, 0x10000 / (page.cellLines * page.cellBytes));
  for (let i = 0, cell = high(cursor) * page.columns + low(cursor); i < count; i++, cell++) {
    putCell(page, Math.floor(cell / page.columns), cell % page.columns, low(regs.ax), ink);
  }
}

/** Types one character at `position`, and returns the position after it. */
function type(page: PixelPage, position: number, code: number, ink: Ink): number {
  let row = high(position);
  let column = low(position);
  if (code === Ascii.BELL) {
    beep(page.io);
    return position;
  }
  if (code === Ascii.BACKSPACE) return word(row, Math.max(column - 1, 0));
  if (code === Ascii.CARRIAGE_RETURN) return word(row, 0);
  if (code !== Ascii.LINE_FEED) {
    putCell(page, row, column, code, ink);
    if (column + 1 < page.columns) return word(row, column + 1);
    column = 0;
  }
  const lastRow = page.io.peek(Bda.LAST_ROW);
  if (++row <= lastRow) return word(row, column);
  const colour = page.mode.memory === "text" ? page.io.peek(addressOf(page, lastRow, column) + 1) : 0;
  scroll(page, 0, 0xffff, 1, colour);
  return word(lastRow, column);
}

/** Like IBM's, it ignores BH and writes to the page on show. */
export function teletype(io: Io, regs: Registers): void {
  const number = activePage(io);
  const ink = { colour: low(regs.bx), keepsAttribute: true };
  setCursor(io, number, type(pixelPage(io, number), getCursor(io, number), low(regs.ax), ink));
}

export function writeString(io: Io, regs: Registers, number: number): void {
  if (number >= PAGES || low(regs.ax) > 3) return;
  const page = pixelPage(io, number);
  let offset = regs.bp;
  const next = (): number => io.peek(linear(regs.es, offset++ & 0xffff));
  let position = regs.dx;
  for (let i = 0; i < regs.cx; i++) {
    const code = next();
    const colour = regs.ax & WriteString.INLINE_ATTRIBUTES ? next() : low(regs.bx);
    position = type(page, position, code, { colour, keepsAttribute: false });
  }
  if (regs.ax & WriteString.MOVE_CURSOR) setCursor(io, number, position);
}
