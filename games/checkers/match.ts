/** What lasts from screen to screen: the choices, the records and the game in hand. */
import type { Io } from "../../machine/io.ts";
import { loadBest, saveBest } from "../kit/public.ts";
import { BOARDS, NONE, playerCounts, STAR } from "./board.ts";
import { type Game, newGame } from "./rules.ts";

/** Where a screen leads. */
export type Destination = "welcome" | "rules" | "choice" | "play" | "farewell" | "exit";

/** The revision that brought each change. */
export const CHANGES = {
  /** The six-pointed star is a board, and the first that is offered. */
  star: 2,
  /**
   * The title starts a game, Esc opens a menu, and a game ends only after a question. Rows fit a finger, and a
   * double click is one click.
   */
  menus: 2,
};
export type Changes = Readonly<Record<keyof typeof CHANGES, boolean>>;

export const HUMAN = 0;
const FAIR_COMPUTER = 2;

export interface Settings {
  /** An index into `BOARDS`. */
  board: number;
  playerCount: number;
  /** By seat: `HUMAN`, or one more than an index into `STRENGTHS`. */
  seating: readonly number[];
}

export interface Match extends Settings {
  game: Game;
  /** The game as it was before each move that a person made. */
  history: Game[];
  /** By seat, the hole where its cursor is. */
  cursors: number[];
  /** The holes that the last move touched. */
  trail: readonly number[];
  setRecord: boolean;
}

export interface Session {
  has: Changes;
  settings: Settings;
  /** By board, the fewest moves in which a person has finished, for each number of players that it takes. */
  records: number[][];
  /** The game that is being played, or was left unfinished. */
  match?: Match;
}

/** The game that can be resumed, if there is one. */
export function inHand({ match }: Session): boolean {
  return match !== undefined && match.game.turn !== NONE;
}

/** The star has a file of its own, so that the diamonds' stays as revision 1 reads it. */
const DIAMOND_FILE = "CHECKERS.SCO";
const STAR_FILE = "STAR.SCO";

export function loadRecords(io: Io, has: Changes): number[][] {
  const diamonds = loadBest(io, DIAMOND_FILE, 6);
  return [diamonds.slice(0, 3), diamonds.slice(3), ...(has.star ? [loadBest(io, STAR_FILE, 4)] : [])];
}

/** 0 if there is none. */
export function recordFor({ records }: Session, { board, playerCount }: Omit<Settings, "seating">): number {
  return records[board][playerCounts(BOARDS[board]).indexOf(playerCount)];
}

export function saveRecord(
  io: Io,
  { records }: Session,
  { board, playerCount }: Settings,
  moves: number,
): void {
  records[board][playerCounts(BOARDS[board]).indexOf(playerCount)] = moves;
  if (board === STAR) saveBest(io, STAR_FILE, records[STAR]);
  else saveBest(io, DIAMOND_FILE, records.slice(0, STAR).flat());
}

/** A person in the first seat and computers elsewhere, keeping any strengths that have been chosen. */
export function againstComputers(seating: readonly number[]): number[] {
  return seating.map((who, seat) => {
    if (seat === 0) return HUMAN;
    return who === HUMAN ? FAIR_COMPUTER : who;
  });
}

export function newMatch({ board, playerCount, seating }: Settings): Match {
  const game = newGame(BOARDS[board], playerCount);
  const cursors = game.board.camps.map(([corner]) => corner);
  return { board, playerCount, seating, game, history: [], cursors, trail: [], setRecord: false };
}
