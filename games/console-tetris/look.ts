/** What makes text mode look as it does here: sixteen colours and a few characters of the game's own. */
import { Attr, ClockingMode, cp437FromUnicode, type Io, Memory, Seq, VgaPort } from "../../machine/io.ts";
import { LIGHTBLUE, LIGHTCYAN, LIGHTGREEN, LIGHTMAGENTA, LIGHTRED, YELLOW } from "../../turboc/index.ts";

/** In Turbo C's order. Each light colour has its shade eight below it, and DARKGRAY is the panels' slate. */
const PALETTE = [
  0x080a18, 0x3454c0, 0x209040, 0x1088a0, 0xb02840, 0x9038b8, 0xc07818, 0xb0b8d8, 0x242c54, 0x78a4ff,
  0x70e868, 0x58e8e8, 0xff7078, 0xe488ff, 0xffd848, 0xffffff,
];

export const RAINBOW = [LIGHTRED, YELLOW, LIGHTGREEN, LIGHTCYAN, LIGHTBLUE, LIGHTMAGENTA];

/** The rules deal fifteen colours. Each is shown as one that stands out from the well. */
export function hueOf(colour: number): number {
  return RAINBOW[colour % RAINBOW.length];
}

type Ink = (x: number, y: number) => boolean;

/** How far a pixel is from the nearest edge of a tile, which is 15 pixels square. */
const depth: (x: number, y: number) => number = (x, y) => Math.min(x, y, 14 - x, 14 - y);
/** How far a pixel is from the middle line of a frame whose inside lies towards (`right`, `down`). */
function fromCorner(x: number, y: number, right: number, down: number): number {
  const [across, along] = [(3.5 - x) * right + 4, (7.5 - y) * down + 4];
  return Math.abs(Math.hypot(Math.max(across, 0), Math.max(along, 0)) - 4);
}
/** The top of a button with round corners, three characters wide. */
const cap: Ink = (x, y) => Math.hypot(Math.max(6 - x, x - 17, 0), Math.max(11 - y, 0)) < 6.5;

/** Each picture is as wide as the characters that name it. None is a code that Chinese text borrows first. */
const SHAPES: Record<string, Ink> = {
  // A tile's ink is its lit part: the upper and left slopes, and its face.
  "[]": (x, y) => depth(x, y) > 2 || (depth(x, y) >= 0 && depth(x, y) < 2 && x + y < 14),
  "{}": (x, y) => depth(x, y) === 1,
  "░": (x, y) => (x + y) % 8 === 0 || (x - y) % 8 === 0,
  "▒": (x, y) => y % 8 < 7 && x !== (y < 8 ? 7 : 3),
  "▀": (x, y) => x < 7 && y < 7,
  "▄": (x, y) => x < 7 && y > 7 && y < 15,
  "█": (x, y) => x < 7 && y % 8 < 7,
  "═": (_, y) => y === 7 || y === 8,
  "║": (x) => x === 3 || x === 4,
  "╔": (x, y) => fromCorner(x, y, 1, 1) < 1,
  "╗": (x, y) => fromCorner(x, y, -1, 1) < 1,
  "╚": (x, y) => fromCorner(x, y, 1, -1) < 1,
  "╝": (x, y) => fromCorner(x, y, -1, -1) < 1,
  "┌┬┐": cap,
  "└┴┘": (x, y) => cap(x, 15 - y),
};

const VIDEO = 0x10;
const Service = { SET_ATTRIBUTE: 0x1000, BLINKING: 0x1003, SET_DAC: 0x1010, LOAD_GLYPHS: 0x1100 } as const;
/** Colour, 400 lines and the 25 MHz clock, with which 640 dots take as long as 720 did. */
const MISC_25_MHZ = 0x63;
const GLYPH_HEIGHT = 16;

/** Setting the video mode undoes it all. */
export function loadLook(io: Io): void {
  // Attribute bit 7 then brightens the background, in place of blinking.
  io.int(VIDEO, { ax: Service.BLINKING, bx: 0 });
  for (const [colour, rgb] of PALETTE.entries()) {
    const levels = (rgb >> 2) & 0x3f3f3f;
    io.int(VIDEO, { ax: Service.SET_ATTRIBUTE, bx: (colour << 8) | colour });
    io.int(VIDEO, { ax: Service.SET_DAC, bx: colour, dx: (levels >> 8) & 0xff00, cx: levels & 0xffff });
  }

  // With characters of 8 dots, and no ninth between them, the halves of a picture join.
  io.outw(VgaPort.SEQUENCER_INDEX, (ClockingMode.EIGHT_DOTS << 8) | Seq.CLOCKING_MODE);
  io.outb(VgaPort.MISC_OUTPUT, MISC_25_MHZ);
  io.int(VIDEO, { ax: Service.SET_ATTRIBUTE, bx: Attr.PEL_PANNING });
  for (const [characters, inked] of Object.entries(SHAPES)) {
    for (let part = 0; part < characters.length; part++) {
      for (let y = 0; y < GLYPH_HEIGHT; y++) {
        let bits = 0;
        for (let x = 0; x < 8; x++) if (inked(8 * part + x, y)) bits |= 0x80 >> x;
        io.poke(Memory.PROGRAM + y, bits);
      }
      const glyph = {
        cx: 1,
        dx: cp437FromUnicode(characters.charCodeAt(part)),
        es: Memory.PROGRAM >> 4,
        bp: 0,
      };
      // Chinese text gives bright characters a second font.
      for (const font of [0, 1])
        io.int(VIDEO, { ax: Service.LOAD_GLYPHS, bx: (GLYPH_HEIGHT << 8) | font, ...glyph });
    }
  }
}
