/** Functions 12h, 1Ah and 1Bh: the BIOS's options, and what programs ask to find out which adapter they have. */

import { Attr, ClockingMode, type Io, linear, type Registers, Seq, VgaPort } from "../../machine/io.ts";
import { high, low, word } from "../services.ts";
import { getAttribute, getRegister, setRegister } from "./adapter.ts";
import { Bda, Control, Options, setFlag } from "./data-area.ts";
import { currentMode, isMonochrome } from "./modes.ts";
import { Rom, romPointer } from "./rom.ts";

const COLOUR_VGA = 0x08;
const MEMORY_256K = 3;
const ENHANCED_DISPLAY_SWITCHES = 0x09;
const BLINK = 0x08;

export function setDefaultOptions(io: Io): void {
  io.poke(Bda.CONTROL, Control.MEMORY_256K);
  io.poke(Bda.SWITCHES, ENHANCED_DISPLAY_SWITCHES);
  io.poke(Bda.OPTIONS, Options.VGA_ACTIVE | Options.LINES_400);
  io.poke(Bda.DISPLAY_CODE, COLOUR_VGA);
}

/** Function 12h. The VGA's own subfunctions answer AL=12h, to show that they exist. */
export function alternateSelect(io: Io, regs: Registers): void {
  const al = low(regs.ax);
  switch (low(regs.bx)) {
    case 0x10:
      regs.bx = word(isMonochrome(currentMode(io)) ? 1 : 0, MEMORY_256K);
      regs.cx = word(io.peek(Bda.SWITCHES) >> 4, io.peek(Bda.SWITCHES) & 0x0f);
      return;
    case 0x30:
      if (al > 2) return;
      setFlag(io, Bda.OPTIONS, Options.LINES_200, al === 0);
      setFlag(io, Bda.OPTIONS, Options.LINES_400, al === 2);
      break;
    case 0x31:
      setFlag(io, Bda.OPTIONS, Options.KEEP_COLOURS, al !== 0);
      break;
    case 0x32:
      io.outb(VgaPort.SUBSYSTEM_ENABLE, al === 0 ? 1 : 0);
      break;
    case 0x33:
      setFlag(io, Bda.OPTIONS, Options.GREY, al === 0);
      break;
    case 0x34:
      setFlag(io, Bda.CONTROL, Control.NO_CURSOR_EMULATION, al !== 0);
      break;
    case 0x36: {
      const others = getRegister(io, VgaPort.SEQUENCER_INDEX, Seq.CLOCKING_MODE) & ~ClockingMode.SCREEN_OFF;
      setRegister(
        io,
        VgaPort.SEQUENCER_INDEX,
        Seq.CLOCKING_MODE,
        al === 0 ? others : others | ClockingMode.SCREEN_OFF,
      );
      break;
    }
    default:
      return;
  }
  regs.ax = word(high(regs.ax), 0x12);
}

/** Function 1Ah. There is never a second adapter. */
export function displayCombination(io: Io, regs: Registers): void {
  if (low(regs.ax) > 1) return;
  if (low(regs.ax) === 0) regs.bx = io.peek(Bda.DISPLAY_CODE);
  else io.poke(Bda.DISPLAY_CODE, low(regs.bx));
  regs.ax = word(high(regs.ax), 0x1a);
}

/** Function 1Bh: 64 bytes about the present state, at ES:DI. */
export function stateInformation(io: Io, regs: Registers): void {
  if (regs.bx !== 0) return;
  const mode = currentMode(io);
  const table = romPointer(Rom.FUNCTIONALITY);
  const fonts = getRegister(io, VgaPort.SEQUENCER_INDEX, Seq.CHARACTER_MAP);
  const emulatesCursor = !(io.peek(Bda.CONTROL) & Control.NO_CURSOR_EMULATION);
  const blinks = getAttribute(io, Attr.MODE_CONTROL) & BLINK;
  const bytes = [
    ...[table, table >>> 8, table >>> 16, table >>> 24],
    ...Array.from({ length: Bda.CGA_COLOUR - Bda.MODE + 1 }, (_, i) => io.peek(Bda.MODE + i)),
    io.peek(Bda.LAST_ROW) + 1,
    ...[io.peek(Bda.CHARACTER_HEIGHT), 0],
    ...[io.peek(Bda.DISPLAY_CODE), 0],
    ...[mode.colourCount, mode.colourCount >> 8],
    mode.pages,
    [200, 350, 400, 480].indexOf(mode.lines),
    ...[(fonts & 3) | ((fonts >> 2) & 4), ((fonts >> 2) & 3) | ((fonts >> 3) & 4)],
    (io.peek(Bda.OPTIONS) & 0x0f) | (emulatesCursor ? 0x10 : 0) | (blinks ? 0x20 : 0),
    ...[0, 0, 0, MEMORY_256K],
  ];
  for (let i = 0; i < 64; i++) io.poke(linear(regs.es, (regs.di + i) & 0xffff), low(bytes[i] ?? 0));
  regs.ax = word(high(regs.ax), 0x1b);
}
