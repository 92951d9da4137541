/**
 * A flood that starts inside an outline and ends at the screen's edges. One that starts in the open is meant to
 * paint the background. The planes are looked at from outside, since a read through the bus would load the latches.
 */

import { type Io, journalOf, Memory } from "../../../machine/io.ts";
import { stateOf } from "../../../turboc/graphics/bitmap-graphics.ts";
import type { Surface } from "../../../turboc/graphics/surface.ts";
import type { Reporter } from "./reporter.ts";

// biome-ignore format: a table
const DIRECTIONS = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];
/** One way out may be the gap itself. */
const WALLS_OF_AN_OUTLINE = DIRECTIONS.length - 1;
const EDGES_OF_A_LEAK = 2;

class Looker {
  private readonly planes: Readonly<Uint32Array>;
  private readonly surface: Surface;

  constructor(planes: Readonly<Uint32Array>, surface: Surface) {
    this.planes = planes;
    this.surface = surface;
  }

  colorAt(x: number, y: number): number {
    const lanes = this.planes[this.surface.address(x, y) - Memory.VIDEO] >>> (7 - (x & 7));
    return (lanes & 1) | ((lanes >>> 7) & 2) | ((lanes >>> 14) & 4) | ((lanes >>> 21) & 8);
  }

  /** The first other colour in a direction. It goes by stairs, so as not to slip through a slanting line. */
  wallFrom(startX: number, startY: number, [dx, dy]: number[]): number | undefined {
    const ground = this.colorAt(startX, startY);
    for (let x = startX, y = startY, step = 0; this.surface.inClip(x, y); step++) {
      if (this.colorAt(x, y) !== ground) return this.colorAt(x, y);
      if (step % 2 === 0) x += dx;
      else y += dy;
    }
    return undefined;
  }

  /** A digest of each edge of the clip box. */
  edges(): number[] {
    const { left, top, right, bottom } = this.surface.clip;
    const digests = [0, 0, 0, 0];
    const add = (edge: number, x: number, y: number): void => {
      digests[edge] = (Math.imul(digests[edge], 31) + this.colorAt(x, y)) | 0;
    };
    for (let x = left; x <= right; x++) {
      add(0, x, top);
      add(1, x, bottom);
    }
    for (let y = top; y <= bottom; y++) {
      add(2, left, y);
      add(3, right, y);
    }
    return digests;
  }
}

/** Call it before a `floodfill`, and what it returns afterwards. */
export function watchFlood(io: Io, reporter: Reporter, [x, y, border]: number[]): (() => void) | undefined {
  const { surface, settings } = stateOf(io);
  const planes = journalOf(io).video?.planes;
  const [screenX, screenY] = [x + settings.view.left, y + settings.view.top];
  if (!planes || !surface?.inClip(screenX, screenY)) return undefined;
  const looker = new Looker(planes, surface);
  const walls = DIRECTIONS.flatMap((direction) => looker.wallFrom(screenX, screenY, direction) ?? []);
  if (walls.length < WALLS_OF_AN_OUTLINE) return undefined;
  const before = looker.edges();
  return () => {
    if (looker.edges().filter((edge, i) => edge !== before[i]).length < EDGES_OF_A_LEAK) return;
    const other = walls.find((color) => color !== (border & surface.mode.maxColor));
    reporter.warn(-1, "flood-leak", x, y, border, other);
  };
}
