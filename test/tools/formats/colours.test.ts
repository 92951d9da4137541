import { expect, test } from "vitest";
import { indexed } from "../../../tools/formats/gif-colours.ts";
import { decodePng, difference, encodePng } from "../../../tools/formats/index.ts";
import { bootInMode } from "../../support/machines.ts";

const pixel = (red, green, blue) => (0xff000000 | (blue << 16) | (green << 8) | red) >>> 0;
const greys = (count, from = 0) => Uint32Array.from({ length: count }, (_, i) => pixel(i, i, from));

/** What a viewer shows after a frame. */
function shown(pixels, before?) {
  const { palette, indices, transparent } = indexed(pixels, before);
  expect(palette.length).toBeLessThanOrEqual(256);
  return Uint32Array.from(indices, (index, i) =>
    transparent && index === palette.length - 1 ? before[i] : pixel(...palette[index]),
  );
}

test("a GIF frame of up to 256 colours is exact, over any frame before it", () => {
  expect(shown(greys(256))).toEqual(greys(256));
  for (const changed of [0, 1, 255, 256]) {
    const pixels = greys(256, 1).map((value, i) => (i < changed ? value : greys(256)[i]));
    expect(shown(pixels, greys(256))).toEqual(pixels);
  }
});

test("a GIF frame of more colours is near to them", () => {
  const pixels = Uint32Array.from({ length: 2048 }, (_, i) => pixel((i & 31) * 8, (i >> 5) * 4, 100));
  const [wanted, got] = [pixels, shown(pixels)].map(({ buffer }) => new Uint8Array(buffer));
  expect(Math.max(...wanted.map((byte, i) => Math.abs(byte - got[i])))).toBeLessThan(20);
});

test("a PNG of a 16-bit screen has its colours exactly", () => {
  const pc = bootInMode(0x79);
  for (let i = 0; i < 0x8000; i++) pc.io.pokew(0xa0000 + i * 2, i * 3);
  expect(difference(decodePng(encodePng(pc.screen())), pc.screen())).toBeUndefined();
});
