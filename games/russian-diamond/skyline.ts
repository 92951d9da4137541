/** The backdrop of the title and the goodbye: a starry night over onion domes. */
import {
  BLACK,
  BLUE,
  BROWN,
  bitmapGraphics,
  COPY_PUT,
  DARKGRAY,
  GREEN,
  LIGHTBLUE,
  LIGHTGRAY,
  LIGHTGREEN,
  LIGHTRED,
  RED,
  WHITE,
  YELLOW,
} from "../../turboc/index.ts";
import { box, once, SCREEN, type Stencil, stamp, stencilOf } from "../kit/index.ts";
import type { GraphicsKit } from "../kit/public.ts";
import { CELL, TILES, Tile } from "./tiles.ts";

const GROUND = 442;

/** A dome's half-width from its tip to its base, in hundredths of its radius. */
const ONION = [2, 4, 8, 15, 26, 42, 61, 78, 91, 98, 100, 98, 92, 82, 68];

/** Ever thicker dithers, for the glow on the horizon. */
const GLOW = [
  [0x80, 0x00, 0x08, 0x00],
  [0x88, 0x00, 0x22, 0x00],
  [0xaa, 0x00, 0x55, 0x00],
  [0xaa, 0x55, 0xaa, 0x55],
];

type Tower = readonly [x: number, top: number, radius: number, colour: number, stripe: number];

/** From the back to the front. */
const TOWERS: readonly Tower[] = [
  [84, 196, 34, YELLOW, BROWN],
  [34, 286, 25, LIGHTBLUE, WHITE],
  [130, 312, 23, LIGHTGREEN, GREEN],
  [556, 196, 34, LIGHTRED, WHITE],
  [606, 286, 25, YELLOW, GREEN],
  [510, 312, 23, LIGHTBLUE, YELLOW],
];

/** A dome in three coats: all of it, its stripes and its shaded side. */
function domeOf(radius: number): Stencil[] {
  const height = Math.floor((radius * 5) / 2);
  const halfWidths = Array.from({ length: height }, (_, y) => {
    const along = (y * (ONION.length - 1)) / height;
    const step = Math.floor(along);
    return (radius * (ONION[step] + (ONION[step + 1] - ONION[step]) * (along - step))) / 100;
  });
  /** `across` runs from -1 at the dome's left edge to 1 at its right. */
  const coat = (where: (across: number, x: number, y: number) => boolean): Stencil =>
    stencilOf(2 * radius + 1, height, (x, y) => {
      const across = (x - radius) / Math.max(halfWidths[y], 1);
      return Math.abs(across) <= 1 && where(across, x, y);
    });
  return [
    coat(() => true),
    coat((across, _, y) => Math.floor(8 + across * 3 + (y * 5) / height) % 2 === 0),
    coat((across, x, y) => across > 0.55 && (x + y) % 2 === 0),
  ];
}

const domes = once(() => TOWERS.map(([, , radius]) => domeOf(radius)));

function drawTower(
  { io, draw }: GraphicsKit,
  [middle, top, radius, colour, stripe]: Tower,
  dome: Stencil[],
): void {
  const { height } = dome[0];
  for (const [coat, ink] of [colour, stripe, BLUE].entries())
    stamp(io, dome[coat], middle - radius, top, [ink]);
  draw.fill(box(middle - 1, top - 12, 3, 14), YELLOW);
  draw.fill(box(middle - 2, top - 6, 5, 3), YELLOW);

  const half = Math.floor((radius * 7) / 10);
  const wall = box(middle - half, top + height, 2 * half + 1, GROUND - top - height);
  draw.fill(wall, RED);
  draw.bevel(wall, LIGHTRED, DARKGRAY, 2);
  for (let y = wall.y; y < GROUND - 30; y += 44) {
    draw.fill(box(wall.x - 2, y, wall.width + 4, 3), WHITE);
    draw.fill(box(wall.x - 1, y + 3, wall.width + 2, 2), LIGHTGRAY);
    for (const x of [middle - (half >> 1), middle + (half >> 1)]) {
      draw.fill(box(x - 2, y + 14, 5, 2), BLACK);
      draw.fill(box(x - 3, y + 16, 7, 16), BLACK);
      draw.fill(box(x - 2, y + 18, 5, 13), YELLOW);
    }
  }
}

export function drawSkyline(kit: GraphicsKit): void {
  const { draw } = kit;
  const { putpixel, putimage } = bitmapGraphics(kit.io);
  draw.fill(SCREEN, BLACK);
  // Scattered by arithmetic: looks must not use up the game's random numbers.
  for (let star = 1; star < 130; star++) {
    putpixel(
      (star * star * 37 + star * 101) % 641,
      (star * star * 53 + star * 7) % 293,
      star % 4 ? LIGHTBLUE : WHITE,
    );
  }
  for (const [band, rows] of GLOW.entries()) {
    draw.pattern(box(0, GROUND - 160 + band * 40, SCREEN.width, 40), [...rows, ...rows], BLUE);
  }
  for (const [index, tower] of TOWERS.entries()) drawTower(kit, tower, domes()[index]);
  for (let x = 0; x < SCREEN.width; x += CELL) putimage(x, GROUND, TILES[Tile.BRICK], COPY_PUT);
}
