/**
 * The far heap. As in the large model, a block is whole paragraphs and its pointer has the offset 4. The
 * books are kept outside RAM, so a program that writes past a block does not wreck them.
 */

import { type Arena, PARAGRAPH } from "../../machine/io.ts";
import { farPointer } from "../tree/pointers.ts";

const OFFSET = 4;

/** A block, or the free space between two, as `heapwalk` shows it. */
export interface HeapEntry {
  pointer: number;
  /** With the four bytes before the pointer. */
  size: number;
  isUsed: boolean;
}

export function paragraphsFor(size: number): number {
  return Math.ceil((size + OFFSET) / PARAGRAPH);
}

export class Heap {
  /** The bytes that it has in all. */
  readonly size: number;
  private readonly end: number;
  private readonly arena: Arena;
  /** The paragraphs of each block, by segment. */
  private readonly blocks = new Map<number, number>();

  /** Linear addresses, `end` excluded. Both are multiples of 16. */
  constructor(arena: Arena, { start, end }: { start: number; end: number }) {
    this.size = end - start;
    this.end = end;
    this.arena = arena.reset(start, end);
  }

  /** A pointer to a new block, or null if there is no room. */
  allocate(size: number): number {
    const paragraphs = paragraphsFor(size);
    const segment = size === 0 ? undefined : this.arena.take(paragraphs);
    if (segment === undefined) return 0;
    this.blocks.set(segment, paragraphs);
    return farPointer(segment, OFFSET);
  }

  /** Anything that is not a block is ignored. */
  free(pointer: number): void {
    const segment = pointer >>> 16;
    const paragraphs = this.blocks.get(segment);
    if (paragraphs === undefined) return;
    this.blocks.delete(segment);
    this.arena.giveBack(segment, paragraphs);
  }

  /** The bytes that a block can hold, or undefined if the pointer is not a block's. */
  capacityOf(pointer: number): number | undefined {
    const paragraphs = this.blocks.get(pointer >>> 16);
    return paragraphs && paragraphs * PARAGRAPH - OFFSET;
  }

  /** The bytes above the highest block. */
  left(): number {
    const last = this.arena.gaps.at(-1);
    const isTop = last !== undefined && (last.segment + last.paragraphs) * PARAGRAPH === this.end;
    return isTop ? last.paragraphs * PARAGRAPH : 0;
  }

  /** In address order, up to the highest block. */
  entries(): HeapEntry[] {
    const entry = (segment: number, paragraphs: number, isUsed: boolean): HeapEntry => ({
      pointer: farPointer(segment, OFFSET),
      size: paragraphs * PARAGRAPH,
      isUsed,
    });
    const all = [
      ...[...this.blocks].map(([segment, paragraphs]) => entry(segment, paragraphs, true)),
      ...this.arena.gaps.map(({ segment, paragraphs }) => entry(segment, paragraphs, false)),
    ].sort((a, b) => (a.pointer >>> 16) - (b.pointer >>> 16));
    return all.slice(0, all.findLastIndex(({ isUsed }) => isUsed) + 1);
  }
}
