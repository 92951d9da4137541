/** The resident part of DOS: INT 21h as far as Turbo C's library needs it. */

import { getVector, type Io, type Registers, type Switches, setVector } from "../../machine/io.ts";
import { byAh, type Functions, high, hook, low, setAl, Vector } from "../services.ts";
import { calendarFunctions } from "./calendar.ts";
import { codePageFunctions } from "./code-page.ts";
import { Console, consoleFunctions } from "./console.ts";
import { directoryFunctions, folderFunctions } from "./directory.ts";
import { DosError, fail } from "./disk.ts";
import { handleFunctions } from "./handles.ts";
import { memoryFunctions } from "./memory.ts";
import { searchFunctions } from "./search.ts";
import { settingFunctions } from "./settings.ts";
import { Volume } from "./volume.ts";

/** 5.00, with the major number in AL. */
const VERSION = 0x0005;
/** From here on, functions report failure in the carry flag. */
const FIRST_WITH_CARRY = 0x38;
const LAST_FUNCTION = 0x6c;

/** For a function that real DOS lacks too, AL is cleared. One that only we lack fails, so as not to seem to work. */
function unknown(regs: Registers): void {
  const number = high(regs.ax);
  if (number >= FIRST_WITH_CARRY && number <= LAST_FUNCTION) fail(regs, DosError.BAD_FUNCTION);
  else setAl(regs, 0);
}

export function installDos(io: Io, has: Switches): void {
  const volume = new Volume(io, has.folders);
  let lastError = 0;
  const con = new Console(io, has);
  const functions: Functions = {
    ...(has.chineseNames && codePageFunctions(io)),
    ...consoleFunctions(io, con),
    ...calendarFunctions(io, has),
    ...handleFunctions(io, con, volume, has),
    ...directoryFunctions(io, volume, has),
    ...searchFunctions(io, volume, has),
    ...(has.folders && folderFunctions(io, volume)),
    0x00: () => io.exit(0),
    0x25: ({ ax, ds, dx }) => setVector(io, low(ax), ds * 0x10000 + dx),
    0x30: (regs) => {
      Object.assign(regs, { ax: VERSION, bx: 0, cx: 0 });
    },
    0x35: (regs) => {
      const pointer = getVector(io, low(regs.ax));
      regs.es = pointer >>> 16;
      regs.bx = pointer & 0xffff;
    },
    // Without `fullDos`, the program has all the memory already.
    0x48: (regs) => {
      fail(regs, DosError.NOT_ENOUGH_MEMORY);
      regs.bx = 0;
    },
    0x4c: ({ ax }) => io.exit(low(ax)),
    ...(has.fullDos && { ...memoryFunctions(io), ...settingFunctions(() => lastError) }),
  };
  const dispatch = byAh(functions, unknown);
  hook(io, Vector.DOS, (regs) => {
    const hasCarry = high(regs.ax) >= FIRST_WITH_CARRY;
    if (hasCarry) regs.cf = false;
    const task = dispatch(regs);
    if (hasCarry && regs.cf) lastError = regs.ax;
    return task;
  });
  hook(io, Vector.TERMINATE, () => io.exit(0));
}
