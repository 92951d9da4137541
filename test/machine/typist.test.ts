import { expect, test } from "vitest";
import { firmware } from "../../bios/index.ts";
import { boot, replay } from "../../index.ts";
import { Machine } from "../../machine/index.ts";
import { chain, SECOND, takeKeys } from "../support/machines.ts";

/** A program that notes each new value at port 60h, looking every so many milliseconds. */
const watcher = (seen, ms) =>
  function* (io) {
    for (;;) {
      const byte = io.inb(0x60);
      if (byte !== (seen.at(-1) ?? 0)) seen.push(byte);
      yield (ms * SECOND) / 1000;
    }
  };

test.each([1, 50])(
  "a program that looks at port 60h every %i ms sees each typed key go down and up",
  (ms) => {
    const seen = [];
    const pc = boot(watcher(seen, ms));
    pc.keyboard.type(`{Left}${"a".repeat(20)}{Esc}`);
    pc.runMs(5000);
    expect(seen).toEqual([0x4b, 0xcb, ...Array(20).fill([0x1e, 0x9e]).flat(), 0x01, 0x81]);
  },
);

test("a key stays down until a slow program has looked", () => {
  const seen = [];
  const pc = boot(watcher(seen, 400));
  pc.keyboard.type("ab{Esc}");
  pc.runMs(3000);
  expect(seen.filter((byte) => byte < 0x80)).toEqual([0x1e, 0x30, 0x01]);
});

test("in revision 1 such a program sees only the first key come up", () => {
  const seen = [];
  const pc = new Machine(firmware, watcher(seen, 1), {}, 1);
  pc.keyboard.type("{Wait 100}{Esc}a");
  pc.runMs(1000);
  expect(seen).toEqual([0x81]);
});

test("text for a program that has stopped looking is not slowed, and none is lost", () => {
  const words = [];
  const pc = boot(function* (io) {
    while (io.inb(0x60) !== 1) yield 1000;
    for (;;) words.push((yield* io.intWait(0x16, { ax: 0 })).ax);
  });
  pc.keyboard.type(`{Esc}${"x".repeat(500)}`);
  pc.runMs(400);
  expect(words).toEqual([0x011b, ...Array(500).fill(0x2d78)]);
});

test("{Hold} keeps keys down for so long, the last repeating, though nothing takes them", () => {
  const pc = boot();
  const bytes = [];
  chain(pc.io, 9, () => bytes.push([pc.io.inb(0x60), Math.round((pc.ticks * 1000) / SECOND)]));
  pc.keyboard.type("{Hold Shift+a 550}");
  pc.runUntilIdle();
  expect(bytes).toEqual([
    [0x2a, 0],
    [0x1e, 0],
    [0x1e, 500],
    [0x9e, 550],
    [0xaa, 550],
  ]);
  expect(takeKeys(pc)).toEqual([0x1e41, 0x1e41]);
});

test("a recording that ends in the middle of a {Hold} lets go on time", () => {
  const pc = boot();
  pc.keyboard.type("{hold Ctrl 300}");
  pc.runMs(100);
  const resumed = replay(pc.recording());
  const held = resumed.io.peek(0x417);
  resumed.runMs(201);
  expect([held, resumed.io.peek(0x417)]).toEqual([0x04, 0]);
});

test.each([
  ["{Hold Left}", /\{Hold Left 500\}/],
  ["{Hold 500 Left}", /\{Hold Left 500\}/],
  ["{Hold Lfet 500}", /did you mean Left/],
])("%s is refused", (text, message) => {
  expect(() => boot().keyboard.type(text)).toThrow(message);
});
