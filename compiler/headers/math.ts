/** math.h. An error prints a line such as "sqrt: DOMAIN error", sets `errno`, and the program goes on. */

import type { Header, Runtime } from "../runtime/native.ts";
import { macros } from "./definitions.ts";
import { Errno, setErrno } from "./errno.ts";
import * as elementary from "./math/elementary.ts";
import { exponentOf, scale } from "./math/pair.ts";
import { putInts } from "./memory.ts";
import { printError } from "./open-files.ts";

export const HUGE_VAL = Number.MAX_VALUE;
/** From here on a double has no fraction, so an angle has lost all its meaning. */
const LARGEST_ANGLE = 9_007_199_254_740_992;

type Problem = "DOMAIN" | "SING" | "OVERFLOW" | "TLOSS";
type Check = (x: number, y: number) => Problem | false;

const angle: Check = (x) => Math.abs(x) >= LARGEST_ANGLE && "TLOSS";
const sine: Check = (x) => Math.abs(x) > 1 && "DOMAIN";
const positive: Check = (x) => (x === 0 ? "SING" : x < 0 && "DOMAIN");

/** A function, and the arguments that it refuses. Its `length` says whether it takes one or two. */
const FUNCTIONS: Record<string, [(x: number, y: number) => number, Check?]> = {
  sin: [elementary.sin, angle],
  cos: [elementary.cos, angle],
  tan: [elementary.tan, angle],
  asin: [elementary.asin, sine],
  acos: [elementary.acos, sine],
  atan: [elementary.atan],
  atan2: [elementary.atan2, (y, x) => x === 0 && y === 0 && "DOMAIN"],
  sinh: [elementary.sinh],
  cosh: [elementary.cosh],
  tanh: [elementary.tanh],
  exp: [elementary.exp],
  log: [elementary.log, positive],
  log10: [elementary.log10, positive],
  pow: [elementary.pow, (x, y) => (x < 0 ? !Number.isInteger(y) : x === 0 && y <= 0) && "DOMAIN"],
  hypot: [elementary.hypot],
  sqrt: [Math.sqrt, (x) => x < 0 && "DOMAIN"],
  fabs: [Math.abs],
  floor: [Math.floor],
  ceil: [Math.ceil],
  fmod: [(x, y) => (y === 0 ? 0 : x % y)],
  // Turbo C has none of these, but programs written for ports of graphics.h use them.
  round: [(x) => Math.sign(x) * Math.round(Math.abs(x))],
  trunc: [Math.trunc],
  log2: [elementary.log2, positive],
  fmin: [Math.min],
  fmax: [Math.max],
};

function report(c: Runtime, name: string, problem: Problem, result: number): number {
  printError(c, `${name}: ${problem} error\n`);
  setErrno(c, problem === "OVERFLOW" || problem === "TLOSS" ? Errno.ERANGE : Errno.EDOM);
  return result;
}

const finite = (x: number): number => Math.max(-HUGE_VAL, Math.min(HUGE_VAL, x));

function checked(name: string, compute: (x: number, y: number) => number, check?: Check) {
  return (c: Runtime) =>
    (x: number, y = 0): number => {
      if (Number.isNaN(x) || Number.isNaN(y)) return Number.NaN;
      const problem = check?.(x, y);
      // Zero to a power keeps its value, though it is an error.
      if (problem && compute === elementary.pow && x === 0)
        return report(c, name, problem, y === 0 ? 1 : HUGE_VAL);
      if (problem) return report(c, name, problem, problem === "SING" ? -HUGE_VAL : Number.NaN);
      const result = compute(finite(x), finite(y));
      return Number.isFinite(result) ? result : report(c, name, "OVERFLOW", finite(result));
    };
}

/** Every function in one precision: `sin`, `sinl` or `sinf`. */
function family(
  suffix: string,
  type: string,
  store: "setDouble" | "setLongDouble" | "setFloat",
): Header["calls"] {
  const plain = Object.entries(FUNCTIONS).map(([name, [compute, check]]) => [
    `${type} ${name}${suffix}(${type} x${compute.length === 2 ? `, ${type} y` : ""}) __pure`,
    checked(name + suffix, compute, check),
  ]);
  return {
    ...Object.fromEntries(plain),
    [`${type} pow10${suffix}(int exponent)`]: checked(`pow10${suffix}`, (x) => elementary.pow(10, x)),
    [`${type} ldexp${suffix}(${type} x, int exponent)`]: checked(`ldexp${suffix}`, scale),
    [`${type} frexp${suffix}(${type} x, int *exponent)`]: (c: Runtime) => (x: number, exponent: number) => {
      putInts(c, exponent, [exponentOf(x)]);
      return scale(x, -exponentOf(x));
    },
    [`${type} modf${suffix}(${type} x, ${type} *whole)`]: (c: Runtime) => (x: number, whole: number) =>
      x - c.ram[store](c.address(whole), Math.trunc(x)),
  };
}

// biome-ignore format: a table
const CONSTANTS = {
  M_E: Math.E, M_LOG2E: Math.LOG2E, M_LOG10E: Math.LOG10E, M_LN2: Math.LN2, M_LN10: Math.LN10,
  M_PI: Math.PI, M_PI_2: Math.PI / 2, M_PI_4: Math.PI / 4, M_1_PI: 1 / Math.PI, M_2_PI: 2 / Math.PI,
  M_1_SQRTPI: 0.5641895835477563, M_2_SQRTPI: 1.1283791670955126,
  M_SQRT2: Math.SQRT2, M_SQRT_2: Math.SQRT1_2, M_SQRT1_2: Math.SQRT1_2, HUGE_VAL,
};

/** Declared by both math.h and stdlib.h. */
export const ABSOLUTE_VALUES: Header["calls"] = {
  "int abs(int value) __pure": () => Math.abs,
  "long labs(long value) __pure": () => Math.abs,
};

function poly(type: "double" | "longDouble", size: number) {
  return (c: Runtime) => (x: number, degree: number, coefficients: number) => {
    let total = 0;
    for (let n = degree; n >= 0; n--) total = total * x + c.ram[type](c.address(coefficients) + n * size);
    return total;
  };
}

export const mathHeader: Header = {
  constants: { EDOM: Errno.EDOM, ERANGE: Errno.ERANGE },
  text: `${macros(CONSTANTS)}\n#define INFINITY (HUGE_VAL * 2)
#ifndef __cplusplus
struct complex { double x, y; };
struct _complexl { long double x, y; };
double cabs(struct complex z) { return hypot(z.x, z.y); }
long double cabsl(struct _complexl z) { return hypotl(z.x, z.y); }
#endif`,
  calls: {
    ...family("", "double", "setDouble"),
    ...family("l", "long double", "setLongDouble"),
    ...family("f", "float", "setFloat"),
    ...ABSOLUTE_VALUES,
    "double poly(double x, int degree, const double *coefficients)": poly("double", 8),
    "long double polyl(long double x, int degree, const long double *coefficients)": poly("longDouble", 10),
  },
};
