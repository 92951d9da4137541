/** stdlib.h for C. */

import type { Task } from "../../machine/io.ts";
import { formatReal, toDecimal } from "../../turboc/format/real.ts";
import { LEADING_REAL, RAND_MAX, stdlib } from "../../turboc/stdlib.ts";
import { advance, type Header, isNull, pointerTo, type Runtime } from "../runtime/native.ts";
import { PATH_CALLS } from "./dir.ts";
import { ENVIRONMENT_CALLS } from "./environment.ts";
import { Errno, setErrno } from "./errno.ts";
import { ABSOLUTE_VALUES, HUGE_VAL } from "./math.ts";
import { getBytes, getString, NULL, putBytes, putInts, putString, variable } from "./memory.ts";

const LONG_MAX = 0x7fffffff;
const ULONG_MAX = 0xffffffff;
/** What `ecvt` and `fcvt` have room for. */
const MOST_DIGITS = 40;

function setEnd(c: Runtime, end: number, pointer: number): void {
  if (!isNull(end)) c.ram.setLong(c.address(end), pointer);
}

function clamped(c: Runtime, value: number, least: number, most: number): number {
  if (value < least || value > most) setErrno(c, Errno.ERANGE);
  return Math.max(least, Math.min(most, value));
}

/** The whole number that starts a string, not yet fitted to a type. */
function leadingInteger(c: Runtime, text: number, end: number, givenRadix: number, signs = "-+"): number {
  const bytes = getString(c, text);
  const start = givenRadix % 16 === 0 ? /^[ \t-\r]*([-+]?)(0x(?=[\da-f]))?/i : /^[ \t-\r]*([-+]?)/;
  const [{ length }, sign, hex] = start.exec(bytes) as RegExpExecArray;
  if (!signs.includes(sign)) {
    setEnd(c, end, text);
    return 0;
  }
  const radix = hex ? 16 : givenRadix || (bytes[length] === "0" ? 8 : 10);
  let value = 0;
  let at = length;
  for (; Number.parseInt(bytes[at] ?? "", radix) >= 0; at++)
    value = value * radix + Number.parseInt(bytes[at], radix);
  setEnd(c, end, advance(text, at === length ? 0 : at));
  return sign === "-" ? -value : value;
}

const strtod =
  (c: Runtime) =>
  (text: number, end: number = NULL) => {
    const number = LEADING_REAL.exec(getString(c, text))?.[0] ?? "";
    setEnd(c, end, advance(text, number.length));
    return clamped(c, Number(number), -HUGE_VAL, HUGE_VAL);
  };

function toText(name: "itoa" | "ltoa" | "ultoa") {
  return (c: Runtime) => (value: number, buffer: number, radix: number) =>
    putString(c, buffer, stdlib(c.io)[name](value, radix));
}

function toDigits(unit: "digits" | "places") {
  return (c: Runtime) => (value: number, count: number, pointAt: number, sign: number) => {
    const { digits, point } = toDecimal(Math.min(Math.abs(value) || 0, HUGE_VAL), count, unit);
    putInts(c, pointAt, [point]);
    putInts(c, sign, [value < 0 ? 1 : 0]);
    const length = Math.max(0, Math.min(unit === "places" ? point + count : count, MOST_DIGITS));
    return putString(c, pointerTo(variable(c, "__digits")), digits.padEnd(length, "0").slice(0, length));
  };
}

function divide(store: "setInt" | "setLong", size: number) {
  return (c: Runtime) => (result: number, dividend: number, divisor: number) => {
    if (divisor === 0) c.fail("division-by-zero");
    c.ram[store](result, Math.trunc(dividend / divisor));
    c.ram[store](result + size, dividend % divisor);
  };
}

const rotateWord = (value: number, count: number): number =>
  (value << (count & 15)) | (value >>> (16 - (count & 15)));
const rotateLong = (value: number, count: number): number => (value << count) | (value >>> -count);

/** A merge sort of pointers, so that elements move only once, at the end. */
function* sorted(c: Runtime, elements: number[], compare: number): Task<number[]> {
  if (elements.length < 2) return elements;
  const left = yield* sorted(c, elements.slice(0, elements.length >> 1), compare);
  const right = yield* sorted(c, elements.slice(elements.length >> 1), compare);
  const merged = [];
  let [i, j] = [0, 0];
  while (i < left.length && j < right.length) {
    merged.push((yield* c.call(compare, left[i], right[j])) > 0 ? right[j++] : left[i++]);
  }
  return merged.concat(left.slice(i), right.slice(j));
}

function linearSearch(appends: boolean) {
  return (c: Runtime) =>
    function* (key: number, base: number, countAt: number, size: number, compare: number) {
      const count = c.ram.unsigned(c.address(countAt));
      for (let i = 0; i < count; i++) {
        if ((yield* c.call(compare, key, advance(base, i * size))) === 0) return advance(base, i * size);
      }
      if (!appends) return NULL;
      putInts(c, countAt, [count + 1]);
      return putBytes(c, advance(base, count * size), getBytes(c, key, size));
    };
}

export const stdlibHeader: Header = {
  includes: ["stddef.h", "alloc.h", "process.h", "errno.h"],
  // For `randomize`, in C++.
  alsoDeclares: ["time"],
  constants: {
    RAND_MAX,
    EXIT_SUCCESS: 0,
    EXIT_FAILURE: 1,
    MB_CUR_MAX: 1,
    _MAX_PATH: 80,
    _MAX_DRIVE: 3,
    _MAX_DIR: 66,
    _MAX_FNAME: 9,
    _MAX_EXT: 5,
  },
  text: `
typedef struct { int quot, rem; } div_t;
typedef struct { long quot, rem; } ldiv_t;
char __digits[${MOST_DIGITS + 1}];
int mblen(const char *s, size_t n) { return !s || !*s ? 0 : n ? 1 : -1; }
int mbtowc(wchar_t *to, const char *s, size_t n) { if (to && s && n) *to = *s; return mblen(s, n); }
int wctomb(char *s, wchar_t c) { if (s) *s = c; return s != 0; }
size_t mbstowcs(wchar_t *to, const char *s, size_t n) { size_t i = 0; while (i < n && (to[i] = s[i])) i++; return i; }
size_t wcstombs(char *to, const wchar_t *s, size_t n) { return mbstowcs(to, s, n); }
#ifdef __cplusplus
${["double", "long", "unsigned", "int"]
  .map(
    (type) => `${type} max(${type} a, ${type} b) { return a > b ? a : b; }
${type} min(${type} a, ${type} b) { return a < b ? a : b; }`,
  )
  .join("\n")}
#else
#define max(a, b) (((a) > (b)) ? (a) : (b))
#define min(a, b) (((a) < (b)) ? (a) : (b))
#endif
#define __max(a, b) (((a) > (b)) ? (a) : (b))
#define __min(a, b) (((a) < (b)) ? (a) : (b))
`,
  calls: {
    "int rand(void)": (c) => stdlib(c.io).rand,
    "void srand(unsigned seed)": (c) => stdlib(c.io).srand,
    "int random(int limit)": (c) => stdlib(c.io).random,
    "void randomize(void)": (c) => stdlib(c.io).randomize,
    ...ABSOLUTE_VALUES,
    "div_t div(int dividend, int divisor)": divide("setInt", 2),
    "ldiv_t ldiv(long dividend, long divisor)": divide("setLong", 4),
    "unsigned _rotl(unsigned value, int count)": () => rotateWord,
    "unsigned _rotr(unsigned value, int count)": () => (value: number, count: number) =>
      rotateWord(value, -count),
    "unsigned long _lrotl(unsigned long value, int count)": () => rotateLong,
    "unsigned long _lrotr(unsigned long value, int count)": () => (value: number, count: number) =>
      rotateLong(value, -count),
    "void swab(const char *from, char *to, int count)": (c) => (from: number, to: number, count: number) =>
      putBytes(c, to, getBytes(c, from, Math.max(0, count & ~1)).replace(/(.)(.)/gs, "$2$1")),

    "int atoi(const char *text)": (c) => (text: number) => stdlib(c.io).atoi(getString(c, text)),
    "long atol(const char *text)": (c) => (text: number) => stdlib(c.io).atol(getString(c, text)),
    "double atof(const char *text)": strtod,
    "double strtod(const char *text, char **end)": strtod,
    "long double _atold(const char *text)": strtod,
    "long double _strtold(const char *text, char **end)": strtod,
    "long strtol(const char *text, char **end, int radix)":
      (c) => (text: number, end: number, radix: number) =>
        clamped(c, leadingInteger(c, text, end, radix), -LONG_MAX - 1, LONG_MAX),
    "unsigned long strtoul(const char *text, char **end, int radix)":
      (c) => (text: number, end: number, radix: number) =>
        clamped(c, leadingInteger(c, text, end, radix, "+"), 0, ULONG_MAX),
    "char *itoa(int value, char *buffer __text, int radix)": toText("itoa"),
    "char *ltoa(long value, char *buffer __text, int radix)": toText("ltoa"),
    "char *ultoa(unsigned long value, char *buffer, int radix)": toText("ultoa"),
    "char *ecvt(double value, int digits, int *point, int *sign)": toDigits("digits"),
    "char *fcvt(double value, int places, int *point, int *sign)": toDigits("places"),
    "char *gcvt(double value, int digits, char *buffer)":
      (c) => (value: number, digits: number, buffer: number) =>
        putString(c, buffer, formatReal(value, "g", digits, false)),

    ...ENVIRONMENT_CALLS,
    ...PATH_CALLS,
    "int atexit(void (*work)(void))": (c) => (work: number) => {
      c.atExit(() => c.call(work));
      return 0;
    },
  },
  tasks: {
    "void qsort(void *base, unsigned count, unsigned size, int (*compare)(const void *, const void *))": (
      c,
    ) =>
      function* (base: number, count: number, size: number, compare: number) {
        const elements = Array.from({ length: count }, (_, i) => advance(base, i * size));
        const order = yield* sorted(c, elements, compare);
        putBytes(c, base, order.map((element) => getBytes(c, element, size)).join(""));
      },
    "void *bsearch(const void *key, const void *base, unsigned count, unsigned size, int (*compare)(const void *, const void *))":
      (c) =>
        function* (key: number, base: number, count: number, size: number, compare: number) {
          for (let [low, high] = [0, count]; low < high; ) {
            const middle = (low + high) >> 1;
            const order = yield* c.call(compare, key, advance(base, middle * size));
            if (order === 0) return advance(base, middle * size);
            if (order > 0) low = middle + 1;
            else high = middle;
          }
          return NULL;
        },
    "void *lfind(const void *key, const void *base, unsigned *count, unsigned size, int (*compare)(const void *, const void *))":
      linearSearch(false),
    "void *lsearch(const void *key, void *base, unsigned *count, unsigned size, int (*compare)(const void *, const void *))":
      linearSearch(true),
  },
};
