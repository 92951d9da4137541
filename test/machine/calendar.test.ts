import fc from "fast-check";
import { expect, test } from "vitest";
import { boot } from "../../index.ts";
import { civilFromSeconds, secondsFromCivil } from "../../machine/index.ts";
import { check } from "../support/machines.ts";

test("the calendar agrees with the host's", () => {
  check(500, fc.nat(120 * 365), fc.nat(86_399), (days, second) => {
    const seconds = days * 86_400 + second;
    const date = new Date(Date.UTC(1980, 0, 1) + seconds * 1000);
    const civil = civilFromSeconds(seconds);
    expect([civil.year, civil.month - 1, civil.day, civil.hour, civil.weekday]).toEqual([
      date.getUTCFullYear(),
      date.getUTCMonth(),
      date.getUTCDate(),
      date.getUTCHours(),
      date.getUTCDay(),
    ]);
    expect(secondsFromCivil(civil)).toBe(seconds);
  });
});

test("INT 1Ah and DOS tell the boot date, and go on past midnight", () => {
  const pc = boot(undefined, { date: "1999-12-31T23:59:58" });
  expect(pc.io.int(0x1a, { ax: 0x200 })).toMatchObject({ cx: 0x2359, dx: 0x5800, cf: false });
  expect(pc.io.int(0x1a, { ax: 0x400 })).toMatchObject({ cx: 0x1999, dx: 0x1231 });
  expect(pc.io.int(0x21, { ax: 0x2c00 }).dx >> 8).toBe(58);
  pc.runMs(3500);
  expect(pc.io.int(0x21, { ax: 0x2a00 })).toMatchObject({ cx: 2000, dx: 0x0101, ax: 0x2a06 });
  expect(pc.io.int(0x21, { ax: 0x2c00 }).cx).toBe(0);
  expect(pc.io.int(0x1a, { ax: 0 }).ax).toBe(1);
});

test("DOS sets a date that exists and refuses one that does not", () => {
  const { io } = boot(undefined, { date: "1993-01-31" });
  expect(io.int(0x21, { ax: 0x2b00, cx: 1993, dx: 0x021d }).ax).toBe(0x2bff);
  expect(io.int(0x21, { ax: 0x2b00, cx: 1996, dx: 0x021d }).ax).toBe(0x2b00);
  expect(io.int(0x21, { ax: 0x2d00, cx: 0x0d1e, dx: 0x0500 }).ax).toBe(0x2d00);
  expect(io.int(0x1a, { ax: 0x400 })).toMatchObject({ cx: 0x1996, dx: 0x0229 });
  expect(io.int(0x1a, { ax: 0x200 })).toMatchObject({ cx: 0x1330, dx: 0x0500 });
});

test("Update In Progress is high for 2,228 microseconds, and falls as the second changes", () => {
  const pc = boot();
  const read = (index) => {
    pc.io.outb(0x70, index);
    return pc.io.inb(0x71);
  };
  pc.runMs(990);
  const high = Array.from({ length: 20_000 }, () => (read(0x0a) & 0x80 ? pc.ticks : 0)).filter(Boolean);
  expect([Math.round(high.length / 1.193182), high.at(-1), read(0)]).toEqual([2228, 1_193_181, 1]);
});
