/** INT 21h AH=66h: the code page in which files are named. It is kept in the drive's block, where both can see it. */

import { CodePage, DriveBlock, type Io, Memory } from "../../machine/io.ts";
import { type Functions, low } from "../services.ts";
import { DosError, fail, hasChineseNames } from "./disk.ts";

const Subfunction = { GET: 1, SET: 2 } as const;

export function codePageFunctions(io: Io): Functions {
  return {
    0x66: (regs) => {
      if (low(regs.ax) === Subfunction.GET)
        Object.assign(regs, { bx: hasChineseNames(io) ? CodePage.GBK : CodePage.US, dx: CodePage.US });
      else if (low(regs.ax) !== Subfunction.SET) fail(regs, DosError.BAD_FUNCTION);
      else if (regs.bx !== CodePage.GBK && regs.bx !== CodePage.US) fail(regs, DosError.FILE_NOT_FOUND);
      else io.poke(Memory.DRIVE_BLOCK + DriveBlock.IS_GBK, Number(regs.bx === CodePage.GBK));
    },
  };
}
