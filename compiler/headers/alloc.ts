/**
 * alloc.h: the far heap. As in the large model, a block is whole paragraphs and its pointer has the
 * offset 4. The books are kept outside RAM, so a program that writes past a block does not wreck them.
 */

import { Cost, farPointer, type Header, type Runtime } from "../runtime/native.ts";
import { NULL, perRun } from "./memory.ts";

const PARAGRAPH = 16;
const OFFSET = 4;

interface Gap {
  segment: number;
  paragraphs: number;
}

function paragraphsFor(size: number): number {
  return Math.ceil((size + OFFSET) / PARAGRAPH);
}

class Heap {
  private readonly c: Runtime;
  /** In address order, and never touching. */
  private readonly gaps: Gap[];
  /** The paragraphs of each block, by segment. */
  private readonly blocks = new Map<number, number>();

  constructor(c: Runtime) {
    this.c = c;
    this.gaps = [{ segment: c.heap.start / PARAGRAPH, paragraphs: (c.heap.end - c.heap.start) / PARAGRAPH }];
  }

  allocate(size: number): number {
    const paragraphs = paragraphsFor(size);
    const index = this.gaps.findIndex((gap) => gap.paragraphs >= paragraphs);
    if (size === 0 || index < 0) return NULL;
    const gap = this.gaps[index];
    const { segment } = gap;
    gap.segment += paragraphs;
    gap.paragraphs -= paragraphs;
    if (gap.paragraphs === 0) this.gaps.splice(index, 1);
    this.blocks.set(segment, paragraphs);
    return farPointer(segment, OFFSET);
  }

  allocateZeros(size: number): number {
    const block = this.allocate(size);
    if (block !== NULL) {
      this.c.io.fill(this.c.address(block), size, 0);
      this.c.charge(size * Cost.BYTE);
    }
    return block;
  }

  /** Anything that is not a block is ignored. */
  free(pointer: number): void {
    const segment = pointer >>> 16;
    const paragraphs = this.blocks.get(segment);
    if (paragraphs === undefined) return;
    this.blocks.delete(segment);
    const { gaps } = this;
    const next = gaps.findIndex((gap) => gap.segment > segment);
    const index = next < 0 ? gaps.length : next;
    gaps.splice(index, 0, { segment, paragraphs });
    this.join(index);
    this.join(index - 1);
  }

  resize(pointer: number, size: number): number {
    const paragraphs = this.blocks.get(pointer >>> 16);
    if (paragraphs === undefined) return this.allocate(size);
    if (size > 0 && paragraphsFor(size) === paragraphs) return pointer;
    const held = paragraphs * PARAGRAPH - OFFSET;
    const block = this.allocate(size);
    if (block === NULL && size > 0) return size <= held ? pointer : NULL;
    const kept = Math.min(size, held);
    if (kept > 0) this.c.io.move(this.c.address(block), this.c.address(pointer), kept);
    this.c.charge(kept * Cost.BYTE);
    this.free(pointer);
    return block;
  }

  /** The bytes above the highest block. */
  left(): number {
    const last = this.gaps.at(-1);
    const isTop = last !== undefined && (last.segment + last.paragraphs) * PARAGRAPH === this.c.heap.end;
    return isTop ? last.paragraphs * PARAGRAPH : 0;
  }

  private join(index: number): void {
    const [gap, next] = [this.gaps[index], this.gaps[index + 1]];
    if (gap === undefined || gap.segment + gap.paragraphs !== next?.segment) return;
    gap.paragraphs += next.paragraphs;
    this.gaps.splice(index + 1, 1);
  }
}

export const heap = perRun((c) => new Heap(c));

const malloc = (c: Runtime) => (size: number) => heap(c).allocate(size);
const realloc = (c: Runtime) => (block: number, size: number) => heap(c).resize(block, size);
const free = (c: Runtime) => (block: number) => heap(c).free(block);
const coreleft = (c: Runtime) => () => heap(c).left();

export const allocHeader: Header = {
  includes: ["stddef.h"],
  calls: {
    "void *malloc(unsigned size)": malloc,
    "void *farmalloc(unsigned long size)": malloc,
    "void *calloc(unsigned count, unsigned size)": (c) => (count: number, size: number) =>
      count * size > 0xffff ? NULL : heap(c).allocateZeros(count * size),
    "void *farcalloc(unsigned long count, unsigned long size)": (c) => (count: number, size: number) =>
      heap(c).allocateZeros(count * size),
    // Called by compiled code, with the address of a pointer that text or an image is about to be written to.
    "char *__destination(void *pointer, unsigned size)": (c) => (pointer: number, size: number) => {
      const at = c.address(pointer);
      return c.ram.unsignedLong(at) || c.ram.setLong(at, heap(c).allocateZeros(size));
    },
    "void *realloc(void *block, unsigned size)": realloc,
    "void *farrealloc(void *block, unsigned long size)": realloc,
    "void free(void *block)": free,
    "void farfree(void *block)": free,
    "unsigned long coreleft(void)": coreleft,
    "unsigned long farcoreleft(void)": coreleft,
  },
};
