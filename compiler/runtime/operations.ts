/** The helpers that generated code calls by name. `at` is the index of the place to blame. */

import { Memory } from "../../machine/io.ts";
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
import type { Copy } from "./image.ts";
import { Cost } from "./native.ts";
import { isNull, type NullPointer } from "./null-pointer.ts";
import { type Ram, wordsOfReal } from "./ram.ts";
import type { Run } from "./run.ts";
import { LongJump } from "./stack.ts";

/** Looks to the code like the `DataView` of RAM. */
function viewOfBus(ram: Ram): Partial<DataView> {
  return {
    getInt8: (address) => ram.char(address),
    getUint8: (address) => ram.byte(address),
    getInt16: (address) => ram.int(address),
    getUint16: (address) => ram.unsigned(address),
    getInt32: (address) => ram.long(address),
    getUint32: (address) => ram.unsignedLong(address),
    getFloat32: (address) => ram.float(address),
    getFloat64: (address) => ram.double(address),
    setInt8: (address, value) => ram.setByte(address, value),
    setInt16: (address, value) => ram.setInt(address, value),
    setInt32: (address, value) => ram.setLong(address, value),
    setFloat32: (address, value) => ram.setFloat(address, value),
    setFloat64: (address, value) => ram.setDouble(address, value),
  };
}

/** `fill` takes as long to start as a loop takes for this many bytes. */
const SHORT_FILL = 64;

/** How a copy of the code reaches RAM: its views for scalars, and `clear` for a new frame. */
export function memoryFor({ io, ram, shortcut }: Run, copy: Copy): Record<string, unknown> {
  const clear = (address: number, size: number): void => io.fill(address, size, 0);
  if (copy === "bus" || !shortcut) return { RAM: viewOfBus(ram), clear };
  const { buffer } = shortcut.ram;
  const ints = new Int16Array(buffer);
  const end = Memory.VIDEO;
  return {
    RAM: new DataView(buffer),
    INTS: ints,
    BYTES: shortcut.ram,
    clear(address: number, size: number): void {
      if (size > SHORT_FILL || address + size > end || address & 1) clear(address, size);
      else for (let i = 0; i < size; i += 2) ints[(address + i) >> 1] = 0;
    },
  };
}

export function operationsFor(run: Run): Record<string, unknown> {
  const { io, ram, stack, image, cpu } = run;
  return {
    run,
    io,
    ram,
    stack,
    ...(cpu && { cpu, alu: cpu.alu, r8: cpu.r8, r16: cpu.r16, r32: cpu.r32 }),
    ...(cpu && { strings: new Strings(cpu, false), nearStrings: new Strings(cpu, true) }),
    calls: run.calls,
    pointers: run.pointers,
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
