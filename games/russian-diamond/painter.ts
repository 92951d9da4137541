/**
 * Paints the cells of the well by latch copies, four planes at a stroke.
 *
 * Cells start in the middle of a byte, so each is three strips, 8 pixels by 16: its own middle, and two
 * seams that it shares with its neighbours. A strip is made when first needed, and kept past the visible
 * screen. All that there can be take 14 KB of the 26 KB there.
 */
import { Gc, type Io, perMachine } from "../../machine/io.ts";
import {
  addressOf,
  BYTES_PER_ROW,
  forEachPlane,
  imageOf,
  OFF_SCREEN,
  setRegister,
  WriteMode,
} from "../kit/index.ts";
import { CELL, PICTURES } from "./tiles.ts";

const IMAGE_HEADER = 4;
// Copied for speed: V8 looks up an import each time.
const [ROWS, PITCH] = [CELL, BYTES_PER_ROW];
/** How far into its left tile each kind of strip begins. */
const Start = { MIDDLE: 4, SEAM: 12 } as const;

/**
 * Paints `tile` with its top left corner at (x, y), between the tiles `left` and `right`. Without `left`,
 * that seam is taken to be painted already.
 */
type Paint = (x: number, y: number, left: number | undefined, tile: number, right: number) => void;

interface Strip {
  address: number;
  /** Bit y is set if row y differs from the one above it. For the others the latches are already loaded. */
  newRows: number;
}

export const cellPainter = perMachine((io: Io): Paint => {
  const strips = new Map<number, Strip>();

  function make(start: number, left: number, right: number): Strip {
    const address = OFF_SCREEN + strips.size * CELL;
    const image = imageOf(8, CELL, (x, y) =>
      PICTURES[start + x < CELL ? left : right]((start + x) % CELL, y),
    );
    let newRows = 1;
    forEachPlane(io, (plane) => {
      for (let y = 0, at = IMAGE_HEADER + 3 - plane; y < CELL; y++, at += 4) {
        io.poke(address + y, image[at]);
        if (image[at] !== image[at - 4]) newRows |= 1 << y;
      }
    });
    return { address, newRows };
  }

  function strip(start: number, left: number, right: number): Strip {
    const key = (start << 16) | (left << 8) | right;
    let found = strips.get(key);
    if (found === undefined) {
      found = make(start, left, right);
      strips.set(key, found);
    }
    return found;
  }

  function copy({ address, newRows }: Strip, to: number): void {
    for (let y = 0; y < ROWS; y++) {
      if (newRows & (1 << y)) io.peek(address + y);
      // In this write mode the byte itself does not matter.
      io.poke(to + y * PITCH, 0);
    }
  }

  return (x, y, left, tile, right) => {
    const { tracing } = io;
    if (tracing) io.enter("paintCell", [x, y, tile]);
    const before = left === undefined ? undefined : strip(Start.SEAM, left, tile);
    const middle = strip(Start.MIDDLE, tile, tile);
    const after = strip(Start.SEAM, tile, right);
    const address = addressOf(x, y);
    setRegister(io, Gc.MODE, WriteMode.LATCHES);
    if (before !== undefined) copy(before, address);
    copy(middle, address + 1);
    copy(after, address + 2);
    setRegister(io, Gc.MODE, WriteMode.DATA);
    if (tracing) io.leave();
  };
});
