/** One level, from the deal to the target or the last second. */
import type { Task } from "../../machine/io.ts";
import {
  ARROW_STEPS,
  commandOf,
  confirmEnd,
  cycle,
  type KeyPress,
  type PointerInput,
  startCountdown,
  WAYS_ON,
  type WayOn,
  waysOnLabels,
} from "../kit/index.ts";
import { ask, during, Effect, type GraphicsKit, Key, Play, tell, type Words } from "../kit/public.ts";
import { type BoardView, FLASH_BEATS, type Flash } from "./board-view.ts";
import { watchDoubleTaps } from "./double-tap.ts";
import { REWARDS } from "./journey.ts";
import { BUTTONS, FINGER_BUTTONS, type Panels } from "./panels.ts";
import {
  bestMove,
  COLUMNS,
  cellAt,
  click,
  columnOf,
  EMPTY,
  HINT_SECONDS,
  hasMove,
  isTile,
  isWon,
  type Level,
  ROWS,
  reshuffle,
  rowOf,
} from "./rules.ts";
import { chime, HINT, SHUFFLE } from "./sounds.ts";
import { FACE_DOWN } from "./tiles.ts";
import { reward, task, WORDS } from "./words.ts";

/** What later revisions changed. */
export const CHANGES = { journey: 2, carefulMenus: 2, freeRepeat: 2 };
export type Has = Readonly<Record<keyof typeof CHANGES, boolean>>;

const NEWS_BEATS = 200;
const SHUFFLE_BEATS = 150;
const PRAISE: Record<number, Words> = { 3: WORDS.three, 4: WORDS.four };

/** Something that shows until a beat. */
type Passing<What> = What & { until: number };

/** Returns the seconds left when the level ended, won or not, or the way by which the player left it. */
export function* play(
  kit: GraphicsKit,
  level: Level,
  view: BoardView,
  panels: Panels,
  has: Has,
): Task<number | WayOn> {
  const { sound } = kit;
  const clock = startCountdown(kit, level.seconds);
  const { secondsLeft } = clock;
  const buttons = has.carefulMenus ? FINGER_BUTTONS : BUTTONS;
  /** What the latest input asks for. A shuffle that it brings may be cut short for the menu. */
  let command = "";
  const taps = watchDoubleTaps(kit);
  let secondTap = false;
  let cursor = cellAt(ROWS >> 1, COLUMNS >> 1);
  let aiming = true;
  let hint: number | undefined;
  let lastPicked: number | undefined;
  let flashes: Passing<Flash>[] = [];
  let news: Passing<{ words: Words }> | undefined = { words: task(level), until: kit.now() + 3 * NEWS_BEATS };
  let loss: Passing<{ seconds: number }> | undefined;

  function refresh(seconds: number = secondsLeft()): void {
    const showing = ({ until }: Passing<object>): boolean => kit.now() < until;
    flashes = flashes.filter(showing);
    if (news && !showing(news)) news = undefined;
    if (loss && !showing(loss)) loss = undefined;
    view.show({ board: level.board, aim: aiming ? cursor : undefined, hint, flashes });
    panels.show(
      seconds,
      loss?.seconds ?? 0,
      news?.words ?? (hint === undefined ? WORDS.motto : WORDS.hinted),
    );
  }

  function nextChange(): number {
    return Math.min(
      clock.nextSecond(),
      ...[flashes[0], news, loss].map((passing) => passing?.until ?? Infinity),
    );
  }

  function announce(words: Words): void {
    news = { words, until: kit.now() + NEWS_BEATS };
  }

  function charge(seconds: number): void {
    loss = { seconds: Math.min(seconds, secondsLeft()), until: kit.now() + 2 * FLASH_BEATS };
    clock.charge(seconds);
  }

  function* letFlashesEnd(): Task {
    const seconds = secondsLeft();
    for (refresh(); flashes.length > 0; refresh(seconds)) yield* kit.pause(flashes[0].until - kit.now());
  }

  function turnFaceDown(): void {
    view.show({ board: level.board.map((colour) => (isTile(colour) ? FACE_DOWN : colour)) });
  }

  function* shuffle(): Task {
    yield* letFlashesEnd();
    turnFaceDown();
    sound.play(SHUFFLE);
    const notice = { title: WORDS.noMoves, text: WORDS.shuffling };
    if (yield* tell(kit, notice, SHUFFLE_BEATS, has.carefulMenus ? buttons : undefined)) command = "esc";
    level.board = reshuffle(level.board, kit.random);
    // What was aimed at the old layout would be a miss on the new.
    kit.flush();
  }

  function* pick(): Task {
    if (level.board[cursor] !== EMPTY) return;
    const { removed, penalty } = click(level, cursor);
    // However slow a double click or a second Enter is, it is no new miss.
    if (has.freeRepeat && penalty > 0 && cursor === lastPicked) return;
    if (secondTap && penalty > 0) return;
    lastPicked = cursor;
    flashes.push({ cell: cursor, removed, until: kit.now() + FLASH_BEATS });
    if (penalty > 0) {
      charge(penalty);
      announce(WORDS.noPair);
      return sound.play(Effect.REFUSE);
    }
    hint = undefined;
    if (removed.length in PRAISE) announce(PRAISE[removed.length]);
    if (level.points !== undefined) {
      const { points, seconds } = REWARDS[removed.length];
      level.points += points;
      // The bar holds no more than the level began with.
      clock.charge(-Math.min(seconds, level.seconds - secondsLeft()));
      if (seconds > 0) announce(`${kit.say(PRAISE[removed.length])}  ${kit.say(reward(removed.length))}`);
    }
    sound.play(chime(removed.length));
    if (!isWon(level) && !hasMove(level.board)) yield* clock.hold(shuffle());
  }

  /** A hint that still shows is not paid for again. */
  function giveHint(): void {
    if (hint === undefined) {
      if (secondsLeft() <= HINT_SECONDS) {
        announce(WORDS.tooLateForHint);
        sound.play(Effect.REFUSE);
        return;
      }
      charge(HINT_SECONDS);
      hint = bestMove(level.board, cursor);
    }
    [cursor, aiming, news] = [hint, true, undefined];
    sound.play(HINT);
  }

  function* gameMenu(): Task<WayOn | undefined> {
    const choices = [WORDS.resume, ...waysOnLabels(WORDS.newBoard)];
    const row = yield* ask(kit, { title: WORDS.paused, choices, shortcuts: { p: 0 } });
    if (row > 0 && has.carefulMenus && !(yield* confirmEnd(kit, choices[row]))) return undefined;
    return WAYS_ON[row - 1];
  }

  function* perform(): Task<WayOn | undefined> {
    if (command === "h" && !secondTap) giveHint();
    if (command !== "p" && command !== "esc") return undefined;
    turnFaceDown();
    const wayOn = yield* clock.hold(during(kit.io, Play.PAUSED, gameMenu()));
    taps.afterMenu();
    return wayOn;
  }

  function* steer({ key }: KeyPress): Task {
    const step = ARROW_STEPS[key];
    if (!step && key !== Key.ENTER && key !== Key.SPACE) return;
    if (step)
      cursor = cellAt(cycle(rowOf(cursor), step.down, ROWS), cycle(columnOf(cursor), step.across, COLUMNS));
    // A cursor that was out of sight shows itself first: a blind pick would cost time.
    else if (aiming) yield* pick();
    aiming = true;
  }

  function* point(input: PointerInput): Task {
    const cell = view.cellUnder(input);
    // The pointer leaves the cursor where the keys can take it up.
    [cursor, aiming] = [cell ?? cursor, cell !== undefined];
    if (aiming && input.type === "click" && input.button === "left") yield* pick();
  }

  while (!isWon(level) && secondsLeft() > 0) {
    refresh();
    const input = yield* kit.next(nextChange());
    if (secondsLeft() === 0) break;
    clock.tick();
    command = commandOf(input, buttons);
    secondTap = has.freeRepeat && taps.isSecond(input);
    if (input.type === "key") yield* steer(input);
    else if (input.type !== "time") yield* point(input);
    const wayOn = yield* perform();
    if (wayOn) return wayOn;
  }
  yield* clock.hold(letFlashesEnd());
  panels.show(secondsLeft(), 0, WORDS.motto);
  return secondsLeft();
}
