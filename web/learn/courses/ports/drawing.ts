/** What the checks of this course ask about the way in which a program draws. */

import { isVideoMemory } from "../../../../tools/debug/index.ts";
import type { Log } from "../../format/log.ts";
import type { Box, Trial } from "../../format/trial.ts";

const VIDEO = 0xa0000;
/** In mode 0Dh. */
export const ROW_BYTES = 40;
export const WHOLE_SCREEN: Box = [0, 0, 319, 199];
const BIOS_WRITE_PIXEL = 0x0c;

/** A write of one byte to video memory, and how the card stood. */
export interface Write {
  offset: number;
  mode: number;
  bitMask: number;
  enableSetReset: number;
  /** The offset from which the latches were loaded. */
  latched: number;
}

/** The program's own writes, without those of the BIOS as it sets the mode. */
export function writesOf(log: Log): Write[] {
  const card = { mode: 0, bitMask: 0xff, enableSetReset: 0, latched: -1 };
  const writes: Write[] = [];
  for (const { kind, name, address, value, count, within } of log.accesses) {
    if (kind === "out") {
      if (name === "Graphics Mode") card.mode = value & 3;
      if (name === "Bit Mask") card.bitMask = value;
      if (name === "Enable Set/Reset") card.enableSetReset = value;
    } else if (isVideoMemory(address) && !within.includes("INT 10h")) {
      if (kind === "read") card.latched = address - VIDEO;
      else
        for (let n = 0; n < count; n++) {
          // A block that is copied is read and written a byte at a time.
          const latched = card.latched + (value < 0 ? n : 0);
          writes.push({ ...card, offset: address - VIDEO + n, latched });
        }
    }
  }
  return writes;
}

/** Whether graphics.h or the BIOS was asked to draw. */
export function usesLibrary({ calls }: Log): boolean {
  return calls.some(
    ({ name, args }) =>
      name === "initgraph" || (name === "INT 10h" && Number(args[0]) >> 8 === BIOS_WRITE_PIXEL),
  );
}

export type Point = [x: number, y: number];

/** The pixels of a box that do not have the colour that is wanted. */
export function wrongPixels(pc: Trial, box: Box, wanted: (x: number, y: number) => number): Point[] {
  const { indices, width } = pc.screen();
  const [left, top, right, bottom] = box;
  const wrong: Point[] = [];
  for (let y = top; y <= bottom; y++)
    for (let x = left; x <= right; x++) if (indices[y * width + x] !== wanted(x, y)) wrong.push([x, y]);
  return wrong;
}

export const offsetOf = ([x, y]: Point): number => y * ROW_BYTES + (x >> 3);
