/** INT 11h, 12h, 13h and 15h: what the machine has, and the microsecond wait. */

import { Cmos, type Io, type Registers, type Switches, type Task, ticksFromMs } from "../machine/io.ts";
import { writeCmos } from "./clock.ts";
import { Data } from "./data-area.ts";
import { byAh, type Functions, high, hook, low, setAh, Vector } from "./services.ts";

/** A coprocessor, and an 80-column colour display. */
const EQUIPMENT = 0x0022;
/** The same in the CMOS, where a display that has a BIOS of its own is 0. */
const CMOS_EQUIPMENT = 0x02;
const MEMORY_KB = 640;
const Failure = { BAD_DISK_COMMAND: 0x01, UNSUPPORTED: 0x86 } as const;

function fail(regs: Registers, code: number): void {
  setAh(regs, code);
  regs.cf = true;
}

function writeSetUp(io: Io): void {
  const sum = CMOS_EQUIPMENT + low(MEMORY_KB) + high(MEMORY_KB);
  writeCmos(io, Cmos.EQUIPMENT, CMOS_EQUIPMENT);
  writeCmos(io, Cmos.MEMORY_KB, low(MEMORY_KB));
  writeCmos(io, Cmos.MEMORY_KB + 1, high(MEMORY_KB));
  writeCmos(io, Cmos.CHECKSUM, high(sum));
  writeCmos(io, Cmos.CHECKSUM + 1, low(sum));
}

export function installSystem(io: Io, has: Switches): void {
  if (has.postLeavesSettings) writeSetUp(io);
  io.pokew(Data.EQUIPMENT, EQUIPMENT);
  io.pokew(Data.MEMORY_KB, MEMORY_KB);
  hook(io, Vector.EQUIPMENT, (regs) => {
    regs.ax = io.peekw(Data.EQUIPMENT);
  });
  hook(io, Vector.MEMORY_SIZE, (regs) => {
    regs.ax = io.peekw(Data.MEMORY_KB);
  });
  hook(io, Vector.DISK, (regs) => fail(regs, Failure.BAD_DISK_COMMAND));

  const functions: Functions = {
    // The keyboard intercept: carry set lets the key through.
    0x4f: (regs) => {
      regs.cf = true;
    },
    // SysReq has gone down or up. It is there to be hooked.
    0x85: (regs) => {
      setAh(regs, has.atKeyboardBios ? 0 : Failure.UNSUPPORTED);
      regs.cf = !has.atKeyboardBios;
    },
    // Wait CX:DX microseconds.
    *0x86(regs: Registers): Task {
      const ticks = ticksFromMs((regs.cx * 0x10000 + regs.dx) / 1000);
      if (ticks > 0) yield ticks;
      regs.cf = false;
    },
    // The size of extended memory.
    0x88: (regs) => {
      regs.ax = 0;
      regs.cf = false;
    },
  };
  hook(
    io,
    Vector.SYSTEM,
    byAh(functions, (regs) => fail(regs, Failure.UNSUPPORTED)),
  );
}
