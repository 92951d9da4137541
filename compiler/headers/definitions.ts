/** The headers that hold only types and constants. */

import type { Header } from "../runtime/native.ts";

export function macros(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => `#define ${name} ${value}\n`)
    .join("");
}

export const stddefHeader: Header = {
  text: `
typedef unsigned size_t;
typedef long ptrdiff_t;
typedef char wchar_t;
#define NULL 0L
#define offsetof(type, member) ((size_t)&((type *)0)->member)
`,
};

/** Arguments lie in whole words, straight after the last named one. */
export const stdargHeader: Header = {
  text: `
typedef char *va_list;
#define __words(thing) ((sizeof(thing) + 1) & ~1)
#define va_start(list, last) ((void)((list) = (char *)&(last) + __words(last)))
#define va_arg(list, type) (*(type *)(((list) += __words(type)) - __words(type)))
#define va_end(list) ((void)0)
`,
};

// biome-ignore format: a table
export const limitsHeader: Header = {
  text: macros({
    CHAR_BIT: 8, CHAR_MAX: 127, CHAR_MIN: "(-128)", SCHAR_MAX: 127, SCHAR_MIN: "(-128)", UCHAR_MAX: 255,
    SHRT_MAX: 32767, SHRT_MIN: "(-32767 - 1)", USHRT_MAX: "0xFFFFU",
    INT_MAX: 32767, INT_MIN: "(-32767 - 1)", UINT_MAX: "0xFFFFU",
    LONG_MAX: "2147483647L", LONG_MIN: "(-2147483647L - 1)", ULONG_MAX: "0xFFFFFFFFUL", MB_LEN_MAX: 1,
  }),
};

const FLOAT_MAX = "3.40282347e+38F";
const FLOAT_MIN = "1.17549435e-38F";
const DOUBLE_MIN = "2.2250738585072014e-308";

/** A long double is computed as a double here, so it has a double's limits. */
// biome-ignore format: a table
const doubleLimits = (prefix: string): Record<string, string | number> => Object.fromEntries(Object.entries({
  DIG: 15, MANT_DIG: 53, EPSILON: Number.EPSILON, MAX: Number.MAX_VALUE, MIN: DOUBLE_MIN,
  MAX_EXP: 1024, MIN_EXP: "(-1021)", MAX_10_EXP: 308, MIN_10_EXP: "(-307)",
}).map(([name, value]) => [`${prefix}_${name}`, value]));

// biome-ignore format: a table
export const floatHeader: Header = {
  text: macros({
    FLT_RADIX: 2, FLT_ROUNDS: 1, FLT_DIG: 6, FLT_MANT_DIG: 24, FLT_EPSILON: "1.19209290e-07F",
    FLT_MAX: FLOAT_MAX, FLT_MIN: FLOAT_MIN, FLT_MAX_EXP: 128, FLT_MIN_EXP: "(-125)",
    FLT_MAX_10_EXP: 38, FLT_MIN_10_EXP: "(-37)", ...doubleLimits("DBL"), ...doubleLimits("LDBL"),
  }),
};

// biome-ignore format: a table
export const valuesHeader: Header = {
  text: macros({
    BITSPERBYTE: 8, MAXSHORT: 32767, MAXINT: 32767, MAXLONG: "2147483647L",
    HIBITS: "0x8000", HIBITI: "0x8000", HIBITL: "0x80000000UL",
    MAXFLOAT: FLOAT_MAX, MINFLOAT: FLOAT_MIN, MAXDOUBLE: Number.MAX_VALUE, MINDOUBLE: DOUBLE_MIN,
  }),
};

/** Not Turbo C's, but common in programs written for later compilers. */
export const stdintHeader: Header = {
  text: `
typedef signed char int8_t;
typedef unsigned char uint8_t;
typedef int int16_t;
typedef unsigned uint16_t;
typedef long int32_t;
typedef unsigned long uint32_t;
`,
};
