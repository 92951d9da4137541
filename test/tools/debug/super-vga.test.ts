import { expect, test } from "vitest";
import { changedPixels, placeOnScreen } from "../../../tools/debug/index.ts";
import { Checkpoint } from "../../../tools/debug/time/checkpoint.ts";
import { Stills } from "../../../tools/debug/time/stills.ts";
import { monitorFor, start } from "./support.ts";

/** Pixel 1, 100 of 1024x768 in 16 bits is byte 2002h of bank 3. */
function* plots(io) {
  io.int(0x10, { ax: 0x4f02, bx: 0x117 });
  yield 30_000;
  for (const bank of [2, 3]) {
    io.int(0x10, { ax: 0x4f05, dx: bank });
    io.pokew(0xa2002, 0xf800 + bank);
    io.pokew(0xa2000, 0x1234);
  }
  yield 30_000;
  io.fill(0xa2001, 2, 0x01);
  for (;;) yield "halt";
}

test("a pixel's history has the writes to its own bytes in its own bank", () => {
  const { run } = monitorFor(plots);
  run("frame 5");
  const report = run("pixel 1 100");
  expect(report).toContain("pixel 1 100 at A000:2002 in bank 3 is F801h");
  expect(report.match(/\w+h → \w+h/g)?.slice(-3)).toEqual([
    "0000h → 0003h",
    "0003h → F803h",
    "F803h → F801h",
  ]);
  expect(report).not.toContain("F802h");
});

test("the trace places a write, and a change of one bit is a change", () => {
  const machine = start(plots);
  machine.runFrames(2);
  const before = machine.screen();
  machine.runFrames(3);
  expect(placeOnScreen(machine.hardware.vga, 0xa2002)).toBe("x 1, y 100");
  expect(changedPixels(before, machine.screen())[100 * 1024 + 1]).toBe(1);
});

test("checkpoints share the video pages that did not change, and a still is small", () => {
  const machine = start(plots);
  machine.runFrames(2);
  const first = new Checkpoint(machine.hardware, undefined);
  machine.runFrames(3);
  const second = new Checkpoint(machine.hardware, first);
  expect(second.bytes).toBeLessThan(64 * 1024);
  const board = machine.newHardware();
  const words = [second, first].map((checkpoint) => {
    checkpoint.restore(board);
    return board.vga.screen().words?.[100 * 1024 + 1];
  });
  expect(words).toEqual([0xf801, 0xf803]);
  const stills = new Stills();
  stills.offer(machine);
  expect(stills.near(machine.ticks)?.size()).toEqual({ width: 256, height: 192 });
});

test("beam gives the scan line of each access", () => {
  const { run } = monitorFor(function* (io) {
    while (!(io.inb(0x3da) & 8)) yield 1;
    // In text a line is 900 dots at 28.322 MHz, or 37.92 ticks, and the retrace starts at line 412 of 449.
    yield Math.round((37 + 100.3) * 37.92);
    io.outb(0x3c6, 1);
    yield Math.round(50.6 * 37.92);
    io.outb(0x3c6, 2);
    for (;;) yield "halt";
  });
  run("frame 2");
  const places = run("beam pel mask")
    .split("\n")
    .map((line) => line.split("  ")[0]);
  expect(places).toEqual(["line 100, picture", "line 150, horizontal blank"]);
  expect(run("beam")).toBe("line 448, vertical blank");
});
