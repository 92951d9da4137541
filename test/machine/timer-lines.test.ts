// The timer's wires to the 8259, the gate and the speaker. Right values are from the two chips' data sheets.
import { expect, test } from "vitest";
import { boot } from "../../index.ts";
import { irqLines } from "../../tools/debug/devices.ts";
import { corrected, mask, out, unmask } from "../support/probes.ts";

/** The BIOS ticks counted on unmasking IRQ 0 after so long. The square wave rises at 55 ms and falls at 82. */
const countedAfter =
  (ms, ...writes) =>
  (pc) => {
    const before = pc.io.peekw(0x46c);
    mask(pc, 0);
    pc.runMs(ms);
    out(pc, ...writes);
    unmask(pc, 0);
    pc.runMs(1);
    return pc.io.peekw(0x46c) - before;
  };

corrected("a masked request lasts while OUT is high", countedAfter(60), 1, 1);
corrected("a masked request ends when the wave falls", countedAfter(90), 0, 1);
corrected("a masked request ends when a control word takes OUT low", countedAfter(60, 0x43, 0x30), 0, 1);

corrected(
  "the debugger shows a masked request only while it lasts",
  (pc) => {
    mask(pc, 0);
    return [60, 30].map((ms) => {
      pc.runMs(ms);
      return irqLines(pc.hardware)[0].requested;
    });
  },
  [true, false],
  [true, true],
);

test("a program that is slow to yield loses no tick by that", () => {
  let counted = 0;
  const pc = boot(function* (io) {
    const before = io.peekw(0x46c);
    for (let tick = 0; tick < 110_000; tick++) io.inb(0x21);
    yield 1;
    counted = io.peekw(0x46c) - before;
  });
  pc.runUntilIdle();
  expect(counted).toBe(1);
});

corrected(
  "in mode 4 the gate starts the counter between the two bytes of a count",
  (pc) => {
    out(pc, 0x61, 0, 0x43, 0xb8, 0x42, 0, 0x42, 0x80, 0x42, 0x10, 0x61, 1);
    for (let tick = 0; tick < 0x100; tick++) pc.io.inb(0x61);
    out(pc, 0x43, 0x80);
    return pc.io.inb(0x42) | (pc.io.inb(0x42) << 8);
  },
  0x7f00,
  0x8000,
);

corrected(
  "opening the gate alone sounds the BIOS's beep",
  (pc) => {
    out(pc, 0x61, pc.io.inb(0x61) | 3);
    return Math.round(pc.hardware.devices.pit.sound().hz);
  },
  896,
  0,
);
