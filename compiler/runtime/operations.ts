/** The helpers that generated code calls by name. `at` is the index of the place to blame. */

import { fromNearPointer, nearPointer, pointerToObject } from "./memory-map.ts";
import { Cost } from "./native.ts";
import { addressOf, advance, pointerTo, wordsOfReal } from "./ram.ts";
import type { Run } from "./run.ts";
import { LongJump } from "./stack.ts";

export function operationsFor(run: Run): Record<string, unknown> {
  const { io, ram, stack, image } = run;
  return {
    run,
    io,
    ram,
    stack,
    positions: image.positions,
    natives: image.natives.map((bind) => bind(run)),
    addressOf,
    advance,
    pointerTo,
    pointerToObject,
    nearPointer,
    fromNearPointer,
    wordsOfReal,
    LongJump,
    nonNull(pointer: number, at: number): number {
      return pointer === 0 ? run.failAt(at, "null-pointer") : pointer;
    },
    nonZero(divisor: number, at: number): number {
      return divisor === 0 ? run.failAt(at, "division-by-zero") : divisor;
    },
    wordsOfLong(value: number): number[] {
      return [value & 0xffff, value >>> 16];
    },
    wordsAt(address: number, size: number): number[] {
      return Array.from({ length: Math.ceil(size / 2) }, (_, i) => ram.unsigned(address + i * 2));
    },
    copy(to: number, from: number, size: number): number {
      run.charge(size * Cost.BYTE);
      io.move(to, from, size);
      return to;
    },
    fill(address: number, size: number, block: number): void {
      const bytes = image.blocks[block];
      run.charge(size * Cost.BYTE);
      ram.setBytes(address, bytes);
      io.fill(address + bytes.length, size - bytes.length, 0);
    },
    setBits(address: number, shift: number, width: number, value: number): void {
      const mask = ((1 << width) - 1) << shift;
      ram.setInt(address, (ram.unsigned(address) & ~mask) | ((value << shift) & mask));
    },
  };
}
