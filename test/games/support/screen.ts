/** Reading a game's screen as a person would: from its pixels alone. */
import { type Box, enlarge, letter, type Stencil } from "../../../games/kit/index.ts";
import { boot } from "../../../index.ts";
import { machineOf } from "../../../machine/index.ts";

export type Pc = ReturnType<typeof boot>;
type Picture = { width: number; height: number; indices: Uint8Array };

/** The shapes of letters come from the fonts of a second machine, so the one under test is left alone. */
const fonts = boot().io;

/** Whether the ink is all one colour there, and nothing else in the letters' cells has that colour. */
function writtenAt({ width, indices }: Picture, text: Stencil, firstInk: number, x: number, y: number) {
  const corner = y * width + x;
  let row = Math.floor(firstInk / text.width);
  let column = firstInk % text.width;
  const colour = indices[corner + row * width + column];
  // From the first ink on and round to the top, since a flat ground would match all that comes before it.
  for (let rows = 0; rows <= text.height; rows++, column = 0, row = (row + 1) % text.height) {
    for (; column < text.width; column++) {
      const inked = text.ink[row * text.width + column] === 1;
      if ((indices[corner + row * width + column] === colour) !== inked) return false;
    }
  }
  return true;
}

/** Where small text in one colour is on the screen, and that colour. */
export function findText(pc: Pc, words: string, area?: Box) {
  const picture = pc.screen();
  const text = letter(fonts, words);
  const firstInk = text.ink.indexOf(1);
  const { x: left, y: top, width, height } = area ?? { x: 0, y: 0, ...picture };
  for (let y = top; y <= top + height - text.height; y++) {
    for (let x = left; x <= left + width - text.width; x++) {
      if (!writtenAt(picture, text, firstInk, x, y)) continue;
      const at = (y + Math.floor(firstInk / text.width)) * picture.width + x + (firstInk % text.width);
      return { x, y, colour: picture.indices[at] };
    }
  }
  return undefined;
}

export function shows(pc: Pc, words: string, area?: Box) {
  return findText(pc, words, area) !== undefined;
}

/** The digits inside a box, left to right. NaN if there are none. */
export function readNumber(pc: Pc, area: Box, scale = 1) {
  const shapes = [..."0123456789"].map((digit) => enlarge(letter(fonts, digit), scale));
  const firstInks = shapes.map(({ ink }) => ink.indexOf(1));
  const picture = pc.screen();
  for (let y = area.y; y <= area.y + area.height - 16 * scale; y++) {
    let digits = "";
    for (let x = area.x; x <= area.x + area.width - 8 * scale; x++) {
      const digit = shapes.findIndex((shape, n) => writtenAt(picture, shape, firstInks[n], x, y));
      if (digit >= 0) digits += digit;
    }
    if (digits) return Number(digits);
  }
  return Number.NaN;
}

/** Types keys, and lets time pass: by default, enough for a game to take them all at one a beat. */
export function press(pc: Pc, keys: string, ms = 20 + 10 * keys.replace(/\{\w+\}/g, "k").length) {
  pc.keyboard.type(keys);
  pc.runMs(ms);
  return pc;
}

/** A click, and a second one 150 ms later. */
export function doubleClick(pc: Pc, x: number, y: number) {
  for (const ms of [150, 600]) {
    pc.mouse.click(x, y);
    pc.runMs(ms);
  }
  return pc;
}

/** Takes a cursor from one cell of a grid to another by the arrows. */
export function steer(pc: Pc, from: number, to: number, columns: number) {
  const down = Math.floor(to / columns) - Math.floor(from / columns);
  const across = (to % columns) - (from % columns);
  press(pc, (down < 0 ? "{Up}" : "{Down}").repeat(Math.abs(down)));
  press(pc, (across < 0 ? "{Left}" : "{Right}").repeat(Math.abs(across)));
}

/** The program's bus events, each `[kind, a, b, c]`, while `act` runs. */
export function busEvents(pc: Pc, act: () => void) {
  const events: number[][] = [];
  const ignore = () => {};
  const event = (...all: number[]) => events.push(all);
  machineOf(pc).observe({ event, interrupt: ignore, enter: ignore, leave: ignore, line: ignore });
  act();
  return [...events];
}
