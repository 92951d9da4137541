/** Function 4Fh: the VESA BIOS Extension, version 1.2. */

import {
  type Handler,
  type Io,
  linear,
  Memory,
  type Registers,
  type Task,
  VgaPort,
} from "../../machine/io.ts";
import { asciiBytes, high, low, pokeBytes } from "../services.ts";
import { BANK_BYTES, BANKS, getBank, getView, LINE_UNIT, setBank, setPitch, setStart } from "./banks.ts";
import { Bda, Control } from "./data-area.ts";
import { currentMode, findMode, pixelBytes, VESA_MODES, VESA_TO_BIOS } from "./modes.ts";
import { Rom, romPointer } from "./rom.ts";
import { saveOrRestore } from "./saved-state.ts";
import { setMode } from "./set-mode.ts";

const Status = { OK: 0x004f, FAILED: 0x014f } as const;
const VERSION = 0x0102;
const MEMORY_BYTES = BANKS * BANK_BYTES;
const BLOCK_BYTES = 256;
const KEEP_MEMORY = 0x8000;
const FIRST_VESA_MODE = 0x100;
/** Function 01h's flags for a mode: it is supported, has the optional fields, and is colour graphics. */
const MODE_ATTRIBUTES = 0x1b;
const BIOS_OUTPUT = 0x04;
/** Its flags for window A: it exists, and can be read and written. */
const WINDOW_ATTRIBUTES = 0x07;
const MemoryModel = { PACKED: 4, DIRECT: 6 } as const;
const LONGEST_LINE = 0x3ff * LINE_UNIT;
const IN_RETRACE = 0x80;
const VERTICAL_RETRACE = 0x08;
/** Polling for the retrace: often enough to see one of 76 ticks, and long enough for a frame of 60,000. */
const Poll = { TICKS: 32, LIMIT: 2000 } as const;

const words = (...values: number[]): number[] => values.flatMap((value) => [low(value), high(value)]);
const long = (value: number): number[] => words(value, value >>> 16);

/** Puts the list of modes in the ROM, and gives the handler of AH=4Fh. */
export function installVbe(io: Io): Handler {
  pokeBytes(io, Memory.VIDEO_ROM + Rom.VESA_MODES, words(...VESA_MODES.keys(), 0xffff));
  pokeBytes(io, Memory.VIDEO_ROM + Rom.MAKER, asciiBytes("mode12h"));
  const windowFunction = io.install((regs) => {
    moveWindow(regs);
  });

  function answer({ es, di }: Registers, block: number[]): boolean {
    io.fill(linear(es, di), BLOCK_BYTES, 0);
    pokeBytes(io, linear(es, di), block);
    return true;
  }

  function describeCard(regs: Registers): boolean {
    const fields = [romPointer(Rom.MAKER), 0, romPointer(Rom.VESA_MODES)].flatMap(long);
    return answer(regs, [...asciiBytes("VESA"), ...words(VERSION), ...fields, ...words(BANKS)]);
  }

  function describeMode(regs: Registers): boolean {
    const mode = VESA_MODES.get(regs.cx & 0x3fff);
    if (!mode) return false;
    const depth = Math.log2(mode.colourCount);
    const [width, isDirect] = [mode.columns * 8, depth > 8];
    const pitch = width * pixelBytes(mode);
    const pages = Math.floor(BANKS / Math.ceil((pitch * mode.lines) / BANK_BYTES));
    return answer(regs, [
      ...words(MODE_ATTRIBUTES | (isDirect ? 0 : BIOS_OUTPUT)),
      ...[WINDOW_ATTRIBUTES, 0], // there is no window B
      ...words(64, 64, Memory.VIDEO >> 4, 0), // its step and size in KB, and the windows' segments
      ...long(windowFunction),
      ...words(pitch, width, mode.lines),
      ...[8, mode.font, 1, depth, 1], // the character cell, planes, bits in a pixel, CGA-style banks
      ...[isDirect ? MemoryModel.DIRECT : MemoryModel.PACKED, 0, pages - 1, 1],
      // The size and the position of red, green, blue and the spare bit.
      ...(isDirect ? [5, depth - 5, depth - 10, 5, 5, 0, 16 - depth, depth & 15] : []),
    ]);
  }

  function setVesaMode({ bx }: Registers): boolean {
    const asked = bx & ~KEEP_MEMORY;
    const number = VESA_MODES.has(asked) ? asked - VESA_TO_BIOS : asked;
    if (number >= FIRST_VESA_MODE || !findMode(io, number & ~Control.KEEP_MEMORY)) return false;
    setMode(io, number | (bx & KEEP_MEMORY ? Control.KEEP_MEMORY : 0));
    return true;
  }

  function getVesaMode(regs: Registers): boolean {
    regs.bx = io.peek(Bda.MODE) + (currentMode(io).memory === "banked" ? VESA_TO_BIOS : 0);
    return true;
  }

  function moveWindow(regs: Registers): boolean {
    if (regs.bx === 0x100) regs.dx = getBank(io);
    else if (regs.bx === 0 && regs.dx < BANKS) setBank(io, regs.dx);
    else return false;
    return true;
  }

  function lineLength(regs: Registers): boolean {
    const mode = currentMode(io);
    if (mode.memory !== "banked" || low(regs.bx) > 1) return false;
    const bytes = pixelBytes(mode);
    const sets = low(regs.bx) === 0;
    const pitch = sets ? Math.ceil((regs.cx * bytes) / LINE_UNIT) * LINE_UNIT : getView(io, bytes).pitch;
    if (pitch < mode.columns * 8 * bytes || pitch > Math.min(LONGEST_LINE, MEMORY_BYTES / mode.lines))
      return false;
    if (sets) setPitch(io, pitch);
    Object.assign(regs, { bx: pitch, cx: pitch / bytes, dx: Math.floor(MEMORY_BYTES / pitch) });
    return true;
  }

  function displayStart(regs: Registers): boolean {
    const mode = currentMode(io);
    const action = low(regs.bx) & ~IN_RETRACE;
    if (mode.memory !== "banked" || action > 1) return false;
    const bytes = pixelBytes(mode);
    const { pitch, start } = getView(io, bytes);
    const asked = regs.dx * pitch + regs.cx * bytes;
    if (action === 1)
      Object.assign(regs, { bx: 1, cx: (start % pitch) / bytes || 0, dx: (start / pitch) & 0xffff });
    else if (asked + (mode.lines - 1) * pitch + mode.columns * 8 * bytes > MEMORY_BYTES) return false;
    else setStart(io, asked, bytes);
    return true;
  }

  /** Version 2.0 added this, and programs use it without asking. It gives up on a raster that has no retrace. */
  function* awaitRetrace(): Task {
    for (const wanted of [0, VERTICAL_RETRACE]) {
      for (
        let polls = 0;
        polls < Poll.LIMIT && (io.inb(VgaPort.STATUS) & VERTICAL_RETRACE) !== wanted;
        polls++
      )
        yield Poll.TICKS;
    }
  }

  const functions = [
    describeCard,
    describeMode,
    setVesaMode,
    getVesaMode,
    (regs: Registers) => saveOrRestore(io, regs),
    moveWindow,
    lineLength,
    displayStart,
  ];
  return (regs) => {
    const service = functions[low(regs.ax)];
    if (service) regs.ax = service(regs) ? Status.OK : Status.FAILED;
    return service === displayStart && regs.bx & IN_RETRACE ? awaitRetrace() : undefined;
  };
}
