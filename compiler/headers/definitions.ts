/** The headers that hold little but types and constants. */

import type { Header } from "../runtime/native.ts";
import { perRun } from "./memory.ts";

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

const CW_DEFAULT = 0x1332;
const coprocessor = perRun(() => ({ control: CW_DEFAULT }));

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
  constants: {
    SW_INVALID: 1, SW_DENORMAL: 2, SW_ZERODIVIDE: 4, SW_OVERFLOW: 8, SW_UNDERFLOW: 0x10, SW_INEXACT: 0x20,
    EM_INVALID: 1, EM_DENORMAL: 2, EM_ZERODIVIDE: 4, EM_OVERFLOW: 8, EM_UNDERFLOW: 0x10, EM_INEXACT: 0x20,
    MCW_EM: 0x3f, MCW_IC: 0x1000, IC_AFFINE: 0x1000, IC_PROJECTIVE: 0, MCW_PC: 0x300, PC_24: 0, PC_53: 0x200,
    PC_64: 0x300, MCW_RC: 0xc00, RC_CHOP: 0xc00, RC_UP: 0x800, RC_DOWN: 0x400, RC_NEAR: 0, CW_DEFAULT,
  },
  // Programs mask the coprocessor's exceptions, which are never raised here. The word is kept, and steers nothing.
  calls: {
    "unsigned _control87(unsigned bits, unsigned mask)": (c) => (bits: number, mask: number) => {
      coprocessor(c).control = (coprocessor(c).control & ~mask) | (bits & mask);
      return coprocessor(c).control;
    },
    "void _fpreset(void)": (c) => () => { coprocessor(c).control = CW_DEFAULT; },
    "unsigned _clear87(void)": () => () => 0,
    "unsigned _status87(void)": () => () => 0,
  },
  text: macros({
    FLT_RADIX: 2, FLT_ROUNDS: 1, FLT_DIG: 6, FLT_MANT_DIG: 24, FLT_EPSILON: "1.19209290e-07F",
    FLT_MAX: FLOAT_MAX, FLT_MIN: FLOAT_MIN, FLT_MAX_EXP: 128, FLT_MIN_EXP: "(-125)",
    FLT_MAX_10_EXP: 38, FLT_MIN_10_EXP: "(-37)", ...doubleLimits("DBL"), ...doubleLimits("LDBL"),
  }),
};

// biome-ignore format: a table
export const valuesHeader: Header = {
  constants: {
    DMAXEXP: 308, FMAXEXP: 38, DMINEXP: -307, FMINEXP: -37, DMAXPOWTWO: 0x3ff, FMAXPOWTWO: 0x7f,
    _DEXPLEN: 11, _FEXPLEN: 8, _EXPBASE: 2, _IEEE: 1,
  },
  text: macros({
    BITSPERBYTE: 8, MAXSHORT: 32767, MAXINT: 32767, MAXLONG: "2147483647L",
    HIBITS: "0x8000", HIBITI: "0x8000", HIBITL: "0x80000000UL",
    MAXFLOAT: FLOAT_MAX, MINFLOAT: FLOAT_MIN, MAXDOUBLE: Number.MAX_VALUE, MINDOUBLE: DOUBLE_MIN,
    LN_MAXDOUBLE: 709.78, LN_MINDOUBLE: "(-708.4)",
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
