/** Cross Clear's rules. A cell is a number, counted row by row from the top left. */

export const ROWS = 13;
export const COLUMNS = 21;
export const CELLS = ROWS * COLUMNS;
export const COLOURS = 9;
export const EMPTY = 0;
/** It stops a line of sight, and never goes. */
export const WALL = 13;
export const MISS_SECONDS = 10;
export const HINT_SECONDS = 5;

/** A cell draws one of these many numbers, and those that are not colours leave it empty. */
const DRAWS = 13;
const LEAST_SECONDS = 30;

/** For each cell, a colour from 1 to 9, `EMPTY` or `WALL`. */
export type Board = number[];
export type Random = (count: number) => number;

/** Clockwise from up, so that the opposite of a direction is two further on. */
export const DIRECTIONS = [
  { down: -1, across: 0 },
  { down: 0, across: 1 },
  { down: 1, across: 0 },
  { down: 0, across: -1 },
] as const;

export interface Level {
  readonly number: number;
  readonly seconds: number;
  readonly target: number;
  board: Board;
  /** The tiles that have gone. */
  score: number;
  /** Only the journey has them. */
  points?: number;
}

/** What a cell sees one way: `gap` empty cells, then a tile, or the edge or a wall if `colour` is `EMPTY`. */
export interface Sight {
  gap: number;
  colour: number;
  tile: number;
}

export const cellAt = (row: number, column: number): number => row * COLUMNS + column;
export const rowOf = (cell: number): number => Math.floor(cell / COLUMNS);
export const columnOf = (cell: number): number => cell % COLUMNS;

export function secondsFor(level: number): number {
  return Math.max(300 - 10 * level, LEAST_SECONDS);
}

export function isTile(content: number): boolean {
  return content !== EMPTY && content !== WALL;
}

export function deal(
  random: Random,
  walls: readonly boolean[] = [],
  colours: number = COLOURS,
): Pick<Level, "board" | "target" | "score"> {
  function drawFor(cell: number): number {
    if (walls[cell]) return WALL;
    const drawn = random(DRAWS);
    if (drawn > COLOURS) return EMPTY;
    return drawn <= colours ? drawn : 1 + random(colours);
  }
  let board: Board;
  do {
    board = Array.from({ length: CELLS }, (_, cell) => drawFor(cell));
  } while (!hasMove(board));
  return { board, target: Math.floor((9 * board.filter(isTile).length) / 10), score: 0 };
}

export function newLevel(number: number, random: Random): Level {
  return { ...deal(random), number, seconds: secondsFor(number) };
}

export function isWon({ score, target }: Level): boolean {
  return score >= target;
}

/** One for each of `DIRECTIONS`. */
export function sightsFrom(board: Board, cell: number): Sight[] {
  return DIRECTIONS.map(({ down, across }) => {
    for (let gap = 0; ; gap++) {
      const row = rowOf(cell) + down * (gap + 1);
      const column = columnOf(cell) + across * (gap + 1);
      const tile = cellAt(row, column);
      if (row < 0 || row >= ROWS || column < 0 || column >= COLUMNS || board[tile] === WALL)
        return { gap, colour: EMPTY, tile };
      if (board[tile] !== EMPTY) return { gap, colour: board[tile], tile };
    }
  });
}

/** The tiles that a click on the cell would remove. */
function matchesFrom(board: Board, cell: number): Sight[] {
  if (board[cell] !== EMPTY) return [];
  const seen = sightsFrom(board, cell).filter(({ colour }) => colour !== EMPTY);
  return seen.filter((one) => seen.some((other) => other !== one && other.colour === one.colour));
}

/** Plays a click. One on a tile, or on no cell at all, removes nothing and costs nothing. */
export function click(
  level: Pick<Level, "board" | "score">,
  cell: number,
): { removed: Sight[]; penalty: number } {
  const removed = matchesFrom(level.board, cell);
  const missed = level.board[cell] === EMPTY && removed.length === 0;
  for (const { tile } of removed) level.board[tile] = EMPTY;
  level.score += removed.length;
  return { removed, penalty: missed ? MISS_SECONDS : 0 };
}

export function hasMove(board: Board): boolean {
  return board.some((_, cell) => matchesFrom(board, cell).length > 0);
}

/** The move that removes most, and of those the nearest. The board must have a move. */
export function bestMove(board: Board, near: number): number {
  const worth = board.map((_, cell) => {
    const distance = Math.abs(rowOf(cell) - rowOf(near)) + Math.abs(columnOf(cell) - columnOf(near));
    return matchesFrom(board, cell).length * CELLS - distance;
  });
  return worth.indexOf(Math.max(...worth));
}

/**
 * Scatters the tiles between the walls into a board that has a move. It needs two tiles and an empty cell, which a level
 * that is not yet won always has. If no two tiles are alike, no order can help, so one changes colour.
 */
export function reshuffle(old: Board, random: Random): Board {
  const board = [...old];
  const swap = (a: number, b: number): void => {
    [board[a], board[b]] = [board[b], board[a]];
  };
  const open = [...board.keys()].filter((cell) => board[cell] !== WALL);
  for (let last = open.length - 1; last > 0; last--) swap(open[last], open[random(last + 1)]);
  if (hasMove(board)) return board;

  const tiles = board.filter(isTile);
  const paired = tiles.find((colour, at) => tiles.lastIndexOf(colour) !== at);
  if (paired === undefined) board[board.indexOf(tiles[1])] = tiles[0];
  const colour = paired ?? tiles[0];

  // Puts two of that colour in a row, with an empty cell between them.
  let first: number;
  do {
    first = cellAt(random(ROWS), random(COLUMNS - 2));
  } while (board.slice(first, first + 3).includes(WALL));
  for (const [placed, wanted] of [colour, EMPTY, colour].entries()) {
    const from = board.findIndex((has, cell) => has === wanted && (cell < first || cell >= first + placed));
    swap(first + placed, from);
  }
  return board;
}
