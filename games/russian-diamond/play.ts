/** Who is at the keys: a person, with a pause and a menu, or the demo. */
import type { Task } from "../../machine/io.ts";
import {
  commandOf,
  confirmEnd,
  drawButton,
  KeyHint,
  setPlayState,
  WAYS_ON,
  type WayOn,
  waysOnLabels,
} from "../kit/index.ts";
import { outwaitDrops } from "../kit/last-drop.ts";
import {
  ask,
  BEATS_PER_SECOND,
  during,
  type GraphicsKit,
  type Input,
  Key,
  Play,
  saveBest,
  type Words,
} from "../kit/public.ts";
import { plan } from "./planner.ts";
import { startRound } from "./round.ts";
import { type Game, newGame } from "./rules.ts";
import { BESIDE_WELL, createView, MENU_BUTTON } from "./view.ts";
import { WORDS } from "./words.ts";

export const BEST_FILE = "DIAMOND.SCO";

/** With `menus` they take the mouse, ask before they end a game, and close at Esc, which used to jump to Exit. */
export interface Has {
  menus: boolean;
}

const WAY_LABELS = waysOnLabels(WORDS.tryAgain);
const PLACE = { width: BESIDE_WELL.width, over: BESIDE_WELL };

const asksForMenu = (input?: Input): boolean => !!input && commandOf(input, [MENU_BUTTON]) === "esc";

/** The three ways out of a game, after any `first` rows. Returns the number of one, or less than 0. */
function* askWayOut(kit: GraphicsKit, has: Has, title: Words, first: Words[], text?: Words): Task<number> {
  const choices = [...first, ...WAY_LABELS];
  const escapeTo = has.menus ? undefined : choices.length - 1;
  // With no row to resume by, there is no game to go back to.
  const escHint = first.length > 0 ? KeyHint.BACK : KeyHint.TO_TITLE;
  return (yield* ask(kit, { title, text, choices, escapeTo, escHint, ...PLACE })) - first.length;
}

/** Returns nothing if the game is to go on. */
function* gameMenu(kit: GraphicsKit, has: Has): Task<WayOn | undefined> {
  const way = yield* askWayOut(kit, has, WORDS.gameMenu, [WORDS.resume]);
  if (way < 0 || (has.menus && !(yield* confirmEnd(kit, WAY_LABELS[way], PLACE)))) return undefined;
  return WAYS_ON[way];
}

/** A record is saved the moment it is set, so switching off loses nothing. */
export function* play(kit: GraphicsKit, game: Game, best: number[], has: Has): Task<WayOn> {
  const toBeat = best[game.difficulty];
  const view = createView(kit, game, best);
  if (has.menus) drawButton(kit, MENU_BUTTON);
  const round = startRound(kit, game, view, () => {
    if (game.score <= toBeat) return;
    best[game.difficulty] = game.score;
    saveBest(kit.io, BEST_FILE, best);
  });
  const paused = <Result>(task: Task<Result>): Task<Result> => round.hold(during(kit.io, Play.PAUSED, task));
  let outcome: WayOn | undefined;
  setPlayState(kit.io, Play.IN_PLAY);
  while (!round.over && !outcome) {
    const input = yield* kit.next(round.fallDue());
    if (input.type === "time") {
      yield* round.fall();
    } else if (asksForMenu(input)) {
      outcome = yield* paused(gameMenu(kit, has));
    } else if (input.type === "key" && input.key === Key.SPACE) {
      view.sign(WORDS.paused, WORDS.pressAnyKey);
      const waking = yield* paused(kit.anyKey());
      view.sign();
      if (has.menus && asksForMenu(waking)) outcome = yield* paused(gameMenu(kit, has));
    } else if (input.type === "key") {
      yield* round.press(input);
    }
  }
  setPlayState(kit.io, 0);
  view.calm();
  if (outcome) return outcome;
  // Keys meant for the last piece must not answer the menu.
  kit.flush();
  if (has.menus) {
    view.sign(WORDS.gameOver, `${kit.say(WORDS.score)} ${game.score}`);
    yield* outwaitDrops(kit);
    view.sign();
  }
  const ending = game.score > toBeat ? WORDS.newRecord : WORDS.wellFull;
  return WAYS_ON[yield* askWayOut(kit, has, WORDS.gameOver, [], ending)] ?? "title";
}

const DEMO_SPEED = 3;
const DEMO_BEATS = 45 * BEATS_PER_SECOND;
const DEMO_BEATS_PER_KEY = 12;

/** The keys that take the falling piece to its best place, then hurry it down. */
function demoKeys({ well, piece }: Game): number[] {
  const { turns, across } = plan(well, piece);
  const repeat = (key: number, count: number): number[] => new Array<number>(count).fill(key);
  const steer = repeat(across < 0 ? Key.LEFT : Key.RIGHT, Math.abs(across));
  return [...repeat(Key.UP, turns), ...steer, ...repeat(Key.DOWN, 4), Key.ENTER];
}

/** Plays until a key is pressed, or for long enough. It sets no records. */
export function* demo(kit: GraphicsKit, difficulty: number, best: readonly number[]): Task {
  const game = newGame(difficulty, DEMO_SPEED, kit.random);
  const view = createView(kit, game, best, { demo: true });
  const round = startRound(kit, game, view, () => {});
  const end = kit.now() + DEMO_BEATS;
  let keys: number[] = [];
  while (!round.over && kit.now() < end) {
    if (yield* kit.anyKey(kit.now() + DEMO_BEATS_PER_KEY)) break;
    if (kit.now() >= round.fallDue()) yield* round.fall();
    if (round.over) break;
    if (keys.length === 0) keys = demoKeys(game);
    yield* round.press({ key: keys.shift() ?? Key.DOWN, char: "" });
  }
  view.calm();
}
