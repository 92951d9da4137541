import { expect, test } from "vitest";
import { boot } from "../../index.ts";

test.each([
  [{ date: "1993-02-29T00:00:00" }, /not a date/],
  [{ date: "1979-12-31" }, /1980 to 2099/],
  [{ language: "fr" }, /"en" or "zh"/],
  [{ langauge: "zh" }, /did you mean language/],
  [null, /options must be an object/],
  [{ files: "a.txt" }, /files must be an object/],
  [{ files: { "a/": "", A: "" } }, /a file and a folder/],
  [{ files: { a: "", A: "" } }, /ignores case/],
  [{ files: { big: new Uint8Array(64 * 1024 * 1024 + 1) } }, /64 MB/],
])("boot refuses bad option %#", (options, message) => {
  expect(() => boot(undefined, options)).toThrow(message);
});

test.each([Number.NaN, -1, Infinity, undefined])("a slice of %s is refused", (length) => {
  expect(() => boot().runFrames(length)).toThrow(/runFrames/);
  expect(() => boot().runMs(length)).toThrow(/runMs/);
});

test.each([500, { maxMS: 500 }, null])("a limit of %j is not taken for the default", (options) => {
  expect(() => boot().runUntilIdle(options)).toThrow(/maxMs: 1000/);
});
