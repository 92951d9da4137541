/** The VGA's ports, as the BIOS drives them. */

import { AttributeIndex, type Io, VgaPort } from "../../machine/io.ts";
import { Bda } from "./data-area.ts";

/** Where the CRTC answers in the monochrome modes. */
export const MONO_CRTC = 0x3b4;
/** Memory Mode with neither odd/even nor chain-4: an address is an offset in the planes. */
export const PLANAR_MEMORY = 0x06;
const STATUS_AFTER_CRTC = 6;

export function crtcPort(io: Io): number {
  return io.peekw(Bda.CRTC_PORT) === MONO_CRTC ? MONO_CRTC : VgaPort.CRTC_INDEX;
}

export function setRegister(io: Io, port: number, index: number, value: number): void {
  io.outw(port, ((value & 0xff) << 8) | index);
}

export function getRegister(io: Io, port: number, index: number): number {
  io.outb(port, index);
  return io.inb(port + 1);
}

/** Two neighbouring CRTC registers, the high byte first. */
export function setCrtcPair(io: Io, index: number, word: number): void {
  const port = crtcPort(io);
  setRegister(io, port, index, word >> 8);
  setRegister(io, port, index + 1, word);
}

function resetFlipFlop(io: Io): void {
  io.inb(crtcPort(io) + STATUS_AFTER_CRTC);
}

/** Gives the palette back to the display, and leaves the port expecting an index. */
function showPicture(io: Io): void {
  io.outb(VgaPort.ATTRIBUTE, AttributeIndex.PALETTE_SOURCE);
  resetFlipFlop(io);
}

/** Sets attribute registers from `first` on. */
export function setAttributes(io: Io, first: number, values: readonly number[]): void {
  resetFlipFlop(io);
  for (let i = 0; i < values.length; i++) {
    io.outb(VgaPort.ATTRIBUTE, first + i);
    io.outb(VgaPort.ATTRIBUTE, values[i] & 0xff);
  }
  showPicture(io);
}

export function getAttribute(io: Io, index: number): number {
  resetFlipFlop(io);
  io.outb(VgaPort.ATTRIBUTE, index);
  const value = io.inb(VgaPort.ATTRIBUTE_READ);
  resetFlipFlop(io);
  showPicture(io);
  return value;
}
