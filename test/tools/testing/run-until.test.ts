import { expect, test } from "vitest";
import { boot } from "../../../index.ts";
import { runUntil } from "../../../tools/testing/index.ts";

test("runUntil stops at the first frame at which the predicate holds", () => {
  const pc = boot();
  runUntil(pc, ({ frames }) => frames >= 5);
  expect(pc.frames).toBe(5);
});

test.each([
  [/did not hold within 100 virtual ms; the program is waiting for a key/, "key"],
  [/the program ended, with code 0/, 1],
  [/the program crashed: a program may yield/, null],
])("runUntil says %s", (message, wait) => {
  const pc = boot(function* () {
    do yield wait;
    while (wait === "key");
  });
  expect(() => runUntil(pc, () => false, { maxMs: 100 })).toThrow(message);
});

test("runUntil refuses a predicate whose promise would pass for true, and a bare limit", () => {
  expect(() => runUntil(boot(), async () => false)).toThrow(/async/);
  expect(() => runUntil(boot(), () => false, 100)).toThrow(/maxMs/);
});
