/** A Cross Clear player that sees only the screen, and has its own idea of a move. */
import { TICKS_PER_SECOND } from "../../../machine/io.ts";
import { type Pc, press, shows, steer } from "./screen.ts";

const [LEFT, TOP, SIZE, COLUMNS, ROWS] = [5, 28, 30, 21, 13];
const [BLACK, GREY, GOLD, WHITE] = [0, 11, 14, 15];
/** A wall reads as this, the navy of its bricks. */
export const WALL = 13;
const DIALOG = { x: 168, y: 130, width: 304, height: 120 };

/** A cell's top left pixel, inside the grid lines. */
export const cornerOf = (cell: number) => ({
  x: LEFT + (cell % COLUMNS) * SIZE,
  y: TOP + Math.floor(cell / COLUMNS) * SIZE,
});

/** Colours are read beside the mark, where no line of sight, frame or cursor comes. */
export function readBoard(pc: Pc) {
  const { indices, width } = pc.screen();
  const seen = { tiles: [] as number[], framed: [] as number[], grey: [] as number[], cursor: -1, hint: -1 };
  for (let cell = 0; cell < ROWS * COLUMNS; cell++) {
    const { x: left, y: top } = cornerOf(cell);
    const at = (x: number, y: number) => indices[(top + y) * width + left + x];
    const face = at(6, 4);
    seen.tiles[cell] = face <= 9 || face === WALL ? face : 0;
    if (face === GREY) seen.grey.push(cell);
    if (face === GOLD) seen.hint = cell;
    if (at(14, 1) === BLACK && at(1, 14) === BLACK) seen.framed.push(cell);
    if (at(1, 1) === BLACK && at(3, 3) === WHITE) seen.cursor = cell;
  }
  return seen;
}

/** What a click would remove, found by cutting the cell's row and column in two. */
export function wouldRemove(tiles: number[], cell: number) {
  if (tiles[cell] !== 0) return [];
  const seen = [];
  for (const [first, step, count] of [
    [cell - (cell % COLUMNS), 1, COLUMNS],
    [cell % COLUMNS, COLUMNS, ROWS],
  ]) {
    const line = [];
    for (let n = 0; n < count; n++) if (tiles[first + n * step] !== 0) line.push(first + n * step);
    const halves = [line.findLast((at) => at < cell), line.find((at) => at > cell)];
    seen.push(...halves.filter((at) => at !== undefined && tiles[at] !== WALL));
  }
  return seen
    .filter((at) => seen.filter((other) => tiles[other] === tiles[at]).length > 1)
    .sort((a, b) => a - b);
}

export const firstMove = (tiles: number[]) =>
  tiles.findIndex((_, cell) => wouldRemove(tiles, cell).length > 0);

/** Low in the cell and to the right, where the pointer hides nothing that is read. */
export function clickOn(pc: Pc, cell: number, ms = 350) {
  const { x, y } = cornerOf(cell);
  pc.mouse.click(x + 16, y + 12);
  pc.runMs(ms);
}

export function keysTo(pc: Pc, cell: number, ms = 350) {
  steer(pc, readBoard(pc).cursor, cell, COLUMNS);
  press(pc, "{Enter}", ms);
}

export const isShuffling = (pc: Pc) => shows(pc, "No moves left", DIALOG) || shows(pc, "无处可消", DIALOG);

/** Makes a move if the screen shows one and a cursor, and otherwise waits a little. */
export function takeTurn(pc: Pc, pickCell = clickOn, ms = 350) {
  const { tiles, grey, cursor } = readBoard(pc);
  const cell = firstMove(tiles);
  if (cell >= 0 && cursor >= 0 && grey.length === 0) pickCell(pc, cell, ms);
  else pc.runMs(500);
}

/** Level after level with the mouse, a move a second. Enter starts each, from the title or an ending. */
export function playCrossClear(pc: Pc, seconds: number) {
  do {
    if (pc.ticks === 0 || pc.status === "waiting") press(pc, "{Enter}", 500);
    takeTurn(pc, clickOn, 1000);
  } while (pc.ticks < seconds * TICKS_PER_SECOND);
}
