import fc from "fast-check";
import { expect, test } from "vitest";
import { boot } from "../../../index.ts";

function inMode(mode) {
  const pc = boot();
  const video = (ax, regs = {}) => pc.io.int(0x10, { ax, ...regs });
  video(mode);
  return { pc, io: pc.io, video };
}

function register(io, port, index) {
  io.outb(port, index);
  return io.inb(port + 1);
}

/** The letter A of IBM's 8x8 font. */
const LETTER_A = [0x30, 0x78, 0xcc, 0xcc, 0xfc, 0xcc, 0xcc, 0x00];

const TEXT_MODES = [
  [0x00, 360, 400, 40],
  [0x01, 360, 400, 40],
  [0x02, 720, 400, 80],
  [0x03, 720, 400, 80],
  [0x07, 720, 400, 80],
];

/** With the brightest colour of each. */
const GRAPHICS_MODES = [
  [0x04, 320, 200, 3],
  [0x05, 320, 200, 3],
  [0x06, 640, 200, 1],
  [0x0d, 320, 200, 15],
  [0x0e, 640, 200, 15],
  [0x0f, 640, 350, 5],
  [0x10, 640, 350, 15],
  [0x11, 640, 480, 1],
  [0x12, 640, 480, 15],
  [0x13, 320, 200, 15],
];

test.each(TEXT_MODES)("text mode %i is %ix%i and wraps at column %i", (mode, width, height, columns) => {
  const { pc, video } = inMode(mode);
  for (let i = 0; i <= columns; i++) video(0x0e41);
  expect(pc.screen()).toMatchObject({ width, height });
  expect(pc.text().slice(0, 3)).toEqual(["A".repeat(columns), "A", ""]);
});

test.each(GRAPHICS_MODES)(
  "graphics mode %i is %ix%i, and its last pixel can be white",
  (mode, width, height, white) => {
    const { pc, video } = inMode(mode);
    const corner = { cx: width - 1, dx: height - 1 };
    video(0x0c00 | white, corner);
    const screen = pc.screen();
    expect(screen).toMatchObject({ width, height });
    expect(screen.indices.findIndex((value) => value !== 0)).toBe(width * height - 1);
    expect([...screen.rgba.subarray(-8)]).toEqual([0, 0, 0, 255, 255, 255, 255, 255]);
    expect(video(0x0d00, corner).ax & 0xff).toBe(white);
  },
);

test.each(GRAPHICS_MODES)(
  "graphics mode %i draws, scrolls and recognises a character",
  (mode, width, _, white) => {
    const { pc, video } = inMode(mode);
    video(0x1123, { bx: 2 });
    video(0x0200, { dx: 0x0301 });
    video(0x0941, { bx: white, cx: 1 });
    video(0x0603, { dx: 0xffff });
    video(0x0701, { dx: 0x0505 });
    const { indices } = pc.screen();
    const dots = (y) =>
      indices.subarray(y * width + 8, y * width + 16).reduce((bits, value) => bits * 2 + value / white, 0);
    expect(LETTER_A.map((_, y) => dots(8 + y))).toEqual(LETTER_A);
    expect(indices.filter((value) => value !== 0)).toHaveLength(28);
    video(0x0200, { dx: 0x0101 });
    expect(video(0x0800).ax & 0xff).toBe(0x41);
  },
);

test.each([
  ["teletype", 0x0e41],
  ["an XORed character", 0x0941],
  ["a scroll", 0x0601],
  ["a pixel", 0x0c85],
])("%s in mode 12h works from any write mode and leaves the defaults", (_, ax) => {
  const [clean, dirty] = [inMode(0x12), inMode(0x12)];
  for (const write of [0x0300, 0x0f01, 0x1203, 0x0205, 0x1008]) dirty.io.outw(0x3ce, write);
  dirty.io.outw(0x3c4, 0x0102);
  for (const { video } of [clean, dirty])
    video(ax, { bx: ax === 0x0601 ? 0x0500 : 0x008e, cx: 2, dx: 0x0105 });
  expect(Buffer.compare(dirty.pc.screen().indices, clean.pc.screen().indices)).toBe(0);
  expect([0, 1, 3, 4, 5, 8].map((index) => register(dirty.io, 0x3ce, index))).toEqual([0, 0, 0, 0, 0, 0xff]);
  expect(register(dirty.io, 0x3c4, 2)).toBe(0x0f);
});

test.each([
  [0, 0x1112, 640, 200, 25],
  [1, 0x1111, 640, 350, 25],
  [1, 0x1112, 640, 344, 43],
  [2, 0x1112, 720, 400, 50],
])("scan lines %i with font call %i give %ix%i and %i rows", (lines, font, width, height, rows) => {
  const { pc, video } = inMode(3);
  expect(video(0x1200 | lines, { bx: 0x30 }).ax & 0xff).toBe(0x12);
  video(3);
  video(font);
  expect(pc.screen()).toMatchObject({ width, height });
  expect([pc.text().length, pc.io.peek(0x484) + 1]).toEqual([rows, rows]);
});

test.each([
  ["an underline", 0x0607, [13, 14]],
  ["a full block", 0x0007, [0, 15]],
  ["a half block", 0x0407, [8, 15]],
  ["an overbar", 0x0001, [0, 1]],
  ["lines past the CGA's cell", 0x0b0c, [11, 12]],
])("cursor emulation fits %s to 16 lines, unless it is turned off", (_, cx, lines) => {
  const { io, video } = inMode(3);
  const shape = () => [register(io, 0x3d4, 0x0a), register(io, 0x3d4, 0x0b)];
  video(0x0100, { cx });
  expect(shape()).toEqual(lines);
  video(0x1201, { bx: 0x34 });
  video(0x0100, { cx });
  expect(shape()).toEqual([cx >> 8, cx & 0xff]);
});

test("1130h points to the ROM's fonts", () => {
  const { io, video } = inMode(0x12);
  const bytes = (which, offset, length) => {
    const { es, bp } = video(0x1130, { bx: which << 8 });
    return Array.from({ length }, (_, i) => io.peek(es * 16 + bp + offset + i));
  };
  expect(bytes(3, 0x41 * 8, 8)).toEqual(LETTER_A);
  // DBh is the full block and DAh, before it, a corner with an empty top.
  for (const [which, height, first] of [
    [0, 8, 0x80],
    [1, 16, 0],
    [2, 14, 0],
    [4, 8, 0x80],
    [6, 16, 0],
  ]) {
    expect(bytes(which, (0xdb - first) * height, height + 1)).toEqual([...Array(height).fill(0xff), 0]);
  }
});

test("0Bh picks the CGA's background and palette", () => {
  const { pc, video } = inMode(4);
  video(0x0b00, { bx: 0x0001 });
  video(0x0b00, { bx: 0x0100 });
  expect(pc.screen().palette.slice(0, 4)).toEqual([
    [0, 0, 0xaa],
    [0, 0xaa, 0],
    [0xaa, 0, 0],
    [0xaa, 0x55, 0],
  ]);
});

test("12h can keep the colours over a mode set, sum them to grey and turn the screen off", () => {
  const { pc, video } = inMode(0x12);
  video(0x1010, { bx: 1, dx: 0x3f00 });
  video(0x1201, { bx: 0x31 });
  video(0x12);
  expect(pc.screen().palette[1]).toEqual([255, 0, 0]);
  video(0x1200, { bx: 0x33 });
  video(0x1010, { bx: 1, dx: 0x3f00 });
  expect(video(0x1015, { bx: 1 }).cx).toBe(0x1313);
  video(0x1201, { bx: 0x36 });
  expect(pc.screen().palette[15]).toEqual([0, 0, 0]);
});

test("1Bh describes the mode at the documented offsets", () => {
  const { io, video } = inMode(0x10);
  expect(video(0x1b00, { es: 0x8000 }).ax & 0xff).toBe(0x1b);
  const at = (offset) => io.peek(0x80000 + offset);
  expect([0x04, 0x05, 0x1e, 0x22, 0x23, 0x25, 0x27, 0x29, 0x2a, 0x31].map(at)).toEqual([
    0x10, 80, 0xd4, 25, 14, 8, 16, 2, 1, 3,
  ]);
  expect(io.peek(io.peekw(0x80002) * 16 + io.peekw(0x80000))).toBe(0xff);
});

test("an unknown function or mode changes nothing", () => {
  const { pc, video } = inMode(0x12);
  expect(video(0x4e00, { bx: 1, cx: 2, dx: 3 })).toMatchObject({ ax: 0x4e00, bx: 1, cx: 2, dx: 3 });
  video(0x6a);
  expect([video(0x0f00).ax, pc.screen().height]).toEqual([0x5012, 480]);
});

test("a mode set forgets which characters were redefined", () => {
  const { io, video } = inMode(3);
  io.pokew(0x9fe, 0x4e2d);
  video(3);
  expect(io.peekw(0x9fe)).toBe(0);
});

test("random calls, on a damaged data area too, end with 16-bit registers and a picture", () => {
  const byte = fc.oneof(fc.nat(0x37), fc.nat(0xff));
  const word = fc.tuple(byte, byte).map(([high, low]) => high * 256 + low);
  const ax = fc.tuple(fc.nat(0x1c), byte).map(([high, low]) => high * 256 + low);
  const call = fc.record({ ax, bx: word, cx: word, dx: word, bp: word, di: word, es: fc.constant(0x8000) });
  const damage = fc.array(fc.tuple(fc.integer({ min: 0x449, max: 0x48a }), fc.nat(0xff)), { maxLength: 6 });
  const mode = fc.constantFrom(...[...TEXT_MODES, ...GRAPHICS_MODES].map(([number]) => number));
  const property = fc.property(
    mode,
    damage,
    fc.array(call, { minLength: 10, maxLength: 20 }),
    (number, pokes, calls) => {
      const { pc, io } = inMode(number);
      for (const [address, value] of pokes) io.poke(address, value);
      for (const regs of calls) {
        const { ax, bx, cx, dx, bp, es } = io.int(0x10, regs);
        for (const value of [ax, bx, cx, dx, bp, es]) expect(value & 0xffff).toBe(value);
      }
      expect(pc.screen().indices.length).toBeGreaterThan(0);
    },
  );
  fc.assert(property, { seed: 0x10, numRuns: 25 });
});
