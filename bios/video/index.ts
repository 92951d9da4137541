/** The video BIOS: INT 10h. It reaches the VGA through its ports and memory, as any program does. */

import { type Io, type Registers, type Switches, setVector } from "../../machine/io.ts";
import { byAh, type Functions, high, hook, low, setAh, setAl, Vector } from "../services.ts";
import { readCharacter, scrollWindow, teletype, writeCharacter, writeString } from "./characters.ts";
import { alternateSelect, displayCombination, setDefaultOptions, stateInformation } from "./configuration.ts";
import { getCursor, selectPage, setCursor, setCursorShape } from "./cursor.ts";
import { Bda } from "./data-area.ts";
import { characterGenerator } from "./fonts.ts";
import { currentMode } from "./modes.ts";
import { cgaPalette, paletteService } from "./palette.ts";
import { getPixel, pixelPage, putPixel } from "./pixel-page.ts";
import { burnRom, FontVector, ROM_FONT, romPointer } from "./rom.ts";
import { getMode, setMode } from "./set-mode.ts";
import { installVbe } from "./vbe.ts";

function videoFunctions(io: Io, has: Switches): Functions {
  // Programs often leave rubbish or a background colour in BH, so the page number wraps round.
  const textPage = ({ bx }: Registers): number =>
    has.pagesWrap ? high(bx) % currentMode(io).pages : high(bx);
  return {
    0x00: (regs) => setMode(io, low(regs.ax)),
    0x01: (regs) => setCursorShape(io, regs.cx),
    0x02: (regs) => setCursor(io, high(regs.bx), regs.dx),
    0x03: (regs) => readCursor(io, regs),
    0x04: readLightPen,
    0x05: (regs) => selectPage(io, low(regs.ax)),
    0x06: (regs) => scrollWindow(io, regs, 1),
    0x07: (regs) => scrollWindow(io, regs, -1),
    0x08: (regs) => readCharacter(io, regs, textPage(regs)),
    0x09: (regs) => writeCharacter(io, regs, textPage(regs), false),
    0x0a: (regs) => writeCharacter(io, regs, textPage(regs), true),
    0x0b: (regs) => cgaPalette(io, regs),
    0x0c: (regs) => putPixel(pixelPage(io, high(regs.bx)), regs.cx, regs.dx, low(regs.ax)),
    0x0d: (regs) => readPixel(io, regs),
    0x0e: (regs) => teletype(io, regs),
    0x0f: (regs) => getMode(io, regs),
    0x10: (regs) => paletteService(io, regs),
    0x11: (regs) => characterGenerator(io, regs),
    0x12: (regs) => alternateSelect(io, regs),
    0x13: (regs) => writeString(io, regs, textPage(regs)),
    0x1a: (regs) => displayCombination(io, regs),
    0x1b: (regs) => stateInformation(io, regs),
    0x4f: has.superVga ? installVbe(io) : undefined,
  };
}

function readCursor(io: Io, regs: Registers): void {
  regs.cx = io.peekw(Bda.CURSOR_SHAPE);
  regs.dx = getCursor(io, high(regs.bx));
}

/** The VGA has no light pen, so AH=0: not triggered. */
function readLightPen(regs: Registers): void {
  setAh(regs, 0);
}

function readPixel(io: Io, regs: Registers): void {
  setAl(regs, getPixel(pixelPage(io, high(regs.bx)), regs.cx, regs.dx));
}

/** The video ROM's part of POST. It ends in mode 03h with a blank screen. */
export function installVideo(io: Io, has: Switches): void {
  burnRom(io);
  // Any other function returns with the registers as they were.
  const handler = byAh(videoFunctions(io, has), () => {});
  hook(io, Vector.VIDEO, handler);
  setVector(io, FontVector.UPPER_HALF, romPointer(ROM_FONT[8] + 128 * 8));
  setDefaultOptions(io);
  setMode(io, 0x03);
}
