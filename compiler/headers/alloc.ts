/** alloc.h. */

import { paragraphsFor } from "../runtime/heap.ts";
import { Cost, type Header, type Runtime } from "../runtime/native.ts";
import { NULL } from "./memory.ts";

function allocateZeros(c: Runtime, size: number): number {
  const block = c.heap.allocate(size);
  if (block !== NULL) {
    c.io.fill(c.address(block), size, 0);
    c.charge(size * Cost.BYTE);
  }
  return block;
}

const realloc = (c: Runtime) => (pointer: number, size: number) => {
  const held = c.heap.capacityOf(pointer);
  if (held === undefined) return c.heap.allocate(size);
  if (size > 0 && paragraphsFor(size) === paragraphsFor(held)) return pointer;
  const block = c.heap.allocate(size);
  if (block === NULL && size > 0) return size <= held ? pointer : NULL;
  const kept = Math.min(size, held);
  if (kept > 0) c.io.move(c.address(block), c.address(pointer), kept);
  c.charge(kept * Cost.BYTE);
  c.heap.free(pointer);
  return block;
};

const malloc = (c: Runtime) => (size: number) => c.heap.allocate(size);
const free = (c: Runtime) => (block: number) => c.heap.free(block);
const coreleft = (c: Runtime) => () => c.heap.left();

export const allocHeader: Header = {
  includes: ["stddef.h"],
  calls: {
    "void *malloc(unsigned size)": malloc,
    "void *farmalloc(unsigned long size)": malloc,
    "void *calloc(unsigned count, unsigned size)": (c) => (count: number, size: number) =>
      count * size > 0xffff ? NULL : allocateZeros(c, count * size),
    "void *farcalloc(unsigned long count, unsigned long size)": (c) => (count: number, size: number) =>
      allocateZeros(c, count * size),
    "void *realloc(void *block, unsigned size)": realloc,
    "void *farrealloc(void *block, unsigned long size)": realloc,
    "void free(void *block)": free,
    "void farfree(void *block)": free,
    "unsigned long coreleft(void)": coreleft,
    "unsigned long farcoreleft(void)": coreleft,
  },
};
