/** stdio's way to the screen: DOS's console, with help for the characters that DOS cannot print. */

import { CP437, cp437FromUnicode, getVector, type Io, linear, setVector } from "../../machine/io.ts";
import { handles, StandardHandle } from "../handles.ts";
import { Interrupt, Scratch } from "../services.ts";
import { copyHalfGlyph, getCursor, isTextMode, TEXT_MEMORY, VideoData } from "./video.ts";
import { wideCells } from "./wide-cells.ts";

/** The code that is printed with a borrowed shape on a graphics screen. */
const STAND_IN = 0x21;
const REPLACEMENT_CHARACTER = 0xfffd;
/** Bell, backspace, tab, line feed and carriage return: DOS obeys these, and shows all others. */
const CONTROLS = "\x07\b\t\n\r";

/** A character's value for the font card, which knows only 16 bits. */
export function glyphNumber(character: string): number {
  return character.length > 1 ? REPLACEMENT_CHARACTER : character.charCodeAt(0);
}

function send(io: Io, bytes: string): void {
  handles(io).write(StandardHandle.OUTPUT, bytes);
}

/** Prints blanks, so that DOS wraps and scrolls as usual, and returns the address of the first. */
function takeCells(io: Io, count: number): number {
  send(io, " ".repeat(count));
  const { x, y } = getCursor(io);
  return TEXT_MEMORY + (y * io.peekw(VideoData.COLUMNS) + x - count) * 2;
}

/** In graphics modes the BIOS draws from the font at vector 43h. For one character, that is `shape`. */
function sendShape(io: Io, shape: number, meaning: string): void {
  // Whoever watches would otherwise see only the stand-in.
  io.enter("printShape", [meaning]);
  const font = getVector(io, Interrupt.GRAPHICS_FONT);
  const start = shape - STAND_IN * io.peek(VideoData.CHARACTER_HEIGHT);
  setVector(io, Interrupt.GRAPHICS_FONT, (start >> 4) * 0x10000 + (start & 0x0f));
  send(io, String.fromCharCode(STAND_IN));
  setVector(io, Interrupt.GRAPHICS_FONT, font);
  io.leave();
}

function sendNarrow(io: Io, code: number): void {
  if (isTextMode(io)) {
    const address = takeCells(io, 1);
    wideCells(io).putNarrow(address, code, io.peek(address + 1));
  } else {
    const font = getVector(io, Interrupt.GRAPHICS_FONT);
    sendShape(
      io,
      linear(font >>> 16, font & 0xffff) + code * io.peek(VideoData.CHARACTER_HEIGHT),
      CP437[code],
    );
  }
}

function sendWide(io: Io, unicode: number): void {
  if (getCursor(io).x === io.peekw(VideoData.COLUMNS) - 1) send(io, " ");
  const address = isTextMode(io) ? takeCells(io, 2) : undefined;
  for (const half of [0, 1]) {
    if (address === undefined) {
      copyHalfGlyph(io, unicode, half, io.peek(VideoData.CHARACTER_HEIGHT), Scratch.GLYPH);
      sendShape(io, Scratch.GLYPH, half ? "" : String.fromCharCode(unicode));
    } else wideCells(io).putHalf(address + half * 2, unicode * 2 + half, io.peek(address + 1));
  }
}

/** Prints at the cursor. "\n" only moves down. */
export function teletype(io: Io, text: string): void {
  let plain = "";
  for (const character of text) {
    const unicode = glyphNumber(character);
    const code = cp437FromUnicode(unicode);
    if (code !== undefined) {
      const byte = String.fromCharCode(code);
      // A control code's picture, such as "◙", must not act as the code.
      const isPlain = CONTROLS.includes(byte)
        ? code === unicode
        : (code >= 0x20 && code < 0x7f) || !wideCells(io).isInUse;
      if (isPlain) {
        plain += byte;
        continue;
      }
    }
    send(io, plain);
    plain = "";
    if (code === undefined) sendWide(io, unicode);
    else sendNarrow(io, code);
  }
  send(io, plain);
}
