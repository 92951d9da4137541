/** A program's own interrupt calls, watched for a video mode that it asks for and does not get. */

import type { Registers, Task } from "../../machine/io.ts";
import { VideoData } from "../../turboc/console/video.ts";
import { dos } from "../../turboc/dos.ts";
import { Interrupt } from "../../turboc/services.ts";
import type { Runtime } from "../runtime/native.ts";

const SET_MODE = 0x00;
/** Bit 7 of a mode, and bits 14 and 15 of a VESA mode, are options. */
const ModeNumber = { BIOS: 0x7f, VESA: 0x3fff } as const;
const LINEAR_FRAME_BUFFER = 0x4000;
const Vesa = { FUNCTIONS: 0x4f, SET_MODE: 0x4f02 } as const;
/** AL is 4Fh if the function exists, and AH is 0 if it worked. */
const VESA_OK = 0x004f;

function checkVideoCall(c: Runtime, ax: number, bx: number, answer: number): void {
  if (ax >> 8 === SET_MODE) {
    const mode = ax & ModeNumber.BIOS;
    if (c.io.peek(VideoData.MODE) !== mode) c.report("note", "missing-video-mode", mode);
  } else if (ax >> 8 === Vesa.FUNCTIONS && (answer & 0xff) !== VESA_OK) {
    c.report("note", "missing-vesa", ax);
  } else if (ax === Vesa.SET_MODE && answer !== VESA_OK) {
    if (bx & LINEAR_FRAME_BUFFER) c.report("note", "missing-vesa-linear");
    else c.report("note", "missing-vesa-mode", bx & ModeNumber.VESA);
  }
}

export function* callInterrupt(c: Runtime, vector: number, regs: Partial<Registers>): Task<Registers> {
  const { ax = 0, bx = 0 } = regs;
  const out = yield* dos(c.io).int86(vector, regs);
  if (vector === Interrupt.VIDEO) checkVideoCall(c, ax & 0xffff, bx, out.ax);
  return out;
}
