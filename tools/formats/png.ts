import { decode, encode } from "fast-png";
import type { Picture, Screen } from "../../machine/index.ts";
import { type Pass, passesOf } from "./png-passes.ts";

export type { Picture };

/** Larger than any screen that the VGA can scan out. */
const MAX_SIDE = 4096;

/** The colour of each index in use, as RGB triples. */
function paletteOf({ indices, rgba }: Screen): number[][] {
  const lastUse = new Int32Array(256).fill(-1);
  for (let i = 0, last = -1; i < indices.length; i++) {
    if (indices[i] === last) continue;
    last = indices[i];
    lastUse[last] = i;
  }
  const used = lastUse.subarray(0, lastUse.findLastIndex((i) => i >= 0) + 1);
  return Array.from(used, (i) => (i < 0 ? [0, 0, 0] : [...rgba.subarray(i * 4, i * 4 + 3)]));
}

/** A screen with a palette becomes an indexed PNG whose indices are the screen's own. */
export function encodePng(picture: Picture | Screen): Uint8Array {
  const { width, height } = picture;
  if (!("indices" in picture) || picture.words)
    return encode({ width, height, data: picture.rgba, channels: 4 });
  return encode({ width, height, data: picture.indices, channels: 1, palette: paletteOf(picture) });
}

/** Puts the pixels of one pass in their places. */
function paint({ width, rgba }: Picture, { grid: [left, top, stepX, stepY], png }: Pass): void {
  const { width: columns, height: rows, data, depth, channels, palette } = decode(png);
  const max = (1 << Math.min(depth, 8)) - 1;
  const rowLength = depth < 8 ? Math.ceil((columns * depth) / 8) : columns * channels;
  const sample = (x: number, y: number, channel: number): number =>
    depth >= 8
      ? data[y * rowLength + x * channels + channel] >> (depth - 8)
      : (data[y * rowLength + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & max;
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      const at = ((top + y * stepY) * width + left + x * stepX) * 4;
      for (let c = 0; c < 3; c++) {
        const value = sample(x, y, channels < 3 ? 0 : c);
        rgba[at + c] = palette && channels === 1 ? palette[value][c] : (value * 255) / max;
      }
    }
  }
}

/** Any PNG, as 8-bit RGBA. */
export function decodePng(bytes: Uint8Array): Picture {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < 24 || header.getUint32(0) !== 0x89504e47) throw new Error("it is not a PNG file");
  const [width, height] = [header.getUint32(16), header.getUint32(20)];
  if (Math.max(width, height) > MAX_SIDE) throw new Error(`it is more than ${MAX_SIDE} pixels wide or high`);
  const picture = { width, height, rgba: new Uint8ClampedArray(width * height * 4).fill(255) };
  try {
    for (const pass of passesOf(bytes, width, height)) paint(picture, pass);
  } catch (cause) {
    throw new Error("the PNG file is cut short or damaged", { cause });
  }
  return picture;
}
