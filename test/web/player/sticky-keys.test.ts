import { expect, test } from "vitest";
import { games } from "../../../games/all.ts";
import { boot } from "../../../index.ts";
import { keyNamed, machineOf } from "../../../machine/index.ts";
import { BLOCKS } from "../../../web/screen-keyboard/caps.ts";
import { StickyKeys } from "../../../web/screen-keyboard/sticky-keys.ts";

test("the on-screen keyboard has 101 different keys", () => {
  const caps = Object.values(BLOCKS).flat(2);
  expect([caps.length, new Set(caps.map(({ key }) => keyNamed(key))).size]).toEqual([101, 101]);
});

test.each([
  ["Alt x x", "0x2d00 0x2d78"],
  ["Ctrl Shift F5 F5", "0x6200 0x3f00"],
  ["Ctrl Ctrl w", "0x1177"],
  ["Alt Keypad1 Keypad3 Keypad0 Alt", "0x82"],
])("pressing %s in turn gives %s", (presses, words) => {
  const machine = machineOf(boot(games["lesson-keycodes"]));
  const keys = new StickyKeys(() => machine);
  for (const key of presses.split(" ")) {
    keys.press(key);
    keys.release(key);
    machine.runMs(50);
  }
  expect(machine.text().filter(Boolean).join(" ")).toBe(words);
});
