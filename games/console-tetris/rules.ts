/** The rules of Console Tetris. No I/O: chance comes in as a function. */

export const COLUMNS = 16;
export const ROWS = 19;
/** A cell of the well holds this, or the colour of the piece that landed there. */
export const EMPTY = 0;

const COLOURS = 15;
const ENTRY_COLUMN = 8;
const POINTS_PER_ROW = 100;

/** The milliseconds that a row takes at first, for each starting speed. The tutorial has only `CLASSIC`. */
export const STARTS: readonly number[] = [400, 300, 200, 150, 100];
export const CLASSIC = 2;

export interface State {
  /** Offsets from the centre cell. */
  readonly cells: readonly (readonly [right: number, down: number])[];
  /** The state after a turn. */
  readonly next: number;
}

/** For each of O, L, J, I, Z, S and T, the states that it turns through. The centre is row 1, column 1. */
const PICTURES = [
  ["/.##/.##"],
  ["..#/###", ".#/.#/.##", "/###/#", "##/.#/.#"],
  ["#/###", ".##/.#/.#", "/###/..#", ".#/.#/##"],
  ["/####", ".#/.#/.#/.#"],
  ["..#/.##/.#", "/##/.##"],
  [".#/.##/..#", "/.##/##"],
  [".#/###", ".#/.##/.#", "/###/.#", ".#/##/.#"],
];

export const STATES: readonly State[] = PICTURES.flatMap((pictures, piece) => {
  const first = PICTURES.slice(0, piece).flat().length;
  return pictures.map((picture, turn) => ({
    next: first + ((turn + 1) % pictures.length),
    cells: picture
      .split("/")
      .flatMap((line, row) =>
        [...line].flatMap((mark, column) => (mark === "#" ? [[column - 1, row - 1] as const] : [])),
      ),
  }));
});

/** `row` and `column` are those of its centre. */
export interface Piece {
  readonly state: number;
  readonly colour: number;
  readonly row: number;
  readonly column: number;
}

export interface Game {
  /** `ROWS` by `COLUMNS` cells, row by row. */
  readonly well: Uint8Array;
  readonly random: (count: number) => number;
  piece: Piece;
  next: Piece;
  score: number;
}

function newPiece(random: Game["random"]): Piece {
  return { state: random(STATES.length), colour: 1 + random(COLOURS), row: 0, column: ENTRY_COLUMN };
}

export function newGame(random: Game["random"]): Game {
  return {
    well: new Uint8Array(ROWS * COLUMNS),
    random,
    piece: newPiece(random),
    next: newPiece(random),
    score: 0,
  };
}

/** The row above the well is always free. */
function fitsAt(well: Uint8Array, state: number, row: number, column: number): boolean {
  for (const cell of STATES[state].cells) {
    const x = column + cell[0];
    const y = row + cell[1];
    if (x < 0 || x >= COLUMNS || y >= ROWS || (y >= 0 && well[y * COLUMNS + x] !== EMPTY)) return false;
  }
  return true;
}

function ifFits(well: Uint8Array, piece: Piece): Piece | undefined {
  return fitsAt(well, piece.state, piece.row, piece.column) ? piece : undefined;
}

/** The piece moved down and right by so much, if it fits there. */
export function shifted(well: Uint8Array, piece: Piece, down: number, right: number): Piece | undefined {
  const { state, colour, row, column } = piece;
  return ifFits(well, { state, colour, row: row + down, column: column + right });
}

export function turned(well: Uint8Array, { state, colour, row, column }: Piece): Piece | undefined {
  return ifFits(well, { state: STATES[state].next, colour, row, column });
}

/** Where the piece would come to rest. */
export function landed(well: Uint8Array, { state, colour, row, column }: Piece): Piece {
  let rest = row;
  while (fitsAt(well, state, rest + 1, column)) rest++;
  return { state, colour, row: rest, column };
}

/** Makes the piece part of the stack. Returns the full rows, top first. */
export function lock(well: Uint8Array, { state, colour, row, column }: Piece): number[] {
  for (const [right, down] of STATES[state].cells) {
    if (row + down >= 0) well[(row + down) * COLUMNS + column + right] = colour;
  }
  const full = [];
  for (let y = Math.max(row - 1, 0); y < Math.min(row + 3, ROWS); y++) {
    if (!well.subarray(y * COLUMNS, (y + 1) * COLUMNS).includes(EMPTY)) full.push(y);
  }
  return full;
}

export function clearRows(game: Game, rows: readonly number[]): void {
  for (const row of rows) {
    game.well.copyWithin(COLUMNS, 0, row * COLUMNS);
    game.well.fill(EMPTY, 0, COLUMNS);
    game.score += POINTS_PER_ROW;
  }
}

/** Brings in the next piece. False if it does not fit, which ends the game. */
export function dealPiece(game: Game): boolean {
  game.piece = game.next;
  game.next = newPiece(game.random);
  return ifFits(game.well, game.piece) !== undefined;
}

export function msPerRow(score: number, start: number = CLASSIC): number {
  return Math.max(STARTS[start] - 10 * Math.floor(score / 300), 60);
}

export function speedShown(score: number, start: number = CLASSIC): number {
  return 500 - msPerRow(score, start);
}
