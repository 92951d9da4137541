/** What the interrupt handlers share. */

import { type Handler, type Io, type Registers, setVector } from "../machine/io.ts";

export const Vector = {
  PRINT_SCREEN: 0x05,
  TIMER: 0x08,
  KEYBOARD: 0x09,
  MOUSE_IRQ: 0x0d,
  VIDEO: 0x10,
  EQUIPMENT: 0x11,
  MEMORY_SIZE: 0x12,
  DISK: 0x13,
  SYSTEM: 0x15,
  KEYS: 0x16,
  TIME: 0x1a,
  BREAK: 0x1b,
  USER_TIMER: 0x1c,
  TERMINATE: 0x20,
  DOS: 0x21,
  CTRL_C: 0x23,
  MOUSE: 0x33,
} as const;

/** The functions of one interrupt, by their number. */
export type Functions = Partial<Record<number, Handler>>;

export function hook(io: Io, vector: number, handler: Handler): void {
  setVector(io, vector, io.install(handler));
}

/** A handler that chooses its function by AH. */
export function byAh(functions: Functions, unknown: Handler): Handler {
  return (regs) => (functions[high(regs.ax)] ?? unknown)(regs);
}

export const high = (word: number): number => (word >> 8) & 0xff;
export const low = (word: number): number => word & 0xff;
export const word = (highByte: number, lowByte: number): number =>
  ((highByte & 0xff) << 8) | (lowByte & 0xff);
export const signed = (value: number): number => (value << 16) >> 16;

export function setAl(regs: Registers, value: number): void {
  regs.ax = word(high(regs.ax), value);
}

export function setAh(regs: Registers, value: number): void {
  regs.ax = word(value, regs.ax);
}

export function peekLong(io: Io, address: number): number {
  return io.peekw(address) + io.peekw(address + 2) * 0x10000;
}

export function pokeLong(io: Io, address: number, value: number): void {
  io.pokew(address, value);
  io.pokew(address + 2, value >>> 16);
}

export function pokeBytes(io: Io, address: number, bytes: ArrayLike<number>): void {
  for (let i = 0; i < bytes.length; i++) io.poke(address + i, bytes[i]);
}

export const asciiBytes = (text: string): number[] =>
  Array.from(text, (character) => character.charCodeAt(0));
