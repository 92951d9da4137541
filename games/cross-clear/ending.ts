/** What follows a level: a wave over the board, and a box that says how it went. */
import type { Task } from "../../machine/io.ts";
import { confirmEnd, KeyHint, WAYS_ON, type WayOn, waysOnLabels } from "../kit/index.ts";
import { ask, CANCELLED, Effect, type GraphicsKit, type Words } from "../kit/public.ts";
import type { BoardView } from "./board-view.ts";
import type { Has } from "./play.ts";
import { type Board, COLOURS, COLUMNS, columnOf, isTile, type Level, ROWS, rowOf } from "./rules.ts";
import { FACE_DOWN } from "./tiles.ts";
import { cleared, WORDS } from "./words.ts";

const WAVE_BEATS = 6;
const FURTHEST_RING = (ROWS >> 1) + (COLUMNS >> 1);

function ringOf(cell: number): number {
  return Math.abs(rowOf(cell) - (ROWS >> 1)) + Math.abs(columnOf(cell) - (COLUMNS >> 1));
}

/** Changes the board from its middle outwards. Clicks that were meant for the board are dropped meanwhile. */
function* wave(kit: GraphicsKit, view: BoardView, board: Board, colourOf: (cell: number) => number): Task {
  for (let ring = 0; ring <= FURTHEST_RING; ring++) {
    view.show({ board: board.map((colour, cell) => (ringOf(cell) <= ring ? colourOf(cell) : colour)) });
    yield* kit.pause(WAVE_BEATS);
  }
  kit.flush();
}

function* askWayOn(
  kit: GraphicsKit,
  has: Has,
  title: Words,
  lines: readonly Words[],
  goOn: Words,
): Task<WayOn> {
  const text = lines.map(kit.say).join("\n");
  const escHint = has.carefulMenus ? KeyHint.TO_TITLE : KeyHint.BACK;
  const row = yield* ask(kit, { title, text, escHint, choices: waysOnLabels(goOn) });
  return row === CANCELLED ? "title" : WAYS_ON[row];
}

export function* celebrate(
  kit: GraphicsKit,
  has: Has,
  view: BoardView,
  level: Level,
  lines: readonly Words[],
): Task<WayOn> {
  kit.sound.play(Effect.WIN);
  yield* wave(kit, view, level.board, (cell) => 1 + (ringOf(cell) % COLOURS));
  const question = (): Task<WayOn> => askWayOn(kit, has, cleared(level), lines, WORDS.nextLevel);
  if (level.points === undefined) return yield* question();
  // A journey's points go on to the next level, so the game is not over.
  for (;;) {
    const wayOn = yield* question();
    if (wayOn === "again" || (yield* confirmEnd(kit, wayOn === "title" ? WORDS.toTitle : WORDS.exit)))
      return wayOn;
  }
}

export function* commiserate(
  kit: GraphicsKit,
  has: Has,
  view: BoardView,
  level: Level,
  lines: readonly Words[],
): Task<WayOn> {
  kit.sound.play(Effect.LOSE);
  yield* wave(kit, view, level.board, (cell) => (isTile(level.board[cell]) ? FACE_DOWN : level.board[cell]));
  return yield* askWayOn(kit, has, WORDS.timeUp, lines, WORDS.tryAgain);
}
