/** What the three lessons on colours and the beam say. The values are those of IBM's reference for the VGA. */

import { describe, expect } from "vitest";
import { card, claimsOf, pixelAt } from "./support.ts";

const VRAM = 0xa0000;
const STATUS = 0x3da;
const [BLANK, RETRACE] = [1, 8];
const MICROSECOND = 1.193182;

type Card = ReturnType<typeof card>;

/** Polls until a bit of port 3DAh has changed to `level`, and gives the tick. */
function edge({ io, pc }: Card, bit: number, level: boolean) {
  for (const wanted of [!level, level]) while (((io.inb(STATUS) & bit) !== 0) !== wanted);
  return pc.hardware.clock.now;
}

function setDac({ io }: Card, entry: number, ...levels: number[]) {
  io.outb(0x3c8, entry);
  for (const level of levels) io.outb(0x3c9, level);
}

describe("ports/palette says", () => {
  const { says, link } = claimsOf("palette");

  says("256 entries, and each entry has a red, a green and a blue from 0 to 63", () => {
    const vga = card(0x12);
    setDac(vga, 255, 63, 64, 5);
    vga.io.outb(0x3c7, 255);
    expect([0, 1, 2].map(() => vga.io.inb(0x3c9))).toEqual([63, 0, 5]);
  });

  says("Every pixel that uses the entry changes, with no write to video memory", () => {
    const vga = card(0x12);
    setDac(vga, 0, 10, 20, 30);
    expect([vga.rgb(0), vga.rgb(640 * 480 - 1)].join(" ")).toBe("10,20,30 10,20,30");
  });

  says("stop when four entries are done", async () => {
    const { dac } = (await link(0)).hardware.vga.state;
    expect([...dac.subarray(9, 15)]).toEqual([15, 1, 21, 42, 0, 0]);
  });

  says(
    "values 0 to 5 and 7 at the entries with the same numbers. It points 6 at entry 20, and 8 to 15 at entries 56 to 63",
    () => {
      const { io } = card(0x12);
      const palette = [...Array(16).keys()].map((value) => {
        io.inb(STATUS);
        io.outb(0x3c0, value);
        return io.inb(0x3c1);
      });
      expect(palette).toEqual([0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63]);
    },
  );

  says("DAC entry 20 holds red 42, green 21 and blue 0", () => {
    const { io } = card(0x12);
    const entries = [0, 1, 6, 20, 63].map((entry) => {
      io.outb(0x3c7, entry);
      return [0, 1, 2].map(() => io.inb(0x3c9));
    });
    expect(entries.join(" ")).toBe("0,0,0 0,0,42 42,42,0 42,21,0 63,63,63");
  });

  says(
    "makes sure that the number comes next. The picture is off while the palette is open for writing, and a last byte of 20h turns it on again",
    () => {
      const { io, rgb } = card(0x12);
      io.inb(STATUS);
      io.outb(0x3c0, 0x25); // and now the port expects a value
      io.inb(STATUS);
      io.outb(0x3c0, 0);
      io.outb(0x3c0, 20);
      expect(rgb()).toEqual([0, 0, 0]);
      io.outb(0x3c0, 0x20);
      expect(rgb()).toEqual([42, 21, 0]);
    },
  );

  says("See the brown band join the sunset", async () => {
    const { rgba } = (await link(1)).hardware.vga.screen();
    const at = 195 * 640 * 4;
    expect([...rgba.subarray(at, at + 3)].map((level) => level >> 2)).toEqual([27, 7, 18]);
  });
});

describe("ports/page-flipping says", () => {
  const { says, link, run } = claimsOf("page-flipping");

  says("The listing flickers", async () => {
    const pc = await run();
    await pc.frames(2);
    const hasBlock = [];
    for (let n = 0; n < 4; n++) {
      await pc.frames(1);
      hasBlock.push(pc.screen().indices.includes(14));
    }
    expect(hasBlock.filter(Boolean).length).toBe(2);
  });

  says(
    "In mode 0Dh it paints 70 of these frames a second … Bit 3 of port 3DAh is 1 during the retrace",
    () => {
      const vga = card(0x0d);
      const first = edge(vga, RETRACE, true);
      expect(vga.pc.hardware.vga.beam()).toEqual({ line: 412, phase: "retrace" });
      expect(1_193_182 / (edge(vga, RETRACE, true) - first)).toBeCloseTo(70, 0);
    },
  );

  says("after the sky has wiped out the block, and before the new one is drawn", async () => {
    const { indices } = (await link(0)).hardware.vga.screen();
    expect([indices[0], indices.includes(14)]).toEqual([1, false]);
  });

  says("it is drawn at 2000h while the screen shows 0000h. Then one register flips the page", async () => {
    const [drawn, flipped] = [await link(1), await link(2)];
    expect([drawn, flipped].map((cursor) => pixelAt(cursor, 160, 175))).toEqual([0, 14]);
    expect([...flipped.hardware.vga.state.crtc.subarray(12, 14)]).toEqual([0x20, 0]);
  });

  says(
    "only then does the card take up the new Start Address. Until then the old page is still on show",
    () => {
      const vga = card(0x0d);
      vga.io.poke(VRAM + 0x2000, 0xff);
      edge(vga, RETRACE, false);
      vga.io.outw(0x3d4, 0x200c);
      const frames = [0, 1].map(() => {
        edge(vga, RETRACE, true);
        return vga.pc.lastFrame().rgba[0];
      });
      expect(frames).toEqual([0, 255]);
    },
  );

  says("two pages of 38,400 bytes do not fit in a plane of 65,536", () => {
    const { pc, io } = card(0x12);
    io.fill(VRAM + 38_399, 2, 0xff);
    expect([pc.screen().indices.filter(Boolean).length, pc.vga.plane(0).length]).toEqual([8, 65_536]);
  });
});

describe("ports/copper-bars says", () => {
  const { says, link, run } = claimsOf("copper-bars");

  says(
    "a mode of 16 colours shows many more … Change it between two scan lines, and the two lines get different colours",
    async () => {
      const pc = await run();
      await pc.frames(1);
      // Every frame has its bars: the program never misses a retrace.
      for (let n = 0; n < 4; n++) {
        await pc.frames(1);
        const frame = pc.lastFrame();
        expect(new Set(Array.from({ length: 480 }, (_, y) => pc.rgb(0, y, frame))).size).toBe(64);
      }
      expect(pc.colours()).toEqual([0]);
    },
  );

  says(
    "a line takes 32 microseconds … about 6 of them are blank. Bit 0 of port 3DAh is 1 whenever the beam is outside the picture",
    () => {
      const vga = card(0x12);
      const start = edge(vga, BLANK, false);
      const [end, next] = [edge(vga, BLANK, true), edge(vga, BLANK, false)];
      expect(Math.abs((next - start) / MICROSECOND - 31.8)).toBeLessThan(1);
      expect(Math.abs((next - end) / MICROSECOND - 6.4)).toBeLessThan(1);
      edge(vga, RETRACE, false);
      expect(vga.io.inb(STATUS) & BLANK).toBe(1);
    },
  );

  says(
    "All four planes are empty … Stop in the middle of a bar, and the whole screen is copper",
    async () => {
      const { indices, rgba } = (await link(2)).hardware.vga.screen();
      expect(indices.some(Boolean)).toBe(false);
      expect([...rgba.subarray(0, 3)].map((level) => level >> 2)).toEqual([62, 31, 15]);
    },
  );

  says("The program writes the DAC then … 480 times … disable keeps out interrupts", async () => {
    const pc = await run();
    await pc.frames(2);
    const log = pc.record();
    await pc.frames(4);
    const blues = log.writesTo(0x3c9).filter((_, n) => n % 3 === 2);
    const inPicture = blues.filter(({ beam }) => beam.line < 479);
    expect(new Set(inPicture.map(({ beam }) => beam.phase))).toEqual(new Set(["horizontal blank"]));
    expect(new Set(inPicture.map(({ beam }) => beam.line)).size).toBe(479);
    const interruptLines = log.writesTo(0x20).map(({ beam }) => beam.line);
    expect(Math.min(...interruptLines)).toSatisfy((line) => line >= 479 && line < 525);
  });
});
