/**
 * The far heap. As in the large model, a block is whole paragraphs and its pointer has the offset 4. The
 * books are kept outside RAM, so a program that writes past a block does not wreck them.
 */

import { type Arena, type Io, PARAGRAPH, type SourcePosition } from "../../machine/io.ts";
import { farPointer } from "../tree/pointers.ts";

const OFFSET = 4;

/** A block, or the free space between two, as `heapwalk` shows it. */
export interface HeapEntry {
  pointer: number;
  /** With the four bytes before the pointer. */
  size: number;
  isUsed: boolean;
}

/** Tells the debugger of a block that is taken or freed, in its place among the statements. */
export interface HeapMark extends SourcePosition {
  edge: "heap";
  address: number;
  size: number;
  isFreed: boolean;
}

/** How a checked run follows the blocks. */
export interface HeapWatcher {
  allocated(pointer: number, size: number): void;
  /** The block has a new size, and stays where it is. */
  resized(pointer: number, size: number): void;
  /** The block is for a pointer that pointed nowhere. */
  lent(pointer: number): void;
  /** It may be any pointer. */
  freeing(pointer: number): void;
}

export function paragraphsFor(size: number): number {
  return Math.ceil((size + OFFSET) / PARAGRAPH);
}

export class Heap {
  /** The bytes that it has in all. */
  readonly size: number;
  watcher: HeapWatcher | undefined;
  private readonly end: number;
  private readonly arena: Arena;
  private readonly io: Io | undefined;
  /** The paragraphs of each block, by segment. */
  private readonly blocks = new Map<number, number>();

  /** Linear addresses, `end` excluded. Both are multiples of 16. */
  constructor(arena: Arena, { start, end }: { start: number; end: number }, io?: Io) {
    this.io = io;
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
    this.mark(segment, size, false);
    const pointer = farPointer(segment, OFFSET);
    this.watcher?.allocated(pointer, size);
    return pointer;
  }

  /** Anything that is not a block is ignored. */
  free(pointer: number): void {
    this.watcher?.freeing(pointer);
    const segment = pointer >>> 16;
    const paragraphs = this.blocks.get(segment);
    if (paragraphs === undefined) return;
    this.blocks.delete(segment);
    this.mark(segment, paragraphs * PARAGRAPH - OFFSET, true);
    this.arena.giveBack(segment, paragraphs);
  }

  /** A block stays where it is, and is now used up to another size. */
  resized(pointer: number, size: number): number {
    this.watcher?.resized(pointer, size);
    this.mark(pointer >>> 16, size, false);
    return pointer;
  }

  private mark(segment: number, size: number, isFreed: boolean): void {
    const address = segment * PARAGRAPH + OFFSET;
    const mark: HeapMark = { file: "", line: 0, variables: () => [], edge: "heap", address, size, isFreed };
    this.io?.line(mark, 0);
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
