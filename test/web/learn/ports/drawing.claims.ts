/** What the four lessons on writing to video memory say. The values are those of IBM's reference for the VGA. */

import { describe, expect } from "vitest";
import { card, claimsOf, eight, latchesAt, pixelAt } from "./support.ts";

const VRAM = 0xa0000;
const [SET_RESET, ENABLE_SET_RESET, MODE, BIT_MASK] = [0, 1, 5, 8];

describe("ports/planes says", () => {
  const { says, link, run } = claimsOf("planes");

  says("640 by 480 pixels in 16 colours … all four answer to the same addresses", () => {
    const { pc, io, planes, pixels } = card(0x12);
    io.poke(VRAM, 0xff);
    expect([pc.screen().width, pc.screen().height]).toEqual([640, 480]);
    expect([planes(), pixels()]).toEqual([[0xff, 0xff, 0xff, 0xff], eight(15)]);
  });

  says(
    "the leftmost in the highest bit … The bits 0, 1, 1 and 1 in planes 0 to 3 make colour 14, yellow",
    () => {
      const { store, pixels, rgb } = card(0x12);
      store(0, [0xf0, 0x3c, 0x1e, 0x18]);
      expect(pixels()).toEqual([1, 1, 3, 15, 14, 6, 4, 0]);
      expect(rgb(4)).toEqual([63, 63, 21]);
    },
  );

  says("plane 0 gives blue, plane 1 green, plane 2 red, and plane 3 makes it bright", () => {
    const { store, rgb } = card(0x12);
    store(0, [0x90, 0x40, 0x20, 0x10]);
    expect([0, 1, 2, 3].map(rgb).join(" ")).toBe("0,0,42 0,42,0 42,0,0 21,21,63");
  });

  says("a write reaches the planes whose bits are 1 … The other planes keep what they had", () => {
    const { io, store, mapMask, planes } = card(0x12);
    store(0, [1, 2, 3, 4]);
    mapMask(0b0101);
    io.poke(VRAM, 0x77);
    expect(planes()).toEqual([0x77, 2, 0x77, 4]);
  });

  says("a register's number to one port, and its new value to the next … See it become 1", async () => {
    const { event, hardware } = await link(0);
    expect([event.a, event.register, hardware.vga.state.sequencer[2]]).toEqual([0x3c5, 2, 1]);
  });

  says("Stop halfway through the red square", async () => {
    const cursor = await link(1);
    expect([311, 312].map((y) => pixelAt(cursor, 415, y))).toEqual([4, 0]);
  });

  says("follow the pixel in the middle, which goes from 0 to 1, 3, 7 and 15", async () => {
    const pc = await run();
    pc.machine.runMs(0.5);
    const seen = new Set<number>();
    for (let step = 0; step < 17; step++) {
      const planes = [0, 1, 2, 3].map((plane) => pc.machine.vga.plane(plane)[240 * 80 + 40]);
      seen.add(planes.reduce((colour, byte, plane) => colour | ((byte >> 7) << plane), 0));
      pc.machine.runMs(2);
    }
    expect([...seen]).toEqual([0, 1, 3, 7, 15]);
  });
});

describe("ports/bit-mask says", () => {
  const { says, link } = claimsOf("bit-mask");

  says("mode 0Dh. It has the same four planes as mode 12h, but 320 by 200 larger pixels", () => {
    const { pc, store, pixels } = card(0x0d);
    store(0, [0xf0, 0x3c, 0x1e, 0x18]);
    expect([pc.screen().width, pc.screen().height, ...pixels()]).toEqual([
      320, 200, 1, 1, 3, 15, 14, 6, 4, 0,
    ]);
  });

  says("Where it has a 1, the pixel takes the CPU's data … It fills those places from the latches", () => {
    const { io, store, graphics, pixels } = card(0x0d);
    store(0, [0xc0, 0x38, 0x07, 0]);
    io.peek(VRAM);
    graphics(BIT_MASK, 0x10);
    io.poke(VRAM, 0xff);
    io.poke(VRAM + 1, 0xff);
    expect([pixels(0), pixels(1)]).toEqual(Array(2).fill([1, 1, 2, 15, 2, 4, 4, 4]));
  });

  says(
    "Every read of video memory loads all four latches … FFh in plane 1, and 0 in the others",
    async () => {
      expect(latchesAt(await link(0))).toEqual([0, 0xff, 0, 0]);
    },
  );

  says("its write puts the green neighbours back", async () => {
    const cursor = await link(1);
    expect([128, 129, 130].map((x) => pixelAt(cursor, x, 59))).toEqual([2, 15, 2]);
  });

  says(
    "The latches still hold magenta … a pixel that the Bit Mask should protect turns magenta",
    async () => {
      const cursor = await link(2);
      expect([latchesAt(cursor), cursor.hardware.vga.state.graphics[BIT_MASK]]).toEqual([
        [0xff, 0, 0xff, 0],
        4,
      ]);
      expect([223, 228, 229].map((x) => pixelAt(cursor, x, 59))).toEqual([2, 5, 15]);
    },
  );
});

describe("ports/write-modes says", () => {
  const { says, link } = claimsOf("write-modes");

  /** Writes 6Ch over blue pixels, with yellow in Set/Reset. */
  function written(...registers: [index: number, value: number][]) {
    const { io, store, graphics, pixels } = card(0x0d);
    store(0, [0xff, 0, 0, 0]);
    io.peek(VRAM);
    graphics(SET_RESET, 14);
    for (const [index, value] of registers) graphics(index, value);
    io.poke(VRAM, 0x6c);
    return pixels();
  }

  says("Mode 0 gives white on black, Set/Reset gives all yellow", () => {
    expect(written()).toEqual([0, 15, 15, 0, 15, 15, 0, 0]);
    expect(written([ENABLE_SET_RESET, 15])).toEqual(eight(14));
  });

  says("Each plane that is switched on in Enable Set/Reset ignores the CPU's byte", () => {
    expect(written([ENABLE_SET_RESET, 0b0011])).toEqual([2, 14, 14, 2, 14, 14, 2, 2]);
  });

  says(
    "In write mode 2, the low four bits of the CPU's byte are the colour … mode 2 gives all light red",
    () => {
      expect(written([MODE, 2])).toEqual(eight(12));
    },
  );

  says(
    "the colour is always Set/Reset's … It is ANDed with the Bit Mask … mode 3 gives yellow on blue",
    () => {
      expect(written([MODE, 3])).toEqual([1, 14, 14, 1, 14, 14, 1, 1]);
      expect(written([MODE, 3], [BIT_MASK, 0x0f])).toEqual([1, 1, 1, 1, 14, 14, 1, 1]);
    },
  );

  says("the sky turns blue though the CPU writes 0", async () => {
    const cursor = await link(0);
    expect([cursor.event.b, pixelAt(cursor, 160, 100)]).toEqual([0, 1]);
  });

  says("see the byte 5 become eight magenta pixels", async () => {
    const cursor = await link(1);
    expect([cursor.event.b, ...[168, 175, 176].map((x) => pixelAt(cursor, x, 100))]).toEqual([5, 5, 5, 1]);
  });

  says("each 0 makes a black pixel", async () => {
    const cursor = await link(2);
    expect([cursor.event.b, ...[163, 167, 168].map((x) => pixelAt(cursor, x, 107))]).toEqual([
      0x10, 15, 0, 5,
    ]);
  });
});

describe("ports/latch-copies says", () => {
  const { says, link, run } = claimsOf("latch-copies");

  says("A read gives the CPU one plane's byte … a write stores the latches just as they are", () => {
    const { io, store, graphics, planes } = card(0x0d);
    store(0, [0xf0, 0x9d, 0x9f, 0xf3]);
    graphics(MODE, 1);
    expect(io.peek(VRAM)).toBe(0xf0);
    io.poke(VRAM + 1, 0x12);
    expect(planes(1)).toEqual([0xf0, 0x9d, 0x9f, 0xf3]);
  });

  says("the latches hold just one address's worth", () => {
    const { io, store, graphics, planes } = card(0x0d);
    store(0, [1, 2, 3, 4]);
    store(1, [5, 6, 7, 8]);
    graphics(MODE, 1);
    io.pokew(VRAM + 2, io.peekw(VRAM));
    expect([planes(2), planes(3)]).toEqual(Array(2).fill([5, 6, 7, 8]));
  });

  says("A plane has 65,536 bytes, and mode 0Dh shows only the first 8,000", () => {
    const { pc, io, planes } = card(0x0d);
    io.fill(VRAM + 7999, 65_536 - 7999, 0xff);
    expect([pc.screen().indices.filter(Boolean).length, planes(65_535)[3]]).toEqual([8, 0xff]);
  });

  says("draws one house there … That house took 160 writes, and each copy takes 20", async () => {
    const pc = await run();
    const log = pc.record();
    await pc.settle();
    const own = log.video("write").filter(({ within }) => within.length === 0);
    const offScreen = own.filter(({ address }) => address >= VRAM + 8000).length;
    expect([offScreen, (own.length - offScreen) / 81]).toEqual([160, 20]);
  });

  says("A read loads four different bytes, and then the write gives each plane its own", async () => {
    const [read, write] = [await link(1), await link(2)];
    expect(new Set(latchesAt(read)).size).toBe(4);
    expect(latchesAt(write)).toEqual(latchesAt(read));
    const row = [0, 1, 2, 3, 4, 5, 6, 7].map((x) => pixelAt(write, 152 + x, 15));
    expect(row).toEqual([0, 0, 15, 3, 3, 15, 6, 6]);
  });
});
