/** The 16x16 pictures that the well is made of. */
import {
  BLACK,
  BLUE,
  BROWN,
  CYAN,
  DARKGRAY,
  GREEN,
  LIGHTBLUE,
  LIGHTCYAN,
  LIGHTGRAY,
  LIGHTGREEN,
  LIGHTMAGENTA,
  LIGHTRED,
  MAGENTA,
  RED,
  WHITE,
  YELLOW,
} from "../../turboc/index.ts";
import { imageOf } from "../kit/index.ts";

export const CELL = 16;
/** The fill pattern behind everything, in blue. */
export const LATTICE = [0x80, 0x41, 0x22, 0x14, 0x08, 0x14, 0x22, 0x41];

type Colours = readonly [face: number, light: number, dark: number];

/** In the order of `SHAPES`. */
const SHAPE_COLOURS: readonly Colours[] = [
  [BROWN, YELLOW, RED],
  [LIGHTBLUE, LIGHTCYAN, BLUE],
  [MAGENTA, LIGHTMAGENTA, BLUE],
  [RED, LIGHTRED, DARKGRAY],
  [GREEN, LIGHTGREEN, DARKGRAY],
  [CYAN, LIGHTCYAN, BLUE],
  [LIGHTGRAY, WHITE, DARKGRAY],
  [LIGHTMAGENTA, WHITE, MAGENTA],
  [LIGHTRED, WHITE, RED],
  [LIGHTGREEN, WHITE, GREEN],
  [LIGHTCYAN, WHITE, CYAN],
];

/** The colour of each pixel. */
type Picture = (x: number, y: number) => number;

/** Lit from the top left, with a diamond cut in its face. The last row and column part it from the next. */
function gem([face, light, dark]: Colours): Picture {
  return (x, y) => {
    if (x === 15 || y === 15) return BLACK;
    if (x === 0 || y === 0 || x >= 13 || y >= 13) return x + y < 14 ? light : dark;
    if (Math.abs(x - 7) + Math.abs(y - 7) === 3) return y < 7 || (y === 7 && x < 7) ? light : dark;
    return x + y < 4 ? light : face;
  };
}

function shadow([face]: Colours): Picture {
  return (x, y) => (Math.min(x, y, 14 - x, 14 - y) === 1 ? face : BLACK);
}

/** Two courses of yellow brick. */
function brick(x: number, y: number): number {
  const across = (x + (y & 8)) % CELL;
  const down = y % 8;
  if (across === 15 || down === 7) return BLACK;
  if (across === 14 || down === 6) return BROWN;
  return down === 0 && across < 10 ? WHITE : YELLOW;
}

/** Tile 0 is an empty cell and 1 + n a cell of shape n, as in the well itself. Then come these. */
export const Tile = {
  FIRST_SHADOW: 12,
  FLASH: 23,
  STONE: 24,
  BRICK: 25,
  SKY: 26,
  BRIM: 27,
  RUBBER: 28,
  /** What lies beside the walls. */
  BACKDROP: 29,
} as const;

export const PICTURES: readonly Picture[] = [
  (x, y) => (x === 15 && y === 15 ? DARKGRAY : BLACK),
  ...SHAPE_COLOURS.map(gem),
  ...SHAPE_COLOURS.map(shadow),
  () => WHITE,
  gem([DARKGRAY, LIGHTGRAY, BLUE]),
  brick,
  () => BLACK,
  (x, y) => (y > 13 && x % 8 < 5 ? LIGHTRED : BLACK),
  (x) => (x < 2 ? WHITE : x < 7 ? LIGHTBLUE : x < 9 ? WHITE : LIGHTRED),
  // The lattice goes by the screen, in which a tile starts at column 4 and row 2 of the pattern.
  (x, y) => (LATTICE[(y + 2) & 7] & (0x80 >> ((x + 4) & 7)) ? BLUE : BLACK),
];

/** The same, ready for `putimage`. */
export const TILES: readonly Uint8Array[] = PICTURES.map((picture) => imageOf(CELL, CELL, picture));
