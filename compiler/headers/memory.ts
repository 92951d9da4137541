/** What the headers share in getting at a C program's strings and structures. */

import { byteString } from "../../turboc/text.ts";
import { Cost, isNull, type Runtime } from "../runtime/native.ts";

export const NULL = 0;

/** Makes `create` run once for each run of a program. */
export function perRun<State>(create: (c: Runtime) => State): (c: Runtime) => State {
  const made = new WeakMap<Runtime, State>();
  return (c) => {
    if (!made.has(c)) made.set(c, create(c));
    return made.get(c) as State;
  };
}

/** The C string at a pointer, as a byte string of at most `limit` characters. */
export function getString(c: Runtime, pointer: number, limit = 0xffff): string {
  const address = c.address(pointer);
  let bytes = "";
  while (bytes.length < limit) {
    const byte = c.ram.byte(address + bytes.length);
    if (byte === 0) break;
    bytes += String.fromCharCode(byte);
  }
  c.charge(bytes.length * Cost.BYTE);
  return bytes;
}

/** Text that may be left out. In the small model, a null pointer finds an empty string. */
export function getText(c: Runtime, pointer: number): string {
  return isNull(pointer) ? "" : getString(c, pointer);
}

/** Text to print, which no correct program leaves out. */
export function getShown(c: Runtime, pointer: number): string {
  if (isNull(pointer)) c.checks?.warn("null-text");
  return getText(c, pointer);
}

export function getBytes(c: Runtime, pointer: number, count: number): string {
  c.charge(count * Cost.BYTE);
  return count === 0 ? "" : byteString(c.ram.bytes(c.address(pointer, count), count));
}

/** Returns the pointer, as so many of C's functions do. */
export function putBytes(c: Runtime, pointer: number, bytes: string): number {
  if (bytes === "") return pointer;
  const address = c.address(pointer, bytes.length);
  for (let i = 0; i < bytes.length; i++) c.ram.setByte(address + i, bytes.charCodeAt(i));
  c.charge(bytes.length * Cost.BYTE);
  return pointer;
}

export function putString(c: Runtime, pointer: number, bytes: string): number {
  return putBytes(c, pointer, `${bytes}\0`);
}

/** An array of `int`, or a structure that is made of them. */
export function getInts(c: Runtime, pointer: number, count: number): number[] {
  const values: number[] = [];
  for (let i = 0; i < count; i++) values.push(c.ram.int(c.address(pointer) + i * 2));
  return values;
}

export function putInts(c: Runtime, pointer: number, values: readonly number[]): void {
  c.ram.setWords(c.address(pointer), values);
}

/** The linear address of a variable that the calling function's own header defines. */
export function variable(c: Runtime, name: string): number {
  return c.variable(name) ?? c.fail("missing-library-variable", name);
}

/** A new array of pointers, with a null one after them. */
export function newPointers(c: Runtime, pointers: readonly number[]): number {
  const block = c.heap.allocate((pointers.length + 1) * 4);
  for (const [i, pointer] of [...pointers, NULL].entries()) c.ram.setLong(c.address(block) + i * 4, pointer);
  return block;
}
