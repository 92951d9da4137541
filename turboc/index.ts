/** Turbo C's library, a function for each header. Each takes the machine and returns the header's functions. */

export { bios } from "./bios.ts";
export type { DosDate, DosTime } from "./calendar.ts";
export { _NOCURSOR, _NORMALCURSOR, _SOLIDCURSOR, BLINK, conio, type TextInfo } from "./conio.ts";
export { BW40, BW80, C40, C80, C4350, LASTMODE, MONO } from "./console/text-window.ts";
export { type Country, dos, type Regs } from "./dos.ts";
export { EOF } from "./format/scan.ts";
export * from "./graphics/index.ts";
export { SEEK_CUR, SEEK_END, SEEK_SET } from "./handles.ts";
export { type FILE, stdio } from "./stdio.ts";
export { RAND_MAX, stdlib } from "./stdlib.ts";
export type { Text } from "./text.ts";
