/** The journey's levels: walls, more and more colours, and rewards for three or four at once. No I/O. */
import {
  CELLS,
  COLOURS,
  COLUMNS,
  columnOf,
  deal,
  type Level,
  type Random,
  ROWS,
  rowOf,
  secondsFor,
} from "./rules.ts";

/** Whether a cell is a wall, by its distance from the middle cell. After the last, they come round without the first. */
const WALLS: ((across: number, down: number) => boolean)[] = [
  () => false,
  (x, y) => x + y > 12,
  (x, y) => x % 4 === 2 && y % 4 === 2,
  (x, y) => x < 4 && y < 2,
  (x, y) => (x === 0 && y > 1) || (y === 0 && x > 3),
  (x, y) => y > x + 2 || x > y + 8,
  (x, y) => y === 2 && x > 1 && x < 9,
  (x, y) => x + y === 7 && x > 1 && y > 0,
  (x, y) => (x === 4 && y !== 3) || (y === 0 && x % 7 !== 0),
  (x, y) => x % 3 === 0 && y % 3 === 0,
];
const FIRST_COLOURS = 6;
const LEAST_SECONDS = 120;

/** By the number of tiles that go at once. */
export const REWARDS: Record<number, { points: number; seconds: number }> = {
  2: { points: 20, seconds: 0 },
  3: { points: 60, seconds: 3 },
  4: { points: 120, seconds: 6 },
};

export function journeySeconds(level: number): number {
  return Math.max(secondsFor(level), LEAST_SECONDS);
}

/** `points` are those that the levels before have brought. */
export function newJourneyLevel(number: number, points: number, random: Random): Level {
  const isWall = WALLS[number === 1 ? 0 : 1 + ((number - 2) % (WALLS.length - 1))];
  const walls = Array.from({ length: CELLS }, (_, cell) =>
    isWall(Math.abs(columnOf(cell) - (COLUMNS >> 1)), Math.abs(rowOf(cell) - (ROWS >> 1))),
  );
  const colours = Math.min(FIRST_COLOURS + (number >> 1), COLOURS);
  return { ...deal(random, walls, colours), number, seconds: journeySeconds(number), points };
}
