/**
 * The heap's blocks at a point of a run. The heap's own records are not in RAM, so they are rebuilt from its
 * marks.
 */

import type { HeapBlock } from "../../../compiler/index.ts";

/** The newest change first. It is never altered, so every saved point can share it. */
export interface HeapLog extends HeapBlock {
  older: HeapLog | undefined;
  /** How many more changes it takes before those that no longer matter are dropped. */
  room: number;
}

/** Freed blocks are dropped from the log after this many changes. Until then, a pointer to one is shown as freed. */
const SPARE_CHANGES = 4000;

export function withBlock(log: HeapLog | undefined, { address, size, isFreed }: HeapBlock): HeapLog {
  const older = log?.room === 0 ? inUse(log) : log;
  return { address, size, isFreed, older, room: (older?.room ?? SPARE_CHANGES) - 1 };
}

function inUse(log: HeapLog): HeapLog | undefined {
  const newest = new Map<number, HeapLog>();
  for (let each: HeapLog | undefined = log; each; each = each.older)
    if (!newest.has(each.address)) newest.set(each.address, each);
  const used = [...newest.values()].filter(({ isFreed }) => !isFreed);
  const room = used.length + SPARE_CHANGES;
  return used.reduce<HeapLog | undefined>((older, block) => ({ ...block, older, room }), undefined);
}

/** A pointer just past a block counts as the block's, as in C. */
export function blockAt(log: HeapLog | undefined, address: number): HeapBlock | undefined {
  for (let each = log; each; each = each.older)
    if (address >= each.address && address <= each.address + each.size) return each;
  return undefined;
}
