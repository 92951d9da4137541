/** A frame of a GIF has 256 colours at most. Direct colour and copper bars can have more. */

import * as gifenc from "gifenc";

const exported = gifenc.default;
export const { GIFEncoder, quantize, applyPalette } = typeof exported === "function" ? gifenc : exported;

const MAX_COLOURS = 256;

interface Indexed {
  palette: number[][];
  indices: Uint8Array;
  /** Whether the palette's last entry stands for the pixels that stay as they were. */
  transparent?: boolean;
}

function exactly(pixels: Uint32Array, limit: number): Indexed | undefined {
  const known = new Map<number, number>();
  const indices = new Uint8Array(pixels.length);
  for (let i = 0, index = 0; i < pixels.length; i++) {
    if (i === 0 || pixels[i] !== pixels[i - 1]) {
      index = known.get(pixels[i]) ?? known.size;
      if (index === limit) return undefined;
      known.set(pixels[i], index);
    }
    indices[i] = index;
  }
  const palette = Array.from(known.keys(), (rgb) => [rgb & 0xff, (rgb >> 8) & 0xff, (rgb >> 16) & 0xff]);
  return { palette, indices };
}

function nearly(pixels: Uint32Array, limit: number): Indexed {
  const rgba = new Uint8Array(pixels.slice().buffer);
  // Choosing among all 65,536 colours of 5-6-5 would take seconds for a photograph.
  const palette = quantize(rgba, limit, { format: "rgb444" });
  return { palette, indices: applyPalette(rgba, palette) };
}

/** Only the pixels that differ from the frame `before` need a colour. */
export function indexed(pixels: Uint32Array, before: Uint32Array | undefined): Indexed {
  if (!before) return exactly(pixels, MAX_COLOURS) ?? nearly(pixels, MAX_COLOURS);
  const all = new Uint32Array(pixels.length);
  let count = 0;
  for (let i = 0; i < pixels.length; i++) if (pixels[i] !== before[i]) all[count++] = pixels[i];
  const changed = all.subarray(0, count);
  const exact = exactly(changed, MAX_COLOURS - 1);
  const whole = exact ? undefined : exactly(pixels, MAX_COLOURS);
  if (whole) return whole;
  const { palette, indices: ofChanged } = exact ?? nearly(changed, MAX_COLOURS - 1);
  const indices = new Uint8Array(pixels.length).fill(palette.length);
  for (let i = 0, next = 0; i < pixels.length; i++)
    if (pixels[i] !== before[i]) indices[i] = ofChanged[next++];
  return { palette: [...palette, [0, 0, 0]], indices, transparent: true };
}
