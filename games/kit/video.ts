/** Mode 12h's planes, for drawing that graphics.h has no call for. */
import { Gc, type Io, Memory, Seq, VgaPort } from "../../machine/io.ts";

export const SCREEN_WIDTH = 640;
export const SCREEN_HEIGHT = 480;
export const BYTES_PER_ROW = SCREEN_WIDTH / 8;
/** The first of the 27,136 bytes of each plane that the screen does not show. */
export const OFF_SCREEN = Memory.VIDEO + SCREEN_HEIGHT * BYTES_PER_ROW;

const PLANES = 4;
const ALL_PLANES = 0x0f;

/** With `MASKED`, the byte written says which of eight pixels take the colour in Set/Reset. */
export const WriteMode = { DATA: 0, LATCHES: 1, MASKED: 3 } as const;

/** Sets a register of the Graphics Controller. Whoever changes Data Rotate or Mode puts it back to 0. */
export function setRegister(io: Io, register: number, value: number): void {
  io.outw(VgaPort.GRAPHICS_INDEX, (value << 8) | register);
}

/** The address of the byte that holds a pixel. */
export function addressOf(x: number, y: number): number {
  return Memory.VIDEO + y * BYTES_PER_ROW + (x >> 3);
}

/** Calls `write` once for each plane, with only that plane open to writes. */
export function forEachPlane(io: Io, write: (plane: number) => void): void {
  for (let plane = 0; plane < PLANES; plane++) {
    io.outw(VgaPort.SEQUENCER_INDEX, (0x100 << plane) | Seq.MAP_MASK);
    write(plane);
  }
  io.outw(VgaPort.SEQUENCER_INDEX, (ALL_PLANES << 8) | Seq.MAP_MASK);
}

/**
 * Copies `rows` of so many `bytes` through the latches, so each byte is eight pixels of all four planes.
 * The rows are `BYTES_PER_ROW` apart, unless the source has a pitch of its own.
 */
export function latchCopy(
  io: Io,
  to: number,
  from: number,
  bytes: number,
  rows: number,
  fromPitch: number = BYTES_PER_ROW,
): void {
  setRegister(io, Gc.MODE, WriteMode.LATCHES);
  for (let row = 0; row < rows; row++) io.move(to + row * BYTES_PER_ROW, from + row * fromPitch, bytes);
  setRegister(io, Gc.MODE, WriteMode.DATA);
}
