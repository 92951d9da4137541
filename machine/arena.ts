/**
 * The program's free memory, in paragraphs of 16 bytes. DOS's blocks and C's heap both come from it, so that
 * they never overlap. The list of what is free is kept outside RAM, where a program that writes past a block
 * cannot wreck it.
 */

import { Memory } from "./wiring.ts";

export const PARAGRAPH = 16;

export interface Gap {
  segment: number;
  paragraphs: number;
}

export class Arena {
  /** The free stretches, in address order. Two that would touch are merged. */
  readonly gaps: Gap[] = [];

  /** Makes these linear addresses all the free memory, `end` excluded. Both are multiples of 16. */
  reset(start: number, end: number): this {
    this.gaps.splice(0, this.gaps.length, {
      segment: start / PARAGRAPH,
      paragraphs: (end - start) / PARAGRAPH,
    });
    return this;
  }

  /** Takes from the first gap that is large enough, or from the one that starts at `at`. Gives the segment. */
  take(paragraphs: number, at?: number): number | undefined {
    const index = this.gaps.findIndex(
      (gap) => gap.paragraphs >= paragraphs && gap.segment === (at ?? gap.segment),
    );
    if (index < 0) return undefined;
    const gap = this.gaps[index];
    const { segment } = gap;
    gap.segment += paragraphs;
    gap.paragraphs -= paragraphs;
    if (gap.paragraphs === 0) this.gaps.splice(index, 1);
    return segment;
  }

  giveBack(segment: number, paragraphs: number): void {
    const { gaps } = this;
    const next = gaps.findIndex((gap) => gap.segment > segment);
    const index = next < 0 ? gaps.length : next;
    gaps.splice(index, 0, { segment, paragraphs });
    this.join(index);
    this.join(index - 1);
  }

  private join(index: number): void {
    const [gap, next] = [this.gaps[index], this.gaps[index + 1]];
    if (gap === undefined || gap.segment + gap.paragraphs !== next?.segment) return;
    gap.paragraphs += next.paragraphs;
    this.gaps.splice(index + 1, 1);
  }
}

const arenas = new WeakMap<object, Arena>();

/** The arena of the machine that has this `Io`. A compiled program narrows it to what its variables and stack leave. */
export function arenaOf(io: object): Arena {
  const arena = arenas.get(io) ?? new Arena().reset(Memory.PROGRAM, Memory.VIDEO);
  arenas.set(io, arena);
  return arena;
}
