/** The helpers that generated code calls by name. `at` is the index of the place to blame. */

import {
  addressOf,
  advance,
  fromNearPointer,
  nearPointer,
  pointerTo,
  pointerToObject,
} from "../tree/pointers.ts";
import type { Words } from "./arguments.ts";
import { Strings } from "./asm/strings.ts";
import { Cost } from "./native.ts";
import { isNull, type NullPointer } from "./null-pointer.ts";
import { wordsOfReal } from "./ram.ts";
import type { Run } from "./run.ts";
import { LongJump } from "./stack.ts";

export function operationsFor(run: Run): Record<string, unknown> {
  const { io, ram, stack, image, cpu } = run;
  return {
    run,
    io,
    ram,
    stack,
    ...(cpu && { cpu, alu: cpu.alu, r8: cpu.r8, r16: cpu.r16, r32: cpu.r32 }),
    ...(cpu && { strings: new Strings(cpu, false), nearStrings: new Strings(cpu, true) }),
    loans: run.loans,
    edges: image.edges,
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
    nonNull(pointer: number | NullPointer, at: number): number {
      return run.usable(pointer, 0, at) || run.failAt(at, "null-pointer");
    },
    moved(pointer: number | NullPointer, bytes: number): number | NullPointer {
      return typeof pointer === "number" ? advance(pointer, bytes) : pointer.moved(bytes);
    },
    destination(pointer: number | NullPointer, bytes: number): number | NullPointer {
      run.charge(Cost.LIBRARY_CALL + (isNull(pointer) ? bytes * Cost.BYTE : 0));
      return pointer;
    },
    nonZero(divisor: number, at: number): number {
      return divisor === 0 ? run.failAt(at, "division-by-zero") : divisor;
    },
    wordsOfLong(value: number | NullPointer): Words {
      return typeof value === "number" ? [value & 0xffff, value >>> 16] : [value, Number(value) >>> 16];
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
