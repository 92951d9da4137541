/** C's scalar types as they lie in RAM. */

import type { Io } from "../../machine/io.ts";

const scratch = new DataView(new ArrayBuffer(8));
const EXTENDED_BIAS = 16383;
const DOUBLE_BIAS = 1023;

/** The words of a real number of 4, 8 or 10 bytes, lowest first. */
export function wordsOfReal(value: number, size: number): number[] {
  if (size === 4) scratch.setFloat32(0, value, true);
  else scratch.setFloat64(0, value, true);
  // Engines differ in the bits of a NaN.
  if (Number.isNaN(value))
    return size === 4 ? [0, 0x7fc0] : size === 8 ? [0, 0, 0, 0x7ff8] : [0, 0, 0, 0xc000, 0x7fff];
  const word = (index: number): number => scratch.getUint16(index * 2, true);
  if (size === 4) return [word(0), word(1)];
  if (size === 8) return [word(0), word(1), word(2), word(3)];
  const sign = word(3) & 0x8000;
  const exponent = (word(3) >> 4) & 0x7ff;
  if (exponent === 0) return [0, 0, 0, 0, sign];
  const low = scratch.getUint32(0, true);
  const high = 0x80000000 | (scratch.getUint32(4, true) << 11) | (low >>> 21);
  const biased = exponent === 0x7ff ? 0x7fff : exponent - DOUBLE_BIAS + EXTENDED_BIAS;
  return [(low << 11) & 0xffff, (low << 11) >>> 16, high & 0xffff, high >>> 16, sign | biased];
}

/** The real number in 2, 4 or 5 words. An 80-bit number is cut to a double. */
export function realOfWords(words: readonly number[]): number {
  if (words.length === 5) {
    const biased = words[4] & 0x7fff;
    const exponent = Math.max(0, Math.min(0x7ff, biased - EXTENDED_BIAS + DOUBLE_BIAS));
    const inRange = biased === 0x7fff || (exponent > 0 && exponent < 0x7ff);
    const high = inRange ? ((words[3] & 0x7fff) << 16) | words[2] : 0;
    const low = inRange ? (words[1] << 16) | words[0] : 0;
    scratch.setUint32(0, (high << 21) | (low >>> 11), true);
    scratch.setUint32(4, ((words[4] & 0x8000) << 16) | (exponent << 20) | (high >>> 11), true);
  } else for (let i = 0; i < words.length; i++) scratch.setUint16(i * 2, words[i], true);
  return words.length === 2 ? scratch.getFloat32(0, true) : scratch.getFloat64(0, true);
}

/** Typed reads and writes at linear addresses. A write returns its value. */
export class Ram {
  private readonly io: Pick<Io, "peek" | "poke" | "peekw" | "pokew">;

  constructor(io: Pick<Io, "peek" | "poke" | "peekw" | "pokew">) {
    this.io = io;
  }

  char(address: number): number {
    return (this.io.peek(address) << 24) >> 24;
  }

  byte(address: number): number {
    return this.io.peek(address);
  }

  int(address: number): number {
    return (this.io.peekw(address) << 16) >> 16;
  }

  unsigned(address: number): number {
    return this.io.peekw(address);
  }

  long(address: number): number {
    return this.io.peekw(address) | (this.io.peekw(address + 2) << 16);
  }

  /** Also reads a pointer. */
  unsignedLong(address: number): number {
    return this.long(address) >>> 0;
  }

  float(address: number): number {
    scratch.setInt32(0, this.long(address), true);
    return scratch.getFloat32(0, true);
  }

  double(address: number): number {
    scratch.setInt32(0, this.long(address), true);
    scratch.setInt32(4, this.long(address + 4), true);
    return scratch.getFloat64(0, true);
  }

  longDouble(address: number): number {
    return realOfWords([0, 2, 4, 6, 8].map((offset) => this.io.peekw(address + offset)));
  }

  bytes(address: number, count: number): Uint8Array {
    const bytes = new Uint8Array(count);
    for (let i = 0; i < count; i++) bytes[i] = this.io.peek(address + i);
    return bytes;
  }

  setByte(address: number, value: number): number {
    this.io.poke(address, value & 0xff);
    return value;
  }

  setInt(address: number, value: number): number {
    this.io.pokew(address, value & 0xffff);
    return value;
  }

  /** Also writes a pointer. */
  setLong(address: number, value: number): number {
    this.io.pokew(address, value & 0xffff);
    this.io.pokew(address + 2, value >>> 16);
    return value;
  }

  setFloat(address: number, value: number): number {
    if (Number.isNaN(value)) this.setWords(address, wordsOfReal(value, 4));
    else {
      scratch.setFloat32(0, value, true);
      this.setLong(address, scratch.getInt32(0, true));
    }
    return value;
  }

  setDouble(address: number, value: number): number {
    if (Number.isNaN(value)) this.setWords(address, wordsOfReal(value, 8));
    else {
      scratch.setFloat64(0, value, true);
      this.setLong(address, scratch.getInt32(0, true));
      this.setLong(address + 4, scratch.getInt32(4, true));
    }
    return value;
  }

  setLongDouble(address: number, value: number): number {
    this.setWords(address, wordsOfReal(value, 10));
    return value;
  }

  setWords(address: number, words: readonly number[]): void {
    for (let i = 0; i < words.length; i++) this.io.pokew(address + i * 2, words[i] & 0xffff);
  }

  setBytes(address: number, bytes: ArrayLike<number>): void {
    for (let i = 0; i < bytes.length; i++) this.io.poke(address + i, bytes[i]);
  }
}
