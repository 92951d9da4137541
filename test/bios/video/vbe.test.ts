import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boot } from "../../../index.ts";
import { machineOf } from "../../../machine/index.ts";
import { check, hardwareState } from "../../support/machines.ts";
import { corrected, out } from "../../support/probes.ts";

function inMode(mode) {
  const pc = boot();
  const vbe = (al, regs = {}) => pc.io.int(0x10, { ax: 0x4f00 | al, ...regs });
  expect(vbe(2, { bx: mode }).ax).toBe(0x004f);
  const poke = (offset, word) => {
    vbe(5, { dx: offset >> 16 });
    pc.io.pokew(0xa0000 + (offset & 0xffff), word);
  };
  return { pc, vbe, poke };
}

corrected(
  "INT 10h has VESA's functions, and the card has their registers",
  ({ io, hardware }) => {
    const { ax } = io.int(0x10, { ax: 0x4f02, bx: 0x103 });
    io.int(0x10, { ax: 0x6d });
    io.outw(0x3de, 0x0100);
    return [ax, io.inb(0x3df), hardware.vga.size().width];
  },
  [0x004f, 1, 1024],
  [0x4f02, 0xff, 720],
);

describe("modes", () => {
  // The rates are those of VESA's monitor timings.
  test.each([
    [0x110, 640, 480, 59.94],
    [0x113, 800, 600, 60.317],
    [0x116, 1024, 768, 60.004],
  ])("mode %d is %dx%d at %d Hz, and 5-5-5", (mode, width, height, rate) => {
    const { pc, poke } = inMode(mode);
    poke(width * height * 2 - 2, 0b0_11111_10000_00001);
    const screen = pc.screen();
    expect([screen.width, screen.height, ...screen.rgba.slice(-4)]).toEqual([
      width,
      height,
      255,
      132,
      8,
      255,
    ]);
    expect(screen.indices.at(-1)).toBe(0b111_100_00);
    pc.runFrames(60);
    expect(60 / (pc.ticks / 1_193_182)).toBeCloseTo(rate, 2);
  });

  test("only a VESA mode makes the memory, and a VGA mode after it is as it always was", () => {
    const [plain, { pc, poke }] = [boot(), inMode(0x117)];
    poke(0x50000, 0xffff);
    for (const { io } of [plain, pc]) {
      io.int(0x10, { ax: 0x13 });
      io.fill(0xa0100, 500, 7);
    }
    expect(pc.screen()).toStrictEqual({
      ...plain.screen(),
      indices: expect.anything(),
      rgba: expect.anything(),
    });
    expect(Buffer.compare(Buffer.from(pc.screen().rgba), Buffer.from(plain.screen().rgba))).toBe(0);
    expect(pc.vga.plane(0).length).toBe(0x10000);
    expect(machineOf(plain).hardware.vga.state.planes.byteLength).toBe(256 * 1024);
  });

  test("what cannot be done fails with AH=1, and changes nothing", () => {
    const { pc, vbe } = inMode(0x117);
    const before = pc.screen().width;
    const refused = [
      vbe(1, { cx: 0x112 }),
      vbe(2, { bx: 0x102 }),
      vbe(2, { bx: 0x4101 }),
      vbe(5, { dx: 32 }),
      vbe(5, { bx: 1 }),
      vbe(6, { cx: 1000 }),
      vbe(6, { cx: 1400 }),
      vbe(7, { dx: 257 }),
    ];
    expect(refused.map(({ ax }) => ax)).toEqual(refused.map(() => 0x014f));
    expect([pc.screen().width, vbe(3).bx, vbe(8).ax]).toEqual([before, 0x117, 0x4f08]);
  });
});

test.each([0x101, 0x111])("4F06h and 4F07h pan by single pixels in mode %d", (mode) => {
  const { pc, vbe, poke } = inMode(mode);
  const bytes = mode === 0x101 ? 1 : 2;
  expect(vbe(6, { cx: 999 })).toMatchObject({
    bx: 1000 * bytes,
    cx: 1000,
    dx: Math.floor(2097152 / (1000 * bytes)),
  });
  poke((505 * 1000 + 110) * bytes, 9);
  vbe(7, { bx: 0x80, cx: 103, dx: 500 });
  expect(pc.io.inb(0x3da) & 8, "BL=80h returns in the retrace").toBe(8);
  const { words, indices } = pc.screen();
  expect((words ?? indices).indexOf(9)).toBe(5 * 640 + 7);
  expect(vbe(7, { bx: 1 })).toMatchObject({ ax: 0x4f, cx: 103, dx: 500 });
});

test("the window function of 4F01h moves the bank", () => {
  const { pc, vbe } = inMode(0x101);
  const { io } = pc;
  const regs = vbe(1, { cx: 0x101, es: 0x2000 });
  io.call(io.handlerAt(io.peekw(0x2000e) * 0x10000 + io.peekw(0x2000c)), { ...regs, bx: 0, dx: 3 });
  expect(vbe(5, { bx: 0x100 }).dx).toBe(3);
});

test("4F04h brings back a mode with its bank, its start and its colours", () => {
  const { pc, vbe, poke } = inMode(0x103);
  poke(0x60000, 5);
  out(pc, 0x3c8, 5, 0x3c9, 63, 0x3c9, 0, 0x3c9, 63);
  vbe(7, { dx: 491, cx: 416 });
  const size = vbe(4, { cx: 15, dx: 0 }).bx * 64;
  pc.io.fill(0x20000, 2000, 0xaa);
  vbe(4, { cx: 15, dx: 1, es: 0x2000 });
  expect(pc.io.peek(0x20000 + size)).toBe(0xaa);
  pc.io.int(0x10, { ax: 0x92 });
  vbe(4, { cx: 15, dx: 2, es: 0x2000 });
  const { width, rgba } = pc.screen();
  expect([width, ...rgba.slice(0, 3), vbe(3).bx, vbe(5, { bx: 0x100 }).dx]).toEqual([
    800, 255, 0, 255, 0x103, 6,
  ]);
});

test("the teletype writes and scrolls across banks in 256 colours, and leaves the bank alone", () => {
  const [{ pc, vbe }, planar] = [inMode(0x101), boot()];
  planar.io.int(0x10, { ax: 0x12 });
  vbe(5, { dx: 2 });
  for (const { io } of [pc, planar])
    for (let i = 0; i < 80 * 31; i++) io.int(0x10, { ax: 0x0e21 + (i % 90), bx: i % 15 });
  expect(Buffer.compare(pc.screen().indices, planar.screen().indices)).toBe(0);
  expect(vbe(5, { bx: 0x100 }).dx).toBe(2);
});

test.each([
  [0x105, 15],
  [0x117, 0xffff],
])("in mode %d the mouse covers the screen, and its pointer leaves no trace", (mode, white) => {
  const { pc, vbe, poke } = inMode(mode);
  const values = () => pc.screen().words ?? pc.screen().indices;
  poke((704 * 1024 + 1000) * (mode === 0x105 ? 1 : 2), 7);
  vbe(5, { dx: 1 });
  pc.io.int(0x33, { ax: 1 });
  pc.mouse.moveTo(1000, 700);
  pc.runFrames(1);
  expect(pc.io.int(0x33, { ax: 3 })).toMatchObject({ cx: 1000, dx: 700 });
  expect([...values().slice(704 * 1024 + 1000, 704 * 1024 + 1003)]).toEqual([0, white, white]);
  pc.io.int(0x33, { ax: 2 });
  expect([...values().filter(Boolean), vbe(5, { bx: 0x100 }).dx]).toEqual([7, 1]);
});

test("fill and move do what their bytes would do one by one", () => {
  const place = fc.integer({ min: 0xa0000, max: 0xa0100 });
  const [quick, slow] = [inMode(0x111), inMode(0x111)];
  for (const { pc, vbe } of [quick, slow]) {
    vbe(5, { dx: 5 });
    for (let i = 0; i < 1024; i++) pc.io.poke(0xa0000 + i, i * 7);
  }
  check(200, place, place, fc.nat(300), fc.boolean(), fc.boolean(), (to, from, count, fills, aligns) => {
    if (aligns) [to, from] = [to & ~3, from & ~3];
    if (fills) quick.pc.io.fill(to, count >> 3, from);
    else quick.pc.io.move(to, from, count);
    const { io } = slow.pc;
    for (let i = 0; i < (fills ? count >> 3 : count); i++) io.poke(to + i, fills ? from : io.peek(from + i));
    const [a, b] = [quick, slow].map(({ pc }) =>
      machineOf(pc).hardware.vga.state.planes.slice(0x14000, 0x14100),
    );
    expect(a).toEqual(b);
  });
});

test("random traffic never throws, and a saved state comes back whole", () => {
  const word = fc.oneof(fc.nat(0xffff), fc.nat(40), fc.constantFrom(0x101, 0x105, 0x113, 0x117, 0x8114));
  const indexed = (port, last) =>
    fc.tuple(fc.nat(last), fc.nat(255)).map(
      ([index, byte]) =>
        (pc) =>
          pc.io.outw(port, (byte << 8) | index),
    );
  const call = (vector, first, count) =>
    fc.tuple(fc.nat(count), word, word, word).map(([n, bx, cx, dx]) => (pc) => {
      pc.io.int(vector, { ax: first(n), bx, cx, dx, es: 0x2000 });
    });
  const step = fc.oneof(
    indexed(0x3de, 5),
    indexed(0x3d4, 0x18),
    indexed(0x3c4, 4),
    indexed(0x3ce, 8),
    fc.tuple(fc.nat(0x1f), fc.nat(255)).map(
      ([port, byte]) =>
        (pc) =>
          pc.io.outb(0x3c0 + port, byte),
    ),
    call(0x10, (n) => 0x4f00 + n, 9),
    call(0x10, (n) => 0x0601 + (n << 8), 8),
    call(0x33, (n) => n, 9),
    fc.tuple(word, word).map(
      ([at, count]) =>
        (pc) =>
          pc.io.move(0xa0000 + at, 0xa0000, count),
    ),
    fc.nat(9).map((ms) => (pc) => pc.runMs(ms)),
  );
  check(
    20,
    fc.constantFrom(0x101, 0x111),
    fc.array(step, { minLength: 40, maxLength: 60 }),
    (mode, steps) => {
      const machine = machineOf(inMode(mode).pc);
      for (const each of steps) each(machine);
      const copy = machine.newHardware();
      copy.restore(machine.hardware.save());
      expect(hardwareState(copy)).toEqual(hardwareState(machine.hardware));
      for (const picture of [machine.screen(), machine.effect() ?? copy.vga.lastFrame()])
        expect(picture.rgba.length).toBe(picture.width * picture.height * 4);
    },
  );
});
