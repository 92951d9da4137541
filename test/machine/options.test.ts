import { expect, onTestFinished, test, vi } from "vitest";
import { boot } from "../../index.ts";

test.each([
  [{ date: "1993-02-29T00:00:00" }, /not a date/],
  [{ date: "1979-12-31" }, /1980 to 2099/],
  [{ date: new Date(1979, 11, 31, 23) }, /"1979-12-31T23:00:00" is not a date/],
  [{ date: new Date(Number.NaN) }, /"Invalid Date" is not a date/],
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

test.each([
  ["Asia/Shanghai", "2001-07-01T04:30:15"],
  ["America/New_York", "2001-06-30T16:30:15"],
])("in %s, a Date is the time on the wall there", (zone, wall) => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("TZ", zone);
  const pc = boot(undefined, { date: new Date("2001-06-30T20:30:15.900Z") });
  expect(pc.recording()).toEqual(boot(undefined, { date: wall }).recording());
});
