/** INT 21h's settings, which are kept and given back but steer nothing. */

import { type Functions, low, setAl } from "../services.ts";
import { PSP_SEGMENT } from "./disk.ts";

const Subfunction = { GET: 0, SET: 1, BOOT_DRIVE: 5 } as const;
const DRIVE_C = 3;

export function settingFunctions(lastError: () => number): Functions {
  let checksBreak = 0;
  let verifies = 0;
  let switchCharacter = "/".charCodeAt(0);
  const withDl = (dx: number, value: number): number => (dx & 0xff00) | value;
  const getPsp: Functions[number] = (regs) => {
    regs.bx = PSP_SEGMENT;
  };
  return {
    0x2e: ({ ax }) => {
      verifies = ax & 1;
    },
    0x33: (regs) => {
      if (low(regs.ax) === Subfunction.GET) regs.dx = withDl(regs.dx, checksBreak);
      else if (low(regs.ax) === Subfunction.SET) checksBreak = regs.dx & 1;
      else if (low(regs.ax) === Subfunction.BOOT_DRIVE) regs.dx = withDl(regs.dx, DRIVE_C);
      else setAl(regs, 0xff);
    },
    0x37: (regs) => {
      if (low(regs.ax) === Subfunction.SET) switchCharacter = low(regs.dx);
      regs.dx = withDl(regs.dx, switchCharacter);
      setAl(regs, 0);
    },
    0x51: getPsp,
    0x54: (regs) => setAl(regs, verifies),
    // The last error, without a class, an action or a place.
    0x59: (regs) => {
      Object.assign(regs, { ax: lastError(), bx: 0, cx: 0 });
    },
    0x62: getPsp,
  };
}
