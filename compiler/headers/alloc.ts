/** alloc.h and malloc.h. */

import { type HeapEntry, paragraphsFor } from "../runtime/heap.ts";
import { Cost, type Header, isNull, type Runtime } from "../runtime/native.ts";
import { NULL, putInts } from "./memory.ts";

export function allocateZeros(c: Runtime, size: number): number {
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
  if (size > 0 && paragraphsFor(size) === paragraphsFor(held)) return c.heap.resized(pointer, size);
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

const calloc = (c: Runtime) => (count: number, size: number) =>
  count * size > 0xffff ? NULL : allocateZeros(c, count * size);
const farcalloc = (c: Runtime) => (count: number, size: number) => allocateZeros(c, count * size);

// biome-ignore format: a table
const Status = {
  _HEAPEMPTY: 1, _HEAPOK: 2, _FREEENTRY: 3, _USEDENTRY: 4, _HEAPEND: 5, _HEAPCORRUPT: -1, _BADNODE: -2, _BADVALUE: -3,
} as const;
/** Borland keeps its links in the first bytes of a free block, and fills only the rest. */
const LINK_BYTES = 10;

function entriesOf(c: Runtime): HeapEntry[] {
  const entries = c.heap.entries();
  c.charge(entries.length * Cost.STATEMENT);
  return entries;
}

/** The linear address of each word of the free blocks. */
function freeWords(c: Runtime): number[] {
  const words = entriesOf(c)
    .filter(({ isUsed }) => !isUsed)
    .flatMap(({ pointer, size }) =>
      Array.from({ length: (size - LINK_BYTES) / 2 }, (_, i) => (pointer >>> 16) * 16 + LINK_BYTES + i * 2),
    );
  c.charge(words.length * 2 * Cost.BYTE);
  return words;
}

/** The heap's books cannot be damaged, so no check finds it corrupt. */
function heapChecks(far: string): Header["calls"] {
  return {
    [`int ${far}heapcheck(void)`]: () => () => Status._HEAPOK,
    [`int ${far}heapwalk(void *info)`]: (c) => (info: number) => {
      const after = c.ram.long(c.address(info)) >>> 16;
      const entry = c.heap.entries().find(({ pointer }) => pointer >>> 16 > after);
      if (!entry) return Status._HEAPEND;
      const { pointer, size, isUsed } = entry;
      putInts(c, info, [pointer & 0xffff, pointer >>> 16, size & 0xffff, size >>> 16, Number(isUsed)]);
      return Status._HEAPOK;
    },
    [`int ${far}heapchecknode(void *block)`]: (c) => (block: number) => {
      const entry = isNull(block)
        ? undefined
        : entriesOf(c).find(({ pointer }) => pointer >>> 16 === block >>> 16);
      if (!entry) return Status._BADNODE;
      return entry.isUsed ? Status._USEDENTRY : Status._FREEENTRY;
    },
    [`int ${far}heapfillfree(unsigned value)`]: (c) => (value: number) => {
      for (const address of freeWords(c)) c.ram.setInt(address, value);
      return Status._HEAPOK;
    },
    [`int ${far}heapcheckfree(unsigned value)`]: (c) => (value: number) =>
      freeWords(c).every((address) => c.ram.unsigned(address) === value) ? Status._HEAPOK : Status._BADVALUE,
  };
}

/** Microsoft's names for the near and the far heap, which here are one. */
function microsoftNames(prefix: string): Header["calls"] {
  return {
    [`void *${prefix}malloc(unsigned size)`]: malloc,
    [`void *${prefix}calloc(unsigned count, unsigned size)`]: calloc,
    [`void *${prefix}realloc(void *block, unsigned size)`]: realloc,
    [`void ${prefix}free(void *block)`]: free,
  };
}

export const mallocHeader: Header = {
  includes: ["alloc.h"],
  calls: {
    ...microsoftNames("_n"),
    ...microsoftNames("_f"),
    "void *halloc(long count, unsigned size)": farcalloc,
    "void hfree(void *block)": free,
    "unsigned _memavl(void)": (c) => () => Math.min(c.heap.left(), 0xfff0),
  },
};

export const allocHeader: Header = {
  includes: ["stddef.h"],
  constants: Status,
  text: `
struct heapinfo { void *ptr; unsigned long size; int in_use; };
struct farheapinfo { void *ptr; unsigned long size; int in_use; };`,
  calls: {
    ...heapChecks(""),
    ...heapChecks("far"),
    "void *_graphgetmem(unsigned size)": malloc,
    "void _graphfreemem(void *block, unsigned size)": free,
    "void *malloc(unsigned size)": malloc,
    "void *farmalloc(unsigned long size)": malloc,
    "void *calloc(unsigned count, unsigned size)": calloc,
    "void *farcalloc(unsigned long count, unsigned long size)": farcalloc,
    "void *realloc(void *block, unsigned size)": realloc,
    "void *farrealloc(void *block, unsigned long size)": realloc,
    "void free(void *block __freed)": free,
    "void farfree(void *block __freed)": free,
    "unsigned long coreleft(void)": coreleft,
    "unsigned long farcoreleft(void)": coreleft,
  },
};
