/** Link Up's rules, with no I/O. A cell is `row * COLUMNS + column`, counting the empty ring. */

export const COLUMNS = 12;
export const ROWS = 8;
export const PICTURE_COUNT = 15;
export const EMPTY = -1;

/** The step along a row, and the one along a column. */
const AXES = [1, COLUMNS];
const COPIES = 4;
const POINTS_PER_PAIR = 20;

/** Easy, normal and hard. */
export const DIFFICULTIES = [
  { seconds: 300, hints: 5 },
  { seconds: 180, hints: 3 },
  { seconds: 90, hints: 1 },
] as const;
export const NORMAL = 1;

/** For each cell, a picture's number or `EMPTY`. */
export type Board = number[];
/** The cells where a path starts, turns and ends. */
export type Path = readonly number[];
export type Pair = readonly [number, number];
/** Gives 0 to `count` - 1. */
export type Random = (count: number) => number;

/** Where tiles go after each pair. `inwards` is along their rows, to the middle. */
export type Slide = "down" | "left" | "right" | "inwards";

interface Terms {
  readonly seconds: number;
  readonly hints: number;
  readonly slide?: Slide;
}

/** A classic board has a `difficulty`, and one of the journey a `stage`. */
export interface Game extends Terms {
  readonly difficulty?: number;
  readonly stage?: number;
  board: Board;
  score: number;
  /** What the last pair added for being quick. */
  bonus: number;
  hintsLeft: number;
  chosen?: number;
  hint?: Pair;
}

export const cellAt = (row: number, column: number): number => row * COLUMNS + column;
export const rowOf = (cell: number): number => Math.floor(cell / COLUMNS);
export const columnOf = (cell: number): number => cell % COLUMNS;

/** Every cell on a path, its ends too. */
export function cellsAlong(path: Path): number[] {
  const cells = [path[0]];
  for (let leg = 1; leg < path.length; leg++) {
    const [from, to] = [path[leg - 1], path[leg]];
    const step = Math.sign(to - from) * (rowOf(from) === rowOf(to) ? 1 : COLUMNS);
    for (let cell = from; cell !== to; cell += step) cells.push(cell + step);
  }
  return cells;
}

/** The furthest empty cell that a tile sees in a direction, or its own. */
function reach(board: Board, cell: number, step: number): number {
  const sideways = step === 1 || step === -1;
  const first = sideways ? cell - columnOf(cell) : 0;
  const end = sideways ? first + COLUMNS : board.length;
  let last = cell;
  while (last + step >= first && last + step < end && board[last + step] === EMPTY) last += step;
  return last;
}

/**
 * The path of at most three segments between two tiles, whatever they show: the one with the fewest turns,
 * then the shortest. Any such path leaves `a` along a row (or column), crosses to `b`'s, and goes along that.
 */
export function findPath(board: Board, a: number, b: number): Path | undefined {
  let best: Path | undefined;
  let lowestCost = Infinity;
  for (const step of AXES) {
    // From a cell on `a`'s row (or column) to the one across from it on `b`'s.
    const gap = step === 1 ? (rowOf(b) - rowOf(a)) * COLUMNS : columnOf(b) - columnOf(a);
    if (gap === 0) continue;
    const first = Math.max(reach(board, a, -step), reach(board, b, -step) - gap);
    const last = Math.min(reach(board, a, step), reach(board, b, step) - gap);
    for (let turn = first; turn <= last; turn += step) {
      const otherTurn = turn + gap;
      const across = Math.sign(gap) * (step === 1 ? COLUMNS : 1);
      let reached = turn + across;
      while (reached !== otherTurn && board[reached] === EMPTY) reached += across;
      if (reached !== otherTurn) continue;
      const path = [a];
      if (turn !== a) path.push(turn);
      if (otherTurn !== b) path.push(otherTurn);
      path.push(b);
      const steps = (Math.abs(turn - a) + Math.abs(otherTurn - b)) / step + gap / across;
      const cost = path.length * board.length + steps;
      if (cost >= lowestCost) continue;
      best = path;
      lowestCost = cost;
    }
  }
  return best;
}

/** The path by which two tiles may go, if they may. */
export function link(board: Board, a: number, b: number): Path | undefined {
  return a !== b && board[a] !== EMPTY && board[a] === board[b] ? findPath(board, a, b) : undefined;
}

/** The first pair that can go. */
export function findMove(board: Board): Pair | undefined {
  for (let a = 0; a < board.length; a++) {
    if (board[a] === EMPTY) continue;
    for (let b = board.indexOf(board[a], a + 1); b >= 0; b = board.indexOf(board[a], b + 1)) {
      if (findPath(board, a, b)) return [a, b];
    }
  }
  return undefined;
}

export function isCleared(board: Board): boolean {
  return board.every((tile) => tile === EMPTY);
}

/** The lines of cells that tiles slide along, each from the end at which they stop. */
function lanes(count: number, first: number, next: number, back: number, length: number): number[][] {
  return Array.from({ length: count }, (_, lane) =>
    Array.from({ length }, (_, at) => first + lane * next + at * back),
  );
}
const rowLanes = (column: number, back: number, length: number): number[][] =>
  lanes(ROWS - 2, cellAt(1, column), COLUMNS, back, length);
const LANES: Record<Slide, number[][]> = {
  down: lanes(COLUMNS - 2, cellAt(ROWS - 2, 1), 1, -COLUMNS, ROWS - 2),
  left: rowLanes(1, 1, COLUMNS - 2),
  right: rowLanes(COLUMNS - 2, -1, COLUMNS - 2),
  inwards: [...rowLanes(COLUMNS / 2 - 1, -1, COLUMNS / 2 - 1), ...rowLanes(COLUMNS / 2, 1, COLUMNS / 2 - 1)],
};

/** Moves each tile that has room by one cell. Returns from where and to where, and nothing once all are at rest. */
export function slideOnce(board: Board, slide?: Slide): Pair[] {
  const moves: Pair[] = [];
  for (const lane of slide ? LANES[slide] : []) {
    for (let at = 1; at < lane.length; at++) {
      const from = lane[at];
      const to = lane[at - 1];
      if (board[from] === EMPTY || board[to] !== EMPTY) continue;
      board[to] = board[from];
      board[from] = EMPTY;
      moves.push([from, to]);
    }
  }
  return moves;
}

function clearsByFirstMoves(start: Board, slide?: Slide): boolean {
  const board = [...start];
  for (let move = findMove(board); move; move = findMove(board)) {
    for (const cell of move) board[cell] = EMPTY;
    while (slideOnce(board, slide).length > 0);
  }
  return isCleared(board);
}

/**
 * The same tiles in the same cells, in an order that can be cleared. There always is one: the top tiles of
 * two columns meet through the ring, and the tiles of a single column meet their neighbours.
 */
export function shuffle(start: Board, random: Random, slide?: Slide): Board {
  const board = [...start];
  const cells = [...board.keys()].filter((cell) => board[cell] !== EMPTY);
  do {
    for (let last = cells.length - 1; last > 0; last--) {
      const [a, b] = [cells[last], cells[random(last + 1)]];
      [board[a], board[b]] = [board[b], board[a]];
    }
  } while (!clearsByFirstMoves(board, slide));
  return board;
}

/** Fills the cells with four of each picture in turn. The last may have two. */
export function deal(terms: Terms & { cells: number[] }, random: Random, firstPicture: number = 0): Game {
  const board: Board = new Array(ROWS * COLUMNS).fill(EMPTY);
  for (const [dealt, cell] of terms.cells.entries())
    board[cell] = (firstPicture + Math.floor(dealt / COPIES)) % PICTURE_COUNT;
  return { ...terms, board: shuffle(board, random, terms.slide), score: 0, bonus: 0, hintsLeft: terms.hints };
}

export function newGame(difficulty: number, random: Random): Game {
  return { ...deal({ ...DIFFICULTIES[difficulty], cells: LANES.left.flat() }, random), difficulty };
}

/** `blocked` is a matching tile with no path to it. Like any other tile, it becomes the chosen one. */
export type Picked =
  { kind: "nothing" | "chosen" | "blocked" } | { kind: "linked"; path: Path; picture: number };

export function pick(game: Game, cell: number): Picked {
  const { board, chosen } = game;
  const picture = board[cell];
  if (picture === EMPTY || cell === chosen) return { kind: "nothing" };
  const path = chosen === undefined ? undefined : link(board, chosen, cell);
  if (!path) {
    game.chosen = cell;
    return { kind: chosen !== undefined && board[chosen] === picture ? "blocked" : "chosen" };
  }
  board[path[0]] = board[cell] = EMPTY;
  game.score += POINTS_PER_PAIR;
  game.chosen = undefined;
  if (game.hint?.some((hinted) => board[hinted] === EMPTY)) game.hint = undefined;
  return { kind: "linked", path, picture };
}

/** Marks a pair until one of its tiles goes. Asking again meanwhile is free. False if no hint is left. */
export function takeHint(game: Game): boolean {
  if (game.hint) return true;
  if (game.hintsLeft === 0) return false;
  game.hintsLeft--;
  game.hint = findMove(game.board);
  return true;
}
