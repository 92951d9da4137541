/** The pictures of the tiles: a bevelled face, and a mark for those who cannot go by colour. */
import { imageOf } from "../kit/index.ts";
import { Colour } from "./colours.ts";
import { WALL } from "./rules.ts";

export const CELL_SIZE = 30;
/** The rest of a cell is the grid line above it and to its left. */
export const TILE_SIZE = CELL_SIZE - 1;
/** A tile that hides its colour. */
export const FACE_DOWN = Colour.GREY;

/** The left half of each colour's mark, with its middle column: heart, star, triangle, club and so on. */
const MARKS = `
  ........ .......# .......# ......## .....### .......# .......# ........ .....###
  ..####.. .......# .......# .....### ...##### .......# ......## .......# .....###
  .######. ......## ......## ....#### ..###### ......## .....### #......# .....###
  ######## ......## ......## ....#### .#####.. ......## ....#### #.....## .....###
  ######## .....### .....### ....#### .###.... .....### ...##### ##....## .....###
  ######## ######## .....### .....### ####.... ....#### ..###### ###..### ########
  ######## .####### ....#### .###..## ###..... ....#### .####### ######## ########
  .####### ..###### ....#### #####.## ###..... ...##### ######## ######## ########
  .####### ...##### ...##### ######## ###..... ..###### .####### ######## ########
  ..###### ....#### ...##### ######## ####.... ..###### ..###### ######## ########
  ...##### ...##### ..###### #####.## .###.... ..###### ...##### .####### .....###
  ....#### ...##### ..###### .###...# .#####.. ..###### ....#### ........ .....###
  .....### ..####.. .####### ......## ..###### ...##### .....### .####### .....###
  ......## ..###... .####### .....### ...##### ....#### ......## .####### .....###
  .......# ..#..... ........ ....#### .....### .....### .......# ........ .....###`
  .trim()
  .split("\n")
  .map((line) => line.trim().split(" "));

const BRICK = { width: 15, height: 10 };
const MIDDLE = TILE_SIZE >> 1;
const MARK_REACH = MARKS.length >> 1;
/** The light colours have a dark mark, and the others a light one. */
const DARK_MARKS = [2, 3, 5, 9];

function marked(colour: number, x: number, y: number): boolean {
  return MARKS[y - MIDDLE + MARK_REACH]?.[colour - 1]?.[MARK_REACH - Math.abs(x - MIDDLE)] === "#";
}

function pixelOf(colour: number, x: number, y: number): number {
  if (colour === WALL) {
    const course = Math.floor(y / BRICK.height);
    const mortar = y % BRICK.height === BRICK.height - 1 || (x + 7 * (course % 2)) % BRICK.width === 10;
    return mortar ? Colour.BLACK : y % BRICK.height === 0 ? Colour.GREY : Colour.NAVY;
  }
  const last = TILE_SIZE - 1;
  const fromLit = Math.min(x, y);
  const fromShaded = last - Math.max(x, y);
  if (Math.min(x, last - x) + Math.min(y, last - y) === 0) return Colour.GROUND;
  if (fromShaded === 0) return Colour.NAVY;
  if (fromLit === 0) return colour;
  // There are no colours to spare for lighter and darker shades, so the bevel is dithered.
  if (Math.min(fromLit, fromShaded) <= 2 && (x + y) % 2 === 0) {
    if (fromShaded <= fromLit) return Colour.NAVY;
    return colour === FACE_DOWN ? Colour.GROUND : Colour.WHITE;
  }
  if (colour === FACE_DOWN) return (x + y) % 6 === 4 || (x - y) % 6 === 0 ? Colour.NAVY : colour;
  const [ink, relief] = DARK_MARKS.includes(colour)
    ? [Colour.NAVY, Colour.WHITE]
    : [Colour.WHITE, Colour.NAVY];
  if (marked(colour, x, y)) return ink;
  return marked(colour, x - 1, y - 1) || marked(colour, x, y - 1) ? relief : colour;
}

const images: Uint8Array[] = [];

/** For `putimage`: the tile of a colour, a `WALL`, or `FACE_DOWN`. */
export function tileImage(colour: number): Uint8Array {
  images[colour] ??= imageOf(TILE_SIZE, TILE_SIZE, (x, y) => pixelOf(colour, x, y));
  return images[colour];
}
