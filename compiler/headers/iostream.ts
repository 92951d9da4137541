/**
 * iostream.h, iomanip.h and fstream.h as Turbo C++ 3.0 has them: classes written in C++, over the
 * natives of `stream-natives.ts`.
 *
 * `istream` and `ostream` cannot share one `ios` as a virtual base here, so `iostream` derives from the first
 * and repeats the members of the second. All streams have the same layout, so one can stand for another.
 */

import type { Header } from "../runtime/native.ts";
import { CIN_SLOT } from "./open-files.ts";
import {
  EXACT_PRECISION,
  FILE_NATIVES,
  Flag,
  INPUT_NATIVES,
  OpenFlag,
  OUTPUT_NATIVES,
  State,
} from "./stream-natives.ts";

const CHARS = ["char", "signed char", "unsigned char"];

function each<Item>(items: readonly Item[], write: (item: Item) => string): string {
  return items.map(write).join("\n");
}

function enumeration(name: string, values: Record<string, number>): string {
  return `enum ${name} { ${Object.entries(values).map(([key, value]) => `${key} = ${value}`)} };`;
}

const IOS = `
typedef long streampos;
typedef long streamoff;
class ios {
public:
  ${enumeration("io_state", State)}
  ${enumeration("open_mode", OpenFlag)}
  ${enumeration("seek_dir", { beg: 0, cur: 1, end: 2 })}
  ${enumeration("__format", Flag)}
  int __slot, __state, __flags, __width, __precision, __fill, __count;
  ios() { __slot = -1; __state = 0; __flags = skipws; __width = 0; __precision = 6; __fill = ' '; __count = 0; }
  static void sync_with_stdio(int on = 1) {}
  // Output is never held back, so no stream needs another to be flushed first.
  void *tie(void *other = 0) { return 0; }
  int rdstate() { return __state; }
  int good() { return __state == 0; }
  int eof() { return __state & eofbit; }
  int fail() { return __state & (failbit | badbit); }
  int bad() { return __state & badbit; }
  void clear(int state = 0) { __state = state; }
  operator void *() { return fail() ? (void *)0 : (void *)this; }
  int operator!() { return fail(); }
  long flags() { return __flags; }
  long flags(long all) { long old = __flags; __flags = all; return old; }
  long setf(long bits, long field) { return flags((__flags & ~field) | (bits & field)); }
  long setf(long bits) {
    long field = bits;
    if (bits & basefield) field |= basefield;
    if (bits & adjustfield) field |= adjustfield;
    if (bits & floatfield) field |= floatfield;
    return setf(bits, field);
  }
  long unsetf(long bits) { return setf(0, bits); }
  int width() { return __width; }
  int width(int columns) { int old = __width; __width = columns; return old; }
  int precision() { return __precision; }
  int precision(int places) { int old = __precision; __precision = places; return old; }
  char fill() { return __fill; }
  char fill(char c) { char old = __fill; __fill = c; return old; }
  void __apply(int what, long value) {
    if (what == 'w') __width = value;
    else if (what == 'p') __precision = value;
    else if (what == 'f') __fill = value;
    else if (what == 'b') setf(value == 8 ? oct : value == 16 ? hex : dec, basefield);
    else if (what == '+') setf(value);
    else unsetf(value);
  }
};
struct __manipulator { int what; long value; };
`;

/** The parameters for which Borland's `<<` is not inline. That decides the order in which a chain is evaluated. */
const OUT_OF_LINE = /^((signed )?char |(unsigned )?long |const void |ios )/;

/** The members of an output stream, with `self` for the stream that they return. */
function outputMembers(self: string): string {
  const insert = (parameter: string, work: string): string =>
    `${OUT_OF_LINE.test(parameter) ? "" : "inline "}ostream &operator<<(${parameter}) { ${work}; return ${self}; }`;
  return `
${each(["int", "short"], (type) => insert(`${type} n`, "__put_integer(this, n, 1)"))}
${insert("long n", "__put_integer(this, n, 1)")}
${each(["unsigned", "unsigned short", "unsigned long"], (type) => insert(`${type} n`, "__put_integer(this, n, 0)"))}
${each(["double", "float", "long double"], (type) => insert(`${type} x`, "__put_real(this, x)"))}
${each(CHARS, (type) => insert(`${type} c`, "__put_character(this, c)"))}
${each(CHARS, (type) => insert(`const ${type} *text`, "__put_string(this, text)"))}
${insert("const void *pointer", "__put_pointer(this, pointer)")}
${insert("ostream &(*change)(ostream &)", `change(${self})`)}
${insert("ios &(*change)(ios &)", "change(*this)")}
${insert("__manipulator m", "__apply(m.what, m.value)")}
ostream &put(char c) { __put_bytes(this, &c, 1); return ${self}; }
ostream &write(const void *data, unsigned count) { __put_bytes(this, data, count); return ${self}; }
ostream &flush() { return ${self}; }
ostream &seekp(long offset, int from = 0) { __seek(this, offset, from); return ${self}; }
long tellp() { return __tell(this); }`;
}

const member = (signature: string, work: string): string =>
  `istream &${signature} { ${work}; return *this; }`;
const extract = (parameter: string, work: string): string => member(`operator>>(${parameter})`, work);

const INPUT_MEMBERS = `
${each(["int", "short", "unsigned", "unsigned short", "long", "unsigned long"], (type) =>
  extract(`${type} &n`, "__get_integer(this, &n, sizeof(n))"),
)}
${each(["float", "double", "long double"], (type) => extract(`${type} &x`, "__get_real(this, &x, sizeof(x))"))}
${each(CHARS, (type) => extract(`${type} &c`, "__get_character(this, &c)"))}
${each(CHARS, (type) => extract(`${type} *text __text`, "__get_word(this, text)"))}
${extract("istream &(*change)(istream &)", "change(*this)")}
${extract("ios &(*change)(ios &)", "change(*this)")}
${extract("__manipulator m", "__apply(m.what, m.value)")}
int get() { unsigned char c; __get_bytes(this, &c, 1); return __count ? c : -1; }
${each(CHARS, (type) => member(`get(${type} &c)`, "__get_byte(this, &c)"))}
${member("get(void *text, int size, char last = '\\n')", "__get_line(this, text, size, last, 0)")}
${member("getline(void *text __text, int size, char last = '\\n')", "__get_line(this, text, size, last, 1)")}
${member("read(void *data, unsigned count)", "__get_bytes(this, data, count)")}
${member("ignore(int count = 1, int last = -1)", "__ignore(this, count, last)")}
${member("putback(char c)", "__put_back(this, c)")}
${member("seekg(long offset, int from = 0)", "__seek(this, offset, from)")}
int peek() { return __peek(this); }
int gcount() { return __count; }
long tellg() { return __tell(this); }
int sync() { __sync(this); return 0; }`;

/** Turbo C++ has only the first three. Later compilers' `fixed` also keeps trailing zeros, and takes a precision of 0. */
// biome-ignore format: a table
const FLAG_MANIPULATORS = {
  dec: Flag.dec, hex: Flag.hex, oct: Flag.oct, left: Flag.left, right: Flag.right, showpoint: Flag.showpoint,
  showpos: Flag.showpos, uppercase: Flag.uppercase, fixed: Flag.fixed | Flag.showpoint | EXACT_PRECISION,
  scientific: Flag.scientific | Flag.showpoint | EXACT_PRECISION,
};

export const iostreamHeader: Header = {
  includes: ["mem.h"],
  constants: { EOF: -1 },
  text: `${IOS}
class ostream : public ios {
public:
ostream(int slot = -1) { __slot = slot; }
${outputMembers("*this")}
};
class istream : public ios {
public:
istream(int slot = -1) { __slot = slot; }
${INPUT_MEMBERS}
};
class iostream : public istream {
public:
operator ostream &() { return *(ostream *)this; }
${outputMembers("*(ostream *)this")}
};
typedef istream istream_withassign;
typedef ostream ostream_withassign;
typedef iostream iostream_withassign;
istream cin(${CIN_SLOT});
ostream cout(1);
ostream cerr(2);
ostream clog(2);
ostream &endl(ostream &s) { return s.put('\\n'); }
ostream &ends(ostream &s) { return s.put(0); }
ostream &flush(ostream &s) { return s; }
istream &ws(istream &s) { __skip_space(&s); return s; }
${each(Object.entries(FLAG_MANIPULATORS), ([name, bits]) => `ios &${name}(ios &s) { s.setf(${bits}L); return s; }`)}
`,
  calls: OUTPUT_NATIVES,
  tasks: INPUT_NATIVES,
};

const MANIPULATORS = {
  setw: "w",
  setprecision: "p",
  setfill: "f",
  setbase: "b",
  setiosflags: "+",
  resetiosflags: "-",
};

export const iomanipHeader: Header = {
  includes: ["iostream.h"],
  text: each(
    Object.entries(MANIPULATORS),
    ([name, what]) =>
      `__manipulator ${name}(long value) { __manipulator m; m.what = '${what}'; m.value = value; return m; }`,
  ),
};

function fileClass(name: string, base: string, always: number): string {
  const parameters = `const char *name, int mode = ${always || OpenFlag.in | OpenFlag.out}, int protection = 0`;
  return `
class ${name} : public ${base} {
public:
  ${name}() {}
  ${name}(${parameters}) { __open(this, name, mode | ${always}); }
  ~${name}() { __close(this); }
  void open(${parameters}) { __open(this, name, mode | ${always}); }
  void attach(int handle) { if (__slot < 0) __slot = handle; else __state |= failbit; }
  void close() { __close(this); }
  int is_open() { return __slot >= 0; }
};`;
}

export const fstreamHeader: Header = {
  includes: ["iostream.h"],
  text:
    fileClass("ifstream", "istream", OpenFlag.in) +
    fileClass("ofstream", "ostream", OpenFlag.out) +
    fileClass("fstream", "iostream", 0),
  calls: FILE_NATIVES,
};
