/** One game, from the first piece to the final score. */
import type { Task } from "../../machine/io.ts";
import { LIGHTGREEN, RED, WHITE } from "../../turboc/index.ts";
import { BEATS_PER_SECOND, during, Effect, Key, KeyHint, type Kit, Play, sweep, tune } from "../kit/index.ts";
import {
  clearRows,
  dealPiece,
  type Game,
  landed,
  lock,
  msPerRow,
  newGame,
  shifted,
  turned,
} from "./rules.ts";
import type { Terminal } from "./terminal.ts";
import { createView, OVER_WELL } from "./view.ts";
import { GAME_KEYS, HINTS, WORDS } from "./words.ts";

const FLASH_BEATS = 15;
const LETTER_KEYS: Record<string, number> = { w: Key.UP, a: Key.LEFT, s: Key.DOWN, d: Key.RIGHT };

const TURN = tune("D5 A5", 1);
const LAND = sweep(220, 110, 4);
const ROW = sweep(400, 1200, FLASH_BEATS);
const FASTER = tune("G5 B5 D6 G6:2", 6);

type SetRecord = (score: number) => void;

function beatsPerRow({ score }: Game): number {
  return (msPerRow(score) * BEATS_PER_SECOND) / 1000;
}

/** Plays until a piece cannot enter or Esc is pressed. A record is saved the moment it is set. */
function* run(kit: Kit, terminal: Terminal, game: Game, toBeat: number, setRecord: SetRecord): Task {
  const { sound } = kit;
  const view = createView(terminal, game);
  const playHints = GAME_KEYS.slice(-2);
  let fallDue = kit.now() + beatsPerRow(game);
  let going = true;

  function* afterLanding(): Task {
    const full = lock(game.well, game.piece);
    sound.play(full.length > 0 ? ROW : LAND);
    if (full.length > 0) {
      const beats = beatsPerRow(game);
      view.flash(full);
      yield* kit.pause(FLASH_BEATS);
      clearRows(game, full);
      if (beatsPerRow(game) < beats) sound.play(FASTER);
      if (game.score > toBeat) setRecord(game.score);
    }
    going = dealPiece(game);
    fallDue = kit.now() + beatsPerRow(game);
  }

  function* pause(): Task {
    const left = fallDue - kit.now();
    view.sign(WORDS.paused);
    terminal.hints([KeyHint.GOES_ON]);
    yield* during(kit.io, Play.PAUSED, kit.anyKey());
    view.sign();
    terminal.hints(playHints);
    fallDue = kit.now() + left;
  }

  terminal.hints(playHints);
  for (;;) {
    view.show(Math.max(toBeat, game.score));
    if (!going) return;
    const input = yield* kit.next(fallDue);
    const { well, piece } = game;
    if (input.type !== "key") {
      fallDue += beatsPerRow(game);
      game.piece = shifted(well, piece, 1, 0) ?? piece;
      if (game.piece === piece) yield* afterLanding();
      continue;
    }
    const key = LETTER_KEYS[input.char] ?? input.key;
    if (key === Key.LEFT || key === Key.RIGHT) {
      game.piece = shifted(well, piece, 0, key === Key.LEFT ? -1 : 1) ?? piece;
    } else if (key === Key.UP) {
      game.piece = turned(well, piece) ?? piece;
      if (game.piece !== piece) sound.play(TURN);
    } else if (key === Key.DOWN) {
      game.piece = landed(well, piece);
      yield* afterLanding();
    } else if (key === Key.SPACE) {
      yield* pause();
    } else if (key === Key.ESC) {
      return;
    }
  }
}

/** Returns whether the player wants another game. */
export function* play(kit: Kit, terminal: Terminal, toBeat: number, setRecord: SetRecord): Task<boolean> {
  const game = newGame(kit.random);
  yield* during(kit.io, Play.IN_PLAY, run(kit, terminal, game, toBeat, setRecord));

  const { x, y, width } = OVER_WELL;
  const record = game.score > toBeat;
  kit.sound.play(record ? Effect.WIN : Effect.LOSE);
  terminal.frame(OVER_WELL, WORDS.gameOver, RED);
  terminal.centre(
    x + 1,
    y + (record ? 2 : 3),
    width - 2,
    `${kit.say(WORDS.score)} ${game.score}`,
    WHITE,
    RED,
  );
  if (record) terminal.centre(x + 1, y + 4, width - 2, WORDS.newRecord, LIGHTGREEN, RED);
  terminal.hints(HINTS.over);
  for (;;) {
    const input = yield* kit.next();
    if (input.type === "key" && (input.key === Key.ENTER || input.key === Key.ESC))
      return input.key === Key.ENTER;
  }
}
