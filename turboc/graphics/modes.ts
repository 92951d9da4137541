/** The drivers that `initgraph` takes, and the video mode behind each of their modes. */

import { CGA, EGA, EGA64, EGAMONO, MCGA, VGA } from "./constants.ts";

export interface Mode {
  name: string;
  /** The number that INT 10h knows it by. All are 16-colour planar modes. */
  biosMode: number;
  width: number;
  height: number;
  pages: number;
  /** One less than a power of two, so it is also the mask for a colour. */
  maxColor: number;
  /** The width of a pixel, where its height is 10000. */
  xasp: number;
  palette: readonly number[];
}

export interface Driver {
  name: string;
  modes: readonly Mode[];
}

/** In the 200-line modes a palette value is CGA's RGB, with intensity in bit 4. */
const PALETTE_200 = [0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23];
const PALETTE_EGA = [0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63];

const LOW: Mode = {
  name: "640 x 200 EGA",
  biosMode: 0x0e,
  width: 640,
  height: 200,
  pages: 4,
  maxColor: 15,
  xasp: 4500,
  palette: PALETTE_200,
};
const MEDIUM: Mode = {
  name: "640 x 350 EGA",
  biosMode: 0x10,
  width: 640,
  height: 350,
  pages: 2,
  maxColor: 15,
  xasp: 7750,
  palette: PALETTE_EGA,
};
const HIGH: Mode = {
  name: "640 x 480 VGA",
  biosMode: 0x12,
  width: 640,
  height: 480,
  pages: 1,
  maxColor: 15,
  xasp: 10000,
  palette: PALETTE_EGA,
};

/** A CGA or MCGA mode, shown in the planar mode of the same size with the given colours after black. */
function imitation(name: string, like: Mode, colors: number[]): Mode {
  const palette = like.palette.map((value, index) => like.palette[colors[index - 1]] ?? value);
  return { ...like, name, pages: 1, maxColor: colors.length, palette };
}

const NARROW: Mode = { ...LOW, biosMode: 0x0d, width: 320, xasp: 8333 };
const CGA_MODES = [
  imitation("320 x 200 CGA C0", NARROW, [10, 12, 14]),
  imitation("320 x 200 CGA C1", NARROW, [11, 13, 15]),
  imitation("320 x 200 CGA C2", NARROW, [2, 4, 6]),
  imitation("320 x 200 CGA C3", NARROW, [3, 5, 7]),
  imitation("640 x 200 CGA", { ...LOW, xasp: 4167 }, [15]),
];

export const VGA_DRIVER: Driver = { name: "EGAVGA", modes: [LOW, MEDIUM, HIGH] };
const EGA_DRIVER: Driver = { name: "EGAVGA", modes: [LOW, MEDIUM] };

export const DRIVERS: ReadonlyMap<number, Driver> = new Map([
  [CGA, { name: "CGA", modes: CGA_MODES }],
  [MCGA, { name: "CGA", modes: [...CGA_MODES, imitation("640 x 480 MCGA", HIGH, [15])] }],
  [EGA, EGA_DRIVER],
  [EGA64, EGA_DRIVER],
  // Its one mode is number 3.
  [EGAMONO, { name: "EGAVGA", modes: Array(4).fill(imitation("640 x 350 EGA MONO", MEDIUM, [15])) }],
  [VGA, VGA_DRIVER],
]);

/** What `getmoderange` gives for drivers 1 to 10, including those that `initgraph` refuses. */
export const MODE_RANGES = [
  [0, 4],
  [0, 5],
  [0, 1],
  [0, 1],
  [3, 3],
  [0, 1],
  [0, 0],
  [0, 5],
  [0, 2],
  [0, 0],
];
