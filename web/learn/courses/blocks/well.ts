/** Reads the game's well from the screen, for this course's checks. */

import type { Trial } from "../../format/trial.ts";

export const [ROWS, COLS, CELL, X0, Y0] = [21, 12, 20, 200, 30];
const BYTES_PER_LINE = 80;
/** The top bit of each plane's byte. */
const LEFT_PIXEL = 0x80808080;
/** A pixel of a cell that is clear of its edges, its inner frame and its centre. */
const FACE = { x: 7, y: 12 };

export interface Cell {
  row: number;
  col: number;
}

const GRID: Cell[] = Array.from({ length: ROWS * COLS }, (_, i) => ({
  row: Math.floor(i / COLS),
  col: i % COLS,
}));
const isWall = ({ row, col }: Cell): boolean => col === 0 || col === COLS - 1 || row === ROWS - 1;

/**
 * Tells whether a cell has a block of any colour. The checks look often, and a bit of mode 12h's four planes is far
 * quicker to get than a whole picture.
 */
function filledIn(pc: Trial, left = X0, top = Y0): (cell: Cell) => boolean {
  // For a text screen, this ends the check with the hint that fits.
  if (pc.text().length > 0) pc.screen();
  const { planes } = pc.machine.hardware.vga.state;
  return ({ row, col }) => {
    const [x, y] = [left + col * CELL + FACE.x, top + row * CELL + FACE.y];
    return (planes[y * BYTES_PER_LINE + (x >> 3)] & (LEFT_PIXEL >>> (x & 7))) !== 0;
  };
}

export function colourOf(pc: Trial, { row, col }: Cell): number {
  return pc.pixel(X0 + col * CELL + FACE.x, Y0 + row * CELL + FACE.y);
}

/** Whether both walls and the floor are whole, with their corner at (x, y). */
export function hasWalls(pc: Trial, x = X0, y = Y0): boolean {
  return GRID.filter(isWall).every(filledIn(pc, x, y));
}

/** The blocks between the walls, in reading order. */
export function blocks(pc: Trial): Cell[] {
  return GRID.filter((cell) => !isWall(cell)).filter(filledIn(pc));
}

/** The same once the picture holds still, so that a piece is not caught half drawn. */
export async function steadyBlocks(pc: Trial): Promise<Cell[]> {
  let seen = blocks(pc);
  for (let tries = 0; tries < 20; tries++) {
    const before = seen;
    await pc.wait(15);
    seen = blocks(pc);
    if (same(seen, before)) break;
  }
  return seen;
}

/** Runs until the program has drawn its well and something in it. */
export async function started(pc: Trial): Promise<boolean> {
  const isDrawn = (): boolean => pc.text().length === 0 && hasWalls(pc) && blocks(pc).length > 0;
  await pc.until(() => pc.ended || isDrawn(), 3000);
  return hasWalls(pc);
}

/** Where a piece is for a while after it is dealt. No check lets the pile grow into it. */
export const isHigh = ({ row }: Cell): boolean => row < 11;

export function has(cells: Cell[], { row, col }: Cell): boolean {
  return cells.some((cell) => cell.row === row && cell.col === col);
}

export const without = (cells: Cell[], others: Cell[]): Cell[] => cells.filter((cell) => !has(others, cell));
export const same = (a: Cell[], b: Cell[]): boolean => a.length === b.length && without(a, b).length === 0;

export function corner(cells: Cell[]): Cell {
  return { row: Math.min(...cells.map(({ row }) => row)), col: Math.min(...cells.map(({ col }) => col)) };
}

export function shifted(cells: Cell[], down: number, across: number): Cell[] {
  return cells.map(({ row, col }) => ({ row: row + down, col: col + across }));
}

/** Whether two sets of blocks differ only in their place. */
export function sameShape(a: Cell[], b: Cell[]): boolean {
  const [from, to] = [corner(a), corner(b)];
  return same(shifted(a, to.row - from.row, to.col - from.col), b);
}

export const clockwise = (cells: Cell[]): Cell[] => cells.map(({ row, col }) => ({ row: col, col: -row }));

/** Where a piece comes to rest on a pile. */
export function dropped(piece: Cell[], pile: Cell[]): Cell[] {
  const lower = shifted(piece, 1, 0);
  const fits = lower.length > 0 && lower.every((cell) => !isWall(cell) && !has(pile, cell));
  return fits ? dropped(lower, pile) : piece;
}
