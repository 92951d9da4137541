/** The memory of the VESA modes as the BIOS and the mouse driver reach it: by its offset, a bank at a time. */

import { Attr, Crtc, Ext, type Io, Memory, VgaPort } from "../../machine/io.ts";
import { pokeBytes } from "../services.ts";
import { getAttribute, getRegister, setAttributes, setCrtcPair, setRegister } from "./adapter.ts";

const { CRTC_INDEX, EXTENSION_INDEX } = VgaPort;
export const BANK_BYTES = 0x10000;
export const BANKS = 32;
/** The CRTC counts a line's length in these, and its start in half of these. */
export const LINE_UNIT = 8;

export const getBank = (io: Io): number => getRegister(io, EXTENSION_INDEX, Ext.BANK);
export const setBank = (io: Io, bank: number): void => setRegister(io, EXTENSION_INDEX, Ext.BANK, bank);

/** Moves the window to an offset, and gives its address there. */
export function windowAt(io: Io, offset: number): number {
  setBank(io, offset >> 16);
  return Memory.VIDEO + (offset & 0xffff);
}

/** Programs remember which bank they chose, so it is put back after `draw`. */
export function borrowWindow<Result>(io: Io, draw: () => Result): Result {
  const index = io.inb(EXTENSION_INDEX);
  const bank = getBank(io);
  const result = draw();
  setBank(io, bank);
  io.outb(EXTENSION_INDEX, index);
  return result;
}

const leftInBank = (offset: number): number => BANK_BYTES - (offset & 0xffff);

export function fillBanked(io: Io, to: number, count: number, byte: number): void {
  for (let done = 0; done < count; done += leftInBank(to + done))
    io.fill(windowAt(io, to + done), Math.min(count - done, leftInBank(to + done)), byte);
}

export function moveBanked(io: Io, to: number, from: number, count: number): void {
  const run = Math.min(count, leftInBank(to), leftInBank(from));
  const source = windowAt(io, from);
  if (to >> 16 === from >> 16) io.move(source + to - from, source, run);
  else {
    const bytes = Array.from({ length: run }, (_, i) => io.peek(source + i));
    pokeBytes(io, windowAt(io, to), bytes);
  }
  if (run < count) moveBanked(io, to + run, from + run, count - run);
}

/** The bytes from one line to the next, and the offset of the first pixel on show. */
export function getView(io: Io, pixelBytes: number): { pitch: number; start: number } {
  const crtc = (index: number): number => getRegister(io, CRTC_INDEX, index);
  const high = (index: number): number => getRegister(io, EXTENSION_INDEX, index);
  const index = io.inb(CRTC_INDEX);
  const pitch = ((high(Ext.OFFSET_HIGH) << 8) | crtc(Crtc.OFFSET)) * LINE_UNIT;
  const words = (high(Ext.START_HIGH) << 16) | (crtc(Crtc.START_ADDRESS) << 8) | crtc(Crtc.START_ADDRESS + 1);
  io.outb(CRTC_INDEX, index);
  return { pitch, start: words * 4 + (getAttribute(io, Attr.PEL_PANNING) >> 1) * pixelBytes };
}

export function setPitch(io: Io, bytes: number): void {
  setRegister(io, CRTC_INDEX, Crtc.OFFSET, bytes / LINE_UNIT);
  setRegister(io, EXTENSION_INDEX, Ext.OFFSET_HIGH, (bytes / LINE_UNIT) >> 8);
}

export function setStart(io: Io, offset: number, pixelBytes: number): void {
  setCrtcPair(io, Crtc.START_ADDRESS, offset >> 2);
  setRegister(io, EXTENSION_INDEX, Ext.START_HIGH, offset >> 18);
  setAttributes(io, Attr.PEL_PANNING, [((offset & 3) / pixelBytes) << 1]);
}
