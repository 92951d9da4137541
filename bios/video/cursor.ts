/** Functions 01h to 03h and 05h: the cursor and the display page. A position has the row in its high byte. */

import { Crtc, type Io } from "../../machine/io.ts";
import { high, low, word } from "../services.ts";
import { setCrtcPair } from "./adapter.ts";
import { activePage, Bda, Control, characterHeight, columnCount, PAGES } from "./data-area.ts";
import { currentMode } from "./modes.ts";

/** Programs give the cursor's lines for the CGA's cell of 8. This fits them to a taller one. */
function emulateCursor(start: number, end: number, height: number): number {
  const isOverbar = end <= 3 && start <= end;
  if (start > 7 || end > 7 || height <= 8 || isOverbar) return word(start, end);
  const bottom = height - 1;
  // The CGA would split such a cursor in two. The VGA cannot, and hides it if it ends on line 0.
  if (end < start) return end === 0 ? word(start, end) : word(end, bottom);
  if (end - start > 2) return word(start > 2 ? height >> 1 : start, bottom);
  const underline = height >= 14 ? bottom - 1 : bottom;
  return word(underline - (end - start), underline);
}

export function setCursorShape(io: Io, shape: number): void {
  io.pokew(Bda.CURSOR_SHAPE, shape);
  const emulating = !(io.peek(Bda.CONTROL) & Control.NO_CURSOR_EMULATION);
  const lines = emulating ? emulateCursor(high(shape), low(shape), characterHeight(io)) : shape;
  setCrtcPair(io, Crtc.CURSOR_START, lines & 0x3f7f);
}

export function getCursor(io: Io, page: number): number {
  return page < PAGES ? io.peekw(Bda.CURSORS + page * 2) : 0;
}

/** The CRTC counts cells in text modes, and bytes in the others. */
function crtcStart(io: Io): number {
  return io.peekw(Bda.PAGE_START) >> (currentMode(io).memory === "text" ? 1 : 0);
}

export function setCursor(io: Io, page: number, position: number): void {
  if (page >= PAGES) return;
  io.pokew(Bda.CURSORS + page * 2, position);
  if (page !== activePage(io)) return;
  setCrtcPair(io, Crtc.CURSOR_LOCATION, crtcStart(io) + high(position) * columnCount(io) + low(position));
}

export function selectPage(io: Io, page: number): void {
  if (page >= PAGES) return;
  io.poke(Bda.ACTIVE_PAGE, page);
  io.pokew(Bda.PAGE_START, (page * io.peekw(Bda.PAGE_SIZE)) & 0xffff);
  setCrtcPair(io, Crtc.START_ADDRESS, crtcStart(io));
  setCursor(io, page, getCursor(io, page));
}
