/** string.h, mem.h and ctype.h. */

import { linear } from "../../machine/io.ts";
import { advance, Cost, type Header, isNull, type Runtime } from "../runtime/native.ts";
import { directly, strcat, strchr, strcmp, strcpy, strlen } from "./direct-strings.ts";
import { errorMessage } from "./errno.ts";
import { getBytes, getString, NULL, perRun, putBytes, putString } from "./memory.ts";

const upper = (bytes: string): string => bytes.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
const lower = (bytes: string): string => bytes.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
const same = (bytes: string): string => bytes;
const character = (code: number): string => String.fromCharCode(code & 0xff);
const pointerAt = (start: number, index: number): number => (index < 0 ? NULL : advance(start, index));

/** Borland's comparisons return the difference of the first bytes that differ. */
function comparer(read: typeof getBytes, fold: (bytes: string) => string) {
  return (c: Runtime) =>
    (first: number, second: number, count = 0xffff) => {
      const [a, b] = [fold(read(c, first, count)), fold(read(c, second, count))];
      let at = 0;
      while (at < a.length && a[at] === b[at]) at++;
      return (a.charCodeAt(at) || 0) - (b.charCodeAt(at) || 0);
    };
}

function inPlace(change: (bytes: string, code: number, count: number) => string) {
  return (c: Runtime) =>
    (text: number, code = 0, count = 0xffff) =>
      putBytes(c, text, change(getString(c, text), code, count));
}

/** The length of the start whose characters all are, or all are not, in `set`. */
function span(bytes: string, set: string, isIn: boolean): number {
  let at = 0;
  while (at < bytes.length && set.includes(bytes[at]) === isIn) at++;
  return at;
}

/** Rising addresses, like REP MOVSB: video memory sees each read and write. */
function copy(c: Runtime, to: number, from: number, count: number): void {
  c.io.move(to, from, count);
  c.charge(count * Cost.BYTE);
}

const memcpy = (c: Runtime) => (to: number, from: number, count: number) => {
  if (count > 0) copy(c, c.address(to, count), c.address(from, count), count);
  return to;
};
const memmove = (c: Runtime) => (to: number, from: number, count: number) => {
  const gap = count === 0 ? 0 : c.address(to, count) - c.address(from, count);
  return gap > 0 && gap < count ? putBytes(c, to, getBytes(c, from, count)) : memcpy(c)(to, from, count);
};
const memset = (c: Runtime) => (to: number, value: number, count: number) => {
  if (count > 0) c.io.fill(c.address(to, count), count, value & 0xff);
  c.charge(count * Cost.BYTE);
  return to;
};

const tokens = perRun(() => ({ next: NULL }));

type Calls = NonNullable<Header["calls"]>;

/** Adds the `_f` twins, which take far pointers in any memory model, and are not charged for a destination. */
function withFarTwins(calls: Calls): Calls {
  const twins = Object.entries(calls).map(([prototype, bind]) => [
    prototype.replace(/\b(mem|str)\w+\(/, "_f$&").replace(" __copy", ""),
    bind,
  ]);
  return { ...calls, ...Object.fromEntries(twins) };
}

const movmem = (c: Runtime) => (from: number, to: number, count: number) => memmove(c)(to, from, count);
const setmem = (c: Runtime) => (to: number, count: number, value: number) => memset(c)(to, value, count);

export const memHeader: Header = {
  includes: ["stddef.h"],
  calls: withFarTwins({
    "void *memcpy(void *to, const void *from, unsigned count)": memcpy,
    "void *memmove(void *to, const void *from, unsigned count)": memmove,
    "void *memset(void *to, int value, unsigned count)": memset,
    "int memcmp(const void *a, const void *b, unsigned count)": comparer(getBytes, same),
    "int memicmp(const void *a, const void *b, unsigned count)": comparer(getBytes, upper),
    "void *memchr(const void *start, int c, unsigned count)":
      (c) => (start: number, code: number, count: number) =>
        pointerAt(start, getBytes(c, start, count).indexOf(character(code))),
    "void *memccpy(void *to, const void *from, int last, unsigned count)":
      (c) => (to: number, from: number, last: number, count: number) => {
        const length = getBytes(c, from, count).indexOf(character(last)) + 1;
        memcpy(c)(to, from, length || count);
        return length === 0 ? NULL : advance(to, length);
      },
    "void movmem(const void *from, void *to, unsigned count)": movmem,
    "void _fmovmem(const void *from, void *to, unsigned count)": movmem,
    "void setmem(void *to, unsigned count, char value)": setmem,
    "void _fsetmem(void *to, unsigned count, char value)": setmem,
    "void movedata(unsigned fromSegment, unsigned fromOffset, unsigned toSegment, unsigned toOffset, unsigned count)":
      (c) => (fromSegment: number, fromOffset: number, toSegment: number, toOffset: number, count: number) =>
        copy(c, linear(toSegment, toOffset), linear(fromSegment, fromOffset), count),
  }),
};

export const stringHeader: Header = {
  includes: ["mem.h"],
  calls: withFarTwins({
    "unsigned strlen(const char *text) __pure": directly(strlen, (c) => (text) => getString(c, text).length),
    "char *strcpy(char *to __copy, const char *from)": directly(
      strcpy,
      (c) => (to, from) => putString(c, to, getString(c, from)),
    ),
    "char *stpcpy(char *to, const char *from)": (c) => (to: number, from: number) => {
      const bytes = getString(c, from);
      return advance(putString(c, to, bytes), bytes.length);
    },
    "char *strncpy(char *to, const char *from, unsigned count)":
      (c) => (to: number, from: number, count: number) =>
        putBytes(c, to, getString(c, from, count).padEnd(count, "\0")),
    "char *strcat(char *to, const char *from)": directly(
      strcat,
      (c) => (to, from) => putString(c, to, getString(c, to) + getString(c, from)),
    ),
    "char *strncat(char *to, const char *from, unsigned count)":
      (c) => (to: number, from: number, count: number) =>
        putString(c, to, getString(c, to) + getString(c, from, count)),
    "char *strdup(const char *text)": (c) => (text: number) => {
      const bytes = getString(c, text);
      const block = c.heap.allocate(bytes.length + 1);
      return block && putString(c, block, bytes);
    },

    "int strcmp(const char *a, const char *b)": directly(strcmp, comparer(getString, same)),
    "int strcoll(const char *a, const char *b)": comparer(getString, same),
    "int strncmp(const char *a, const char *b, unsigned count)": comparer(getString, same),
    "int stricmp(const char *a, const char *b)": comparer(getString, upper),
    "int strcmpi(const char *a, const char *b)": comparer(getString, upper),
    "int strnicmp(const char *a, const char *b, unsigned count)": comparer(getString, upper),
    "int strncmpi(const char *a, const char *b, unsigned count)": comparer(getString, upper),
    "unsigned strxfrm(char *to, const char *from, unsigned size)":
      (c) => (to: number, from: number, size: number) => {
        const bytes = getString(c, from);
        if (bytes.length < size) putString(c, to, bytes);
        return bytes.length;
      },

    "char *strchr(const char *text, int c)": directly(
      strchr,
      (c) => (text, code) => pointerAt(text, `${getString(c, text)}\0`.indexOf(character(code))),
    ),
    "char *strrchr(const char *text, int c)": (c) => (text: number, code: number) =>
      pointerAt(text, `${getString(c, text)}\0`.lastIndexOf(character(code))),
    "char *strstr(const char *text, const char *part)": (c) => (text: number, part: number) =>
      pointerAt(text, getString(c, text).indexOf(getString(c, part))),
    "unsigned strspn(const char *text, const char *set)": (c) => (text: number, set: number) =>
      span(getString(c, text), getString(c, set), true),
    "unsigned strcspn(const char *text, const char *set)": (c) => (text: number, set: number) =>
      span(getString(c, text), getString(c, set), false),
    "char *strpbrk(const char *text, const char *set)": (c) => (text: number, set: number) => {
      const bytes = getString(c, text);
      const at = span(bytes, getString(c, set), false);
      return at === bytes.length ? NULL : advance(text, at);
    },
    "char *strtok(char *text, const char *separators)": (c) => (text: number, separators: number) => {
      const start = isNull(text) ? tokens(c).next : text;
      if (isNull(start)) return NULL;
      const [bytes, set] = [getString(c, start), getString(c, separators)];
      const first = span(bytes, set, true);
      const end = first + span(bytes.slice(first), set, false);
      tokens(c).next = end < bytes.length ? advance(putBytes(c, advance(start, end), "\0"), 1) : NULL;
      return first === end ? NULL : advance(start, first);
    },

    "char *strupr(char *text)": inPlace(upper),
    "char *strlwr(char *text)": inPlace(lower),
    "char *strrev(char *text)": inPlace((bytes) => [...bytes].reverse().join("")),
    "char *strset(char *text, int c)": inPlace((bytes, code) => character(code).repeat(bytes.length)),
    "char *strnset(char *text, int c, unsigned count)": inPlace((bytes, code, count) =>
      character(code).repeat(Math.min(bytes.length, count)),
    ),
    // Borland's ends with a new line.
    "char *strerror(int code)": (c) => (code: number) => c.constant(`${errorMessage(code)}\n`),
  }),
};

/** The bits of Borland's table, which its `is` macros return as they are. */
const Kind = { SPACE: 1, DIGIT: 2, UPPER: 4, LOWER: 8, HEX: 16, CONTROL: 32, PUNCTUATION: 64 } as const;

export const KINDS = Array.from({ length: 0x80 }, (_, code) => {
  const is = (pattern: RegExp, kind: number): number => (pattern.test(character(code)) ? kind : 0);
  const letters = is(/[A-Z]/, Kind.UPPER) | is(/[a-z]/, Kind.LOWER) | is(/[a-f]/i, Kind.HEX);
  const others = is(/\s/, Kind.SPACE) | is(/\d/, Kind.DIGIT) | is(/[^ -~]/, Kind.CONTROL);
  return letters | others || Kind.PUNCTUATION;
});

const isKind = (bits: number) => () => (code: number) => (KINDS[code] ?? 0) & bits;
const toUpper = () => (code: number) =>
  code === -1 ? code : (code & 0xff) - (KINDS[code & 0xff] & Kind.LOWER ? 32 : 0);
const toLower = () => (code: number) =>
  code === -1 ? code : (code & 0xff) + (KINDS[code & 0xff] & Kind.UPPER ? 32 : 0);

export const ctypeHeader: Header = {
  // biome-ignore format: a table
  constants: {
    _IS_SP: Kind.SPACE, _IS_DIG: Kind.DIGIT, _IS_UPP: Kind.UPPER, _IS_LOW: Kind.LOWER, _IS_HEX: Kind.HEX,
    _IS_CTL: Kind.CONTROL, _IS_PUN: Kind.PUNCTUATION,
  },
  calls: {
    "int isalnum(int c)": isKind(Kind.DIGIT | Kind.UPPER | Kind.LOWER),
    "int isalpha(int c)": isKind(Kind.UPPER | Kind.LOWER),
    "int iscntrl(int c)": isKind(Kind.CONTROL),
    "int isdigit(int c)": isKind(Kind.DIGIT),
    "int islower(int c)": isKind(Kind.LOWER),
    "int ispunct(int c)": isKind(Kind.PUNCTUATION),
    "int isspace(int c)": isKind(Kind.SPACE),
    "int isupper(int c)": isKind(Kind.UPPER),
    "int isxdigit(int c)": isKind(Kind.DIGIT | Kind.HEX),
    "int isascii(unsigned c)": () => (code: number) => code < 0x80,
    "int isgraph(int c)": () => (code: number) => code > 0x20 && code < 0x7f,
    "int isprint(int c)": () => (code: number) => code >= 0x20 && code < 0x7f,
    "int toascii(int c)": () => (code: number) => code & 0x7f,
    "int toupper(int c) __pure": toUpper,
    "int tolower(int c) __pure": toLower,
    "int _toupper(int c)": () => (code: number) => code - 32,
    "int _tolower(int c)": () => (code: number) => code + 32,
  },
};
