import fc from "fast-check";
import { expect, test } from "vitest";
import { games } from "../../../games/all.ts";
import { createPointer } from "../../../games/kit/pointer.ts";
import type { Io, Task } from "../../../machine/index.ts";
import { describeCall, finish, Session, stagesOf } from "../../../tools/debug/index.ts";
import { graphics } from "../../../turboc/index.ts";
import { start, TINY } from "./support.ts";

const byte = fc.integer({ min: 0, max: 255 });
const near = fc.integer({ min: 0xa0000, max: 0xa0005 });
const count = fc.integer({ min: 1, max: 40 });
const operation = fc.oneof(
  fc.record({ op: fc.constant("gc" as const), index: fc.constantFrom(0, 1, 3, 4, 8), value: byte }),
  fc.record({
    op: fc.constant("gc" as const),
    index: fc.constant(5),
    value: fc.constantFrom(0, 1, 2, 3, 8, 11),
  }),
  fc.record({ op: fc.constant("map" as const), value: fc.integer({ min: 0, max: 15 }) }),
  fc.record({ op: fc.constant("peek" as const), at: near }),
  fc.record({ op: fc.constant("poke" as const), at: near, value: byte }),
  fc.record({ op: fc.constant("fill" as const), at: near, count, value: byte }),
  fc.record({
    op: fc.constant("move" as const),
    at: near,
    from: fc.oneof(near, fc.constant(0xc0100)),
    count,
  }),
);
type Operation = typeof operation extends fc.Arbitrary<infer T> ? T : never;

/** With `afterByte`, blocks are done a byte at a time. */
function perform(io: Io, step: Operation, afterByte?: () => void) {
  if (step.op === "gc") io.outw(0x3ce, (step.value << 8) | step.index);
  else if (step.op === "map") io.outw(0x3c4, (step.value << 8) | 2);
  else if (step.op === "peek") io.peek(step.at);
  else if (afterByte) {
    for (let i = 0; i < (step.op === "poke" ? 1 : step.count); i++) {
      io.poke(step.at + i, step.op === "move" ? io.peek(step.from + i) : step.value);
      afterByte();
    }
  } else if (step.op === "poke") io.poke(step.at, step.value);
  else if (step.op === "fill") io.fill(step.at, step.count, step.value);
  else io.move(step.at, step.from, step.count);
}

function historyOf(program: (io: Io) => Task, x: number, y: number) {
  const session = new Session(start(program));
  finish(session.step("frame", 2));
  return { session, ...finish(session.pixelHistory(session.locate(x, y))) };
}

test("the history agrees with a watch of the pixel after every byte, in all write modes", () => {
  const seen = new Set<string>();
  const steps = fc.array(operation, { minLength: 30, maxLength: 60 });
  const property = fc.property(steps, fc.integer({ min: 8, max: 47 }), (operations, x) => {
    const watched = start();
    watched.io.int(0x10, { ax: 0x12 });
    const { planes } = watched.hardware.vga.state;
    const colour = () =>
      [0, 1, 2, 3].reduce((sum, p) => sum | (((planes[x >> 3] >> (p * 8 + 7 - (x & 7))) & 1) << p), 0);
    const changes: number[][] = [];
    let last = 0;
    for (const [index, step] of operations.entries()) {
      perform(watched.io, step, () => {
        if (colour() !== last) changes.push([index, last, colour()]);
        last = colour();
      });
    }

    const { entries, session } = historyOf(
      function* (io) {
        io.int(0x10, { ax: 0x12 });
        yield 1;
        for (const [index, step] of operations.entries()) {
          io.enter("step", [index]);
          perform(io, step);
          io.leave();
        }
      },
      x,
      0,
    );
    const drawn = entries.filter(({ call }) => call?.name === "step");
    const changed = drawn.filter(({ before, after }) => before !== after);
    expect(changed.map(({ call, before, after }) => [call?.args[0], before, after])).toEqual(changes);
    for (const [i, entry] of drawn.entries()) expect(entry.before).toBe(drawn[i - 1]?.after ?? 0);
    for (const { call, explanation } of changed)
      seen.add(`${operations[Number(call?.args[0])].op} ${explanation.writeMode}`);
    const entry = changed.at(0);
    if (!entry) return;
    finish(session.seek(entry.position));
    expect(session.cursor.hardware.vga.screen().indices[x]).toBe(entry.after);
  });
  fc.assert(property, { seed: 3, numRuns: 60 });
  // Each of poke, fill and move changed the pixel in each of the four modes.
  expect(seen.size).toBe(12);
});

test("over a game, with a log too small to hold it, it has every change that a look at each frame sees", () => {
  const [x, y] = [290, 108];
  const machine = start(games["russian-diamond"]);
  const seen = new Map<number, number>();
  machine.keyboard.type("{Enter}{Wait 300}{Left}{Wait 300}{Right}{Wait 300}{Up}{Wait 300}{Enter}");
  for (let frame = 1; frame <= 120; frame++) {
    machine.runFrames(1);
    seen.set(frame, machine.screen().indices[y * 640 + x]);
  }
  const session = new Session(machine, { ...TINY, chunkEvents: 20_000 });
  finish(session.open());
  const { entries } = finish(session.pixelHistory(session.locate(x, y)));
  const colourAt = (frame: number) =>
    entries.findLast(({ position }) => session.frameAt(position) <= frame)?.after;
  expect([...seen.keys()].map(colourAt)).toEqual([...seen.values()]);
  expect(new Set(seen.values()).size).toBeGreaterThan(1);
});

test("it has the writes that left the colour as it was, and none that were masked off", () => {
  const { entries } = historyOf(
    function* (io) {
      const { initgraph, putpixel, setfillstyle, bar } = graphics(io);
      initgraph();
      yield 1;
      putpixel(101, 50, 4);
      putpixel(102, 50, 9);
      setfillstyle(1, 4);
      bar(0, 40, 300, 60);
    },
    101,
    50,
  );
  const drawn = entries
    .slice(-2)
    .map(({ call, before, after }) => [call && describeCall(call), before, after]);
  expect(drawn).toEqual([
    ["putpixel(101, 50, 4)", 0, 4],
    ["bar(0, 40, 300, 60)", 4, 4],
  ]);
  expect(entries.at(-1)?.colours[1]).toEqual([170, 0, 0]);
});

test("a write is explained stage by stage", () => {
  const { entries } = historyOf(
    function* (io) {
      io.int(0x10, { ax: 0x12 });
      io.poke(0xa0000, 0x0f);
      io.peek(0xa0000);
      for (const word of [0x0100, 0x0301, 0x1903, 0xfc08]) io.outw(0x3ce, word);
      io.outw(0x3c4, 0x0702);
      io.poke(0xa0000, 0x81);
      yield 1;
    },
    0,
    0,
  );
  const stages = stagesOf(entries[entries.length - 1].explanation);
  expect(Object.fromEntries(stages.map(({ name, values }) => [name, values]))).toEqual({
    "CPU byte": [0x81, 0x81, 0x81, 0x81],
    Rotate: [0xc0, 0xc0, 0xc0, 0xc0],
    "Set/Reset": [0xff, 0x00, 0xc0, 0xc0],
    Latch: [0x0f, 0x0f, 0x0f, 0x0f],
    Function: [0xf0, 0x0f, 0xcf, 0xcf],
    "Bit Mask": [0xfc, 0xfc, 0xfc, 0xfc],
    "Map Mask": [true, true, true, false],
    Before: [0x0f, 0x0f, 0x0f, 0x0f],
    After: [0xf3, 0x0f, 0xcf, 0x0f],
  });
});

test("write mode 1 has no Set/Reset stage, and the latches are what it writes", () => {
  const { entries } = historyOf(
    function* (io) {
      io.int(0x10, { ax: 0x12 });
      io.poke(0xa0001, 0xc3);
      io.peek(0xa0001);
      io.outw(0x3ce, 0x0105);
      io.poke(0xa0000, 0);
      yield 1;
    },
    0,
    0,
  );
  const stages = stagesOf(entries[entries.length - 1].explanation);
  expect(stages.filter(({ values }) => values[0] === 0xc3).map(({ name }) => name)).toEqual([
    "Latch",
    "Function",
    "After",
  ]);
});

test("a game's mouse pointer is credited with its own pixels", () => {
  const { entries } = historyOf(
    function* (io) {
      io.int(0x10, { ax: 0x12 });
      const pointer = createPointer(io);
      pointer.start();
      io.int(0x33, { ax: 4, cx: 100, dx: 100 });
      pointer.setShown(true);
      pointer.setShown(false);
      yield 1;
    },
    101,
    103,
  );
  expect([...new Set(entries.slice(1).map(({ call }) => call.parent.name))]).toEqual([
    "showPointer",
    "hidePointer",
  ]);
});

test("in mode 13h it is the pixel's byte, and in text the cell", () => {
  const changes = (...args: Parameters<typeof historyOf>) =>
    historyOf(...args).entries.flatMap(({ before, after }) => (before === after ? [] : [after]));
  const chained = function* (io: Io): Task {
    io.int(0x10, { ax: 0x13 });
    io.fill(0xa0000 + 320, 7, 200);
    io.poke(0xa0000 + 325, 9);
    io.poke(0xa0000 + 326, 77);
    io.move(0xa0000 + 326, 0xa0000 + 325, 3);
    yield 1;
  };
  // The mode set clears what the text mode left in that byte.
  expect(changes(chained, 6, 1)).toEqual([0, 200, 77, 9]);
  const text = function* (io: Io): Task {
    io.poke(0xb8002, 0x41);
    io.fill(0xb8000, 4, 0x1e);
    yield 1;
  };
  expect(changes(text, 10, 3)).toEqual([0x0741, 0x071e, 0x1e1e]);
});

test("of more than 10,000 writes it keeps the latest and counts the rest", () => {
  const { entries, dropped } = historyOf(
    function* (io) {
      for (let i = 1; i <= 16_001; i++) io.poke(0xb8000, i);
      yield 1;
    },
    0,
    0,
  );
  expect([dropped, entries.length, entries[9999].after]).toEqual([6001, 10_000, 0x0700 | (16_001 & 0xff)]);
});
