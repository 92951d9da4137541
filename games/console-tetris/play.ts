/** One game, from the first piece to the final score. */
import type { Task } from "../../machine/io.ts";
import { commandOf, KeyHint, sweep, WAYS_ON, type WayOn, waysOnLabels } from "../kit/index.ts";
import { outwaitDrops } from "../kit/last-drop.ts";
import { BEATS_PER_SECOND, during, Effect, Key, Play, tune } from "../kit/public.ts";
import { ask, drawQuestion, forMouse } from "./menus.ts";
import {
  clearRows,
  dealPiece,
  type Game,
  landed,
  lock,
  msPerRow,
  newGame,
  ROWS,
  shifted,
  turned,
} from "./rules.ts";
import { downDrops, type Session, setRecord } from "./session.ts";
import { createView, MENU_BUTTON, OVER_WELL, type View } from "./view.ts";
import { gameKeys, HINTS, WORDS } from "./words.ts";

const WAY_LABELS = waysOnLabels(WORDS.newGame);
const BUTTONS = [{ key: "esc", area: forMouse(MENU_BUTTON) }];

const FADE_BEATS = 3;
const FLASH_BEATS = 15;
const LETTER_KEYS: Record<string, number> = { w: Key.UP, a: Key.LEFT, s: Key.DOWN, d: Key.RIGHT };

const TURN = tune("D5 A5", 1);
const LAND = sweep(220, 110, 4);
const ROW = sweep(400, 1200, FLASH_BEATS);
const FASTER = tune("G5 B5 D6 G6:2", 6);

/** Returns nothing if the game is to go on. */
function* gameMenu({ kit, terminal }: Session, view: View): Task<WayOn | undefined> {
  const way =
    (yield* ask(kit, terminal, OVER_WELL, { title: WORDS.menu, choices: [WORDS.resume, ...WAY_LABELS] })) - 1;
  view.uncover();
  if (way < 0) return undefined;
  const choices = [WORDS.keepPlaying, WAY_LABELS[way]];
  const answer = yield* ask(kit, terminal, OVER_WELL, {
    title: WORDS.endGame,
    choices,
    shortcuts: { n: 0, y: 1 },
  });
  view.uncover();
  return answer === 1 ? WAYS_ON[way] : undefined;
}

/** Plays until the game is over, or is left by its menu. A record is saved the moment it is set. */
function* run(session: Session, game: Game, view: View, toBeat: number): Task<WayOn | undefined> {
  const { kit, terminal, has } = session;
  const { sound } = kit;
  const playHints = gameKeys(has, downDrops(session)).slice(-3);
  const beatsPerRow = (): number => (msPerRow(game.score, session.start) * BEATS_PER_SECOND) / 1000;
  let fallDue = kit.now() + beatsPerRow();
  let going = true;
  let cheering = false;

  function* afterLanding(): Task {
    const full = lock(game.well, game.piece);
    if (cheering) view.sign();
    cheering = full.length > 0;
    sound.play(cheering ? ROW : LAND);
    if (cheering) {
      const [beats, before] = [beatsPerRow(), game.score];
      view.flash(full);
      yield* kit.pause(FLASH_BEATS);
      clearRows(game, full);
      const faster = beatsPerRow() < beats;
      if (faster) sound.play(FASTER);
      view.sign(`+${game.score - before}${faster ? `  ${kit.say(WORDS.faster)}` : ""}`);
      if (game.score > toBeat) setRecord(session, game.score);
    }
    going = dealPiece(game);
    fallDue = kit.now() + beatsPerRow();
  }

  function* paused<Result>(task: Task<Result>): Task<Result> {
    const left = fallDue - kit.now();
    view.sign(WORDS.paused);
    terminal.hints([KeyHint.GOES_ON]);
    const result = yield* during(kit.io, Play.PAUSED, task);
    view.sign();
    terminal.hints(playHints);
    fallDue = kit.now() + left;
    return result;
  }

  function* press(key: number): Task {
    const { well, piece } = game;
    if (key === Key.LEFT || key === Key.RIGHT) {
      game.piece = shifted(well, piece, 0, key === Key.LEFT ? -1 : 1) ?? piece;
    } else if (key === Key.UP) {
      game.piece = turned(well, piece) ?? piece;
      if (game.piece !== piece) sound.play(TURN);
    } else if ((key === Key.ENTER && has.softDrop) || (key === Key.DOWN && downDrops(session))) {
      game.piece = landed(well, piece);
      yield* afterLanding();
    } else if (key === Key.DOWN) {
      // Only gravity locks a piece, so there is always a moment to slide it under an overhang.
      game.piece = shifted(well, piece, 1, 0) ?? piece;
      if (game.piece !== piece) fallDue = kit.now() + beatsPerRow();
    }
  }

  terminal.hints(playHints);
  for (;;) {
    view.show(Math.max(toBeat, game.score));
    if (!going) return undefined;
    const input = yield* kit.next(fallDue);
    if (input.type === "time") {
      const { well, piece } = game;
      fallDue += beatsPerRow();
      game.piece = shifted(well, piece, 1, 0) ?? piece;
      if (game.piece === piece) yield* afterLanding();
    } else if (commandOf(input, BUTTONS) === "esc") {
      if (!has.menus) return undefined;
      const outcome = yield* paused(gameMenu(session, view));
      if (outcome) return outcome;
    } else if (input.type === "key" && input.key === Key.SPACE) {
      const waking = yield* paused(kit.anyKey());
      const forMenu = has.menus && waking && commandOf(waking, BUTTONS) === "esc";
      const outcome = forMenu ? yield* paused(gameMenu(session, view)) : undefined;
      if (outcome) return outcome;
    } else if (input.type === "key") {
      yield* press(LETTER_KEYS[input.char] ?? input.key);
    }
  }
}

export function* play(session: Session): Task<WayOn> {
  const { kit, terminal, has } = session;
  const toBeat = session.best[session.start];
  const game = newGame(kit.random);
  const view = createView(session, game);
  const outcome = yield* during(kit.io, Play.IN_PLAY, run(session, game, view, toBeat));
  if (outcome) return outcome;

  const record = game.score > toBeat;
  const lines = [`${kit.say(WORDS.score)} ${game.score}`, ...(record ? [WORDS.newRecord] : [])];
  const ending = { title: WORDS.gameOver, lines, choices: [] };
  kit.sound.play(record ? Effect.WIN : Effect.LOSE);
  if (has.menus) {
    view.sign(WORDS.gameOver);
    terminal.hints([]);
    for (let row = ROWS - 1; row >= 0; row--) {
      view.fadeFrom(row);
      yield* kit.pause(FADE_BEATS);
    }
    yield* outwaitDrops(kit);
    view.sign();
    return (
      WAYS_ON[
        yield* ask(kit, terminal, OVER_WELL, { ...ending, choices: WAY_LABELS, escHint: KeyHint.TO_TITLE })
      ] ?? "title"
    );
  }
  drawQuestion(terminal, OVER_WELL, ending);
  terminal.hints(HINTS.over);
  for (;;) {
    const input = yield* kit.next();
    if (input.type === "key" && input.key === Key.ENTER) return "again";
    if (input.type === "key" && input.key === Key.ESC) return "title";
  }
}
