/**
 * sin, exp, pow and their kin, from Taylor series in pairs of doubles and rounded once at the end.
 * `Math`'s differ between engines, which would spoil recordings. Arguments are finite.
 */

import {
  add,
  divide,
  exponentOf,
  multiply,
  negate,
  type Pair,
  pair,
  product,
  scale,
  series,
  squareRoot,
  subtract,
  sum,
} from "./pair.ts";

const ONE = pair(1);
const LN_2 = pair(Math.LN2, 2.3190468138462996e-17);
const LN_10 = pair(Math.LN10, -2.1707562233822494e-16);
const HALF_PI = pair(Math.PI / 2, 6.123233995736766e-17);
/** Three parts, because subtracting a large multiple cancels the first two. */
const HALF_PI_PARTS = [HALF_PI.high, HALF_PI.low, -1.4973849048591698e-33];

const INVERSE_FACTORIALS = [ONE];
for (let n = 1; n < 22; n++) INVERSE_FACTORIALS.push(divide(INVERSE_FACTORIALS[n - 1], pair(n)));
const EVEN_TERMS = INVERSE_FACTORIALS.filter((_, n) => n % 2 === 0);
const ODD_TERMS = INVERSE_FACTORIALS.filter((_, n) => n % 2 === 1);
const GROWTH_TERMS = INVERSE_FACTORIALS.slice(1, 19);
/** 1, 1/3, 1/5...: the series of both atan and atanh. */
const INVERSE_ODDS = Array.from({ length: 17 }, (_, n) => divide(ONE, pair(2 * n + 1)));

/** sin(x + `quarters` * pi/2), for |x| below 2^53. */
function sine(x: number, quarters: number): Pair {
  let angle = pair(x);
  let quadrant = quarters;
  // A huge x takes two rounds, since the quotient is itself rounded.
  while (Math.abs(angle.high) > 0.8) {
    const turns = Math.round(angle.high / HALF_PI.high);
    for (const part of HALF_PI_PARTS) angle = subtract(angle, product(turns, part));
    quadrant += turns % 4;
  }
  const square = negate(multiply(angle, angle));
  const value = quadrant & 1 ? series(EVEN_TERMS, square, 4) : multiply(angle, series(ODD_TERMS, square, 4));
  return quadrant & 2 ? negate(value) : value;
}

export const sin = (x: number): number => x && sine(x, 0).high;
export const cos = (x: number): number => sine(x, 1).high;
export const tan = (x: number): number => x && divide(sine(x, 0), sine(x, 1)).high;

/** For a tangent from 0 to 1. */
function arcTangent(tangent: Pair): Pair {
  let t = tangent;
  for (let halvings = 0; halvings < 2; halvings++) {
    t = divide(t, add(ONE, squareRoot(add(ONE, multiply(t, t)))));
  }
  return multiply(multiply(t, pair(4)), series(INVERSE_ODDS, negate(multiply(t, t)), 4));
}

function angleOf(y: Pair, x: Pair): number {
  const [rise, run] = [y, x].map((side) => (side.high < 0 ? negate(side) : side));
  if (x.high > 0 && rise.high < run.high * 1e-100) return y.high / x.high;
  const acute =
    rise.high > run.high ? subtract(HALF_PI, arcTangent(divide(run, rise))) : arcTangent(divide(rise, run));
  const angle = x.high < 0 ? subtract(add(HALF_PI, HALF_PI), acute) : acute;
  return y.high < 0 ? -angle.high : angle.high;
}

const otherLeg = (x: number): Pair => squareRoot(multiply(sum(1, -x), sum(1, x)));

/** Not for x and y both 0. */
export function atan2(y: number, x: number): number {
  const size = exponentOf(Math.max(Math.abs(x), Math.abs(y)));
  if (x > 0 && Math.abs(y / x) < 1e-100) return y / x;
  return angleOf(pair(scale(y, -size)), pair(scale(x, -size)));
}

export const atan = (x: number): number => atan2(x, 1);
export const asin = (x: number): number => angleOf(pair(x), otherLeg(x));
export const acos = (x: number): number => angleOf(otherLeg(x), pair(x));

/** e^x - 1, for |x| up to half of ln 2. */
const growth = (x: Pair): Pair => multiply(x, series(GROWTH_TERMS, x, 6));

/** e^x times 2^`shift`. */
function exponential(x: Pair, shift = 0): Pair {
  if (Math.abs(x.high) > 800) return pair(x.high > 0 ? Number.POSITIVE_INFINITY : 0);
  const twos = Math.round(x.high / LN_2.high);
  const { high, low } = add(ONE, growth(subtract(x, multiply(LN_2, pair(twos)))));
  return pair(scale(high, twos + shift), scale(low, twos + shift));
}

export const exp = (x: number): number => exponential(pair(x)).high;

/** Beyond this, e^-x is lost beside e^x. */
const FAR = 40;

function hyperbolicSine(x: number): Pair {
  if (Math.abs(x) < 0.5) return multiply(pair(x), series(ODD_TERMS, product(x, x), 4));
  return subtract(exponential(pair(x), -1), exponential(pair(-x), -1));
}

const hyperbolicCosine = (x: number): Pair => add(exponential(pair(x), -1), exponential(pair(-x), -1));

export const cosh = (x: number): number =>
  (Math.abs(x) > FAR ? exponential(pair(Math.abs(x)), -1) : hyperbolicCosine(x)).high;
export const sinh = (x: number): number =>
  Math.abs(x) > FAR ? Math.sign(x) * cosh(x) : hyperbolicSine(x).high;
export const tanh = (x: number): number =>
  Math.abs(x) > FAR ? Math.sign(x) : divide(hyperbolicSine(x), hyperbolicCosine(x)).high;

/** For x above 0. With m near 1, ln m is 2 atanh((m - 1) / (m + 1)). */
function logarithm(x: number): Pair {
  let twos = exponentOf(x);
  if (scale(x, -twos) < Math.SQRT1_2) twos--;
  const m = scale(x, -twos);
  const s = divide(pair(m - 1), sum(m, 1));
  return add(multiply(LN_2, pair(twos)), multiply(add(s, s), series(INVERSE_ODDS, multiply(s, s), 6)));
}

export const log = (x: number): number => logarithm(x).high;
export const log10 = (x: number): number => divide(logarithm(x), LN_10).high;
export const log2 = (x: number): number => divide(logarithm(x), LN_2).high;

/** NaN for a negative x and a fractional y. */
export function pow(x: number, y: number): number {
  if (y === 0 || x === 1) return 1;
  if (y === 2) return x * x;
  if (x === 0) return y > 0 ? 0 : Number.POSITIVE_INFINITY;
  if (x < 0) return Number.isInteger(y) ? pow(-x, y) * (y % 2 === 0 ? 1 : -1) : Number.NaN;
  return exponential(multiply(logarithm(x), pair(Math.max(-1e30, Math.min(1e30, y))))).high;
}

export function hypot(x: number, y: number): number {
  const size = exponentOf(Math.max(Math.abs(x), Math.abs(y)));
  const [a, b] = [scale(x, -size), scale(y, -size)];
  return scale(squareRoot(add(product(a, a), product(b, b))).high, size);
}
