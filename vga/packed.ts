/**
 * The Super VGA extension (ports 3DEh and 3DFh): 2 MB of packed pixels behind a window of 64 KB. Every maker had
 * registers of its own for this, and these are ours. Byte n of that memory is in plane n % 4, at offset n / 4.
 */

import { EXTENSION_BITS, Ext, ExtendedMode } from "./registers.ts";
import type { VgaState } from "./state.ts";

// Copied for speed, as in graphics-controller.ts.
const { MODE } = Ext;
const { FORMAT } = ExtendedMode;
const MEMORY_WORDS = 0x80000;
/** By the Format field of Extended Mode. */
const DEPTHS = [0, 8, 15, 16];

/** The bits of a packed pixel, or 0 while the adapter is a plain VGA. */
export function packedDepth({ extension }: VgaState): number {
  const format = extension[MODE] & FORMAT;
  return format && DEPTHS[format];
}

export function writeExtension(state: VgaState, byte: number): void {
  const index = state.extensionIndex;
  if (index >= EXTENSION_BITS.length) return;
  state.extension[index] = byte & EXTENSION_BITS[index];
  // Most programs never come here, so the memory beyond the VGA's is made when it is first needed.
  if (packedDepth(state) && state.planes.length < MEMORY_WORDS) {
    const planes = new Uint32Array(MEMORY_WORDS);
    planes.set(state.planes);
    state.planes = planes;
  }
}

/** Fills `out` with the pixels from offset `start` on: through `colours` if they are bytes, else as they are. */
export function drawPacked(
  { planes }: VgaState,
  depth: number,
  colours: Int32Array,
  start: number,
  out: Uint32Array,
): void {
  const wrap = planes.length - 1;
  for (let x = 0; x < out.length; x++) {
    if (depth === 8) out[x] = colours[(planes[(start + (x >> 2)) & wrap] >>> ((x & 3) * 8)) & 0xff];
    else out[x] = (planes[(start + (x >> 1)) & wrap] >>> ((x & 1) * 16)) & 0xffff;
  }
}

/** A 5-5-5 or 5-6-5 pixel as bytes in RGB order. Each field is widened by repeating its top bits. */
export function directColour(word: number, depth: number): number {
  const red = (word >> (depth - 5)) & 0x1f;
  const green = depth === 16 ? ((word >> 5) & 0x3f) * 0x41 : ((word >> 5) & 0x1f) * 0x84;
  return ((red * 0x21) >> 2) | ((green >> 4) << 8) | ((((word & 0x1f) * 0x21) >> 2) << 16);
}
