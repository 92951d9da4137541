/** What "A pixel in four planes" says about the hardware. */

import { expect, test } from "vitest";
import { lesson, shown, trialOf } from "../support.ts";

test("the Map Mask says which planes a write reaches", async () => {
  const pc = await trialOf(lesson("ports/planes").listing);
  const log = pc.record();
  await pc.settle();
  const own = log.writesTo("Map Mask").filter(({ within }) => within.length === 0);
  expect(own.map(({ value }) => value)).toEqual([1, 2, 4]);
  expect([1, 2, 4].map((colour) => pc.bounds(colour)?.[0])).toEqual([160, 280, 400]);
});

test("with only plane 0 open, a byte of FFh makes eight blue pixels", async () => {
  const { hardware } = await shown("ports/planes", 1);
  expect(hardware.vga.screen().indices.filter((colour) => colour !== 0)).toEqual(new Uint8Array(8).fill(1));
});
