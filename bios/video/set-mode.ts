/** Functions 00h and 0Fh. */

import { Crtc, Ext, type Io, Memory, type Registers, Seq, setVector, VgaPort } from "../../machine/io.ts";
import { word } from "../services.ts";
import { crtcPort, MONO_CRTC, PLANAR_MEMORY, setAttributes, setRegister } from "./adapter.ts";
import { BANK_BYTES, BANKS, fillBanked, setBank, setPitch } from "./banks.ts";
import { Bda, Control, Options, PAGES, setFlag } from "./data-area.ts";
import { loadRomFont } from "./fonts.ts";
import { findMode, isMonochrome, type Mode, pixelBytes } from "./modes.ts";
import { setDac } from "./palette.ts";
import { FontVector, ROM_FONT, romPointer } from "./rom.ts";

const SYNCHRONOUS_RESET = 0x01;
const TEXT_TABLE_SIZE = 512 * 2;
/** What the CGA's BIOS wrote to 3D8h for modes 00h to 07h. */
const CGA_MODE_BYTES = [0x2c, 0x28, 0x2d, 0x29, 0x2a, 0x2e, 0x1e, 0x29];

function describeMode(io: Io, number: number, mode: Mode): void {
  io.poke(Bda.MODE, number);
  io.pokew(Bda.COLUMNS, mode.columns);
  io.pokew(Bda.PAGE_SIZE, mode.pageSize);
  io.pokew(Bda.PAGE_START, 0);
  io.fill(Bda.CURSORS, PAGES * 2, 0);
  io.pokew(Bda.CURSOR_SHAPE, mode.memory === "text" ? 0x0607 : 0);
  io.poke(Bda.ACTIVE_PAGE, 0);
  io.pokew(Bda.CRTC_PORT, isMonochrome(mode) ? MONO_CRTC : VgaPort.CRTC_INDEX);
  if (number < CGA_MODE_BYTES.length) {
    io.poke(Bda.CGA_MODE, CGA_MODE_BYTES[number]);
    io.poke(Bda.CGA_COLOUR, number === 6 ? 0x3f : 0x30);
  }
  io.poke(Bda.LAST_ROW, Math.floor(mode.lines / mode.font) - 1);
  io.pokew(Bda.CHARACTER_HEIGHT, mode.font);
  setFlag(io, Bda.CONTROL, Control.MONO, isMonochrome(mode));
  setVector(io, FontVector.GRAPHICS, romPointer(ROM_FONT[mode.memory === "text" ? 8 : mode.font]));
}

function load(io: Io, port: number, values: number[]): void {
  for (let index = 0; index < values.length; index++) setRegister(io, port, index, values[index]);
}

function fillPlanes(io: Io, mode: Mode, planes: number, byte: number): void {
  setRegister(io, VgaPort.SEQUENCER_INDEX, Seq.MAP_MASK, planes);
  io.fill(mode.base, mode.base === Memory.VIDEO ? 0x10000 : 0x8000, byte);
}

function loadRegisters(io: Io, mode: Mode): void {
  io.outb(VgaPort.SUBSYSTEM_ENABLE, 1);
  // The sequencer is held in reset while its clock changes.
  setRegister(io, VgaPort.SEQUENCER_INDEX, Seq.RESET, SYNCHRONOUS_RESET);
  io.outb(VgaPort.MISC_OUTPUT, mode.miscOutput);
  load(io, VgaPort.SEQUENCER_INDEX, mode.sequencer);
  // Lifts the write protection of registers 0 to 7. The mode's own value puts it back.
  setRegister(io, crtcPort(io), Crtc.VERTICAL_RETRACE_END, 0);
  load(io, crtcPort(io), mode.crtc);
  load(io, VgaPort.GRAPHICS_INDEX, mode.graphics);
  setAttributes(io, 0, mode.attribute);
  if (mode.extendedMode) {
    setRegister(io, VgaPort.EXTENSION_INDEX, Ext.MODE, mode.extendedMode);
    setPitch(io, mode.columns * 8 * pixelBytes(mode));
  }
}

function clearMemory(io: Io, mode: Mode): void {
  if (mode.memory === "text") {
    fillPlanes(io, mode, 0b0001, 0x20);
    fillPlanes(io, mode, 0b0010, 0x07);
  } else if (mode.memory === "banked") {
    fillBanked(io, 0, BANKS * BANK_BYTES, 0);
    setBank(io, 0);
  } else {
    // With chain-4 on, three offsets in four would be out of reach.
    if (mode.memory === "packed") setRegister(io, VgaPort.SEQUENCER_INDEX, Seq.MEMORY_MODE, PLANAR_MEMORY);
    fillPlanes(io, mode, mode.sequencer[Seq.MAP_MASK], 0);
  }
  for (const index of [Seq.MAP_MASK, Seq.MEMORY_MODE])
    setRegister(io, VgaPort.SEQUENCER_INDEX, index, mode.sequencer[index]);
}

/** Bit 7 of `request` keeps what is in video memory. A mode that the VGA lacks changes nothing. */
export function setMode(io: Io, request: number): void {
  const number = request & ~Control.KEEP_MEMORY;
  const mode = findMode(io, number);
  if (mode === undefined) return;
  const keepMemory = (request & Control.KEEP_MEMORY) !== 0;
  setFlag(io, Bda.CONTROL, Control.KEEP_MEMORY, keepMemory);
  describeMode(io, number, mode);
  loadRegisters(io, mode);
  if (!(io.peek(Bda.OPTIONS) & Options.KEEP_COLOURS)) {
    io.outb(VgaPort.DAC_MASK, 0xff);
    setDac(io, 0, mode.colours);
  }
  if (!keepMemory) clearMemory(io, mode);
  if (mode.memory === "text") loadRomFont(io, mode.font, 0);
  io.fill(Memory.TEXT_TABLE, TEXT_TABLE_SIZE, 0);
}

export function getMode(io: Io, regs: Registers): void {
  regs.ax = word(io.peek(Bda.COLUMNS), io.peek(Bda.MODE) | (io.peek(Bda.CONTROL) & Control.KEEP_MEMORY));
  regs.bx = word(io.peek(Bda.ACTIVE_PAGE), regs.bx);
}
