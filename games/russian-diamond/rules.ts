/** The rules of Russian Diamond. No I/O: chance comes in as a function. */

export const ROWS = 26;
export const COLUMNS = 12;
export const FIRST_VISIBLE_ROW = 4;
export const FLOOR_ROW = ROWS - 1;

/** A cell of the well is one of these, or 1 + the number of the shape that left it there. */
export const EMPTY = 0;
export const WALL = 0xff;

export const EASY = 0;
const HARD = 2;
export const DIFFICULTIES = 3;

export type Cell = readonly [row: number, column: number];

/** The filled cells of a 4x4 matrix, written row by row. */
export function cellsOf(matrix: readonly string[]): Cell[] {
  return matrix.flatMap((line, row) =>
    [...line].flatMap((mark, column): Cell[] => (mark === "#" ? [[row, column]] : [])),
  );
}

/** L, J, T, Z, S, I and O; then, for hard games only, the cup, the big Z, the big S and the dot. */
export const SHAPES: readonly Cell[][] = [
  ["....", ".#..", ".#..", ".##."],
  ["....", ".##.", ".#..", ".#.."],
  ["....", ".#..", "###.", "...."],
  ["....", "##..", ".##.", "...."],
  ["....", ".##.", "##..", "...."],
  [".#..", ".#..", ".#..", ".#.."],
  ["....", ".##.", ".##.", "...."],
  ["###.", "#.#.", "#.#.", "...."],
  ["##..", ".#..", ".##.", "...."],
  [".##.", ".#..", "##..", "...."],
  ["....", ".#..", "....", "...."],
].map(cellsOf);

const TETROMINOES = 7;
const POINTS_FOR_ROWS = [0, 10, 20, 40, 60];
const POINTS_PER_ERASER = 500;
const POINTS_PER_SPEED = 1000;
export const ERASED_ROWS: readonly number[] = [FLOOR_ROW - 2, FLOOR_ROW - 1];

/** `row` and `column` are those of the matrix's top left corner. */
export interface Piece {
  readonly shape: number;
  readonly cells: readonly Cell[];
  readonly row: number;
  readonly column: number;
}

/** `ROWS` by `COLUMNS` cells, row by row. */
export type Well = Uint8Array;

export interface Game {
  readonly difficulty: number;
  readonly well: Well;
  readonly random: (count: number) => number;
  piece: Piece;
  nextShape: number;
  score: number;
  speed: number;
  erasers: number;
}

export function emptyWell(): Well {
  const well = new Uint8Array(ROWS * COLUMNS).fill(WALL);
  for (let row = 0; row < FLOOR_ROW; row++) well.fill(EMPTY, row * COLUMNS + 1, (row + 1) * COLUMNS - 1);
  return well;
}

export function entering(shape: number): Piece {
  return { shape, cells: SHAPES[shape], row: 0, column: 4 };
}

function dealShape(difficulty: number, random: Game["random"]): number {
  return random(difficulty === HARD ? SHAPES.length : TETROMINOES);
}

export function newGame(difficulty: number, speed: number, random: Game["random"]): Game {
  const piece = entering(dealShape(difficulty, random));
  const nextShape = dealShape(difficulty, random);
  return { difficulty, well: emptyWell(), random, piece, nextShape, score: 0, speed, erasers: 0 };
}

/** Whatever is outside the array counts as wall. */
function taken(well: Well, row: number, column: number): boolean {
  return column < 0 || column >= COLUMNS || well[row * COLUMNS + column] !== EMPTY;
}

function fitsAt(well: Well, cells: readonly Cell[], row: number, column: number): boolean {
  for (const cell of cells) if (taken(well, row + cell[0], column + cell[1])) return false;
  return true;
}

/** The piece moved down and right by so much, if it fits there. */
export function shifted(well: Well, piece: Piece, down: number, right: number): Piece | undefined {
  const { shape, cells } = piece;
  const row = piece.row + down;
  const column = piece.column + right;
  return fitsAt(well, cells, row, column) ? { shape, cells, row, column } : undefined;
}

/** The piece turned clockwise, and kicked a cell aside if only an outer column of its matrix is in the way. */
export function turned(well: Well, piece: Piece): Piece | undefined {
  const cells = piece.cells.map(([row, column]): Cell => [column, 3 - row]);
  const overlaps = cells
    .filter(([row, column]) => taken(well, piece.row + row, piece.column + column))
    .map(([, column]) => column);
  if (overlaps.includes(1) || overlaps.includes(2)) return undefined;
  const kick = overlaps.includes(0) ? 1 : overlaps.includes(3) ? -1 : 0;
  return shifted(well, { shape: piece.shape, cells, row: piece.row, column: piece.column }, 0, kick);
}

/** Where the piece would come to rest. */
export function landed(well: Well, { shape, cells, row, column }: Piece): Piece {
  let rest = row;
  while (fitsAt(well, cells, rest + 1, column)) rest++;
  return { shape, cells, row: rest, column };
}

/** Makes the piece part of the stack. Returns the rows that it fills, top first. */
export function lock(well: Well, piece: Piece): number[] {
  for (const [row, column] of piece.cells) {
    well[(piece.row + row) * COLUMNS + piece.column + column] = piece.shape + 1;
  }
  const full = [];
  for (let row = piece.row; row < Math.min(piece.row + 4, FLOOR_ROW); row++) {
    if (!well.subarray(row * COLUMNS, (row + 1) * COLUMNS).includes(EMPTY)) full.push(row);
  }
  return full;
}

/** Takes out rows, given top first. What is above them comes down. */
export function removeRows(well: Well, rows: readonly number[]): void {
  for (const row of rows) {
    well.copyWithin(COLUMNS, 0, row * COLUMNS);
    well.fill(EMPTY, 1, COLUMNS - 1);
  }
}

/** The highest speed that a player may ask for. Points can earn one more on normal and hard. */
export function topSpeed(difficulty: number): number {
  return difficulty === EASY ? 3 : 5;
}

export function changeSpeed(game: Game, step: number): void {
  if (step > 0 && game.speed >= topSpeed(game.difficulty)) return;
  game.speed = Math.max(game.speed + step, 0);
}

export function msPerRow(speed: number): number {
  return (25 - 4 * speed) * 20;
}

/** Removes full rows, scores them, and gives a bonus for each mark that the score passes. */
export function clearRows(game: Game, rows: readonly number[]): void {
  const before = game.score;
  removeRows(game.well, rows);
  game.score += POINTS_FOR_ROWS[rows.length];
  const passed = (mark: number): number => Math.floor(game.score / mark) - Math.floor(before / mark);
  game.erasers += passed(POINTS_PER_ERASER);
  game.speed = Math.min(game.speed + passed(POINTS_PER_SPEED), game.difficulty === EASY ? 3 : 6);
}

export function isOver({ well }: Game): boolean {
  return well.subarray(0, FIRST_VISIBLE_ROW * COLUMNS).some((cell) => cell !== EMPTY && cell !== WALL);
}

export function dealPiece(game: Game): void {
  game.piece = entering(game.nextShape);
  game.nextShape = dealShape(game.difficulty, game.random);
}

/** Spends an eraser. A piece under an overhang goes down with it, or if there is no room, up until it fits. */
export function erase(game: Game): void {
  const { well, piece } = game;
  game.erasers--;
  removeRows(well, ERASED_ROWS);
  let moved = shifted(well, piece, 0, 0);
  for (let down = ERASED_ROWS.length; !moved; down--) moved = shifted(well, piece, down, 0);
  game.piece = moved;
}
