/** The fixed places in a compiled program's memory. */

import { Memory } from "../../machine/io.ts";
import { addressOf, farPointer } from "./ram.ts";

export const DATA_SEGMENT = Memory.PROGRAM >> 4;
export const STACK_SEGMENT = (Memory.VIDEO >> 4) - 0x1000;
export const REGISTERS = Memory.PROGRAM + 0x20;
/** The strings that the library hands out, such as error messages. */
export const CONSTANTS_START = Memory.PROGRAM + 0x40;
export const CONSTANTS_END = Memory.PROGRAM + 0x1000;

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
