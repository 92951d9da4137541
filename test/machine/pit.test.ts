// Expected values are from Intel's 8254 data sheet, figures 15 to 20, counted from the clock that loads the count.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boot } from "../../index.ts";
import { Pit } from "../../machine/devices/pit.ts";
import { machineOf } from "../../machine/index.ts";
import { switchesOf } from "../../machine/revisions.ts";
import { chain, check, SECOND } from "../support/machines.ts";

function timer(control, count, gate = 1) {
  const clock = { now: 0 };
  const pit = new Pit(clock, { raise() {}, lower() {} }, switchesOf(2));
  pit.write(0x61, gate);
  pit.write(0x43, control);
  const write = (value) => {
    pit.write(0x42, value & 0xff);
    pit.write(0x42, value >> 8);
  };
  write(count);
  /** Each of the next ticks as count and OUT: "3L" is 3 with OUT low. */
  const watch = (ticks) =>
    Array.from({ length: ticks }, () => {
      pit.write(0x43, 0xc8);
      const [status, low, high] = [pit.read(0x42), pit.read(0x42), pit.read(0x42)];
      clock.now++;
      return `${(low | (high << 8)).toString(16)}${status & 0x80 ? "H" : "L"}`;
    }).join(" ");
  return { watch, write, gate: (level) => pit.write(0x61, level) };
}

describe("the six modes", () => {
  test("mode 0 raises OUT at terminal count and counts on", () => {
    expect(timer(0xb0, 4).watch(7)).toBe("4L 3L 2L 1L 0H ffffH fffeH");
  });

  test("mode 0 pauses while the gate is low", () => {
    const { watch, gate } = timer(0xb0, 3);
    watch(1);
    gate(0);
    expect(watch(2)).toBe("2L 2L");
    gate(1);
    expect(watch(3)).toBe("2L 1L 0H");
  });

  test("mode 1 gives a low pulse from each rise of the gate", () => {
    const { watch, gate } = timer(0xb2, 3, 0);
    expect(watch(1)).toMatch(/H$/);
    gate(1);
    expect(watch(2)).toBe("3L 2L");
    gate(0);
    gate(1);
    expect(watch(5)).toBe("3L 2L 1L 0H ffffH");
  });

  test("mode 2 is low for the one tick at which the count is 1", () => {
    expect(timer(0xb4, 3).watch(7)).toBe("3H 2H 1L 3H 2H 1L 3H");
  });

  test("mode 2 takes a new count at the end of the cycle", () => {
    const { watch, write } = timer(0xb4, 4);
    watch(2);
    write(5);
    expect(watch(5)).toBe("2H 1L 5H 4H 3H");
  });

  test("mode 3 counts by two, and an odd count is high one tick longer", () => {
    expect(timer(0xb6, 4).watch(6)).toBe("4H 2H 4L 2L 4H 2H");
    expect(timer(0xb6, 5).watch(7)).toBe("4H 2H 0H 4L 2L 4H 2H");
  });

  test("mode 3 takes a new count at the end of the half cycle", () => {
    const { watch, write } = timer(0xb6, 4);
    watch(1);
    write(6);
    expect(watch(5)).toBe("2H 6L 4L 2L 6H");
  });

  test("mode 4 strobes once", () => {
    expect(timer(0xb8, 3).watch(6)).toBe("3H 2H 1H 0L ffffH fffeH");
  });

  test("mode 5 strobes once after the gate rises", () => {
    const { watch, gate } = timer(0xba, 3, 0);
    watch(5);
    gate(1);
    expect(watch(5)).toBe("3H 2H 1H 0L ffffH");
  });

  test("BCD counts in decades and wraps to 9999", () => {
    expect(timer(0xb1, 0x0101).watch(3)).toBe("101L 100L 99L");
    expect(timer(0xb1, 1).watch(3)).toBe("1L 0H 9999H");
  });
});

test("channel 0 interrupts at exactly the ticks at which OUT is seen to rise", () => {
  const step = fc.record({
    mode: fc.option(fc.nat(5)),
    count: fc.integer({ min: 2, max: 9 }),
    ticks: fc.nat(25),
  });
  check(300, fc.array(step, { maxLength: 6 }), (steps) => {
    const clock = { now: 0 };
    const raised = [];
    const seen = [];
    const pit = new Pit(clock, { raise: () => raised.push(clock.now), lower() {} }, switchesOf(2));
    pit.write(0x43, 0x16);
    let high = pit.view(0).out;
    const look = () => {
      pit.catchUp();
      if (pit.view(0).out && !high) seen.push(clock.now);
      high = pit.view(0).out;
    };
    for (const { mode, count, ticks } of steps) {
      if (mode !== null) pit.write(0x43, 0x10 | (mode << 1));
      look();
      pit.write(0x40, count);
      look();
      for (let i = 0; i < ticks; i++) {
        clock.now++;
        look();
      }
    }
    expect(raised).toEqual(seen);
  });
});

test("the BIOS tick count rises 18.2 times a second, and INT 1Ch comes with each", () => {
  const pc = boot();
  let calls = 0;
  chain(pc.io, 0x1c, () => calls++);
  const count = () => pc.io.peekw(0x46c) + pc.io.peekw(0x46e) * 0x10000;
  const before = count();
  pc.runMs(100_000);
  expect([count() - before, calls]).toEqual([1820, 1820]);
});

test("the timer still runs past 2^32 ticks", () => {
  const pc = boot();
  pc.runMs(7201_000);
  expect(pc.ticks).toBe(7201 * SECOND);
  expect(pc.io.int(0x21, { ax: 0x2c00 }).cx).toBe(0x0e00);
});

test("channel 2 and port 61h drive the speaker", () => {
  const pc = boot();
  const { io } = pc;
  let heard = null;
  machineOf(pc).hardware.onSound = (sound) => {
    heard = sound;
  };
  io.outb(0x43, 0xb6);
  io.outb(0x42, 2712 & 0xff);
  io.outb(0x42, 2712 >> 8);
  expect(heard.hz).toBe(0);
  io.outb(0x61, 3);
  expect(heard.hz).toBeCloseTo(440, 1);
  io.outb(0x61, 2);
  expect(heard).toEqual({ hz: 0, level: true });
  io.outb(0x61, 0);
  expect(heard).toEqual({ hz: 0, level: false });
});
