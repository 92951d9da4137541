/** What the lessons on the keyboard, the timer and the speaker say. The values are IBM's and Intel's. */

import { describe, expect } from "vitest";
import { keyRing, timerChannels } from "../../../../tools/debug/index.ts";
import { trialOf } from "../support.ts";
import { card, claimsOf } from "./support.ts";

describe("ports/keyboard says", () => {
  const { says, link, run } = claimsOf("keyboard");

  async function pressed(keys: string) {
    const pc = await run();
    await pc.settle();
    const log = pc.record();
    await pc.type(keys);
    return { pc, log, bytes: log.accesses.filter(({ kind, address }) => kind === "in" && address === 0x60) };
  }

  says(
    "the same code appears with 80h added. The left arrow is 4Bh. The separate arrow keys send E0h first",
    async () => {
      const { bytes } = await pressed("{Left}{Keypad4}");
      expect(bytes.map(({ value }) => value)).toEqual([0xe0, 0x4b, 0xe0, 0xcb, 0x4b, 0xcb]);
    },
  );

  says(
    "For each byte, the keyboard's controller raises an interrupt … IRQ 1 … See the handler read 4Bh",
    async () => {
      const { log, bytes } = await pressed("{Left}");
      expect(log.calls.filter(({ name }) => name === "INT 09h").length).toBe(4);
      expect(bytes.map(({ within }) => within.at(-1))).toEqual(Array(4).fill("INT 09h"));
      const { event, hardware } = await link(0);
      expect([event.a, event.b, hardware.devices.pic.state.isr]).toEqual([0x60, 0x4b, 1 << 1]);
    },
  );

  says(
    "the A key gives 1E61h … the separate arrows get E0h there, and those on the number pad get 0 … it turns that E0h into 0",
    async () => {
      const { pc, log } = await pressed("a{Keypad4}{Left}");
      expect([pc.text()[0], pc.text()[2].slice(0, 14)]).toEqual(["bioskey(0) = 0x4B00", "1E61 4B00 4BE0"]);
      expect(log.calls.map(({ name }) => name).join()).toContain("bioskey,INT 16h");
    },
  );

  says("a queue of 16 slots … starts over when it reaches its end … so it can hold only 15", () => {
    const { pc, io } = card(3);
    const ring = () => keyRing(pc.hardware);
    for (const key of "abcdefghijklmnop") {
      pc.keyboard.down(key);
      pc.keyboard.up(key);
      pc.runMs(10);
    }
    expect([ring().length, ring().filter(({ waiting }) => waiting).length]).toEqual([16, 15]);
    for (let n = 0; n < 15; n++) io.int(0x16, { ax: 0 });
    expect(io.peekw(0x41a)).toBe(io.peekw(0x41c));
    pc.keyboard.down("q");
    pc.runMs(10);
    expect(io.peekw(0x41c)).toBe(0x1e);
  });

  says("which begin at 0040:001E … See 4BE0 go in, and the tail move on", async () => {
    const [first, second] = keyRing((await link(1)).hardware);
    expect([first.offset, first.word, first.isHead, second.isTail]).toEqual([0x1e, 0x4be0, true, true]);
  });
});

describe("ports/timer says", () => {
  const { says, link, run } = claimsOf("timer");

  /** Channel 2 in mode 2. */
  function stopwatch(period: number, gate = 1) {
    const { pc, io } = card(3);
    io.outb(0x61, gate);
    io.outb(0x43, 0xb4);
    io.outb(0x42, period & 0xff);
    io.outb(0x42, period >> 8);
    const latch = () => io.outb(0x43, 0x80);
    const read = () => io.inb(0x42) | (io.inb(0x42) << 8);
    /** By how much the count falls, in 16 bits. */
    function fallIn(ms: number) {
      latch();
      const start = read();
      pc.runMs(ms);
      latch();
      return (start - read()) & 0xffff;
    }
    return { pc, latch, read, fallIn };
  }

  says("1,193,182 ticks a second … mode 2, in which the count falls by one at each tick", () => {
    expect(stopwatch(0).fallIn(50)).toBeCloseTo(59_659, -1);
  });

  says("A channel counts down from a number called its period, and then starts again", () => {
    const { pc, latch, read } = stopwatch(1000);
    pc.runMs(1);
    latch();
    expect(read()).toBeCloseTo(1000 - 193, -1);
  });

  says("Bit 0 of port 61h lets it count, and bit 1 stays 0 to keep it silent", () => {
    expect(stopwatch(0, 0).fallIn(10)).toBe(0);
    expect(stopwatch(1000).pc.hardware.devices.pit.sound().hz).toBe(0);
  });

  says("low byte first … holds a copy still while the counter runs on", () => {
    const { pc, latch, read } = stopwatch(50_000);
    latch();
    pc.runMs(10);
    expect(read()).toBeCloseTo(50_000, -1);
    latch();
    expect(read()).toBeCloseTo(50_000 - 11_932, -1);
  });

  says("see delay read port 40h", async () => {
    const { event, call } = await link(0);
    expect([event.a, call?.name]).toEqual([0x40, "delay"]);
  });

  says("channel 2 has fallen by about 12,000", async () => {
    expect(65_536 - timerChannels((await link(1)).hardware)[2].count).toBeCloseTo(12_000, -3);
  });

  says(
    "right even if the counter started again in between … 60 ms measures as about 6,000 ticks",
    async () => {
      const pc = await run();
      await pc.settle();
      const measured = pc.text().flatMap((row) => /^delay\(\d+\) +(\d+)/.exec(row)?.[1] ?? []);
      expect(measured.map((ticks) => Math.round(Number(ticks) / 1000))).toEqual([
        12, 24, 36, 48, 60, 6, 18, 30,
      ]);
    },
  );

  says("a lap is only 54.9 ms", () => {
    expect(stopwatch(0).fallIn(54.9)).toBeCloseTo(65_506, -1);
  });
});

describe("ports/speaker says", () => {
  const { says, link, run } = claimsOf("speaker");

  function tone(period: number, bits: number) {
    const { pc, io } = card(3);
    io.outb(0x43, 0xb6);
    io.outb(0x42, period & 0xff);
    io.outb(0x42, period >> 8);
    io.outb(0x61, bits);
    return { io, hz: Math.round(pc.hardware.devices.pit.sound().hz) };
  }

  says("on for half of its period, and off for the other half", () => {
    const { io } = tone(10, 3);
    const wave = Array.from({ length: 30 }, () => (io.inb(0x61) >> 5) & 1).join("");
    expect(wave).toContain("01111100000111110");
  });

  says("while bits 0 and 1 of port 61h are both 1 … 1,193,182 divided by the period", () => {
    expect([0, 1, 2, 3].map((bits) => tone(1193, bits).hz)).toEqual([0, 0, 0, 1000]);
  });

  says("with a period of 3,615 for 330 Hz. The library's sound does just the same", async () => {
    const library = await trialOf("#include <dos.h>\nint main(void) { sound(330); delay(50); return 0; }");
    await library.wait(10);
    for (const { hardware } of [await link(0), library.machine])
      expect([timerChannels(hardware)[2].period, Math.round(hardware.devices.pit.sound().hz)]).toEqual([
        3615, 330,
      ]);
  });

  says(
    "the longest period, 65,536 … interrupt 8 about 18.2 times a second … It counts the interrupts",
    async () => {
      const pc = await run();
      const count = () => pc.peek(0x46c) + 256 * pc.peek(0x46d);
      const [before, log] = [count(), pc.record()];
      await pc.wait(5010);
      expect(timerChannels(pc.machine.hardware)[0].period).toBe(65_536);
      expect([log.calls.filter(({ name }) => name === "INT 08h").length, count() - before]).toEqual([91, 91]);
    },
  );

  says("the vector table, at the very start of memory. setvect puts on_timer there", async () => {
    const pc = await run();
    await pc.settle();
    const log = pc.record();
    await pc.type(" ", 10);
    const stores = log.accesses.filter(({ kind, address }) => kind === "write" && address < 0x400);
    expect(stores.map(({ address }) => address)).toEqual([32, 33, 34, 35]);
  });

  says("as IRQ 0 … here it is, in the middle of a delay", async () => {
    const { call, hardware } = await link(1);
    const names = [];
    for (let outer = call; outer; outer = outer.parent) names.push(outer.name);
    expect([names.at(-1), hardware.devices.pic.state.isr]).toEqual(["delay", 1]);
  });

  says("by writing 20h to port 20h … see the EOI go out", async () => {
    const { event, hardware } = await link(2);
    expect([event.a, event.b, hardware.devices.pic.state.isr]).toEqual([0x20, 0x20, 0]);
  });

  says("Until then the PIC holds back the timer and the keyboard alike", () => {
    const { pc, io } = card(3);
    let calls = 0;
    const handler = io.install(() => void calls++);
    io.pokew(8 * 4, handler & 0xffff);
    io.pokew(8 * 4 + 2, handler >>> 16);
    pc.runMs(100);
    pc.keyboard.down("a");
    pc.runMs(200);
    expect([calls, io.peekw(0x41e)]).toEqual([1, 0]);
    io.outb(0x20, 0x20);
    pc.runMs(100);
    expect(calls).toBe(2);
  });
});
