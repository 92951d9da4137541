/** The fixed places in a compiled program's memory. */

import { Memory } from "../../machine/io.ts";

/** The high words of the 32-bit registers, for the debugger. */
export const HIGH_WORDS = Memory.PROGRAM + 0x10;
export const REGISTERS = Memory.PROGRAM + 0x20;
/** The strings that the library hands out, such as error messages. */
export const CONSTANTS_START = Memory.PROGRAM + 0x40;
export const CONSTANTS_END = Memory.PROGRAM + 0x1000;
