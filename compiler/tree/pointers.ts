/** The large model's pointers. As a number, one is `segment * 0x10000 + offset`. */

import { Memory } from "../../machine/io.ts";

export const DATA_SEGMENT = Memory.PROGRAM >> 4;
export const STACK_SEGMENT = (Memory.VIDEO >> 4) - 0x1000;

export function farPointer(segment: number, offset: number): number {
  return ((segment << 16) | (offset & 0xffff)) >>> 0;
}

/** The linear address that a far pointer holds. */
export function addressOf(pointer: number): number {
  return ((pointer >>> 16) * 16 + (pointer & 0xffff)) & 0xfffff;
}

/** The normalised pointer to a linear address, as `huge` pointers are kept: its offset is below 16. */
export function pointerTo(address: number): number {
  return farPointer((address & 0xfffff) >>> 4, address & 15);
}

/** Far pointer arithmetic: the offset wraps and the segment stays. */
export function advance(pointer: number, bytes: number): number {
  return ((pointer & 0xffff0000) | ((pointer + bytes) & 0xffff)) >>> 0;
}

/** A pointer from which an object of almost 64 KB can be reached, and a loop can step just below it. */
export function pointerToObject(address: number): number {
  const segment =
    address >= STACK_SEGMENT * 16 + 16 && address < Memory.VIDEO ? STACK_SEGMENT : (address >> 4) - 1;
  return farPointer(segment, address - segment * 16);
}

/** As in the small model, the low near pointers are the globals and the heap, and the high ones the stack. */
const LOWEST_NEAR_STACK = 0xc000;

/** What is left of a pointer in an `int`. */
export function nearPointer(pointer: number): number {
  const offset = addressOf(pointer) - DATA_SEGMENT * 16;
  return offset >= 0 && offset < LOWEST_NEAR_STACK ? offset : pointer & 0xffff;
}

export function fromNearPointer(near: number): number {
  const offset = near & 0xffff;
  return offset === 0 ? 0 : farPointer(offset < LOWEST_NEAR_STACK ? DATA_SEGMENT : STACK_SEGMENT, offset);
}
