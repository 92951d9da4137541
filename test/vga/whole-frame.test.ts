import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compile } from "../../compiler/index.ts";
import { boot } from "../../index.ts";
import { machineOf } from "../../machine/index.ts";
import { difference } from "../../tools/formats/index.ts";
import { bootInMode, check } from "../support/machines.ts";
import { out } from "../support/probes.ts";

// IBM's timing: a line is 800 dots at 25.175 MHz, of which 640 show. Mode 12h has 525 lines, and 13h has 449.
const LINE_MS = 800 / 25_175;
const RASTERS = { 18: { total: 525, retrace: 490 }, 19: { total: 449, retrace: 412 } };
const [BLACK, RED, BLUE, WHITE] = ["0,0,0", "255,0,0", "0,0,255", "255,255,255"];

/** A machine as its retrace begins, and a way to run it to a dot of a line. Lines count on into later frames. */
function atRetrace(mode, prepare = (_pc) => {}) {
  const pc = bootInMode(mode);
  prepare(pc);
  pc.runFrames(2);
  while (!(pc.io.inb(0x3da) & 8));
  const { total, retrace } = RASTERS[mode];
  const top = pc.ticks / 1193.182 + (total - retrace) * LINE_MS;
  const runTo = (line, dot = 100) => pc.runMs(top + (line + dot / 800) * LINE_MS - pc.ticks / 1193.182);
  return { pc, runTo };
}

const colourAt = ({ width, rgba }, x, y) => rgba.slice((y * width + x) * 4, (y * width + x) * 4 + 3).join();

/** Down a column: each row at which the colour changes, with the new colour. */
function bands(picture, x = 0) {
  const colours = Array.from({ length: picture.height }, (_, y) => colourAt(picture, x, y));
  return colours.flatMap((colour, y) => (colour === colours[y - 1] ? [] : [[y, colour]]));
}

const background = (pc, red, blue) => out(pc, 0x3c8, 0, 0x3c9, red, 0x3c9, 0, 0x3c9, blue);
const attribute = (pc, index, value) => out(pc, 0x3c0, 0x20 | index, 0x3c0, value);

describe("lastFrame", () => {
  test("a colour changes at the beam's line, or at the next if the beam is in the blanking", () => {
    const { pc, runTo } = atRetrace(0x12);
    runTo(100);
    background(pc, 63, 0);
    runTo(299, 720);
    background(pc, 0, 63);
    runTo(400);
    expect(bands(pc.lastFrame()), "while the frame is not whole").toEqual([[0, BLACK]]);
    runTo(525 + 200);
    background(pc, 0, 0);
    expect(bands(pc.lastFrame())).toEqual([
      [0, BLACK],
      [100, RED],
      [300, BLUE],
    ]);
    expect(bands(pc.screen())).toEqual([[0, BLACK]]);
    runTo(525 * 2);
    expect(bands(pc.lastFrame())).toEqual([
      [0, BLUE],
      [200, BLACK],
    ]);
    runTo(525 * 3);
    expect(bands(pc.lastFrame())).toEqual([[0, BLACK]]);
  });

  test("mode 13h has a row for two scan lines", () => {
    const { pc, runTo } = atRetrace(0x13);
    runTo(100);
    background(pc, 63, 0);
    runTo(449);
    expect(pc.lastFrame()).toMatchObject({ width: 320, height: 200 });
    expect(bands(pc.lastFrame())).toEqual([
      [0, BLACK],
      [50, RED],
    ]);
  });

  test("panning, Colour Plane Enable, the DAC mask and Screen Off act from their lines", () => {
    const { pc, runTo } = atRetrace(0x12, ({ io }) => io.fill(0xa0000, 38400, 0x10));
    const writes = [
      () => attribute(pc, 0x13, 3),
      () => attribute(pc, 0x12, 0),
      () => attribute(pc, 0x12, 15),
      () => out(pc, 0x3c6, 0),
      () => out(pc, 0x3c6, 0xff),
      () => pc.io.outw(0x3c4, 0x2101),
    ];
    for (const [i, write] of writes.entries()) {
      runTo(50 + 50 * i);
      write();
    }
    runTo(525);
    expect(bands(pc.lastFrame())).toEqual([0, 1, 2, 3, 4, 5, 6].map((i) => [50 * i, i % 2 ? WHITE : BLACK]));
  });

  test("the Start Address waits for the next retrace, and a new Offset moves only the rows below", () => {
    const { pc, runTo } = atRetrace(0x12, ({ io }) => io.fill(0xa0000 + 80 * 200, 80 * 20, 0xff));
    runTo(10);
    pc.io.outw(0x3d4, 0x050c); // 16 rows
    runTo(100);
    pc.io.outw(0x3d4, 0x5013);
    runTo(525);
    expect(bands(pc.lastFrame())).toEqual([
      [0, BLACK],
      [150, WHITE],
      [160, BLACK],
    ]);
    runTo(525 + 480 + 20);
    expect(bands(pc.lastFrame()).slice(0, 3)).toEqual([
      [0, BLACK],
      [92, WHITE],
      [102, BLACK],
    ]);
  });

  test("a frame that is half 256 colours and half 16 has the finer width", () => {
    const { pc, runTo } = atRetrace(0x13, ({ io }) => io.fill(0xa0000, 64000, 15));
    runTo(200);
    attribute(pc, 0x10, 0x01);
    runTo(449);
    const frame = pc.lastFrame();
    expect([frame.width, frame.height]).toEqual([640, 200]);
    // Each byte 0Fh is now two pixels: 0 and 15.
    expect([bands(frame, 0), bands(frame, 1)]).toEqual([
      [
        [0, WHITE],
        [100, BLACK],
      ],
      [[0, WHITE]],
    ]);
  });

  test("after a mode set it is the new mode's picture, and never the old mode on the new memory", () => {
    const { pc, runTo } = atRetrace(0x12);
    runTo(100);
    pc.io.int(0x10, { ax: 0x13 });
    for (let i = 0; i < 4; i++, pc.runMs(8)) expect(difference(pc.screen(), pc.lastFrame())).toBeUndefined();
  });

  test("with no change in it, it is the screen, whatever the registers", () => {
    const write = fc.tuple(
      fc.constantFrom(0x08, 0x09, 0x0c, 0x0d, 0x13, 0x14, 0x17, 0x18, 0x07),
      fc.nat(255),
    );
    check(
      25,
      fc.constantFrom(0x03, 0x04, 0x0d, 0x13, 0x69, 0x79),
      fc.array(write, { maxLength: 4 }),
      (mode, writes) => {
        const pc = bootInMode(mode);
        for (let i = 0; i < 8192; i++) pc.io.poke((mode < 5 ? 0xb8000 : 0xa0000) + i * 3, i * 37);
        for (const [index, value] of writes) out(pc, 0x3d4, index, 0x3d5, value);
        pc.runFrames(3);
        expect(difference(pc.screen(), pc.lastFrame())?.summary).toBeUndefined();
      },
    );
  });
});

describe("the page and films", () => {
  test("a C program's copper bars, at a pace that keeps up, have a colour for each line, and stand still", () => {
    const pc = boot(
      compile(
        `#include <dos.h>
        main() { int y; _AX = 0x12; geninterrupt(0x10);
          for (;;) {
            while (!(inportb(0x3da) & 8));
            for (y = 0; y < 64; y++) {
              outportb(0x3c8, 0); outportb(0x3c9, y); outportb(0x3c9, 0);
              while (inportb(0x3da) & 1);
              while (!(inportb(0x3da) & 1));
              outportb(0x3c9, 0);
            }
          } }`,
        { pace: 5 },
      ),
    );
    pc.runFrames(5);
    // Line 0 keeps the last frame's colour, and the write after line y colours line y + 1.
    const reds = Array.from({ length: 64 }, (_, y) => [y + 1, `${(y << 2) | (y >> 4)},0,0`]);
    for (let i = 0; i < 3; i++, pc.runMs(23))
      expect(bands(machineOf(pc).effect())).toEqual([[0, RED], ...reds]);
  });

  test("one change in a frame, or any number in the retrace, is no effect", () => {
    const { pc, runTo } = atRetrace(0x12);
    for (const red of [1, 2, 3]) background(pc, red, 0);
    runTo(100);
    attribute(pc, 0x13, 1);
    runTo(525);
    expect(machineOf(pc).effect()).toBeUndefined();
  });

  test("an effect is drawn on the page that is now on show", () => {
    const { pc, runTo } = atRetrace(0x13);
    for (const [line, red] of [
      [100, 63],
      [200, 0],
    ]) {
      runTo(line);
      background(pc, red, 0);
    }
    runTo(449);
    pc.io.poke(0xa0000 + 320 * 16, 15);
    pc.io.outw(0x3d4, 0x050c);
    expect(bands(machineOf(pc).effect())).toEqual([
      [0, WHITE],
      [1, BLACK],
      [50, RED],
      [100, BLACK],
    ]);
  });
});
