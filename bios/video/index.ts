/** The video BIOS: INT 10h. It reaches the VGA through its ports and memory, as any program does. */

import { type Io, type Registers, setVector } from "../../machine/io.ts";
import { readCharacter, scrollWindow, teletype, writeCharacter, writeString } from "./characters.ts";
import { alternateSelect, displayCombination, setDefaultOptions, stateInformation } from "./configuration.ts";
import { getCursor, selectPage, setCursor, setCursorShape } from "./cursor.ts";
import { Bda, high, low, word } from "./data-area.ts";
import { characterGenerator } from "./fonts.ts";
import { cgaPalette, paletteService } from "./palette.ts";
import { getPixel, pixelPage, putPixel } from "./pixel-page.ts";
import { burnRom, FontVector, ROM_FONT, romPointer } from "./rom.ts";
import { getMode, setMode } from "./set-mode.ts";

type Service = (io: Io, regs: Registers) => void;

/** By AH. Any other function returns with the registers as they were. */
const FUNCTIONS = new Map<number, Service>([
  [0x00, (io, regs) => setMode(io, low(regs.ax))],
  [0x01, (io, regs) => setCursorShape(io, regs.cx)],
  [0x02, (io, regs) => setCursor(io, high(regs.bx), regs.dx)],
  [0x03, readCursor],
  [0x04, readLightPen],
  [0x05, (io, regs) => selectPage(io, low(regs.ax))],
  [0x06, (io, regs) => scrollWindow(io, regs, 1)],
  [0x07, (io, regs) => scrollWindow(io, regs, -1)],
  [0x08, readCharacter],
  [0x09, (io, regs) => writeCharacter(io, regs, false)],
  [0x0a, (io, regs) => writeCharacter(io, regs, true)],
  [0x0b, cgaPalette],
  [0x0c, (io, regs) => putPixel(pixelPage(io, high(regs.bx)), regs.cx, regs.dx, low(regs.ax))],
  [0x0d, readPixel],
  [0x0e, teletype],
  [0x0f, getMode],
  [0x10, paletteService],
  [0x11, characterGenerator],
  [0x12, alternateSelect],
  [0x13, writeString],
  [0x1a, displayCombination],
  [0x1b, stateInformation],
]);

function readCursor(io: Io, regs: Registers): void {
  regs.cx = io.peekw(Bda.CURSOR_SHAPE);
  regs.dx = getCursor(io, high(regs.bx));
}

/** The VGA has no light pen, so AH=0: not triggered. */
function readLightPen(_: Io, regs: Registers): void {
  regs.ax = low(regs.ax);
}

function readPixel(io: Io, regs: Registers): void {
  regs.ax = word(high(regs.ax), getPixel(pixelPage(io, high(regs.bx)), regs.cx, regs.dx));
}

/** The video ROM's part of POST. It ends in mode 03h with a blank screen. */
export function installVideo(io: Io): void {
  burnRom(io);
  const handler = io.install((regs) => FUNCTIONS.get(high(regs.ax))?.(io, regs));
  setVector(io, 0x10, handler);
  setVector(io, FontVector.UPPER_HALF, romPointer(ROM_FONT[8] + 128 * 8));
  setDefaultOptions(io);
  setMode(io, 0x03);
}
