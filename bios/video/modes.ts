/** The standard modes: IBM's register values, and what the BIOS must know to draw in each. */

import { Crtc, type Io, Memory } from "../../machine/io.ts";
import { Bda, Options } from "./data-area.ts";
import { CGA_COLOURS, COLOURS_256, EGA_COLOURS, MONO_COLOURS } from "./default-colours.ts";
import { type FontHeight, Rom } from "./rom.ts";

export interface Mode {
  /** A "packed" byte holds whole pixels; "cga" is packed too, with the odd lines 8 KB on, and so is VESA's "banked". */
  memory: "text" | "planar" | "packed" | "cga" | "banked";
  /** Where its memory starts. */
  base: number;
  /** As function 1Bh reports them: 0 for monochrome. */
  colourCount: number;
  columns: number;
  lines: number;
  font: FontHeight;
  pageSize: number;
  pages: number;
  miscOutput: number;
  sequencer: number[];
  crtc: number[];
  graphics: number[];
  attribute: number[];
  colours: number[];
  /** The Super VGA's Extended Mode register. */
  extendedMode?: number;
}

function hex(bytes: string): number[] {
  return bytes.split(" ").map((byte) => Number.parseInt(byte, 16));
}

const EGA_PALETTE = "00 01 02 03 04 05 14 07 38 39 3a 3b 3c 3d 3e 3f";
const CGA_PALETTE = "00 01 02 03 04 05 06 07 10 11 12 13 14 15 16 17";

const TEXT_400: Mode = {
  memory: "text",
  base: 0xb8000,
  colourCount: 16,
  columns: 80,
  lines: 400,
  font: 16,
  pageSize: 0x1000,
  pages: 8,
  miscOutput: 0x67,
  sequencer: hex("03 00 03 00 02"),
  crtc: hex("5f 4f 50 82 55 81 bf 1f 00 4f 0d 0e 00 00 00 00 9c 8e 8f 28 1f 96 b9 a3 ff"),
  graphics: hex("00 00 00 00 00 10 0e 0f ff"),
  attribute: hex(`${EGA_PALETTE} 0c 00 0f 08 00`),
  colours: EGA_COLOURS,
};

const TEXT_350: Mode = {
  ...TEXT_400,
  lines: 350,
  font: 14,
  miscOutput: 0xa3,
  sequencer: hex("03 01 03 00 02"),
  crtc: hex("5f 4f 50 82 55 81 bf 1f 00 4d 0b 0c 00 00 00 00 83 85 5d 28 1f 63 ba a3 ff"),
  attribute: hex(`${EGA_PALETTE} 08 00 0f 00 00`),
};

const TEXT_200: Mode = {
  ...TEXT_350,
  lines: 200,
  font: 8,
  miscOutput: 0x63,
  crtc: hex("5f 4f 50 82 55 81 bf 1f 00 c7 06 07 00 00 00 00 9c 8e 8f 28 1f 96 b9 a3 ff"),
  attribute: hex(`${CGA_PALETTE} 08 00 0f 00 00`),
  colours: CGA_COLOURS,
};

/** The same text mode with the dot clock halved, and so half the columns. */
function fortyColumns(mode: Mode): Mode {
  return {
    ...mode,
    columns: 40,
    pageSize: 0x800,
    sequencer: mode.sequencer.with(1, mode.sequencer[1] | 0x08),
    crtc: [...hex("2d 27 28 90 2b a0"), ...mode.crtc.slice(6)].with(0x13, 0x14),
  };
}

const MODE_07: Mode = {
  ...TEXT_400,
  base: 0xb0000,
  colourCount: 0,
  miscOutput: 0x66,
  crtc: hex("5f 4f 50 82 55 81 bf 1f 00 4f 0d 0e 00 00 00 00 9c 8e 8f 28 0f 96 b9 a3 ff"),
  graphics: hex("00 00 00 00 00 10 0a 0f ff"),
  attribute: hex("00 08 08 08 08 08 08 08 10 18 18 18 18 18 18 18 0e 00 0f 08 00"),
  colours: MONO_COLOURS,
};

const MODE_12: Mode = {
  memory: "planar",
  base: 0xa0000,
  colourCount: 16,
  columns: 80,
  lines: 480,
  font: 16,
  pageSize: 0xa000,
  pages: 1,
  miscOutput: 0xe3,
  sequencer: hex("03 01 0f 00 06"),
  crtc: hex("5f 4f 50 82 54 80 0b 3e 00 40 00 00 00 00 00 00 ea 8c df 28 00 e7 04 e3 ff"),
  graphics: hex("00 00 00 00 00 00 05 0f ff"),
  attribute: hex(`${EGA_PALETTE} 01 00 0f 00 00`),
  colours: EGA_COLOURS,
};

const MODE_11: Mode = {
  ...MODE_12,
  colourCount: 2,
  attribute: hex(`00 ${"3f ".repeat(15)}01 00 0f 00 00`),
};

const MODE_10: Mode = {
  ...MODE_12,
  lines: 350,
  font: 14,
  pageSize: 0x8000,
  pages: 2,
  miscOutput: 0xa3,
  crtc: hex("5f 4f 50 82 54 80 bf 1f 00 40 00 00 00 00 00 00 83 85 5d 28 0f 63 ba e3 ff"),
};

const MODE_0F: Mode = {
  ...MODE_10,
  colourCount: 0,
  miscOutput: 0xa2,
  attribute: hex("00 08 00 00 18 18 00 00 00 08 00 00 00 18 00 00 0b 00 05 00 00"),
  colours: MONO_COLOURS,
};

const MODE_0E: Mode = {
  ...MODE_12,
  lines: 200,
  font: 8,
  pageSize: 0x4000,
  pages: 4,
  miscOutput: 0x63,
  crtc: hex("5f 4f 50 82 54 80 bf 1f 00 c0 00 00 00 00 00 00 9c 8e 8f 28 00 96 b9 e3 ff"),
  attribute: hex(`${CGA_PALETTE} 01 00 0f 00 00`),
  colours: CGA_COLOURS,
};

const MODE_0D: Mode = {
  ...MODE_0E,
  columns: 40,
  pageSize: 0x2000,
  pages: 8,
  sequencer: hex("03 09 0f 00 06"),
  crtc: hex("2d 27 28 90 2b 80 bf 1f 00 c0 00 00 00 00 00 00 9c 8e 8f 14 00 96 b9 e3 ff"),
};

const MODE_06: Mode = {
  ...MODE_0E,
  memory: "cga",
  base: 0xb8000,
  colourCount: 2,
  pages: 1,
  sequencer: hex("03 01 01 00 06"),
  crtc: hex("5f 4f 50 82 54 80 bf 1f 00 c1 00 00 00 00 00 00 9c 8e 8f 28 00 96 b9 c2 ff"),
  graphics: hex("00 00 00 00 00 00 0d 0f ff"),
  attribute: hex(`00 ${"17 ".repeat(15)}01 00 01 00 00`),
};

const MODE_04: Mode = {
  ...MODE_06,
  colourCount: 4,
  columns: 40,
  sequencer: hex("03 09 03 00 02"),
  crtc: hex("2d 27 28 90 2b 80 bf 1f 00 c1 00 00 00 00 00 00 9c 8e 8f 14 00 96 b9 a2 ff"),
  graphics: hex("00 00 00 00 00 30 0f 0f ff"),
  attribute: hex("00 13 15 17 02 04 06 07 10 11 12 13 14 15 16 17 01 00 03 00 00"),
};

const MODE_13: Mode = {
  ...MODE_0D,
  memory: "packed",
  colourCount: 256,
  pages: 1,
  sequencer: hex("03 01 0f 00 0e"),
  crtc: hex("5f 4f 50 82 54 80 bf 1f 00 41 00 00 00 00 00 00 9c 8e 8f 28 40 96 b9 a3 ff"),
  graphics: hex("00 00 00 00 00 40 05 0f ff"),
  attribute: hex("00 01 02 03 04 05 06 07 08 09 0a 0b 0c 0d 0e 0f 41 00 0f 00 00"),
  colours: COLOURS_256,
};

/** VESA's timings at 60 Hz. `clock` is a field of Extended Mode, and `crtc` has the registers up to Offset. */
const RASTERS = [
  { columns: 80, lines: 480, clock: 0, crtc: "5f 4f 50 82 54 80 0b 3e 00 40 00 00 00 00 00 00 ea 8c df" },
  { columns: 100, lines: 600, clock: 1, crtc: "7f 63 64 82 69 19 72 f0 00 60 00 00 00 00 00 00 59 8d 57" },
  { columns: 128, lines: 768, clock: 2, crtc: "a3 7f 80 86 83 94 24 f5 00 60 00 00 00 00 00 00 03 89 ff" },
];

/** By their VESA numbers: each raster in 8, 15 and 16 bits. */
export const VESA_MODES = new Map(
  [0x101, 0x103, 0x105, 0x110, 0x113, 0x116, 0x111, 0x114, 0x117].map((number, i): [number, Mode] => {
    const { columns, lines, clock, crtc } = RASTERS[i % 3];
    const format = Math.floor(i / 3);
    return [
      number,
      {
        ...MODE_13,
        memory: "banked",
        colourCount: 2 ** [8, 15, 16][format],
        columns,
        lines,
        font: 16,
        miscOutput: 0xe3,
        crtc: [...hex(crtc), ...MODE_12.crtc.slice(Crtc.OFFSET)],
        extendedMode: (clock << 2) | (format + 1),
      },
    ];
  }),
);

/** The BIOS's data has seven bits for a mode, so there the VESA modes are 69h to 7Fh. */
export const VESA_TO_BIOS = 0x98;

export function pixelBytes(mode: Mode): number {
  return mode.colourCount > 256 ? 2 : 1;
}

const FIXED_MODES = new Map([
  [0x04, MODE_04],
  [0x05, MODE_04],
  [0x06, MODE_06],
  [0x07, MODE_07],
  [0x0d, MODE_0D],
  [0x0e, MODE_0E],
  [0x0f, MODE_0F],
  [0x10, MODE_10],
  [0x11, MODE_11],
  [0x12, MODE_12],
  [0x13, MODE_13],
]);

const [TEXT_MODES_200, TEXT_MODES_350, TEXT_MODES_400] = [TEXT_200, TEXT_350, TEXT_400].map((wide) => [
  fortyColumns(wide),
  wide,
]);

/** Modes 00h to 03h come in the number of scan lines that function 12h last chose. */
export function findMode(io: Io, number: number): Mode | undefined {
  if (number > 3) {
    const vesa = VESA_MODES.get(number + VESA_TO_BIOS);
    // A VESA mode exists only if the ROM has a list of them, which a plain VGA's has not.
    return vesa && io.peek(Memory.VIDEO_ROM + Rom.VESA_MODES) ? vesa : FIXED_MODES.get(number);
  }
  const options = io.peek(Bda.OPTIONS);
  if (options & Options.LINES_400) return TEXT_MODES_400[number >> 1];
  return (options & Options.LINES_200 ? TEXT_MODES_200 : TEXT_MODES_350)[number >> 1];
}

export function currentMode(io: Io): Mode {
  return findMode(io, io.peek(Bda.MODE)) ?? TEXT_400;
}

export function isMonochrome(mode: Mode): boolean {
  return mode.colourCount === 0;
}
