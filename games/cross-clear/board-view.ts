/** The board on the screen. It works out how every cell should look, and draws those that differ. */
import { bitmapGraphics, COPY_PUT } from "../../turboc/index.ts";
import { type Box, box, contains, type Point, type Stencil, stamp, stencilOf } from "../kit/index.ts";
import type { GraphicsKit } from "../kit/public.ts";
import { Colour } from "./colours.ts";
import {
  type Board,
  CELLS,
  cellAt,
  columnOf,
  DIRECTIONS,
  EMPTY,
  rowOf,
  type Sight,
  sightsFrom,
} from "./rules.ts";
import { CELL_SIZE, TILE_SIZE, tileImage } from "./tiles.ts";

export const FLASH_BEATS = 30;

/** A click, while it still shows. */
export interface Flash {
  cell: number;
  removed: readonly Sight[];
}

export interface Scene {
  board: Board;
  /** The cell under the pointer or the cursor. */
  aim?: number;
  hint?: number;
  flashes?: readonly Flash[];
}

export interface BoardView {
  show(scene: Scene): void;
  cellUnder(point: Point): number | undefined;
}

/**
 * A look is one number: a tile's colour in its lowest four bits, then a colour for the arm of a line of
 * sight in each direction, four bits each, then these flags.
 */
const Look = {
  TILE: 0xf,
  ARMS: 0xffff0,
  SEEN: 1 << 20,
  GOING: 1 << 21,
  CLICKED: 1 << 22,
  MISSED: 1 << 23,
  HINTED: 1 << 24,
  AIMED: 1 << 25,
} as const;
const NOT_DRAWN = -1;
const armShift = (direction: number): number => 4 + 4 * (direction % DIRECTIONS.length);
const armOf = (look: number, direction: number): number => (look >> armShift(direction)) & 0xf;
const [UP, LEFT] = [0, 3];

/** Where each arm lies in a cell. Those that go up and left cross the grid line. */
const ARMS = [box(12, -1, 5, 16), box(14, 12, 15, 5), box(12, 14, 5, 15), box(-1, 12, 16, 5)];
const THIN_ARMS = [box(14, -1, 1, 16), box(14, 14, 15, 1), box(14, 14, 1, 15), box(-1, 14, 16, 1)];

function shape(inked: (across: number, down: number) => boolean): Stencil {
  const middle = TILE_SIZE >> 1;
  return stencilOf(TILE_SIZE, TILE_SIZE, (x, y) => inked(Math.abs(x - middle), Math.abs(y - middle)));
}

/** A square band round the middle of a cell, with a `gap` either side of the middle of each edge. */
const band = (from: number, to: number, gap: number = 0): Stencil =>
  shape((x, y) => Math.max(x, y) >= from && Math.max(x, y) <= to && Math.min(x, y) >= gap);
const FRAME = band(12, 14);
const RIM = band(14, 14);
const RIM_LINING = band(12, 13);
const HALO = band(11, 14);
const CURSOR = band(12, 14, 6);
const CURSOR_LINING = band(11, 11, 6);
const HUB = shape((x, y) => x * x + y * y <= 20);
const BULLSEYE = shape((x, y) => [0, 2].includes(Math.floor(Math.sqrt(x * x + y * y) / 3.5)));
const SALTIRE = shape((x, y) => Math.abs(x - y) <= 2 && x + y <= 18);

/** Draws a line of sight from a cell over `gap` empty cells. */
function addLine(looks: number[], from: number, direction: number, gap: number, colour: number): void {
  const step = cellAt(DIRECTIONS[direction].down, DIRECTIONS[direction].across);
  for (let n = 0; n <= gap; n++) {
    for (const arm of n === 0 ? [direction] : [direction, direction + 2]) {
      const cell = from + n * step;
      looks[cell] = (looks[cell] & ~(0xf << armShift(arm))) | (colour << armShift(arm));
    }
  }
}

function directionOf(from: number, to: number): number {
  const down = Math.sign(rowOf(to) - rowOf(from));
  const across = Math.sign(columnOf(to) - columnOf(from));
  return DIRECTIONS.findIndex((way) => way.down === down && way.across === across);
}

function looksOf({ board, aim, hint, flashes = [] }: Scene): number[] {
  const looks = [...board];
  if (aim !== undefined && board[aim] === EMPTY && !flashes.some(({ cell }) => cell === aim)) {
    for (const [direction, { gap, colour, tile }] of sightsFrom(board, aim).entries()) {
      addLine(looks, aim, direction, gap, colour === EMPTY ? Colour.GREY : colour);
      if (colour !== EMPTY) looks[tile] |= Look.SEEN;
    }
  }
  for (const { cell, removed } of flashes) {
    for (const { gap, colour, tile } of removed) {
      addLine(looks, cell, directionOf(cell, tile), gap, colour);
      looks[tile] = colour | Look.GOING;
    }
    looks[cell] = removed.length > 0 ? Look.CLICKED : Look.CLICKED | Look.MISSED;
  }
  if (hint !== undefined) looks[hint] |= Look.HINTED;
  if (aim !== undefined) looks[aim] |= Look.AIMED;
  return looks;
}

/** The pixels that so many cells take, with the grid lines round them. */
export function boardArea(x: number, y: number, columns: number, rows: number): Box {
  return box(x, y, columns * CELL_SIZE + 1, rows * CELL_SIZE + 1);
}

/** An area smaller than the board shows its top left corner. */
export function createBoardView({ io, draw }: GraphicsKit, area: Box): BoardView {
  const { putimage } = bitmapGraphics(io);
  const cells = box(area.x, area.y, area.width - 1, area.height - 1);
  let drawn = new Array<number>(CELLS).fill(NOT_DRAWN);

  /** Draws the arms that a look has, in their own colours or all in `cover`. */
  function drawArms({ x, y }: Box, look: number, cover?: number): void {
    for (const [direction, arm] of ARMS.entries()) {
      const colour = armOf(look, direction);
      if (colour === 0) continue;
      // A line that meets no tile is a thin one.
      const { x: left, y: top, width, height } = colour === Colour.GREY ? THIN_ARMS[direction] : arm;
      draw.fill(box(x + left, y + top, width, height), cover ?? colour);
    }
  }

  /** Makes a cell a bare tile or bare ground. Most changes are a line passing, and only that is rubbed out. */
  function clearCell(face: Box, tile: number, was: number): void {
    const { x, y } = face;
    if (tile === EMPTY && (was & ~Look.ARMS) === EMPTY) drawArms(face, was, Colour.GROUND);
    else if (tile === EMPTY) draw.fill(face, Colour.GROUND);
    else if (was !== tile) putimage(x, y, tileImage(tile), COPY_PUT);
    if (was === NOT_DRAWN || armOf(was, UP) !== 0) draw.fill(box(x - 1, y - 1, CELL_SIZE, 1), Colour.WHITE);
    if (was === NOT_DRAWN) draw.fill(box(x - 1, y, 1, TILE_SIZE), Colour.WHITE);
    else if (armOf(was, LEFT) !== 0)
      draw.fill(box(x - 1, y + ARMS[LEFT].y, 1, ARMS[LEFT].height), Colour.WHITE);
  }

  function drawCell(face: Box, look: number, was: number): void {
    const { x, y } = face;
    const tile = look & Look.TILE;
    clearCell(face, tile, was);
    if (look & Look.CLICKED) draw.fill(face, Colour.GREY);
    else if (tile === EMPTY && look & Look.HINTED) {
      draw.fill(face, Colour.GOLD);
      stamp(io, BULLSEYE, x, y, [Colour.RED]);
    } else if (tile === EMPTY) {
      drawArms(face, look);
      if (look & Look.AIMED) stamp(io, HUB, x, y, [Colour.NAVY]);
    }
    if (look & Look.MISSED) stamp(io, SALTIRE, x, y, [Colour.RED]);
    if (look & Look.GOING) stamp(io, FRAME, x, y, [Colour.BLACK]);
    if (look & Look.SEEN) {
      stamp(io, RIM, x, y, [Colour.NAVY]);
      stamp(io, RIM_LINING, x, y, [Colour.GOLD]);
    }
    if (look & Look.AIMED) {
      // Corners alone are hard to find among tiles, so there the cursor is a whole ring.
      if (tile !== EMPTY && !(look & Look.GOING)) stamp(io, HALO, x, y, [Colour.GOLD]);
      stamp(io, CURSOR, x, y, [Colour.BLACK]);
      stamp(io, CURSOR_LINING, x, y, [Colour.WHITE]);
    }
  }

  draw.bevel(area, Colour.WHITE);
  return {
    show(scene: Scene): void {
      const looks = looksOf(scene);
      for (let cell = 0; cell < CELLS; cell++) {
        if (looks[cell] === drawn[cell]) continue;
        const x = area.x + 1 + columnOf(cell) * CELL_SIZE;
        const face = box(x, area.y + 1 + rowOf(cell) * CELL_SIZE, TILE_SIZE, TILE_SIZE);
        if (contains(cells, face)) drawCell(face, looks[cell], drawn[cell]);
      }
      drawn = looks;
    },
    cellUnder(point: Point): number | undefined {
      if (!contains(cells, point)) return undefined;
      return cellAt(Math.floor((point.y - area.y) / CELL_SIZE), Math.floor((point.x - area.x) / CELL_SIZE));
    },
  };
}
