/**
 * Images (RULES.md section 10). One is its width and height, less one each, as words; then for each
 * row the planes 3, 2, 1 and 0, starting on a byte; then two spare bytes.
 */

import { Alu, Gc } from "../../machine/io.ts";
import { int } from "../calls.ts";
import { AND_PUT, grError, NOT_PUT, OR_PUT, XOR_PUT } from "./constants.ts";
import { Access, ALL_PLANES } from "./registers.ts";
import type { State } from "./state.ts";
import { type Box, maskFrom, maskTo, type Surface } from "./surface.ts";

const HEADER = 4;
const SPARE = 2;
const TOO_LARGE = 0xffff;
const OPERATIONS: Record<number, number> = { [XOR_PUT]: Alu.XOR, [OR_PUT]: Alu.OR, [AND_PUT]: Alu.AND };

/** The bytes in one plane of one row. */
function strideOf({ left, right }: Box): number {
  return ((right - left) >> 3) + 1;
}

function sizeOf(box: Box): number {
  return HEADER + 4 * strideOf(box) * (box.bottom - box.top + 1) + SPARE;
}

/** What lies off the screen reads as colour 0. */
function readImage(surface: Surface, box: Box): Uint8Array {
  const { left, top, right, bottom } = box;
  const stride = strideOf(box);
  const image = new Uint8Array(sizeOf(box));
  image.set([right - left, (right - left) >> 8, bottom - top, (bottom - top) >> 8]);
  const read = (x: number, y: number): number =>
    x >= 0 && x < surface.mode.width && x <= (right | 7) ? surface.bus.peek(surface.address(x, y)) : 0;
  surface.set(Gc.MODE, Access.DATA);
  for (let plane = 3; plane >= 0; plane--) {
    surface.set(Gc.READ_MAP, plane);
    for (let y = Math.max(top, 0); y <= Math.min(bottom, surface.bounds.bottom); y++) {
      const row = HEADER + (4 * (y - top) + 3 - plane) * stride;
      let bits = read(left, y);
      for (let column = 0; column < stride; column++) {
        bits = (bits << 8) | read(left + 8 * (column + 1), y);
        image[row + column] = bits >> (8 - (left & 7));
      }
      image[row + stride - 1] &= maskTo(right - left);
    }
  }
  return image;
}

/** A plane at a time, and in columns so that the Bit Mask seldom changes. The ALU combines image and latches. */
function writeImage(surface: Surface, box: Box, image: Uint8Array, op: number): void {
  const { bus, pitch } = surface;
  const { left, top, right } = box;
  const stride = strideOf(box);
  const rows = Math.min(box.bottom, surface.bounds.bottom) - top + 1;
  const last = (right >> 3) - (left >> 3);
  const alu = OPERATIONS[op] ?? Alu.REPLACE;
  const invert = op === NOT_PUT ? 0xff : 0;
  surface.begin(Access.DATA, alu);
  surface.set(Gc.ENABLE_SET_RESET, 0);
  for (let plane = 3; plane >= 0; plane--) {
    surface.enablePlanes(1 << plane);
    for (let column = 0; column <= last; column++) {
      const mask = (column === 0 ? maskFrom(left) : 0xff) & (column === last ? maskTo(right) : 0xff);
      if (column <= 1 || column === last) surface.set(Gc.BIT_MASK, mask);
      const needsLatches = mask !== 0xff || alu !== Alu.REPLACE;
      let source = HEADER + (3 - plane) * stride + column;
      let address = surface.address(left, top) + column;
      for (let row = 0; row < rows; row++, source += 4 * stride, address += pitch) {
        // At either end of a row this takes in a neighbour's bits, which the mask drops.
        const bits = ((image[source - 1] << 8) | image[source]) >> (left & 7);
        if (needsLatches) bus.peek(address);
        bus.poke(address, (bits ^ invert) & 0xff);
      }
    }
  }
  surface.enablePlanes(ALL_PLANES);
  surface.end();
}

export function imageCalls(state: State) {
  return {
    imagesize(left: number, top: number, right: number, bottom: number): number {
      const size = sizeOf(state.screenBox(left, top, right, bottom, "imagesize"));
      if (size < TOO_LARGE) return size;
      state.result = grError;
      return TOO_LARGE;
    },
    /** An image may be as large as the screen's. A larger one is `grError`, and has no bytes. */
    getimage(left: number, top: number, right: number, bottom: number): Uint8Array {
      const surface = state.open("getimage");
      const box = state.screenBox(left, top, right, bottom, "getimage");
      if (sizeOf(box) <= Math.max(TOO_LARGE, sizeOf(surface.bounds))) return readImage(surface, box);
      state.result = grError;
      return new Uint8Array(0);
    },
    /** An image with fewer bytes than its header says is `grError`. */
    putimage(left: number, top: number, bitmap: Uint8Array, op: number): void {
      const surface = state.open("putimage");
      const x = state.screenX(left, "putimage");
      const y = state.screenY(top, "putimage");
      const operation = int(op, "putimage");
      if (!(bitmap instanceof Uint8Array)) throw new TypeError("putimage: the image must be a Uint8Array");
      const word = (at: number): number => bitmap[at] | (bitmap[at + 1] << 8);
      const box = { left: x, top: y, right: x + word(0), bottom: y + word(2) };
      if (bitmap.length < sizeOf(box) - SPARE) state.result = grError;
      else if (x >= 0 && y >= 0 && box.right <= surface.bounds.right)
        writeImage(surface, box, bitmap, operation);
    },
  };
}
