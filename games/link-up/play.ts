/** One board, from the deal to the last pair or the last second. */
import type { Task } from "../../machine/io.ts";
import {
  ARROW_STEPS,
  commandOf,
  confirmEnd,
  cycle,
  type KeyPress,
  startCountdown,
  WAYS_ON,
  type WayOn,
  waysOnLabels,
} from "../kit/index.ts";
import { ask, BEATS_PER_SECOND, during, Effect, type GraphicsKit, Key, Play, tell } from "../kit/public.ts";
import { cellUnder, createBoardView, SLIDE_FRAMES } from "./board-view.ts";
import { QUICK_BEATS, quickBonus } from "./journey.ts";
import { BUTTONS, createPanels, FINGER_BUTTONS } from "./panels.ts";
import {
  COLUMNS,
  cellAt,
  columnOf,
  EMPTY,
  findMove,
  type Game,
  isCleared,
  pick,
  ROWS,
  rowOf,
  shuffle,
  slideOnce,
  takeHint,
} from "./rules.ts";
import { CHOOSE, HINT, LINK, QUICK_LINK, SHUFFLE } from "./sounds.ts";
import { WORDS } from "./words.ts";

/** What later revisions changed. */
export const CHANGES = { journey: 2, unchoosing: 2, carefulMenus: 2 };
export type Has = Readonly<Record<keyof typeof CHANGES, boolean>>;

const SHUFFLE_BEATS = 150;
const SLIDE_FRAME_BEATS = 2;
/** Where tiles slide, a link fades this much sooner, since the next pair has to wait for it. */
const HASTE_BEATS = 18;

/** The cursor keeps off the ring, and comes round again at the edges. */
function stepped(cell: number, down: number, across: number): number {
  return cellAt(
    1 + cycle(rowOf(cell) - 1, down, ROWS - 2),
    1 + cycle(columnOf(cell) - 1, across, COLUMNS - 2),
  );
}

/** Returns the beats that the board took, cleared or not, or the way by which the player left it. */
export function* play(kit: GraphicsKit, game: Game, best: number, has: Has): Task<number | WayOn> {
  const { sound } = kit;
  const { seconds, slide } = game;
  const clock = startCountdown(kit, seconds);
  const view = createBoardView(kit, game);
  const refreshPanels = createPanels(kit, game, best);
  const buttons = has.carefulMenus ? FINGER_BUTTONS : BUTTONS;
  /** What the latest input asks for. A shuffle that it brings may be cut short for the menu. */
  let command = "";
  let cursor = game.board.findIndex((tile) => tile !== EMPTY);
  let byKeys = true;
  let cleared = false;
  /** What the clock had left at the last pair. */
  let pairedAt = Infinity;

  function refresh(): void {
    if (pairedAt - clock.beatsLeft() > QUICK_BEATS) game.bonus = 0;
    view.refresh(byKeys ? cursor : undefined);
    refreshPanels(clock.secondsLeft(), !sound.musicPaused);
  }

  function* paused<Result>(open: () => Task<Result>): Task<Result> {
    const { musicPaused } = sound;
    sound.musicPaused = true;
    view.cover();
    const result = yield* clock.hold(during(kit.io, Play.PAUSED, open()));
    sound.musicPaused = musicPaused;
    return result;
  }

  function* letLinksFade(): Task {
    for (refresh(); view.due() < Infinity; view.refresh()) yield* kit.pause(view.due() - kit.now());
  }

  function* letTilesSlide(): Task {
    if (slideOnce([...game.board], slide).length === 0) return;
    yield* letLinksFade();
    for (let moves = slideOnce(game.board, slide); moves.length > 0; moves = slideOnce(game.board, slide)) {
      for (let frame = 1; frame <= SLIDE_FRAMES; frame++) {
        view.showSlide(moves, frame);
        yield* kit.pause(SLIDE_FRAME_BEATS);
      }
    }
    // The hinted pair may have parted, and the hint is paid for.
    game.hint &&= findMove(game.board);
  }

  function* reshuffle(): Task {
    yield* letLinksFade();
    view.cover();
    sound.play(SHUFFLE);
    const notice = { title: WORDS.noMoves, text: WORDS.shuffling };
    if (yield* tell(kit, notice, SHUFFLE_BEATS, has.carefulMenus ? buttons : undefined)) command = "esc";
    game.board = shuffle(game.board, kit.random, slide);
    // What was aimed at the old layout must not pick from the new.
    kit.flush();
  }

  function* pickCell(cell: number): Task {
    if (has.unchoosing && cell === game.chosen) {
      game.chosen = undefined;
      return sound.play(Effect.MOVE);
    }
    const picked = pick(game, cell);
    if (picked.kind === "nothing") return;
    cursor = cell;
    if (picked.kind !== "linked") return sound.play(picked.kind === "blocked" ? Effect.REFUSE : CHOOSE);
    if (game.stage !== undefined) {
      game.bonus = quickBonus(game.bonus, pairedAt - clock.beatsLeft());
      game.score += game.bonus;
      pairedAt = clock.beatsLeft();
    }
    sound.play(game.bonus > 0 ? QUICK_LINK : LINK);
    view.showLink({ ...picked, since: kit.now() - (slide ? HASTE_BEATS : 0) });
    yield* clock.hold(letTilesSlide());
    cleared = isCleared(game.board);
    if (!findMove(game.board)) yield* clock.hold(cleared ? letLinksFade() : reshuffle());
  }

  function* gameMenu(): Task<WayOn | undefined> {
    const choices = [WORDS.resume, ...waysOnLabels(game.stage === undefined ? WORDS.again : WORDS.tryAgain)];
    const row = yield* ask(kit, {
      title: WORDS.paused,
      choices,
      shortcuts: has.carefulMenus ? { p: 0 } : {},
    });
    if (row > 0 && has.carefulMenus && !(yield* confirmEnd(kit, choices[row]))) return undefined;
    return WAYS_ON[row - 1];
  }

  function* perform(): Task<WayOn | undefined> {
    if (command === "h") sound.play(takeHint(game) ? HINT : Effect.REFUSE);
    if (command === "m") sound.musicPaused = !sound.musicPaused;
    if (command === "esc" || (command === "p" && has.carefulMenus)) return yield* paused(gameMenu);
    if (command === "p") yield* paused(() => tell(kit, { title: WORDS.paused, text: WORDS.clockStopped }));
    return undefined;
  }

  function* steer({ key }: KeyPress): Task {
    const step = ARROW_STEPS[key];
    if (!step && key !== Key.ENTER && key !== Key.SPACE) return;
    byKeys = true;
    if (step) cursor = stepped(cursor, step.down, step.across);
    else yield* pickCell(cursor);
  }

  function* click(cell: number | undefined): Task {
    if (cell === undefined || game.board[cell] === EMPTY) return;
    byKeys = false;
    yield* pickCell(cell);
  }

  refresh();
  while (!cleared) {
    const input = yield* kit.next(Math.min(clock.nextSecond(), view.due()));
    if (clock.beatsLeft() === 0) break;
    clock.tick();
    command = commandOf(input, buttons);
    if (input.type === "key") yield* steer(input);
    else if (input.type === "click" && input.button === "left") yield* click(cellUnder(input));
    const wayOn = yield* perform();
    if (wayOn) return wayOn;
    refresh();
  }
  return seconds * BEATS_PER_SECOND - clock.beatsLeft();
}
