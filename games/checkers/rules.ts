/** The rules. A game is never changed: each move gives a new one, so taking back is keeping the old. */
import { type Board, goal, NONE as NOTHING } from "./board.ts";

// Copied for the search's sake: V8 looks up an import each time.
const NONE = NOTHING;

/** After so many rounds in which nobody has got nearer than ever before, distance decides the ranks. */
export const IDLE_ROUND_LIMIT = 50;

export interface Move {
  from: number;
  to: number;
}

export interface Game {
  readonly board: Board;
  /** The seats that are taken, in the order of play. */
  readonly players: readonly number[];
  /** For each hole, the seat whose piece is in it, or `NONE`. */
  readonly pieces: Int8Array;
  /** The seat to move, or `NONE` once everyone is ranked. */
  readonly turn: number;
  /** Counts from 1. */
  readonly round: number;
  /** The seats that have a rank, the winner first. */
  readonly ranking: readonly number[];
  /** How many of them filled their goal. The rest were ranked by distance. */
  readonly finishers: number;
  /** By seat: the turns taken, and the least distance to go that it has had. */
  readonly turnsTaken: readonly number[];
  readonly nearest: readonly number[];
  /** The last round in which someone got nearer than before. */
  readonly lastProgress: number;
}

/** A game at its start, or from any other position. */
export function newGame(board: Board, playerCount: number, position?: Int8Array): Game {
  const players = board.seats[playerCount];
  const pieces = position ?? new Int8Array(board.holes.length).fill(NONE);
  if (!position) for (const seat of players) for (const hole of board.camps[seat]) pieces[hole] = seat;
  return {
    board,
    players,
    pieces,
    turn: players[0],
    round: 1,
    ranking: [],
    finishers: 0,
    turnsTaken: board.camps.map(() => 0),
    nearest: board.camps.map((_, seat) => distanceToGo({ board, pieces }, seat)),
    lastProgress: 0,
  };
}

type Position = Pick<Game, "board" | "pieces">;

function piecesOf({ pieces }: Position, seat: number): number[] {
  const holes: number[] = [];
  for (let hole = 0; hole < pieces.length; hole++) if (pieces[hole] === seat) holes.push(hole);
  return holes;
}

/** Where each hole was reached from in the last call of `reach`. Kept between calls, for the search's sake. */
const cameFrom = new Int8Array(128);
/** The number of the last call that jumped to each hole, so that no call has to clear anything. */
const jumpedIn = new Float64Array(128);
let searches = 0;

/** On the star nobody can keep a piece out of its goal: it changes places with whoever is there. */
function canSwap({ board, pieces }: Position, from: number, to: number): boolean {
  const seat = pieces[from];
  return board.swaps && board.goalOf[to] === seat && pieces[to] !== NONE && pieces[to] !== seat;
}

/** Puts in `ends` every hole where the piece at `from` can end its move, and returns their number. */
export function reach(position: Position, from: number, ends: number[]): number {
  const { board, pieces } = position;
  const { neighbours, directions } = board;
  let count = 0;
  const search = ++searches;
  // Breadth first, with `ends` as the queue, so that the chain found to each hole is a shortest one.
  for (let done = -1; done < count; done++) {
    const hole = done < 0 ? from : ends[done];
    for (let direction = 0; direction < directions; direction++) {
      const over = neighbours[hole * directions + direction];
      if (over === NONE || pieces[over] === NONE) continue;
      const behind = neighbours[over * directions + direction];
      if (behind === NONE || pieces[behind] !== NONE || jumpedIn[behind] === search) continue;
      jumpedIn[behind] = search;
      cameFrom[behind] = hole;
      ends[count++] = behind;
    }
  }
  for (let direction = 0; direction < directions; direction++) {
    const next = neighbours[from * directions + direction];
    if (next === NONE) continue;
    if (pieces[next] === NONE || canSwap(position, from, next)) {
      cameFrom[next] = from;
      ends[count++] = next;
    }
    // A swap by a jump gets past a wall that is built in front of the goal.
    const behind = pieces[next] === NONE ? NONE : neighbours[next * directions + direction];
    if (behind !== NONE && canSwap(position, from, behind)) {
      cameFrom[behind] = from;
      ends[count++] = behind;
    }
  }
  return count;
}

/** The holes that the piece at `from` can move to, in reading order. */
export function targets(position: Position, from: number): number[] {
  const ends: number[] = [];
  reach(position, from, ends);
  return ends.sort((a, b) => a - b);
}

/** Every hole that the piece touches, first to last. Undefined if it cannot get there. */
export function route(position: Position, { from, to }: Move): number[] | undefined {
  if (!targets(position, from).includes(to)) return undefined;
  const holes = [to];
  while (holes[0] !== from) holes.unshift(cameFrom[holes[0]]);
  return holes;
}

export function legalMoves(game: Game): Move[] {
  const moves: Move[] = [];
  for (const from of piecesOf(game, game.turn))
    for (const to of targets(game, from)) moves.push({ from, to });
  return moves;
}

/** The single steps that a seat's pieces would need to fill its goal, were nothing in their way. */
export function distanceToGo(position: Position, seat: number): number {
  const camp = goal(position.board, seat);
  const toCorner = position.board.steps[camp[0]];
  const sum = (holes: readonly number[]): number => holes.reduce((total, hole) => total + toCorner[hole], 0);
  return sum(piecesOf(position, seat)) - sum(camp);
}

export function piecesInGoal({ board, pieces }: Position, seat: number): number {
  return goal(board, seat).filter((hole) => pieces[hole] === seat).length;
}

/**
 * Whether what is in a hole of a seat's goal helps to fill it. Where there are no swaps the pieces of others do,
 * or one that stayed at home would block the goal for ever.
 */
export function fills(board: Board, seat: number, piece: number): boolean {
  return board.swaps ? piece === seat : piece !== NONE;
}

function hasFilledGoal(position: Position, seat: number): boolean {
  const { board, pieces } = position;
  return (
    goal(board, seat).every((hole) => fills(board, seat, pieces[hole])) && piecesInGoal(position, seat) > 0
  );
}

/** The whole rounds that have passed since anyone got nearer than before. */
export function idleRounds({ round, lastProgress }: Pick<Game, "round" | "lastProgress">): number {
  return Math.max(round - 1 - lastProgress, 0);
}

/** The game after a legal move of the seat whose turn it is. With no move, the turn passes. */
export function afterTurn(game: Game, move?: Move): Game {
  const { board, players, turn: mover } = game;
  const pieces = game.pieces.slice();
  if (move) {
    pieces[move.from] = pieces[move.to];
    pieces[move.to] = mover;
  }
  const position = { board, pieces };
  const distance = distanceToGo(position, mover);
  const lastProgress = distance < game.nearest[mover] ? game.round : game.lastProgress;

  // A move into another's goal can fill it, so anyone may have finished.
  const playing = players.filter((seat) => !game.ranking.includes(seat));
  const finished = playing.filter((seat) => hasFilledGoal(position, seat));
  const left = playing.filter((seat) => !finished.includes(seat));
  const next = left.find((seat) => seat > mover) ?? left[0];
  const round = next > mover ? game.round : game.round + 1;
  const over = left.length <= 1 || idleRounds({ round, lastProgress }) >= IDLE_ROUND_LIMIT;
  const rest = over ? left.sort((a, b) => distanceToGo(position, a) - distanceToGo(position, b)) : [];
  return {
    ...game,
    pieces,
    turn: over ? NONE : next,
    round: over ? game.round : round,
    ranking: [...game.ranking, ...finished, ...rest],
    finishers: game.finishers + finished.length,
    turnsTaken: game.turnsTaken.with(mover, game.turnsTaken[mover] + 1),
    nearest: game.nearest.with(mover, Math.min(distance, game.nearest[mover])),
    lastProgress,
  };
}
