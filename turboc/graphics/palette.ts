/** Colours: the Attribute Controller's sixteen palette registers, and the DAC behind them. */

import { AttributeIndex, VgaPort } from "../../machine/io.ts";
import { int, unsigned } from "../calls.ts";
import { VGA_DRIVER } from "./modes.ts";
import { ints, type State } from "./state.ts";
import type { Surface } from "./surface.ts";

export interface Palette {
  size: number;
  colors: number[];
}

const ENTRIES = 16;
/** A palette value that leaves its entry as it is. */
const KEEP = -1;

/** Sets the entries from `first` on. */
export function loadPalette(
  state: State,
  { bus }: Surface,
  values: readonly number[],
  first: number = 0,
): void {
  bus.inb(VgaPort.STATUS); // The next write to the Attribute Controller is now an index.
  values.forEach((value, offset) => {
    if (value === KEEP) return;
    const index = first + offset;
    state.palette[index] = value & 0xff;
    if (index === 0) state.settings.bkcolor = 0;
    bus.outb(VgaPort.ATTRIBUTE, index);
    bus.outb(VgaPort.ATTRIBUTE, value & 0xff);
  });
  bus.outb(VgaPort.ATTRIBUTE, AttributeIndex.PALETTE_SOURCE);
}

export function paletteCalls(state: State) {
  const maxColor = (): number => state.surface?.mode.maxColor ?? 0;

  return {
    setcolor(color: number): void {
      state.open("setcolor");
      state.settings.color = int(color, "setcolor") & 0xff;
    },
    getcolor: (): number => state.settings.color,
    getmaxcolor: maxColor,
    setbkcolor(color: number): void {
      const surface = state.open("setbkcolor");
      const index = unsigned(color, "setbkcolor");
      if (index >= ENTRIES) return;
      // A CGA's background is any of the sixteen colours, whatever its palette holds.
      const palette = surface.mode.maxColor === 3 ? VGA_DRIVER.modes[0].palette : state.palette;
      loadPalette(state, surface, [index === 0 ? 0 : palette[index]]);
      state.settings.bkcolor = index;
    },
    getbkcolor: (): number => state.settings.bkcolor,
    setpalette(colornum: number, color: number): void {
      const surface = state.open("setpalette");
      const index = unsigned(colornum, "setpalette");
      const value = int(color, "setpalette");
      if (index < ENTRIES) loadPalette(state, surface, [value], index);
    },
    setallpalette(palette: { size: number; colors: ArrayLike<number> }): void {
      const surface = state.open("setallpalette");
      const size = Math.min(int(palette?.size, "setallpalette") & 0xff, ENTRIES);
      const signedChars = ints(palette.colors, size, "setallpalette").map((value) => (value << 24) >> 24);
      loadPalette(state, surface, signedChars);
    },
    getpalette: (): Palette => ({ size: maxColor() + 1, colors: [...state.palette] }),
    getdefaultpalette: (): Palette => ({
      size: maxColor() + 1,
      colors: [...(state.surface?.mode.palette ?? state.palette)],
    }),
    getpalettesize: (): number => maxColor() + 1,
    /** `colornum` is an entry of the DAC, which is a palette value and not a colour number. */
    setrgbpalette(colornum: number, red: number, green: number, blue: number): void {
      const { bus } = state.open("setrgbpalette");
      const [index, ...levels] = ints([colornum, red, green, blue], 4, "setrgbpalette");
      bus.outb(VgaPort.DAC_WRITE_INDEX, index & 0xff);
      for (const level of levels) bus.outb(VgaPort.DAC_DATA, level & 0x3f);
    },
  };
}
