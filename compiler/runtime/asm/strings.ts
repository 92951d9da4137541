/** The string instructions, alone and after `rep`. */

import { Memory } from "../../../machine/io.ts";
import { SEGMENT_SIZE } from "../../tree/types.ts";
import { Flag } from "./alu.ts";
import { CLOCK, type Cpu, Word } from "./cpu.ts";

/** A 486's clocks for each element after `rep`. */
const REPEATED_CLOCKS = { movs: 3, stos: 4, lods: 4, cmps: 7, scas: 5, ins: 8, outs: 5 } as const;
type Name = keyof typeof REPEATED_CLOCKS;

/** In each method, `segment` is the source's. */
export class Strings {
  private readonly cpu: Cpu;
  private readonly isSmallModel: boolean;

  constructor(cpu: Cpu, isSmallModel: boolean) {
    this.cpu = cpu;
    this.isSmallModel = isSmallModel;
  }

  private address(segment: number, offset: number): number {
    return this.isSmallModel ? this.cpu.near(segment, offset) : segment * 16 + offset;
  }

  /** The address that SI or DI gives, which is then stepped. */
  private next(segment: number, index: number, size: number): number {
    const { r16, alu } = this.cpu;
    const address = this.address(segment, r16[index]);
    r16[index] += alu.flags & Flag.DIRECTION ? -size : size;
    return address;
  }

  private source(size: number, segment: number): number {
    return this.cpu.read(this.next(segment, Word.SI, size), size);
  }

  private destination(size: number): number {
    return this.next(this.cpu.r16[Word.ES], Word.DI, size);
  }

  private accumulator(size: number): number {
    const { r8, r16, r32 } = this.cpu;
    return size === 1 ? r8[0] : size === 2 ? r16[0] : r32[0];
  }

  movs(size: number, segment: number): void {
    this.cpu.write(this.destination(size), size, this.source(size, segment));
  }

  stos(size: number): void {
    this.cpu.write(this.destination(size), size, this.accumulator(size));
  }

  lods(size: number, segment: number): void {
    const { r8, r16, r32 } = this.cpu;
    const value = this.source(size, segment);
    if (size === 1) r8[0] = value;
    else if (size === 2) r16[0] = value;
    else r32[0] = value;
  }

  cmps(size: number, segment: number): void {
    this.cpu.alu.sub(this.source(size, segment), this.cpu.read(this.destination(size), size), size * 8);
  }

  scas(size: number): void {
    this.cpu.alu.sub(this.accumulator(size), this.cpu.read(this.destination(size), size), size * 8);
  }

  ins(size: number): void {
    this.cpu.write(this.destination(size), size, this.cpu.input(this.cpu.r16[Word.DX], size));
  }

  outs(size: number, segment: number): void {
    this.cpu.output(this.cpu.r16[Word.DX], size, this.source(size, segment));
  }

  /** A comparison goes on only while the zero flag is as `whileZero` says. */
  repeat(name: Name, size: number, segment: number, whileZero: boolean): void {
    const { r16, alu, run } = this.cpu;
    const count = r16[Word.CX];
    const compares = name === "cmps" || name === "scas";
    if (this.asBlock(name, size, segment)) r16[Word.CX] = 0;
    while (r16[Word.CX] > 0) {
      this[name](size, segment);
      r16[Word.CX]--;
      if (compares && ((alu.flags & Flag.ZERO) !== 0) !== whileZero) break;
    }
    run.owed += (count - r16[Word.CX]) * REPEATED_CLOCKS[name] * CLOCK;
  }

  /** Where SI or DI points, if the bytes from there lie in one run of addresses. */
  private start(segment: number, index: number, bytes: number): number | undefined {
    const offset = this.cpu.r16[index];
    const start = this.address(segment, offset);
    const isWhole =
      offset + bytes <= SEGMENT_SIZE && this.address(segment, offset + bytes - 1) === start + bytes - 1;
    return isWhole ? start : undefined;
  }

  /** Does it with one `fill` or `move`, if going a byte at a time and upwards gives the same. */
  private asBlock(name: Name, size: number, segment: number): boolean {
    const { cpu } = this;
    const { r8, r16, alu } = cpu;
    const bytes = r16[Word.CX] * size;
    const to = this.start(r16[Word.ES], Word.DI, bytes);
    if (to === undefined || alu.flags & Flag.DIRECTION) return false;
    if (name === "stos" && this.accumulator(size) === (r8[0] * (256 ** size - 1)) / 255)
      cpu.io.fill(to, bytes, r8[0]);
    else {
      const from = name === "movs" ? this.start(segment, Word.SI, bytes) : undefined;
      if (from === undefined) return false;
      // A word is read whole before it is written, which shows in a close overlap and in the VGA's latches.
      const differs =
        (to > from && to < from + size) || (size > 1 && Math.min(to, from) + bytes > Memory.VIDEO);
      if (differs) return false;
      cpu.io.move(to, from, bytes);
      r16[Word.SI] += bytes;
    }
    r16[Word.DI] += bytes;
    return true;
  }
}
