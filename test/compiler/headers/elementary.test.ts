import fc from "fast-check";
import { expect, test } from "vitest";
import * as ours from "../../../compiler/headers/math/elementary.ts";
import { check } from "../../support/machines.ts";

const between = (min, max) => fc.double({ min, max, noNaN: true });
/** Evenly spread, where `between` favours tiny numbers. */
const spread = (min, max) => fc.nat(1e9).map((n) => min + (max - min) * (n / 1e9));
const both = (min, max) => fc.oneof(between(min, max), spread(min, max));
const HUGE = Number.MAX_VALUE;

function ulpsApart(a, b) {
  const [x, y] = new BigInt64Array(Float64Array.of(a + 0, b + 0).buffer);
  return Math.abs(Number(x - y));
}

// V8's are fdlibm's, which are themselves off by up to an ulp, and its hyperbolic functions by two.
test.each([
  ["sin", 1, [fc.oneof(spread(-7, 7), both(-9e15, 9e15))]],
  ["cos", 1, [fc.oneof(spread(-7, 7), both(-9e15, 9e15))]],
  ["tan", 1, [fc.oneof(spread(-7, 7), both(-9e15, 9e15))]],
  ["asin", 1, [both(-1, 1)]],
  ["acos", 1, [both(-1, 1)]],
  ["atan", 1, [fc.oneof(spread(-3, 3), between(-HUGE, HUGE))]],
  ["atan2", 1, [both(1e-300, 1e3), both(-1e3, 1e3)]],
  ["exp", 1, [both(-750, 720)]],
  ["log", 1, [fc.oneof(spread(0.1, 3), between(5e-324, HUGE))]],
  ["log10", 2, [fc.oneof(spread(0.1, 3), between(5e-324, HUGE))]],
  ["log2", 1, [between(5e-324, HUGE)]],
  ["sinh", 2, [fc.oneof(spread(-2, 2), both(-711, 711))]],
  ["cosh", 2, [fc.oneof(spread(-2, 2), both(-711, 711))]],
  ["tanh", 2, [fc.oneof(spread(-2, 2), both(-50, 50))]],
  ["pow", 1, [both(1e-9, 1e3), both(-120, 120)]],
  ["hypot", 2, [both(-1e300, 1e300), both(-1e300, 1e300)]],
])("%s is within %d ulp of V8's", (name, ulps, ranges) => {
  const compute = new Map(Object.entries(ours)).get(name);
  check(600, ...ranges, (...args) => ulpsApart(compute(...args), Math[name](...args)) <= ulps);
});

test("whole powers are exact wherever a double can hold them", () => {
  for (let base = -30; base <= 30; base++) {
    for (let n = 0; n <= 10; n++) expect(ours.pow(base, n)).toBe(Number(BigInt(base) ** BigInt(n)));
  }
});

test("powers of ten and their logarithms are correctly rounded", () => {
  for (let n = -22; n <= 22; n++) {
    expect(ours.pow(10, n)).toBe(Number(`1e${n}`));
    expect(ours.log10(Number(`1e${n}`))).toBe(n);
  }
});

test("well-known values come out to the last bit", () => {
  expect([ours.atan(1) * 4, ours.acos(-1), ours.asin(1) * 2, ours.atan2(0, -1)]).toEqual(
    Array(4).fill(Math.PI),
  );
  expect([ours.exp(1), ours.log(2), ours.pow(2, 0.5), ours.hypot(3, 4)]).toEqual([
    Math.E,
    Math.LN2,
    Math.SQRT2,
    5,
  ]);
  expect([ours.sin(Math.PI), ours.cos(0), ours.sin(0), ours.acos(1)]).toEqual([
    1.2246467991473532e-16, 1, 0, 0,
  ]);
});
