/** The walls of the well. To celebrate, a string of gems runs up them. */
import { bitmapGraphics, COPY_PUT } from "../../turboc/index.ts";
import type { GraphicsKit } from "../kit/public.ts";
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

export function drawWalls(kit: GraphicsKit): Walls {
  const { putimage } = bitmapGraphics(kit.io);
  const tiles = new Uint8Array(FLOOR_ROW);
  let stop: (() => void) | undefined;

  function put(row: number, column: number, tile: number): void {
    putimage(WELL_LEFT + column * CELL, WELL_TOP + row * CELL, TILES[tile], COPY_PUT);
  }

  function show(top: number, length: number): void {
    for (let row = 0; row < FLOOR_ROW; row++) {
      const tile = row >= top && row < top + length ? GEMS[row % GEMS.length] : Tile.BRICK;
      if (tiles[row] === tile) continue;
      tiles[row] = tile;
      put(row, 0, tile);
      put(row, COLUMNS - 1, tile);
    }
  }

  function calm(): void {
    stop?.();
    show(0, 0);
  }

  for (let column = 0; column < COLUMNS; column++) put(FLOOR_ROW, column, Tile.BRICK);
  calm();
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
