/**
 * The far heap. As in the large model, a block is whole paragraphs and its pointer has the offset 4. The
 * books are kept outside RAM, so a program that writes past a block does not wreck them.
 */

import { farPointer } from "../tree/pointers.ts";

const PARAGRAPH = 16;
const OFFSET = 4;

interface Gap {
  segment: number;
  paragraphs: number;
}

export function paragraphsFor(size: number): number {
  return Math.ceil((size + OFFSET) / PARAGRAPH);
}

export class Heap {
  /** The bytes that it has in all. */
  readonly size: number;
  private readonly end: number;
  /** In address order, and never touching. */
  private readonly gaps: Gap[];
  /** The paragraphs of each block, by segment. */
  private readonly blocks = new Map<number, number>();

  /** Linear addresses, `end` excluded. Both are multiples of 16. */
  constructor({ start, end }: { start: number; end: number }) {
    this.size = end - start;
    this.end = end;
    this.gaps = [{ segment: start / PARAGRAPH, paragraphs: this.size / PARAGRAPH }];
  }

  /** A pointer to a new block, or null if there is no room. */
  allocate(size: number): number {
    const paragraphs = paragraphsFor(size);
    const index = this.gaps.findIndex((gap) => gap.paragraphs >= paragraphs);
    if (size === 0 || index < 0) return 0;
    const gap = this.gaps[index];
    const { segment } = gap;
    gap.segment += paragraphs;
    gap.paragraphs -= paragraphs;
    if (gap.paragraphs === 0) this.gaps.splice(index, 1);
    this.blocks.set(segment, paragraphs);
    return farPointer(segment, OFFSET);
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

  /** The bytes that a block can hold, or undefined if the pointer is not a block's. */
  capacityOf(pointer: number): number | undefined {
    const paragraphs = this.blocks.get(pointer >>> 16);
    return paragraphs && paragraphs * PARAGRAPH - OFFSET;
  }

  /** The bytes above the highest block. */
  left(): number {
    const last = this.gaps.at(-1);
    const isTop = last !== undefined && (last.segment + last.paragraphs) * PARAGRAPH === this.end;
    return isTop ? last.paragraphs * PARAGRAPH : 0;
  }

  private join(index: number): void {
    const [gap, next] = [this.gaps[index], this.gaps[index + 1]];
    if (gap === undefined || gap.segment + gap.paragraphs !== next?.segment) return;
    gap.paragraphs += next.paragraphs;
    this.gaps.splice(index + 1, 1);
  }
}
