/** A Link Up player that sees only the screen, and has a search of its own for paths. */
import { TICKS_PER_SECOND } from "../../../machine/io.ts";
import { type Pc, press, shows, steer } from "./screen.ts";

const [LEFT, TOP, WIDTH, HEIGHT, COLUMNS, ROWS] = [32, 26, 48, 54, 12, 8];
const [INK, SAND, BLUE, RED, WHITE] = [0, 7, 9, 12, 15];
export const NO_TILE = -1;

export type Tiles = number[];
export type Pair = [number, number];

export const cellBox = (cell: number) => ({
  x: LEFT + (cell % COLUMNS) * WIDTH,
  y: TOP + Math.floor(cell / COLUMNS) * HEIGHT,
  width: WIDTH,
  height: HEIGHT,
});

/** Tiles get the same number if their ink is in the same places: a frame or a cursor makes no difference. */
export function readBoard(pc: Pc) {
  const { indices, width } = pc.screen();
  const pictures: number[] = [];
  const seen = { tiles: [] as Tiles, chosen: [] as number[], hinted: [] as number[], cursor: NO_TILE };
  for (let cell = 0; cell < ROWS * COLUMNS; cell++) {
    const { x: left, y: top } = cellBox(cell);
    const at = (x: number, y: number) => indices[(top + y) * width + left + x];
    if (at(0, 0) === WHITE && at(3, 3) === BLUE) seen.cursor = cell;
    seen.tiles[cell] = NO_TILE;
    if (at(18, 50) !== SAND) continue;
    if (at(22, 2) === RED) seen.chosen.push(cell);
    if (at(22, 2) === BLUE) seen.hinted.push(cell);
    let ink = 0;
    for (let y = 8; y < 44; y++) for (let x = 8; x < 40; x++) ink = (ink * 31 + Number(at(x, y) === INK)) | 0;
    if (!pictures.includes(ink)) pictures.push(ink);
    seen.tiles[cell] = pictures.indexOf(ink);
  }
  return seen;
}

/** Tries every walk of at most `maxTurns` turns. Gives the best one's turns and steps, if there is one. */
export function bruteForce(tiles: Tiles, from: number, to: number, maxTurns = 2) {
  let best: { turns: number; steps: number } | undefined;
  function walk(row: number, column: number, down: number, across: number, turns: number, steps: number) {
    if (turns > maxTurns || row < 0 || row >= ROWS || column < 0 || column >= COLUMNS) return;
    const cell = row * COLUMNS + column;
    if (cell === to && (!best || (turns - best.turns || steps - best.steps) < 0)) best = { turns, steps };
    if (tiles[cell] !== NO_TILE) return;
    walk(row + down, column + across, down, across, turns, steps + 1);
    walk(row + across, column + down, across, down, turns + 1, steps + 1);
    walk(row - across, column - down, -across, -down, turns + 1, steps + 1);
  }
  for (const [down, across] of [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
  ]) {
    walk(Math.floor(from / COLUMNS) + down, (from % COLUMNS) + across, down, across, 0, 1);
  }
  return best;
}

function* matchingPairs(tiles: Tiles): Generator<Pair> {
  for (const [a, picture] of tiles.entries()) {
    if (picture === NO_TILE) continue;
    for (let b = a + 1; b < tiles.length; b++) if (tiles[b] === picture) yield [a, b];
  }
}

export function* moves(tiles: Tiles) {
  for (const pair of matchingPairs(tiles)) if (bruteForce(tiles, ...pair)) yield pair;
}

export function clickOn(pc: Pc, cell: number, ms = 30) {
  const { x, y } = cellBox(cell);
  // In the corner, where the pointer hides no part of a picture.
  pc.mouse.click(x + 41, y + 45);
  pc.runMs(ms);
}

export function keysTo(pc: Pc, cell: number, ms = 30) {
  steer(pc, readBoard(pc).cursor, cell, COLUMNS);
  press(pc, "{Enter}", ms);
}

const DIALOG = { x: 168, y: 200, width: 304, height: 40 };

/** Takes a pair, `ms` to a tile, and waits out any shuffle. False if the screen shows no pair to take. */
export function takePair(pc: Pc, pickTile = clickOn, ms = 500) {
  const [pair] = moves(readBoard(pc).tiles);
  if (!pair) return false;
  for (const cell of pair) pickTile(pc, cell, ms);
  if (shows(pc, "No moves left", DIALOG) || shows(pc, "无牌可连", DIALOG)) pc.runMs(1600);
  return true;
}

/** Board after board with the mouse, a pair every two seconds. Enter starts each, from the title or an ending. */
export function playLinkUp(pc: Pc, seconds: number) {
  do {
    if (pc.ticks === 0 || pc.status === "waiting") press(pc, "{Enter}", 500);
    if (!takePair(pc, clickOn, 900)) pc.runMs(500);
  } while (pc.ticks < seconds * TICKS_PER_SECOND);
}
