/** Makes the picture from the registers and the planes as they are now. It knows no mode numbers. */

import { enabledBits, isBlanked, palette } from "./attribute-controller.ts";
import type { Rgb } from "./dac.ts";
import { type Layout, type Line, layout, lineAt, rowOffset } from "./layout.ts";
import { directColour, drawPacked } from "./packed.ts";
import { graphicsDrawer } from "./shift-registers.ts";
import type { VgaState } from "./state.ts";
import { textDrawer } from "./text.ts";

export interface Picture {
  width: number;
  height: number;
  rgba: Uint8ClampedArray<ArrayBuffer>;
}

export interface Screen extends Picture {
  /**
   * A byte for each pixel: its value on entering the palette, so without any disabled planes.
   * In direct colour, the top three bits of its red and of its green, and the top two of its blue.
   */
  indices: Uint8Array;
  /** In direct colour only: each pixel as it is in memory. */
  words?: Uint16Array;
  /** The colour of each value in `indices`, 8 bits a component: 16 entries, or 256. None in direct colour. */
  palette: Rgb[];
}

/** Draws one row of the picture into `out`, from index `at`. */
type Painter = (line: Line, out: Uint32Array, at: number) => void;

const OPAQUE = 0xff << 24;

/** The word that holds these bytes in RGBA order on a little-endian host, with an alpha of 0. */
function pack([red, green, blue]: Rgb): number {
  return red | (green << 8) | (blue << 16);
}

function paletteFor(state: VgaState, shape: Layout, frame: number): Rgb[] {
  return palette(state, shape.depth > 8 ? 0 : shape.eightBit ? 256 : 16, frame);
}

/** It writes `colours[value]` for each pixel, or in direct colour the value itself. */
function valuePainter(state: VgaState, shape: Layout, frame: number, colours: Int32Array): Painter {
  const { width, columns, depth } = shape;
  const draw = depth
    ? (line: Line, count: number, out: Uint32Array, at: number) =>
        drawPacked(state, depth, colours, line.address, out.subarray(at, at + count * 8))
    : shape.text
      ? textDrawer(state, shape, colours, frame)
      : graphicsDrawer(state, shape, colours);
  let wide: Uint32Array | undefined;
  return (line, out, at) => {
    if (line.panning === 0) return draw(line, columns, out, at);
    wide ??= new Uint32Array(width + shape.pixelsPerColumn);
    draw(line, columns + 1, wide, 0);
    out.set(wide.subarray(line.panning, line.panning + width), at);
  };
}

/** It writes what the monitor shows. Use it before making another. */
export function rowPainter(state: VgaState, shape: Layout, frame: number): Painter {
  const colours = paletteFor(state, shape, frame).map((colour) => pack(colour) | OPAQUE);
  const paint = valuePainter(state, shape, frame, new Int32Array(colours));
  if (shape.depth <= 8) return paint;
  const lit = isBlanked(state) ? 0 : 0xffff;
  return (line, out, at) => {
    paint(line, out, at);
    for (let i = at; i < at + shape.width; i++) out[i] = directColour(out[i] & lit, shape.depth) | OPAQUE;
  };
}

function scan(state: VgaState, shape: Layout, paint: Painter, out: Uint32Array): void {
  const { width, height } = shape;
  for (let y = 0; y < height; y++) paint(lineAt(state, shape, y), out, y * width);
}

export function render(state: VgaState, frame: number, rgba: Uint32Array): void {
  const shape = layout(state);
  if (rgba.length < shape.width * shape.height) {
    throw new RangeError(
      `A buffer of ${rgba.length} pixels cannot hold a ${shape.width}x${shape.height} picture`,
    );
  }
  scan(state, shape, rowPainter(state, shape, frame), rgba);
}

// Scratch space for `showsDetail`, which a program that sets modes in a loop calls 50,000 times a second.
const values = new Int32Array(256);
const row = new Uint32Array(256 * 9);

/**
 * A quick look at the row that seems to show the first word that is not zero. True proves that the picture has
 * pixels of two values, side by side, and false proves nothing.
 */
export function showsDetail(state: VgaState, zeroUpTo: number): boolean {
  const { planes } = state;
  const shape = layout(state);
  let first = zeroUpTo;
  while (first < planes.length && planes[first] === 0) first++;
  const y = Math.floor(first / (rowOffset(state) << (shape.depth ? 0 : shape.addressShift)));
  if (!(y < shape.height)) return false;
  const enabled = enabledBits(state);
  for (let value = 0; value < (shape.eightBit ? 256 : 16); value++) values[value] = value & enabled;
  valuePainter(state, shape, 0, values)(lineAt(state, shape, y), row, 0);
  for (let x = 1; x < shape.width; x++) if (row[x] !== row[0]) return true;
  return false;
}

export function screen(state: VgaState, frame: number): Screen {
  const shape = layout(state);
  const { width, height } = shape;
  const colours = paletteFor(state, shape, frame);
  const pixels = new Uint32Array(width * height);
  const indices = new Uint8Array(pixels.length);
  const result = { width, height, indices, rgba: new Uint8ClampedArray(pixels.buffer), palette: colours };
  // One scan gives both forms: each pixel's value rides in the alpha byte until it is taken out below.
  const enabled = enabledBits(state);
  const tagged = Int32Array.from(colours, (colour, value) => pack(colour) | ((value & enabled) << 24));
  scan(state, shape, valuePainter(state, shape, frame, tagged), pixels);
  if (shape.depth > 8) {
    const words = new Uint16Array(pixels);
    const isDark = isBlanked(state);
    for (let i = 0; i < pixels.length; i++) {
      const rgb = directColour(words[i], shape.depth);
      indices[i] = (rgb & 0xe0) | ((rgb >> 11) & 0x1c) | (rgb >> 22);
      pixels[i] = isDark ? OPAQUE : rgb | OPAQUE;
    }
    return { ...result, words };
  }
  for (let i = 0; i < pixels.length; i++) {
    indices[i] = pixels[i] >>> 24;
    pixels[i] |= OPAQUE;
  }
  return result;
}
