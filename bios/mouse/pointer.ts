/** Draws the mouse pointer through the VGA, and takes it away again. */

import type { Io } from "../../machine/io.ts";
import { Data } from "../data-area.ts";
import { high, low } from "../services.ts";
import { borrowWindow, getView, windowAt } from "../video/banks.ts";
import { currentMode, pixelBytes } from "../video/modes.ts";
import { borrowVga, selectPlane } from "./borrow-vga.ts";
import type { Display } from "./display.ts";

/** The picture under the pointer is ANDed with `screen` and then XORed with `cursor`. */
export interface Shape {
  screen: number[];
  cursor: number[];
  hotX: number;
  hotY: number;
  textScreen: number;
  textCursor: number;
}

/** `#` is the white of the arrow and `.` its black edge. */
const ARROW = [
  "..",
  ".#.",
  ".##.",
  ".###.",
  ".####.",
  ".#####.",
  ".######.",
  ".#######.",
  ".########.",
  ".#####.....",
  ".##.##.",
  ".#. .##.",
  "..  .##.",
  "     .##.",
  "     .##.",
  "      ..",
];

function arrowMask(set: string): number[] {
  const bits = (row: string): string => [...row.padEnd(16)].map((dot) => (dot === set ? 1 : 0)).join("");
  return ARROW.map((row) => Number.parseInt(bits(row), 2));
}

export function defaultShape(): Shape {
  return {
    screen: arrowMask(" "),
    cursor: arrowMask("#"),
    hotX: 0,
    hotY: 0,
    textScreen: 0x77ff,
    textCursor: 0x7700,
  };
}

/** A byte of video memory that the pointer changes. In a banked mode, its address is its offset. */
interface Patch {
  address: number;
  and: number;
  xor: number;
}

const WHITE = 0x0f;
const SIZE = 16;

export class Pointer {
  private readonly io: Io;
  private drawn: Patch[] = [];
  /** What each patch covered, by plane. */
  private readonly under = Array.from({ length: 4 }, () => new Uint8Array(SIZE * SIZE * 2));

  constructor(io: Io) {
    this.io = io;
  }

  /** The screen was cleared, and the pointer with it. */
  forget(): void {
    this.drawn = [];
  }

  /** Erases the pointer and, given a place in the driver's coordinates, draws it there. */
  update(display: Display, shape: Shape, place?: { x: number; y: number }): void {
    const patches = place ? this.patchesAt(display, shape, place.x, place.y) : [];
    if (patches.length === 0 && this.drawn.length === 0) return;
    if (display.kind === "planar") {
      borrowVga(this.io, () => {
        for (let plane = 0; plane < 4; plane++) {
          selectPlane(this.io, plane);
          this.repaint(plane, patches);
        }
      });
    } else if (display.kind === "packed") borrowVga(this.io, () => this.repaint(0, patches));
    else if (display.kind === "banked")
      borrowWindow(this.io, () => this.repaint(0, patches, (offset) => windowAt(this.io, offset)));
    else this.repaint(0, patches);
    this.drawn = patches;
  }

  private repaint(plane: number, patches: Patch[], reach = (address: number) => address): void {
    const { io, drawn } = this;
    const under = this.under[plane];
    for (let i = 0; i < drawn.length; i++) {
      const { and, xor } = drawn[i];
      const address = reach(drawn[i].address);
      // Only the pointer's own bits go back, so that what was drawn beside it stays.
      const own = ~and | xor;
      io.poke(address, (io.peek(address) & ~own) | (under[i] & own));
    }
    for (let i = 0; i < patches.length; i++) {
      const { and, xor } = patches[i];
      const address = reach(patches[i].address);
      under[i] = io.peek(address);
      io.poke(address, (under[i] & and) ^ xor);
    }
  }

  private patchesAt(display: Display, shape: Shape, x: number, y: number): Patch[] {
    if (display.kind === "other") return [];
    if (display.kind === "banked") {
      const bytes = pixelBytes(currentMode(this.io));
      const { start, pitch } = borrowWindow(this.io, () => getView(this.io, bytes));
      return packedPatches({ ...display, start }, shape, x, y, pitch, bytes);
    }
    const start = currentMode(this.io).base + this.io.peekw(Data.PAGE_START);
    const column = Math.floor(x / display.cellWidth);
    const row = Math.floor(y / display.cellHeight);
    const patchesIn = { text: textPatches, planar: planarPatches, packed: packedPatches }[display.kind];
    const size = { width: display.width / display.cellWidth, height: display.height / display.cellHeight };
    return patchesIn({ start, ...size }, shape, column, row);
  }
}

/** The visible page, in pixels or characters. */
interface Page {
  start: number;
  width: number;
  height: number;
}

function contains({ width, height }: Page, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

function textPatches(page: Page, { textScreen, textCursor }: Shape, x: number, y: number): Patch[] {
  if (!contains(page, x, y)) return [];
  const address = page.start + 2 * (y * page.width + x);
  return [
    { address, and: low(textScreen), xor: low(textCursor) },
    { address: address + 1, and: high(textScreen), xor: high(textCursor) },
  ];
}

/** Each row of 16 dots, shifted to its place, covers three bytes. */
function planarPatches(page: Page, { screen, cursor, hotX, hotY }: Shape, x: number, y: number): Patch[] {
  const patches: Patch[] = [];
  const [left, top] = [x - hotX, y - hotY];
  for (let row = 0; row < SIZE; row++) {
    for (let byte = 0; byte < 3; byte++) {
      const shift = 16 - 8 * byte + (left & 7);
      const clears = low(((screen[row] ^ 0xffff) << 8) >> shift);
      const xor = low((cursor[row] << 8) >> shift);
      const first = (left & ~7) + 8 * byte;
      if ((clears | xor) === 0 || !contains(page, first, top + row)) continue;
      const address = page.start + (((top + row) * page.width + first) >> 3);
      patches.push({ address, and: low(~clears), xor });
    }
  }
  return patches;
}

function packedPatches(
  page: Page,
  { screen, cursor, hotX, hotY }: Shape,
  x: number,
  y: number,
  pitch = page.width,
  bytes = 1,
): Patch[] {
  const patches: Patch[] = [];
  const white = bytes === 1 ? WHITE : 0xff;
  const [left, top] = [x - hotX, y - hotY];
  for (let row = 0; row < SIZE; row++) {
    for (let dot = 0; dot < SIZE; dot++) {
      const and = screen[row] & (0x8000 >> dot) ? 0xff : 0;
      const xor = cursor[row] & (0x8000 >> dot) ? white : 0;
      if ((and && !xor) || !contains(page, left + dot, top + row)) continue;
      const address = page.start + (top + row) * pitch + (left + dot) * bytes;
      for (let byte = 0; byte < bytes; byte++) patches.push({ address: address + byte, and, xor });
    }
  }
  return patches;
}
