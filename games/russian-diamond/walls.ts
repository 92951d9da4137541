/** The walls of the well. To celebrate, a string of gems runs up them. */
import { bitmapGraphics, COPY_PUT } from "../../turboc/index.ts";
import type { GraphicsKit } from "../kit/public.ts";
import { cellPainter } from "./painter.ts";
import { COLUMNS, FLOOR_ROW } from "./rules.ts";
import { CELL, TILES, Tile } from "./tiles.ts";

export const WELL_LEFT = 188;
export const WELL_TOP = 34;

const BEATS_PER_STEP = 3;
const ROWS_PER_STEP = 2;
/** The tiles of the four brightest shapes. */
const GEMS = [8, 9, 10, 11];

export interface Walls {
  /** What both walls show, by row. */
  readonly tiles: Uint8Array;
  /** The string grows with the square of `size`. It runs while the game goes on. */
  cheer(size: number): void;
  /** Ends it at once. */
  calm(): void;
}

/** `shown` is the tiles in the well, which has to be painted before the first cheer. */
export function drawWalls(kit: GraphicsKit, shown: Uint8Array): Walls {
  const { putimage } = bitmapGraphics(kit.io);
  const paintCell = cellPainter(kit.io);
  const tiles = new Uint8Array(FLOOR_ROW).fill(Tile.BRICK);
  let stop: (() => void) | undefined;

  function putBrick(row: number, column: number): void {
    putimage(WELL_LEFT + column * CELL, WELL_TOP + row * CELL, TILES[Tile.BRICK], COPY_PUT);
  }

  function show(top: number, length: number): void {
    for (let row = 0; row < FLOOR_ROW; row++) {
      const tile = row >= top && row < top + length ? GEMS[row % GEMS.length] : Tile.BRICK;
      if (tiles[row] === tile) continue;
      tiles[row] = tile;
      const y = WELL_TOP + row * CELL;
      paintCell(WELL_LEFT, y, Tile.BACKDROP, tile, shown[row * COLUMNS + 1]);
      paintCell(WELL_LEFT + (COLUMNS - 1) * CELL, y, shown[(row + 1) * COLUMNS - 2], tile, Tile.BACKDROP);
    }
  }

  function calm(): void {
    stop?.();
    show(0, 0);
  }

  for (let column = 0; column < COLUMNS; column++) putBrick(FLOOR_ROW, column);
  for (let row = 0; row < FLOOR_ROW; row++) for (const column of [0, COLUMNS - 1]) putBrick(row, column);
  return {
    tiles,
    calm,
    cheer(size: number): void {
      const length = 2 + 2 * size * size;
      let top = FLOOR_ROW;
      stop?.();
      stop = kit.animate(BEATS_PER_STEP, () => {
        top -= ROWS_PER_STEP;
        if (top + length > 0) show(top, length);
        else calm();
      });
    },
  };
}
