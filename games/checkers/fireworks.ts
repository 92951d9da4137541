/** A burst of 100 fragments. They are drawn with XOR, so drawing them again leaves the board as it was. */
import type { Task } from "../../machine/io.ts";
import { contains, inset, type Point } from "../kit/index.ts";
import type { GraphicsKit } from "../kit/public.ts";
import { Colour } from "./look.ts";
import { type Sprite, spriteOf, toggle, within } from "./paint.ts";
import { BURST, ROCKET } from "./sounds.ts";
import { CENTRE, TABLE } from "./view.ts";

const FRAGMENTS = 100;
const RADIUS = 7;
const FRAMES = 32;
const ROCKET_FRAMES = 8;
const BEATS_PER_FRAME = 4;
/** In sixteenths of a pixel a frame. */
const TOP_SPEED = 200;
const ORIGIN: Point = { x: CENTRE.x, y: CENTRE.y - 45 };
const SKY = inset(TABLE, RADIUS);

/** Corners as x, y, x, y... in a square of 11: a star, a triangle, a diamond, a dart and a hexagon. */
const POLYGONS = [
  [5.5, 0, 7, 4, 11, 4, 8, 7, 9.5, 11, 5.5, 8.5, 1.5, 11, 3, 7, 0, 4, 4, 4],
  [5.5, 1, 10, 9, 1, 9],
  [5.5, 0, 9, 5.5, 5.5, 11, 2, 5.5],
  [0, 1, 11, 5.5, 0, 10, 4, 5.5],
  [4, 2, 7, 2, 9, 5.5, 7, 9, 4, 9, 2, 5.5],
];
/** As they show on the felt. */
const COLOURS = [Colour.YELLOW, Colour.WHITE, Colour.GREEN, 3, 4, 5];

/** A point is inside if a ray to its right crosses an odd number of sides. */
function inside(corners: readonly number[], x: number, y: number): boolean {
  let odd = false;
  for (let i = 0; i < corners.length; i += 2) {
    const [x1, y1, x2, y2] = [0, 1, 2, 3].map((n) => corners[(i + n) % corners.length]);
    if (y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) odd = !odd;
  }
  return odd;
}

const SPRITES = POLYGONS.flatMap((corners) =>
  COLOURS.map((colour) =>
    spriteOf(RADIUS, (x, y) => (inside(corners, x + 5.5, y + 5.5) ? colour ^ Colour.FELT : undefined)),
  ),
);

interface Spark extends Point {
  sprite: Sprite;
}

export function* fireworks(kit: GraphicsKit): Task {
  function* flash(sparks: readonly Spark[]): Task {
    toggle(kit.io, sparks);
    yield* kit.pause(BEATS_PER_FRAME);
    toggle(kit.io, sparks);
  }

  kit.sound.play(ROCKET);
  for (let left = ROCKET_FRAMES; left > 0; left--) {
    yield* flash([{ x: ORIGIN.x, y: ORIGIN.y + 4 * left * left, sprite: SPRITES[0] }]);
  }

  const fragments = [];
  while (fragments.length < FRAGMENTS) {
    const [across, down] = [0, 0].map(() => kit.random(2 * TOP_SPEED + 1) - TOP_SPEED);
    if (!within(TOP_SPEED, across, down)) continue;
    const sprite: Sprite = SPRITES[fragments.length % SPRITES.length];
    fragments.push({ across, down, sprite, life: FRAMES - kit.random(FRAMES / 2) });
  }
  kit.sound.play(BURST);
  for (let frame = 1; frame <= FRAMES; frame++) {
    // The air slows them to a stop by the last frame, while they fall ever faster.
    const flown = frame * (2 * FRAMES - frame);
    const sparks = fragments
      .filter(({ life }) => frame <= life)
      .map(({ across, down, sprite }) => ({
        x: ORIGIN.x + Math.trunc((across * flown) / (32 * FRAMES)),
        y: ORIGIN.y + Math.trunc((down * flown) / (32 * FRAMES)) + ((frame * frame) >> 4),
        sprite,
      }));
    yield* flash(sparks.filter((spark) => contains(SKY, spark)));
  }
}
