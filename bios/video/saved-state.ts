/** VESA's function 04h: the registers, the BIOS's data and the DAC, in a program's buffer. */

import { Crtc, type Io, linear, type Registers, VgaPort } from "../../machine/io.ts";
import { low } from "../services.ts";
import { getAttribute, getRegister, MONO_CRTC, setAttributes, setRegister } from "./adapter.ts";
import { Bda } from "./data-area.ts";
import { FontVector } from "./rom.ts";

const Action = { SIZE: 0, SAVE: 1, RESTORE: 2 } as const;
/** The bits of CX. */
const Wanted = { VGA: 1, BIOS_DATA: 2, DAC: 4, EXTENSION: 8 } as const;
const BLOCK_BYTES = 64;

type Part = [
  wanted: number,
  size: number,
  get: (i: number) => number,
  set: (i: number, byte: number) => void,
];

/** In the order in which they must be put back. */
function parts(io: Io): Part[] {
  const crtc = (): number => (io.inb(VgaPort.MISC_OUTPUT_READ) & 1 ? VgaPort.CRTC_INDEX : MONO_CRTC);
  const indexed = (wanted: number, size: number, port: () => number): Part => [
    wanted,
    size,
    (i) => getRegister(io, port(), i),
    (i, byte) => setRegister(io, port(), i, byte),
  ];
  const memory = (start: number, end: number): Part => [
    Wanted.BIOS_DATA,
    end - start,
    (i) => io.peek(start + i),
    (i, byte) => io.poke(start + i, byte),
  ];
  const setClock = (_: number, byte: number): void => {
    io.outb(VgaPort.MISC_OUTPUT, byte);
    // Lifts the write protection of the CRTC's first registers.
    setRegister(io, crtc(), Crtc.VERTICAL_RETRACE_END, 0);
  };
  const getColour = (i: number): number => {
    if (i === 0) io.outb(VgaPort.DAC_READ_INDEX, 0);
    return io.inb(VgaPort.DAC_DATA);
  };
  const setColour = (i: number, byte: number): void => {
    if (i === 0) io.outb(VgaPort.DAC_WRITE_INDEX, 0);
    io.outb(VgaPort.DAC_DATA, byte);
  };
  return [
    memory(Bda.MODE, Bda.CGA_COLOUR + 1),
    memory(Bda.LAST_ROW, Bda.DISPLAY_CODE + 1),
    memory(FontVector.GRAPHICS * 4, FontVector.GRAPHICS * 4 + 4),
    [Wanted.VGA, 1, () => io.inb(VgaPort.MISC_OUTPUT_READ), setClock],
    indexed(Wanted.VGA, 5, () => VgaPort.SEQUENCER_INDEX),
    indexed(Wanted.VGA, 25, crtc),
    indexed(Wanted.VGA, 9, () => VgaPort.GRAPHICS_INDEX),
    [Wanted.VGA, 21, (i) => getAttribute(io, i), (i, byte) => setAttributes(io, i, [byte])],
    // Writing Miscellaneous Output clears these, so they go with the VGA's too.
    indexed(Wanted.VGA | Wanted.EXTENSION, 4, () => VgaPort.EXTENSION_INDEX),
    [Wanted.DAC, 1, () => io.inb(VgaPort.DAC_MASK), (_, byte) => io.outb(VgaPort.DAC_MASK, byte)],
    [Wanted.DAC, 768, getColour, setColour],
  ];
}

/** Each part has its own place in the buffer, so a program may restore less than it saved. */
export function saveOrRestore(io: Io, regs: Registers): boolean {
  const action = low(regs.dx);
  let at = 0;
  for (const [wanted, size, get, set] of parts(io)) {
    for (let i = 0; i < size && regs.cx & wanted; i++) {
      const address = linear(regs.es, regs.bx + at + i);
      if (action === Action.SAVE) io.poke(address, get(i));
      else if (action === Action.RESTORE) set(i, io.peek(address));
    }
    at += size;
  }
  if (action === Action.SIZE) regs.bx = Math.ceil(at / BLOCK_BYTES);
  return action <= Action.RESTORE;
}
