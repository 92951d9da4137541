/** What lasts from screen to screen: the choices, the records and the game in hand. */
import { BOARDS, Seat } from "./board.ts";
import { type Game, newGame } from "./rules.ts";

/** Where a screen leads. */
export type Destination = "welcome" | "rules" | "choice" | "play" | "farewell" | "exit";

export const HUMAN = 0;
const FAIR_COMPUTER = 2;
export const PLAYER_COUNTS = [2, 3, 4];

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
  settings: Settings;
  /** The fewest moves in which a person has finished, at `recordIndex`. */
  records: number[];
  /** The game that is being played, or was left unfinished. */
  match?: Match;
}

export const RECORD_FILE = "CHECKERS.SCO";
export const RECORD_COUNT = BOARDS.length * PLAYER_COUNTS.length;

export function recordIndex({ board, playerCount }: Pick<Settings, "board" | "playerCount">): number {
  return board * PLAYER_COUNTS.length + PLAYER_COUNTS.indexOf(playerCount);
}

/** A person at the top and computers elsewhere, keeping any strengths that have been chosen. */
export function againstComputers(seating: readonly number[]): number[] {
  return seating.map((who, seat) => {
    if (seat === Seat.TOP) return HUMAN;
    return who === HUMAN ? FAIR_COMPUTER : who;
  });
}

export function newMatch({ board, playerCount, seating }: Settings): Match {
  const game = newGame(BOARDS[board], playerCount);
  const cursors = game.board.camps.map(([corner]) => corner);
  return { board, playerCount, seating, game, history: [], cursors, trail: [], setRecord: false };
}
