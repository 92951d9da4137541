import fc from "fast-check";
import { expect, test } from "vitest";
import { boot } from "../../index.ts";
import { explainWrite, locatePixel, planeByte, Vga, vgaRegisters } from "../../vga/index.ts";

const SEED = 0x12;
const byte = fc.integer({ min: 0, max: 255 });

/** The states that the BIOS's modes start from, with noise in the planes. */
const STARTS = [0x03, 0x04, 0x06, 0x0d, 0x12, 0x13].map((mode) => {
  const pc = boot();
  pc.io.int(0x10, { ax: mode });
  const state = structuredClone(pc.hardware.vga.state);
  state.planes = state.planes.map((_, i) => Math.imul(i + 1, 0x9e3779b1) ^ (i << 7));
  state.latches = 0x5ac3690f;
  return state;
});
const start = fc.integer({ min: 0, max: STARTS.length - 1 });

function adapter(state, writes = [], clock = { now: 0 }) {
  const vga = new Vga(clock, 1_193_182);
  vga.isSuperVga = true;
  vga.restore(state);
  for (const [port, value] of writes.flat()) vga.writePort(port, value);
  return vga;
}

function register(port, indexes, value = byte) {
  const dataPort = port === 0x3c0 ? port : port + 1;
  return fc.tuple(fc.constantFrom(...indexes), value).map(([index, data]) => [
    [port, index],
    [dataPort, data],
  ]);
}

const upTo = (count) => [...Array(count).keys()];

/** Mostly a change or two from a BIOS mode, since those are the states that have short cuts. */
const dataPath = fc.array(
  fc.oneof(
    register(0x3ce, upTo(9)),
    register(0x3ce, [5], fc.constantFrom(0x01, 0x11, 0x41)),
    register(0x3ce, [6], fc.constantFrom(0x01, 0x03)),
    register(0x3c4, [2, 4]),
    byte.map((value) => [[0x3c2, value]]),
  ),
  { maxLength: 4 },
);

const anyRegister = fc.oneof(
  register(0x3d4, upTo(0x1a)),
  register(0x3d4, [0x11], fc.constant(0)),
  register(0x3c4, upTo(8)),
  register(0x3ce, upTo(16)),
  register(0x3c0, [0x30, 0x31, 0x32, 0x33, 0x34, 0x35, 0x01]),
  fc.tuple(fc.integer({ min: 0x3b0, max: 0x3df }), byte).map((write) => [write]),
);

/** Near the edges of the memory maps, and near each other, so that ranges cross edges and overlap. */
const edge = fc.constantFrom(0xa0000, 0xa0000, 0xaff80, 0xb7f80, 0xb8000, 0xb8000, 0xbfe00);
const nearby = fc.oneof(
  fc.nat(40).map((n) => n * 4),
  fc.nat(160),
);
const address = fc.tuple(edge, nearby).map(([base, offset]) => base + offset);
const count = fc.nat(300);

function expectSameState(actual, expected) {
  expect(Buffer.compare(Buffer.from(actual.planes.buffer), Buffer.from(expected.planes.buffer))).toBe(0);
  expect(actual.latches).toBe(expected.latches);
}

test("fill equals the byte loop in every register state", () => {
  const property = fc.property(start, dataPath, address, count, byte, (mode, writes, at, length, value) => {
    const [fast, slow] = [adapter(STARTS[mode], writes), adapter(STARTS[mode], writes)];
    fast.fill(at, length, value);
    for (let i = 0; i < length; i++) slow.write(at + i, value);
    expectSameState(fast.state, slow.state);
  });
  fc.assert(property, { seed: SEED, numRuns: 1500 });
});

test("move equals the byte loop in every register state, overlapping or not", () => {
  const ends = fc.oneof(
    fc.tuple(address, address),
    fc.tuple(edge, nearby, nearby).map(([base, to, from]) => [base + to, base + from]),
  );
  const property = fc.property(start, dataPath, ends, count, (mode, writes, [to, from], length) => {
    const [fast, slow] = [adapter(STARTS[mode], writes), adapter(STARTS[mode], writes)];
    fast.move(to, from, length);
    for (let i = 0; i < length; i++) slow.write(to + i, slow.read(from + i));
    expectSameState(fast.state, slow.state);
  });
  fc.assert(property, { seed: SEED, numRuns: 3000 });
});

test("a move from RAM equals the byte loop in every register state", () => {
  const ram = Uint8Array.from({ length: 400 }, (_, i) => i * 37 + (i >> 3));
  const property = fc.property(start, dataPath, address, count, (mode, writes, to, length) => {
    const [fast, slow] = [adapter(STARTS[mode], writes), adapter(STARTS[mode], writes)];
    fast.load(to, ram, 7, length);
    for (let i = 0; i < length; i++) slow.write(to + i, ram[7 + i]);
    expectSameState(fast.state, slow.state);
  });
  fc.assert(property, { seed: SEED, numRuns: 300 });
});

test.each([
  ["write", (vga) => vga.write(0xaffff, 1)],
  ["fill", (vga) => vga.fill(0xa8000, 100, 1)],
  ["load", (vga) => vga.load(0xa8000, new Uint8Array(100).fill(1), 0, 100)],
  ["restore", (vga) => vga.restore(STARTS[4])],
])("memory that was cleared is cleared again after a %s", (_, change) => {
  const vga = adapter(STARTS[4]);
  vga.fill(0xa0000, 0x10000, 0);
  expect(vga.isCleared).toBe(true);
  change(vga);
  expect([vga.isCleared, vga.state.planes.some(Boolean)]).toEqual([false, true]);
  vga.fill(0xa0000, 0x10000, 0);
  expect(vga.state.planes.some(Boolean)).toBe(false);
});

test("the planes are zero outside the offsets that are said to be used, whatever is written or cleared", () => {
  const ram = new Uint8Array(400).fill(0xff);
  const access = fc.oneof(
    fc.tuple(fc.constant("write"), address, byte),
    fc.tuple(fc.constant("fill"), address, count, byte),
    fc.tuple(fc.constant("move"), address, address, count),
    fc.tuple(fc.constant("load"), address, fc.constant(ram), fc.constant(0), count),
    fc.constant(["fill", 0xa0000, 0x10000, 0]),
  );
  const mode = fc.constantFrom(0x12, 0x12, 0x13, 0x69, 0x6a);
  const property = fc.property(fc.array(fc.tuple(mode, fc.array(access)), { maxLength: 3 }), (runs) => {
    const pc = boot();
    const { vga } = pc.hardware;
    for (const [ax, accesses] of runs) {
      pc.io.int(0x10, { ax });
      for (const [name, ...args] of accesses) vga[name](...args);
      const outside = vga.state.planes.slice().fill(0, vga.usedFrom, vga.usedTo);
      expect(Buffer.from(outside.buffer).equals(Buffer.alloc(outside.byteLength))).toBe(true);
    }
  });
  fc.assert(property, { seed: SEED, numRuns: 60 });
});

test("a word to a port equals its two bytes", () => {
  // Small values are often what the register already holds.
  const data = fc.oneof(byte, fc.constantFrom(0, 5, 6, 15, 255));
  const property = fc.property(fc.constantFrom(0x3ce, 0x3c4), byte, data, (at, low, high) => {
    const whole = adapter(STARTS[4]);
    whole[at === 0x3ce ? "writeGraphicsWord" : "writeSequencerWord"](high * 256 + low);
    const halves = adapter(STARTS[4], [
      [
        [at, low],
        [at + 1, high],
      ],
    ]);
    for (const vga of [whole, halves]) vga.write(0xa0000, 0x5a);
    expectSameState(whole.state, halves.state);
    expect({ ...whole.state, planes: 0 }).toEqual({ ...halves.state, planes: 0 });
  });
  fc.assert(property, { seed: SEED, numRuns: 200 });
});

test("inspect gives what a read would, and leaves the latches alone", () => {
  const property = fc.property(start, dataPath, address, (mode, writes, at) => {
    const vga = adapter(STARTS[mode], writes);
    const seen = vga.inspect(at);
    expect(vga.state.latches).toBe(STARTS[mode].latches);
    expect(vga.read(at)).toBe(seen);
  });
  fc.assert(property, { seed: SEED, numRuns: 500 });
});

test("explainWrite foretells the write, and its stages follow from one another", () => {
  const operations = { replace: (a) => a, and: (a, b) => a & b, or: (a, b) => a | b, xor: (a, b) => a ^ b };
  const property = fc.property(start, dataPath, address, byte, (mode, writes, at, value) => {
    const vga = adapter(STARTS[mode], writes);
    const story = explainWrite(vga.state, at, value);
    const expected = structuredClone(vga.state);
    for (const [n, plane] of story?.planes.entries() ?? []) {
      if (plane.origin === "cpu") expect(plane.source).toBe(story.rotated);
      expect(plane.combined).toBe(operations[story.operation](plane.source, plane.latch));
      expect(plane.masked).toBe((plane.combined & story.bitMask) | (plane.latch & ~story.bitMask));
      expected.planes[story.offset] ^= (plane.before ^ plane.after) << (n * 8);
    }
    vga.write(at, value);
    expectSameState(vga.state, expected);
  });
  fc.assert(property, { seed: SEED, numRuns: 800 });
});

test("locatePixel names the bits that change the pixel", () => {
  const scrolling = fc.array(
    fc.oneof(register(0x3d4, [0x08, 0x0c, 0x0d, 0x13, 0x14, 0x17, 0x18]), register(0x3c0, [0x33])),
    { maxLength: 4 },
  );
  const property = fc.property(start, scrolling, fc.nat(319), fc.nat(99), (mode, writes, x, y) => {
    const vga = adapter(STARTS[mode], writes);
    const { offset, planes, mask, cell } = locatePixel(vga.state, x, y);
    const state = structuredClone(vga.state);
    state.planes.fill(0);
    // A text cell shows its attribute's background: 7.
    if (cell) state.planes[offset] = 0x7000;
    else for (const n of upTo(4)) if (planes & (1 << n)) state.planes[offset] |= mask << (n * 8);
    state.crtc[0x0a] = 0x20;
    state.attribute[0x12] = 0x0f;
    const { indices, width, palette } = adapter(state).screen();
    expect(indices[y * width + x]).toBe(cell ? 7 : palette.length - 1);
  });
  fc.assert(property, { seed: SEED, numRuns: 80 });
});

test("random traffic always scans out, and a restored copy goes on identically", () => {
  const traffic = fc.array(fc.tuple(anyRegister, fc.nat(0x2f), address, byte, fc.nat(30_000)), {
    minLength: 20,
    maxLength: 60,
  });
  const play = (vga, clock, steps) =>
    steps.map(([writes, port, at, value, ticks]) => {
      clock.now += ticks;
      for (const write of writes) vga.writePort(...write);
      vga.write(at, value);
      return [vga.readPort(0x3b0 + port), vga.read(at ^ value), vga.rasterPosition(clock.now)];
    });
  const property = fc.property(start, traffic, traffic, (mode, before, after) => {
    const clock = { now: 0 };
    const vga = adapter(STARTS[mode], [], clock);
    play(vga, clock, before);
    const copyClock = { ...clock };
    const copy = adapter(structuredClone(vga.state), [], copyClock);
    const answers = play(vga, clock, after);
    expect(play(copy, copyClock, after)).toEqual(answers);
    for (const [fromPort, fromMemory, position] of answers) {
      expect([fromPort & 0xff, fromMemory & 0xff, Number.isFinite(position)]).toEqual([
        fromPort,
        fromMemory,
        true,
      ]);
    }
    expectSameState(copy.state, vga.state);

    const { width, height, rgba } = vga.screen();
    expect(width * height).toBeGreaterThan(0);
    expect(width * height).toBeLessThanOrEqual(2304 * 2048);
    expect(copy.size()).toEqual({ width, height });
    const buffer = new Uint32Array(width * height);
    copy.render(buffer);
    expect(Buffer.compare(Buffer.from(buffer.buffer), Buffer.from(rgba.buffer))).toBe(0);
    const cells = vga.textCells();
    if (cells) expect(cells.codes.length).toBe(cells.rows * cells.columns);
  });
  fc.assert(property, { seed: SEED, numRuns: 60 });
});

test("the register table reads what the ports do, and its fields cover the bits that each register has", () => {
  for (const { group, port, index, name, fields, value } of vgaRegisters()) {
    if (index === undefined) continue;
    const vga = adapter(STARTS[4], [
      [
        [0x3d4, 0x11],
        [0x3d5, 0],
      ],
    ]);
    vga.writePort(port, index);
    vga.writePort(group === "attribute" ? port : port + 1, 0xff);
    const held = vga.readPort(port + 1);
    expect(value(vga.state), name).toBe(held);
    const named = fields.reduce((bits, field) => bits | (((1 << field.width) - 1) << field.shift), 0);
    // The CRTC keeps its reserved bits too.
    if (fields.length > 0) expect(group === "crtc" ? held & named : held, name).toBe(named);
  }
});

test("plane(n) copies one plane, and names a plane that does not exist", () => {
  const vga = adapter(STARTS[4]);
  expect(vga.plane(2)[1234]).toBe(planeByte(STARTS[4].planes[1234], 2));
  expect(() => vga.plane(4)).toThrow("no plane 4");
});
