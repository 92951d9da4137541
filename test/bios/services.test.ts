import { expect, test } from "vitest";
import { boot } from "../../index.ts";
import { SECOND } from "../support/machines.ts";

test("INT 15h AH=86h waits CX:DX microseconds, with the timer running", () => {
  const pc = boot(function* (io) {
    yield* io.intWait(0x15, { ax: 0x8600, cx: 0x000f, dx: 0x4240 });
  });
  const before = pc.io.peekw(0x46c);
  pc.runUntilIdle();
  expect([pc.ticks, pc.io.peekw(0x46c) - before]).toEqual([SECOND, 18]);
});

test("an unknown function returns as IBM's does", () => {
  const { io } = boot();
  expect(io.int(0x15, { ax: 0x7712 })).toMatchObject({ ax: 0x8612, cf: true });
  expect(io.int(0x1a, { ax: 0x7712 })).toMatchObject({ ax: 0x7712, cf: true });
  expect(io.int(0x21, { ax: 0x7712 }).ax).toBe(0x7700);
  for (const vector of [0x10, 0x16, 0x33, 0x66]) {
    expect(io.int(vector, { ax: 0x7712, bx: 5 })).toMatchObject({ ax: 0x7712, bx: 5, cf: false });
  }
});
