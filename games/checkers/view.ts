/** The board and its marbles. `show` repaints only the holes that differ from the time before. */
import type { Task } from "../../machine/io.ts";
import { bitmapGraphics, SOLID_FILL } from "../../turboc/index.ts";
import { box, type Point } from "../kit/index.ts";
import type { GraphicsKit } from "../kit/public.ts";
import { BOARDS, type Board, NONE, STAR } from "./board.ts";
import { Colour, SEAT_COLOURS } from "./look.ts";
import { paint, paintOver, type Sprite, within } from "./paint.ts";
import { type Game, targets } from "./rules.ts";
import { hopSound } from "./sounds.ts";
import { dot, hollow, marble, ring } from "./sprites.ts";

/** The part of the screen that the board takes, and the middle hole. */
export const TABLE = box(0, 0, 480, 480);
export const CENTRE: Point = { x: 240, y: 240 };

/** By board, the pixels of a column, a row and a marble's radius. Recorded clicks depend on the first two. */
const SIZES = [
  [35, 35, 19],
  [26, 26, 16],
  [16, 27, 14],
];
const CLICK_RADIUS = 18;
const FRAMES_PER_HOP = 5;
const BEATS_PER_FRAME = 3;

export interface Scene {
  game: Game;
  cursor?: number;
  picked?: number;
  /** The holes that the last move touched. */
  trail?: readonly number[];
}

export interface View {
  show(scene: Scene): void;
  /** Carries a piece along a route, hop by hop. */
  carry(game: Game, route: readonly number[]): Task;
  /** The hole at a point of the screen, or `NONE`. */
  holeAt(point: Point): number;
}

/** A wooden table inlaid with felt in the board's shape. */
function drawTable(kit: GraphicsKit, board: Board): void {
  const { setcolor, setfillstyle, fillpoly } = bitmapGraphics(kit.io);
  /** `quarter` is the outline's upper right quarter, clockwise. */
  function inlay(quarter: number[][], colour: number, shift: number): void {
    const half = [...quarter, ...quarter.map(([x, y]) => [x, -y]).reverse()];
    const corners = [...half, ...half.map(([x, y]) => [-x, -y])];
    setcolor(colour);
    setfillstyle(SOLID_FILL, colour);
    fillpoly(
      corners.length,
      corners.flat().map((offset) => CENTRE.x + offset + shift),
    );
  }
  kit.draw.fill(TABLE, Colour.WALNUT);
  // The grain: streaks whose places and lengths only look haphazard.
  for (let y = 4; y < 476; y += 3) {
    const [x, length] = [(y * y * 7) % 420, 60 + ((y * 37) % 170)];
    kit.draw.fill(box(x, y, Math.min(length, 480 - x), 1), Colour.GRAIN);
  }
  kit.draw.bevel(TABLE, Colour.MAPLE, Colour.GRAIN, 2);
  // biome-ignore format: a point a pair
  const quarter = board === BOARDS[STAR]
    ? [[13, -234], [76, -128], [201, -128], [213, -106], [151, 0]]
    : [[18, -234], [234, -18]];
  inlay(quarter, Colour.BLACK, -2);
  inlay(quarter, Colour.MAPLE, 2);
  inlay(quarter, Colour.FELT, 0);
}

/** Draws the table. Make a new view whenever something else has been drawn over it. */
export function createView(kit: GraphicsKit, board: Board): View {
  const { io } = kit;
  const { setcolor, line } = bitmapGraphics(io);
  const { middle, directions, neighbours, goalOf } = board;
  const [across, down, radius] = SIZES[BOARDS.indexOf(board)];
  /** Nothing that is drawn on a hole reaches further, so no hole touches its neighbour. */
  const extent = radius + 1;
  const places = board.holes.map(({ column, row }) => ({
    x: CENTRE.x + across * (column - middle.column),
    y: CENTRE.y + down * (row - middle.row),
  }));
  const looks: number[] = [];
  drawTable(kit, board);

  /** The point so far from one hole in the direction of another. */
  function towards(from: Point, to: Point, distance: number): Point {
    const part = distance / Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
    return { x: from.x + Math.trunc((to.x - from.x) * part), y: from.y + Math.trunc((to.y - from.y) * part) };
  }

  /** Wipes a hole, or the rim that its marble will not cover, and draws its half of each line. */
  function wipe(hole: number, hasMarble: boolean): void {
    const { x, y } = places[hole];
    paint(
      io,
      hasMarble ? ring(extent, extent - radius, Colour.FELT) : dot(extent, Colour.FELT),
      places[hole],
    );
    setcolor(Colour.DARK_FELT);
    for (let direction = 0; direction < directions; direction++) {
      const next = neighbours[hole * directions + direction];
      if (next === NONE) continue;
      line(x, y, x + Math.trunc((places[next].x - x) / 2), y + Math.trunc((places[next].y - y) / 2));
    }
  }

  function showHole({ game, cursor, picked, trail = [] }: Scene, hole: number, reachable: boolean): void {
    const piece = game.pieces[hole];
    const stop = trail.indexOf(hole);
    // The holes before and after this one in the last move.
    const links = stop < 0 ? [] : [trail[stop - 1], trail[stop + 1]].filter((other) => other !== undefined);
    const rim = game.players.includes(goalOf[hole]) ? SEAT_COLOURS[goalOf[hole]] : Colour.DARK_FELT;
    const mover = stop < 0 ? NONE : game.pieces[trail[trail.length - 1]];
    const marks = (reachable ? 1 : 0) | (hole === cursor ? 2 : 0) | (hole === picked ? 4 : 0);
    // All that shows, in one number: four bits for each of these, and eight for each link.
    let look = ((piece + 1) << 12) | ((mover + 1) << 8) | (rim << 4) | marks;
    for (let i = 0; i < links.length; i++) look |= (links[i] + 1) << (16 + 8 * i);
    if (looks[hole] === look) return;
    looks[hole] = look;

    const place = places[hole];
    wipe(hole, piece !== NONE);
    paint(io, piece === NONE ? hollow(radius >> 1, rim) : marble(piece, radius), place);
    if (piece === NONE && stop >= 0) {
      for (const other of links) {
        for (let distance = radius >> 1; distance <= extent - 2; distance++) {
          paint(io, dot(1, Colour.WHITE), towards(place, places[other], distance));
        }
      }
      paint(io, dot(radius >> 1, Colour.WHITE), place);
      paint(io, dot((radius >> 1) - 2, SEAT_COLOURS[mover]), place);
    }
    if (hole === trail.at(-1)) paint(io, ring(extent, 2, Colour.WHITE), place);
    if (reachable) paint(io, dot(radius >> 1, Colour.GREEN), place);
    if (hole === picked) paint(io, ring(extent, 5, Colour.GREEN), place);
    if (hole === cursor) paint(io, ring(extent, hole === picked ? 2 : 3, Colour.YELLOW), place);
  }

  function show(scene: Scene): void {
    const { game, picked } = scene;
    const reachable = picked === undefined ? [] : targets(game, picked);
    const shown = picked === undefined ? scene : { ...scene, trail: [] };
    for (let hole = 0; hole < places.length; hole++) showHole(shown, hole, reachable.includes(hole));
  }

  function* carry(game: Game, route: readonly number[]): Task {
    const pieces = game.pieces.with(route[0], NONE);
    for (let hop = 1; hop < route.length; hop++) {
      const [from, to] = [route[hop - 1], route[hop]];
      const jumping = board.steps[from][to] > 1;
      showHole({ game: { ...game, pieces } }, from, false);
      yield* fly(kit, marble(game.turn, radius), places[from], places[to], jumping ? 14 : 0);
      showHole({ game: { ...game, pieces: pieces.with(to, game.turn) } }, to, false);
      kit.sound.play(hopSound(jumping ? hop : 0));
      yield* kit.pause(3 * BEATS_PER_FRAME);
    }
  }

  function holeAt(point: Point): number {
    const away = places.map(({ x, y }) => (point.x - x) ** 2 + (point.y - y) ** 2);
    const nearest = away.indexOf(Math.min(...away));
    return within(CLICK_RADIUS, point.x - places[nearest].x, point.y - places[nearest].y) ? nearest : NONE;
  }

  return { show, carry, holeAt };
}

/** Shows a sprite at each point between two others, on an arc so many pixels high. */
function* fly(kit: GraphicsKit, sprite: Sprite, from: Point, to: Point, rise: number): Task {
  const frames = FRAMES_PER_HOP;
  for (let frame = 1; frame < frames; frame++) {
    const lift = (4 * rise * frame * (frames - frame)) / (frames * frames);
    const x = from.x + Math.round(((to.x - from.x) * frame) / frames);
    const y = from.y + Math.round(((to.y - from.y) * frame) / frames - lift);
    const restore = paintOver(kit.io, sprite, { x, y });
    yield* kit.pause(BEATS_PER_FRAME);
    restore();
  }
}
