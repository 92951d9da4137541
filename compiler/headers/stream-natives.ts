/** The work behind C++'s streams. Each native's first argument is the `ios` object. */

import type { Task } from "../../machine/io.ts";
import { formatReal, toDecimal, withoutTrailingZeros } from "../../turboc/format/real.ts";
import { EOF, Field } from "../../turboc/format/scan.ts";
import { FAILED, SEEK_END } from "../../turboc/handles.ts";
import type { Stream } from "../../turboc/stream.ts";
import { type Header, isNull, type Runtime } from "../runtime/native.ts";
import { show } from "./conio.ts";
import { exponentOf } from "./math/pair.ts";
import { getBytes, getString, putBytes, putString } from "./memory.ts";
import { CONSOLE_SLOT, openFiles } from "./open-files.ts";

export const State = { goodbit: 0, eofbit: 1, failbit: 2, badbit: 4 } as const;
// biome-ignore format: a table
export const OpenFlag = {
  in: 0x01, out: 0x02, ate: 0x04, app: 0x08, trunc: 0x10, nocreate: 0x20, noreplace: 0x40, binary: 0x80,
} as const;
// biome-ignore format: a table
export const Flag = {
  skipws: 0x01, left: 0x02, right: 0x04, internal: 0x08, adjustfield: 0x0e,
  dec: 0x10, oct: 0x20, hex: 0x40, basefield: 0x70,
  showbase: 0x80, showpoint: 0x100, uppercase: 0x200, showpos: 0x400,
  scientific: 0x800, fixed: 0x1000, floatfield: 0x1800, unitbuf: 0x2000, stdio: 0x4000,
} as const;

/** The offsets of the members of `ios`, each an `int`. */
const Member = { slot: 0, state: 2, flags: 4, width: 6, precision: 8, fill: 10, count: 12 } as const;
const DEFAULT_PRECISION = 6;
/** Set by later compilers' `fixed` and `scientific`. To Turbo C++, a precision of 0 means the default. */
export const EXACT_PRECISION = 0x8000;

/** An `ios` object in RAM. */
class Ios {
  readonly c: Runtime;
  private readonly address: number;

  constructor(c: Runtime, pointer: number) {
    this.c = c;
    this.address = c.address(pointer);
  }

  get(member: keyof typeof Member): number {
    return this.c.ram.int(this.address + Member[member]);
  }

  set(member: keyof typeof Member, value: number): void {
    this.c.ram.setInt(this.address + Member[member], value);
  }

  get stream(): Stream {
    return openFiles(this.c).at(this.get("slot"));
  }

  get radix(): number {
    if (this.has(Flag.hex)) return 16;
    return this.has(Flag.oct) ? 8 : 10;
  }

  has(flag: number): boolean {
    return (this.get("flags") & flag) !== 0;
  }

  raise(state: number): void {
    this.set("state", this.get("state") | state);
  }

  write(bytes: string): void {
    if (this.get("state") & (State.failbit | State.badbit)) return;
    if (this.get("slot") === CONSOLE_SLOT) show(this.c, bytes.replaceAll("\n", "\r\n"), 0);
    else if (this.stream.write(bytes) < bytes.length) this.raise(State.badbit);
  }

  /** Pads to the width, which holds for one item only. */
  writeField(text: string, prefix = ""): void {
    const room = Math.max(0, this.get("width") - prefix.length - text.length);
    const padding = String.fromCharCode(this.get("fill") & 0xff).repeat(room);
    this.set("width", 0);
    if (this.has(Flag.left)) this.write(prefix + text + padding);
    else this.write(this.has(Flag.internal) ? prefix + padding + text : padding + prefix + text);
  }

  writeNumber(text: string, prefix: string): void {
    if (this.has(Flag.uppercase)) this.writeField(text.toUpperCase(), prefix.toUpperCase());
    else this.writeField(text, prefix);
  }
}

/** Every integer is widened to a `long` first, so -1 has eight hexadecimal digits. */
function putInteger(ios: Ios, value: number, isSigned: number): void {
  const { radix } = ios;
  if (radix === 10) {
    const plus = value > 0 && ios.has(Flag.showpos) ? "+" : "";
    ios.writeNumber(String(isSigned ? Math.abs(value) : value >>> 0), isSigned && value < 0 ? "-" : plus);
  } else {
    const base = radix === 16 ? "0x" : "0";
    const digits = (value >>> 0).toString(radix);
    ios.writeNumber(digits, ios.has(Flag.showbase) && (value !== 0 || radix === 16) ? base : "");
  }
}

/** Borland's guess at a number's power of ten, from its power of two. It is one too low from 1e7 to 2^24. */
const guessedExponent = (magnitude: number): number =>
  Math.floor((exponentOf(magnitude) - 1) * Math.LOG10E * Math.LN2);

/** The digits that the guess did not expect are cut off, not rounded. */
function scientific(value: number, places: number, extra: number): string {
  const text = formatReal(value, "e", places + extra, false);
  return extra > 0 ? text.replace(/\de/, "e") : text;
}

/** The precision counts decimal places in every style, and only `showpoint` keeps trailing zeros. */
function putReal(ios: Ios, value: number): void {
  const given = ios.get("precision");
  const places = given > 0 || (given === 0 && ios.has(EXACT_PRECISION)) ? given : DEFAULT_PRECISION;
  const magnitude = Number.isFinite(value) ? Math.abs(value) : 0;
  const exponent = toDecimal(magnitude, 15, "digits").point - 1;
  const guess = magnitude < 1 ? exponent : Math.min(exponent, guessedExponent(magnitude));
  const isScientific = ios.has(Flag.floatfield) ? !ios.has(Flag.fixed) : guess < -4 || guess > places;
  const full = isScientific
    ? scientific(value, places, exponent - guess)
    : formatReal(value, "f", places, false);
  const [, sign, text] = /^([-+]?)(.*)/.exec(full) as RegExpExecArray;
  const plus = value > 0 && ios.has(Flag.showpos) ? "+" : "";
  ios.writeNumber(ios.has(Flag.showpoint) ? text : withoutTrailingZeros(text), sign || plus);
}

function native(work: (ios: Ios, ...args: number[]) => unknown) {
  return (c: Runtime) =>
    (self: number, ...args: number[]) =>
      work(new Ios(c, self), ...args);
}

export const OUTPUT_NATIVES: Header["calls"] = {
  "void __put_integer(void *self, long value, int isSigned)": native(putInteger),
  "void __put_real(void *self, double value)": native(putReal),
  // A character is never padded, and leaves the width for the next item.
  "void __put_character(void *self, unsigned char c)": native((ios, code) =>
    ios.write(String.fromCharCode(code)),
  ),
  "void __put_string(void *self, const void *text)": native((ios, text) =>
    ios.writeField(isNull(text) ? "" : getString(ios.c, text)),
  ),
  "void __put_pointer(void *self, const void *pointer)": native((ios, pointer) =>
    ios.writeNumber(Number(pointer).toString(16).padStart(8, "0"), "0x"),
  ),
  "void __put_bytes(void *self, const void *data, unsigned count)": native((ios, data, count) =>
    ios.write(getBytes(ios.c, data, count)),
  ),
  "void __put_back(void *self, unsigned char c)": native((ios, code) => ios.stream.unget(code)),
  "void __sync(void *self)": native((ios) => ios.stream.flush()),
  "void __seek(void *self, long offset, int from)": native((ios, offset, from) => {
    if (ios.stream.seek(offset, from) === FAILED) ios.raise(State.failbit);
  }),
  "long __tell(void *self)": native((ios) => ios.stream.tell()),
};

/** An extraction. It reads nothing from a stream that has failed, and `work` says whether it succeeded. */
function extractor(isFormatted: boolean, work: (ios: Ios, ...args: number[]) => Task<boolean>) {
  return (c: Runtime) =>
    function* (self: number, ...args: number[]): Task {
      const ios = new Ios(c, self);
      ios.set("count", 0);
      if (ios.get("state") !== State.goodbit)
        return ios.raise(ios.get("state") & State.badbit ? 0 : State.failbit);
      if (isFormatted && ios.has(Flag.skipws)) yield* new Field(ios.stream).space();
      const succeeded = yield* work(ios, ...args);
      if (!succeeded) ios.raise(State.failbit);
      if (ios.stream.atEnd) ios.raise(State.eofbit);
      else if (isFormatted && !succeeded) c.checks?.extractionFailed();
    };
}

/** An extraction of a string, which leaves it empty even on a stream that has failed. */
function textExtractor(isFormatted: boolean, work: (ios: Ios, ...args: number[]) => Task<boolean>) {
  return (c: Runtime) => {
    const extract = extractor(isFormatted, work)(c);
    return (self: number, text: number, ...args: number[]): Task => {
      if (new Ios(c, self).get("state") !== State.goodbit) c.ram.setByte(c.address(text), 0);
      return extract(self, text, ...args);
    };
  };
}

function* getBytesInto(ios: Ios, data: number, count: number): Task<boolean> {
  const bytes = yield* ios.stream.read(count);
  putBytes(ios.c, data, bytes);
  ios.set("count", bytes.length);
  return bytes.length === count;
}

export const INPUT_NATIVES: Header["tasks"] = {
  "void __get_integer(void *self, void *result, int size)": extractor(true, function* (ios, result, size) {
    const value = yield* new Field(ios.stream).integer(ios.radix);
    if (value !== undefined) ios.c.ram[size === 2 ? "setInt" : "setLong"](ios.c.address(result), value);
    return value !== undefined;
  }),
  "void __get_real(void *self, void *result, int size)": extractor(true, function* (ios, result, size) {
    const value = yield* new Field(ios.stream).real();
    const store = size === 4 ? "setFloat" : size === 8 ? "setDouble" : "setLongDouble";
    if (value !== undefined) ios.c.ram[store](ios.c.address(result), value);
    return value !== undefined;
  }),
  "void __get_character(void *self, void *result)": extractor(true, (ios, result) =>
    getBytesInto(ios, result, 1),
  ),
  "void __get_word(void *self, void *text)": textExtractor(true, function* (ios, text) {
    const width = ios.get("width");
    const word = yield* new Field(ios.stream, width > 0 ? width - 1 : undefined).word();
    ios.set("width", 0);
    putString(ios.c, text, word);
    return word !== "";
  }),
  // At the end of a file it stores EOF, which shows as a blank.
  "void __get_byte(void *self, void *result)": extractor(false, function* (ios, result) {
    if (yield* getBytesInto(ios, result, 1)) return true;
    ios.c.ram.setByte(ios.c.address(result), EOF & 0xff);
    return false;
  }),
  "void __get_bytes(void *self, void *data, unsigned count)": extractor(false, getBytesInto),
  "void __get_line(void *self, void *text, int size, unsigned char last, int takesLast)": textExtractor(
    false,
    function* (ios, text, size, last, takesLast) {
      const line = yield* new Field(ios.stream, size - 1).take({
        test: (byte) => byte.charCodeAt(0) !== last,
      });
      // A line that fills the buffer leaves its end for the next call.
      const isEnded = takesLast !== 0 && line.length < size - 1 && (yield* ios.stream.peek()) === last;
      if (isEnded) ios.stream.skip();
      putString(ios.c, text, line);
      ios.set("count", line.length + Number(isEnded));
      return line !== "" || !ios.stream.atEnd;
    },
  ),
  "void __ignore(void *self, int count, int last)": extractor(false, function* (ios, count, last) {
    ios.set("count", (yield* ios.stream.read(count, last)).length);
    return true;
  }),
  "void __skip_space(void *self)": extractor(false, function* (ios) {
    yield* new Field(ios.stream).space();
    return true;
  }),
  "int __peek(void *self)": (c) =>
    function* (self: number) {
      const ios = new Ios(c, self);
      return ios.get("state") === State.goodbit ? yield* ios.stream.peek() : EOF;
    },
};

function open(ios: Ios, name: string, mode: number): number {
  const files = openFiles(ios.c);
  const has = (flags: number): boolean => (mode & flags) !== 0;
  const writes = has(OpenFlag.out | OpenFlag.app);
  if (!writes && !has(OpenFlag.in)) return FAILED;
  const exists = files.exists(name);
  if (has(exists ? OpenFlag.noreplace : OpenFlag.nocreate)) return exists ? FAILED : files.miss(name);
  const slot = files.open(name, {
    reads: has(OpenFlag.in),
    writes,
    appends: has(OpenFlag.app),
    isText: !has(OpenFlag.binary),
    creates: writes,
    truncates: writes && (has(OpenFlag.trunc) || !has(OpenFlag.in | OpenFlag.ate | OpenFlag.app)),
  });
  if (slot !== FAILED && has(OpenFlag.ate)) files.at(slot).seek(0, SEEK_END);
  return slot;
}

export const FILE_NATIVES: Header["calls"] = {
  "void __open(void *self, const char *name, int mode)": native((ios, name, mode) => {
    if (ios.get("slot") !== FAILED) return ios.set("state", State.failbit);
    ios.set("slot", open(ios, getString(ios.c, name), mode));
    ios.set("state", ios.get("slot") === FAILED ? State.badbit : State.goodbit);
  }),
  "void __close(void *self)": native((ios) => {
    if (ios.get("slot") === FAILED) return ios.raise(State.failbit);
    openFiles(ios.c).close(ios.get("slot"));
    ios.set("slot", FAILED);
    ios.set("state", State.goodbit);
  }),
};
