/** Functions 10h and 0Bh: the attribute palette and the DAC. */

import { Attr, type Io, linear, type Registers, VgaPort } from "../../machine/io.ts";
import { high, low, word } from "../services.ts";
import { getAttribute, setAttributes } from "./adapter.ts";
import { Bda, CGA_BLINK, Options, setFlag } from "./data-area.ts";
import { currentMode } from "./modes.ts";

const { DAC_DATA } = VgaPort;
const PALETTE_SIZE = 16;
const AttributeMode = { BLINK: 0x08, PAGES_OF_16: 0x80 } as const;
const CgaColour = { BACKGROUND: 0x1f, BRIGHT: 0x10, CYAN_MAGENTA_WHITE: 0x20 } as const;

/** Each entry as the grey of its brightness: 30% of red, 59% of green and 11% of blue. */
function summedToGrey(components: readonly number[]): number[] {
  return components.map((_, i) => {
    const [red, green, blue] = components.slice(i - (i % 3), i - (i % 3) + 3).map((value) => value & 0x3f);
    return (77 * red + 151 * green + 28 * blue + 128) >> 8;
  });
}

export function setDac(io: Io, first: number, components: readonly number[]): void {
  io.outb(VgaPort.DAC_WRITE_INDEX, low(first));
  const values = io.peek(Bda.OPTIONS) & Options.GREY ? summedToGrey(components) : components;
  for (let i = 0; i < values.length; i++) io.outb(DAC_DATA, values[i]);
}

function getDac(io: Io, first: number, count: number): number[] {
  io.outb(VgaPort.DAC_READ_INDEX, low(first));
  return Array.from({ length: count * 3 }, () => io.inb(VgaPort.DAC_DATA));
}

function setModeBit(io: Io, bit: number, on: boolean): void {
  const others = getAttribute(io, Attr.MODE_CONTROL) & ~bit;
  setAttributes(io, Attr.MODE_CONTROL, [on ? others | bit : others]);
}

/** How far Colour Select is shifted from a page number: the DAC is 16 pages of 16 colours, or 4 of 64. */
function pageShift(io: Io): number {
  return getAttribute(io, Attr.MODE_CONTROL) & AttributeMode.PAGES_OF_16 ? 0 : 2;
}

export function paletteService(io: Io, regs: Registers): void {
  const bh = high(regs.bx);
  const bl = low(regs.bx);
  const tableByte = (i: number): number => linear(regs.es, (regs.dx + i) & 0xffff);
  const readTable = (length: number): number[] => Array.from({ length }, (_, i) => io.peek(tableByte(i)));
  const writeTable = (bytes: number[]): void => {
    for (const [i, byte] of bytes.entries()) io.poke(tableByte(i), byte);
  };

  switch (low(regs.ax)) {
    case 0x00:
      if (bl <= Attr.COLOUR_SELECT) setAttributes(io, bl, [bh]);
      break;
    case 0x01:
      setAttributes(io, Attr.OVERSCAN, [bh]);
      break;
    case 0x02:
      setAttributes(io, 0, readTable(PALETTE_SIZE));
      setAttributes(io, Attr.OVERSCAN, [io.peek(tableByte(PALETTE_SIZE))]);
      break;
    case 0x03:
      setModeBit(io, AttributeMode.BLINK, (bl & 1) !== 0);
      setFlag(io, Bda.CGA_MODE, CGA_BLINK, (bl & 1) !== 0);
      break;
    case 0x07:
      if (bl <= Attr.COLOUR_SELECT) regs.bx = word(getAttribute(io, bl), bl);
      break;
    case 0x08:
      regs.bx = word(getAttribute(io, Attr.OVERSCAN), bl);
      break;
    case 0x09:
      writeTable([...Array(PALETTE_SIZE).keys(), Attr.OVERSCAN].map((index) => getAttribute(io, index)));
      break;
    case 0x10:
      setDac(io, bl, [high(regs.dx), high(regs.cx), low(regs.cx)]);
      break;
    case 0x12:
      setDac(io, bl, readTable(regs.cx * 3));
      break;
    case 0x13:
      if (bl === 0) setModeBit(io, AttributeMode.PAGES_OF_16, (bh & 1) !== 0);
      else setAttributes(io, Attr.COLOUR_SELECT, [bh << pageShift(io)]);
      break;
    case 0x15: {
      const [red, green, blue] = getDac(io, bl, 1);
      regs.dx = word(red, regs.dx);
      regs.cx = word(green, blue);
      break;
    }
    case 0x17:
      writeTable(getDac(io, bl, regs.cx));
      break;
    case 0x18:
      io.outb(VgaPort.DAC_MASK, bl);
      break;
    case 0x19:
      regs.bx = word(bh, io.inb(VgaPort.DAC_MASK));
      break;
    case 0x1a: {
      const shift = pageShift(io);
      regs.bx = word(getAttribute(io, Attr.COLOUR_SELECT) >> shift, shift === 0 ? 1 : 0);
      break;
    }
    case 0x1b:
      setDac(io, bl, summedToGrey(getDac(io, bl, Math.min(regs.cx, 256))));
      break;
  }
}

/** Function 0Bh, the CGA's colour register. BH=0 sets the border and background, BH=1 picks a palette. */
export function cgaPalette(io: Io, regs: Registers): void {
  const mode = currentMode(io);
  const bl = low(regs.bx);
  if (high(regs.bx) === 0) {
    io.poke(Bda.CGA_COLOUR, (io.peek(Bda.CGA_COLOUR) & ~CgaColour.BACKGROUND) | (bl & CgaColour.BACKGROUND));
    const intensity = mode.lines === 200 ? 0x10 : 0x38;
    const colour = (bl & 7) | (bl & 8 ? intensity : 0);
    setAttributes(io, Attr.OVERSCAN, [colour]);
    if (mode.memory !== "text") setAttributes(io, 0, [colour]);
  } else setFlag(io, Bda.CGA_COLOUR, CgaColour.CYAN_MAGENTA_WHITE, (bl & 1) !== 0);

  if (mode.colourCount !== 4) return;
  const register = io.peek(Bda.CGA_COLOUR);
  const added = (register & CgaColour.BRIGHT) | (register & CgaColour.CYAN_MAGENTA_WHITE ? 1 : 0);
  setAttributes(io, 1, [2 | added, 4 | added, 6 | added]);
}
