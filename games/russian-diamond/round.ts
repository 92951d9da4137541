/** One game in motion: gravity, the keys that play it, and what is seen and heard. */
import type { Task } from "../../machine/io.ts";
import type { KeyPress } from "../kit/index.ts";
import { BEATS_PER_SECOND, Effect, type GraphicsKit, Key, type Words } from "../kit/public.ts";
import {
  changeSpeed,
  clearRows,
  dealPiece,
  erase,
  FIRST_VISIBLE_ROW,
  FLOOR_ROW,
  type Game,
  isOver,
  landed,
  lock,
  msPerRow,
  shifted,
  turned,
} from "./rules.ts";
import { BONUS, ERASE, LAND, ROWS_CLEARED, TURN } from "./sounds.ts";
import { Tile } from "./tiles.ts";
import type { View } from "./view.ts";
import { CHEERS, WORDS } from "./words.ts";

/** Rows go in so many steps, of `STEP_BEATS` each. */
const STEPS = 8;
const STEP_BEATS = 2;
/** A notice stays on the sign until this many pieces have landed. */
const NOTICE_PIECES = 3;

export interface Round {
  readonly over: boolean;
  /** The beat at which the piece next falls a row. */
  fallDue(): number;
  fall(): Task;
  press(key: Pick<KeyPress, "key" | "char">): Task;
  /** Runs a task with gravity held. */
  hold<Result>(task: Task<Result>): Task<Result>;
}

/** `onScore` is called each time the score has risen. */
export function startRound(kit: GraphicsKit, game: Game, view: View, onScore: () => void): Round {
  const { sound } = kit;
  let fellAt = kit.now();
  let noticeLeft = 0;

  function notify(headline: Words, note?: Words): void {
    view.sign(headline, note);
    noticeLeft = NOTICE_PIECES;
  }

  function* hold<Result>(task: Task<Result>): Task<Result> {
    const from = kit.now();
    const result = yield* task;
    fellAt += kit.now() - from;
    return result;
  }

  /** Calls `show` with how far it has got, from 0 to 1. */
  function* inSteps(show: (done: number) => void): Task {
    for (let step = 0; step < STEPS; step++) {
      show(step / (STEPS - 1));
      yield* kit.pause(STEP_BEATS);
    }
  }

  function* score(rows: readonly number[]): Task {
    const { erasers, speed, score: before } = game;
    sound.play(ROWS_CLEARED[rows.length - 1]);
    yield* inSteps((done) => view.showBurst(rows, done));
    clearRows(game, rows);
    onScore();
    const bonus = game.erasers > erasers;
    view.cheer(bonus ? CHEERS.length + 1 : rows.length);
    if (!bonus) return notify(`${kit.say(CHEERS[rows.length - 1])} +${game.score - before}`);
    sound.play(BONUS);
    notify(WORDS.eraserEarned, game.speed > speed ? WORDS.faster : undefined);
  }

  function* turnToStone(): Task {
    // What sticks out above the brim goes first.
    const rows = Array.from({ length: FIRST_VISIBLE_ROW }, (_, row) => row);
    sound.play(Effect.LOSE);
    view.sign(WORDS.gameOver);
    for (let row = FLOOR_ROW - 1; row >= FIRST_VISIBLE_ROW; row--) {
      rows.push(row);
      view.showStack(rows, Tile.STONE);
      yield* kit.pause(3);
    }
  }

  function* afterLanding(): Task {
    const full = lock(game.well, game.piece);
    sound.play(LAND);
    if (noticeLeft > 0 && --noticeLeft === 0) view.sign();
    if (full.length > 0) yield* score(full);
    round.over = isOver(game);
    if (round.over) return yield* turnToStone();
    dealPiece(game);
    fellAt = kit.now();
  }

  function* useEraser(): Task {
    if (game.erasers === 0) {
      sound.play(Effect.REFUSE);
      return notify(WORDS.noEraser, WORDS.eraserPrice);
    }
    sound.play(ERASE);
    yield* hold(inSteps(view.showRubbing));
    erase(game);
  }

  function* press({ key, char }: Pick<KeyPress, "key" | "char">): Task {
    const { well, piece } = game;
    if (key === Key.LEFT || key === Key.RIGHT) {
      game.piece = shifted(well, piece, 0, key === Key.LEFT ? -1 : 1) ?? piece;
    } else if (key === Key.UP) {
      game.piece = turned(well, piece) ?? piece;
      if (game.piece !== piece) sound.play(TURN);
    } else if (key === Key.DOWN) {
      game.piece = shifted(well, piece, 1, 0) ?? piece;
      if (game.piece === piece) yield* afterLanding();
    } else if (key === Key.ENTER) {
      game.piece = landed(well, piece);
      yield* afterLanding();
    } else if (char === "w") {
      yield* useEraser();
    } else if (char === "s" || char === "d") {
      changeSpeed(game, char === "s" ? 1 : -1);
    }
    if (!round.over) view.show();
  }

  const round = {
    over: false,
    press,
    hold,
    fallDue: (): number => fellAt + (msPerRow(game.speed) * BEATS_PER_SECOND) / 1000,
    fall(): Task {
      fellAt = kit.now();
      return press({ key: Key.DOWN, char: "" });
    },
  };
  view.show();
  return round;
}
