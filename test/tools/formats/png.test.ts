import { zlibSync } from "fflate";
import { expect, test } from "vitest";
import { decodePng } from "../../../tools/formats/index.ts";

/** The pass of each pixel in a square of 8 by 8, as the PNG specification draws it. */
const ADAM7 = [
  "16462646",
  "77777777",
  "56565656",
  "77777777",
  "36463646",
  "77777777",
  "56565656",
  "77777777",
];
const [GREY, INDEXED] = [0, 3];

const range = (length) => [...Array(length).keys()];
const long = (value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);
const chunk = (type, bytes) => [...long(bytes.length), ...Buffer.from(type), ...bytes, ...long(0)];

function png([width, height], depth, type, interlaced, data) {
  return Uint8Array.from([
    ...[0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10],
    ...chunk("IHDR", [...long(width), ...long(height), depth, type, 0, 0, interlaced]),
    ...(type === INDEXED
      ? chunk(
          "PLTE",
          range(2 ** depth).flatMap((i) => [i, 200, 255 - i]),
        )
      : []),
    ...chunk("IDAT", zlibSync(data)),
    ...chunk("IEND", []),
  ]);
}

function packed(values, depth) {
  const bits = values.map((value) => value.toString(2).padStart(depth, "0")).join("");
  return bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2));
}

const KINDS = [1, 2, 4, 8].flatMap((depth) =>
  [GREY, INDEXED].flatMap((type) => [0, 1].map((laced) => [depth, type, laced])),
);

test.each(KINDS)("%i bits, colour type %i, interlace method %i", (depth, type, interlaced) => {
  for (const [width, height] of [
    [1, 1],
    [3, 2],
    [21, 13],
  ]) {
    const value = (x, y) => (x * 5 + y * 3 + x * y) % 2 ** depth;
    const rows = [..."1234567"].flatMap((pass) =>
      range(height).flatMap((y) => {
        const xs = range(width).filter((x) => (interlaced ? ADAM7[y % 8][x % 8] : "1") === pass);
        return xs.length > 0
          ? [
              0,
              ...packed(
                xs.map((x) => value(x, y)),
                depth,
              ),
            ]
          : [];
      }),
    );
    const colour = (v) =>
      type === INDEXED ? [v, 200, 255 - v] : Array(3).fill((v * 255) / (2 ** depth - 1));
    const { rgba } = decodePng(png([width, height], depth, type, interlaced, Uint8Array.from(rows)));
    expect([...rgba]).toEqual(
      range(height).flatMap((y) => range(width).flatMap((x) => [...colour(value(x, y)), 255])),
    );
  }
});

test.each([100, 5_000_000])("image data of %i bytes is refused for a picture of 640 by 480", (size) => {
  expect(() => decodePng(png([640, 480], 8, GREY, 0, new Uint8Array(size)))).toThrow("cut short or damaged");
});
