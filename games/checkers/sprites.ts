/** Marbles, holes and rings, worked out pixel by pixel. Each is made when first wanted, and then kept. */
import { Colour, SEAT_COLOURS } from "./look.ts";
import { type Painter, type Sprite, spriteOf, within } from "./paint.ts";

function kept<Numbers extends number[]>(make: (...numbers: Numbers) => Sprite): typeof make {
  const sprites: Record<number, Sprite> = {};
  // Each number fits in a byte.
  return (...numbers) => (sprites[numbers.reduce((key, number) => (key << 8) | number)] ??= make(...numbers));
}

/** By seat, whether a point is in its mark, for those who cannot tell the colours apart. */
const MARKS: readonly ((size: number, x: number, y: number) => boolean)[] = [
  (size, x, y) => y <= size * 0.7 && 2 * Math.abs(x) <= (size + y) * 1.2,
  (size, x, y) =>
    Math.max(Math.abs(x), Math.abs(y)) <= size && Math.min(Math.abs(x), Math.abs(y)) <= size / 3,
  (size, x, y) => Math.abs(x) + Math.abs(y) <= size,
  (size, x, y) => Math.max(Math.abs(x), Math.abs(y)) <= size * 0.8,
  (size, x, y) => within(size, x, y) && !within(size - 2, x, y),
  (size, x, y) => Math.abs(x) <= size && Math.abs(y) <= size / 3,
];

/** A ball lit from the upper left, with its shade and its gleam dithered. */
function ball(radius: number, colour: number): Painter {
  const eighth = Math.round(radius / 8);
  const gleam = Math.round(radius * 0.45);
  return (x, y) => {
    const even = (x + y) % 2 === 0;
    if (!within(radius - 1, x, y)) return Colour.BLACK;
    if (within(even ? eighth + 2 : eighth, x + gleam, y + gleam)) return Colour.WHITE;
    const shade = even && !within(radius, x + 2 * eighth, y + 2 * eighth);
    const halfShade = even && y % 2 === 0 && !within(radius, x + 3 * eighth + 1, y + 3 * eighth + 1);
    return shade || halfShade ? Colour.BLACK : colour;
  };
}

export const marble = kept((seat: number, radius: number) => {
  const glass = ball(radius, SEAT_COLOURS[seat]);
  const size = Math.round(radius * 0.28);
  const ink = seat % 2 === 0 ? Colour.BLACK : Colour.WHITE;
  return spriteOf(radius, (x, y) => (MARKS[seat](size, x, y) ? ink : glass(x, y)));
});

/** A hole, lit as the marbles are. In a goal, its rim has the colour of the marbles that belong there. */
export const hollow = kept((radius: number, rim: number) =>
  spriteOf(radius, (x, y) => {
    if (!within(radius - 2, x, y)) return rim;
    return within(radius - 2, x - 2, y - 2) ? Colour.DARK_FELT : Colour.BLACK;
  }),
);

export const ring = kept((radius: number, thickness: number, colour: number) =>
  spriteOf(radius, (x, y) => (within(radius - thickness, x, y) ? undefined : colour)),
);

export const dot = kept((radius: number, colour: number) => spriteOf(radius, () => colour));
