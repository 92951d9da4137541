/**
 * Numbers of about 106 bits, each the sum of two doubles (Dekker's method). They need only +, -, *, /
 * and the square root, which IEEE 754 fixes, so every JavaScript engine gives the same results.
 */

export interface Pair {
  readonly high: number;
  readonly low: number;
}

/** Multiplying by this splits a double into halves of 26 bits. */
const SPLITTER = 134_217_729;

export function pair(high: number, low = 0): Pair {
  return { high, low };
}

export function sum(a: number, b: number): Pair {
  const high = a + b;
  const part = high - a;
  return { high, low: a - (high - part) + (b - part) };
}

/** Exact for factors below 2^996. */
export function product(a: number, b: number): Pair {
  const high = a * b;
  const aHigh = a * SPLITTER - (a * SPLITTER - a);
  const bHigh = b * SPLITTER - (b * SPLITTER - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return { high, low: aHigh * bHigh - high + aHigh * bLow + aLow * bHigh + aLow * bLow };
}

export function negate(a: Pair): Pair {
  return { high: -a.high, low: -a.low };
}

export function add(a: Pair, b: Pair): Pair {
  const highs = sum(a.high, b.high);
  const lows = sum(a.low, b.low);
  const most = sum(highs.high, highs.low + lows.high);
  return sum(most.high, most.low + lows.low);
}

export function subtract(a: Pair, b: Pair): Pair {
  return add(a, negate(b));
}

export function multiply(a: Pair, b: Pair): Pair {
  const { high, low } = product(a.high, b.high);
  return sum(high, low + (a.high * b.low + a.low * b.high));
}

export function divide(a: Pair, b: Pair): Pair {
  const guess = a.high / b.high;
  return sum(guess, subtract(a, multiply(b, pair(guess))).high / b.high);
}

export function squareRoot(a: Pair): Pair {
  const guess = Math.sqrt(a.high);
  return guess === 0 ? a : sum(guess, subtract(a, product(guess, guess)).high / (2 * guess));
}

/** The sum of `coefficients[n]` times x^n. Terms after the first `exact` are too small to need pairs. */
export function series(coefficients: readonly Pair[], x: Pair, exact: number): Pair {
  let tail = 0;
  for (let n = coefficients.length - 1; n >= exact; n--) tail = tail * x.high + coefficients[n].high;
  let total = pair(tail);
  for (let n = exact - 1; n >= 0; n--) total = add(multiply(total, x), coefficients[n]);
  return total;
}

const bits = new DataView(new ArrayBuffer(8));
const BIAS = 1023;

function powerOfTwo(exponent: number): number {
  bits.setUint32(0, (exponent + BIAS) << 20);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}

/** x times 2^exponent. */
export function scale(x: number, exponent: number): number {
  const whole = Math.max(-3000, Math.min(3000, exponent));
  const third = Math.trunc(whole / 3);
  return x * powerOfTwo(third) * powerOfTwo(third) * powerOfTwo(whole - 2 * third);
}

/** The e for which |x| / 2^e is at least a half and less than 1. */
export function exponentOf(x: number): number {
  if (x === 0 || !Number.isFinite(x)) return 0;
  bits.setFloat64(0, x);
  const biased = (bits.getUint16(0) >> 4) & 0x7ff;
  return biased === 0 ? exponentOf(scale(x, 64)) - 64 : biased - BIAS + 1;
}
