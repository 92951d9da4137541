/** INT 21h's memory blocks. Each has a paragraph before it, where DOS would keep its record. */

import { arenaOf, type Io, type Registers } from "../../machine/io.ts";
import type { Functions } from "../services.ts";
import { DosError, fail, PSP_SEGMENT } from "./disk.ts";

export function memoryFunctions(io: Io): Functions {
  const arena = arenaOf(io);
  /** The paragraphs of each block, by segment. */
  const blocks = new Map<number, number>();

  function refuse(regs: Registers, most: number): void {
    fail(regs, DosError.NOT_ENOUGH_MEMORY);
    regs.bx = most;
  }

  return {
    0x48: (regs) => {
      const record = arena.take(regs.bx + 1);
      if (record === undefined)
        return refuse(regs, Math.max(0, ...arena.gaps.map((gap) => gap.paragraphs - 1)));
      regs.ax = record + 1;
      blocks.set(regs.ax, regs.bx);
    },
    0x49: (regs) => {
      const paragraphs = blocks.get(regs.es);
      if (paragraphs === undefined) return fail(regs, DosError.BAD_BLOCK);
      blocks.delete(regs.es);
      arena.giveBack(regs.es - 1, paragraphs + 1);
    },
    0x4a: (regs) => {
      const { es: segment, bx: wanted } = regs;
      // A program shrinks its own block to leave memory free, and here that is free already.
      if (segment === PSP_SEGMENT) return;
      const held = blocks.get(segment);
      if (held === undefined) return fail(regs, DosError.BAD_BLOCK);
      const room = arena.gaps.find((gap) => gap.segment === segment + held)?.paragraphs ?? 0;
      if (wanted > held + room) return refuse(regs, held + room);
      if (wanted > held) arena.take(wanted - held, segment + held);
      if (wanted < held) arena.giveBack(segment + wanted, held - wanted);
      blocks.set(segment, wanted);
    },
  };
}
