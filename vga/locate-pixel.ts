/** For the debugger: where a pixel on the screen is kept, found by the addressing that scan-out uses. */

import { addressOfByte } from "./host-address.ts";
import { layout, lineAt, offsetAt } from "./layout.ts";
import { Crtc, ROW_SCAN } from "./registers.ts";
import { wiring } from "./shift-registers.ts";
import { planeByte, type VgaState } from "./state.ts";
import { glyphOffset } from "./text.ts";

const WINDOW = 0xa0000;

export interface PixelLocation {
  /** The index into `state.planes`. */
  offset: number;
  /** The planes that hold the pixel, bit n for plane n. In text they are 0 and 1: the code and the attribute. */
  planes: number;
  /** The pixel's bits in each of those planes' bytes. */
  mask: number;
  /** The CPU address of the first of those bytes, if the memory map reaches it. */
  address: number | undefined;
  /** In the Super VGA's modes: the bank in which `address` reaches it. */
  bank?: number;
  /** In text modes. `glyphOffset` is where plane 2 has this scan line of the character. */
  cell?: { column: number; row: number; code: number; attribute: number; glyphOffset: number };
}

/** Undefined outside the picture. */
export function locatePixel(state: VgaState, x: number, y: number): PixelLocation | undefined {
  const shape = layout(state);
  if (!(x >= 0 && x < shape.width && y >= 0 && y < shape.height)) return undefined;
  const line = lineAt(state, shape, Math.floor(y));
  const across = Math.floor(x) + line.panning;
  if (shape.depth) {
    const bytes = shape.depth > 8 ? 2 : 1;
    const at = (line.address * 4 + across * bytes) % (state.planes.length * 4);
    const planes = (bytes === 2 ? 0b11 : 0b01) << (at & 3);
    return { offset: at >> 2, planes, mask: 0xff, address: WINDOW + (at & 0xffff), bank: at >> 16 };
  }
  const column = Math.floor(across / shape.pixelsPerColumn);
  const offset = offsetAt(shape, line, column);

  if (shape.text) {
    const word = state.planes[offset];
    const rowHeight = (state.crtc[Crtc.MAXIMUM_SCAN_LINE] & ROW_SCAN) + 1;
    const cell = {
      column,
      row: Math.ceil((Math.floor(y) - line.rowScan) / rowHeight) || 0,
      code: planeByte(word, 0),
      attribute: planeByte(word, 1),
      glyphOffset: glyphOffset(state, word, line.rowScan),
    };
    return { offset, planes: 0b0011, mask: 0xff, address: addressOfByte(state, offset, 0), cell };
  }

  const wire = wiring(state);
  const bitsPerPixel = shape.eightBit ? 8 : 4;
  let planes = 0;
  let mask = 0;
  for (let plane = 0; plane < 4; plane++) {
    for (let bit = 0; bit < 8; bit++) {
      if (Math.floor(wire(plane, bit) / bitsPerPixel) !== across % shape.pixelsPerColumn) continue;
      planes |= 1 << plane;
      mask |= 1 << bit;
    }
  }
  return { offset, planes, mask, address: addressOfByte(state, offset, Math.log2(planes & -planes)) };
}
