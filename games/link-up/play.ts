/** One board, from the deal to the last pair or the last second. */
import type { Task } from "../../machine/io.ts";
import {
  ARROW_STEPS,
  ask,
  BEATS_PER_SECOND,
  commandOf,
  cycle,
  during,
  Effect,
  type GraphicsKit,
  Key,
  type KeyPress,
  Play,
  startCountdown,
  tell,
} from "../kit/index.ts";
import { cellUnder, createBoardView } from "./board-view.ts";
import { BUTTONS, createPanels } from "./panels.ts";
import {
  COLUMNS,
  cellAt,
  columnOf,
  DIFFICULTIES,
  EMPTY,
  findMove,
  type Game,
  isCleared,
  pick,
  ROWS,
  rowOf,
  shuffle,
  takeHint,
} from "./rules.ts";
import { CHOOSE, HINT, LINK, SHUFFLE } from "./sounds.ts";
import { WORDS } from "./words.ts";

export const WAYS_ON = ["again", "title", "exit"] as const;
export const WAY_ON_NAMES = [WORDS.again, WORDS.toTitle, WORDS.exit];
export type WayOn = (typeof WAYS_ON)[number];

const SHUFFLE_BEATS = 150;

/** The cursor keeps off the ring, and comes round again at the edges. */
function stepped(cell: number, down: number, across: number): number {
  return cellAt(
    1 + cycle(rowOf(cell) - 1, down, ROWS - 2),
    1 + cycle(columnOf(cell) - 1, across, COLUMNS - 2),
  );
}

/** Returns the beats that the board took, cleared or not, or the way by which the player left it. */
export function* play(kit: GraphicsKit, game: Game, best: number): Task<number | WayOn> {
  const { sound } = kit;
  const { seconds } = DIFFICULTIES[game.difficulty];
  const clock = startCountdown(kit, seconds);
  const view = createBoardView(kit, game);
  const refreshPanels = createPanels(kit, game, best);
  let cursor = cellAt(1, 1);
  let byKeys = true;
  let cleared = false;

  function refresh(): void {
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

  function* reshuffle(): Task {
    yield* letLinksFade();
    view.cover();
    sound.play(SHUFFLE);
    yield* tell(kit, { title: WORDS.noMoves, text: WORDS.shuffling }, SHUFFLE_BEATS);
    game.board = shuffle(game.board, kit.random);
    // What was aimed at the old layout must not pick from the new.
    kit.flush();
  }

  function* pickCell(cell: number): Task {
    const picked = pick(game, cell);
    if (picked.kind === "nothing") return;
    cursor = cell;
    if (picked.kind !== "linked") return sound.play(picked.kind === "blocked" ? Effect.REFUSE : CHOOSE);
    sound.play(LINK);
    view.showLink({ ...picked, since: kit.now() });
    cleared = isCleared(game.board);
    if (!findMove(game.board)) yield* clock.hold(cleared ? letLinksFade() : reshuffle());
  }

  function* perform(command: string): Task<WayOn | undefined> {
    if (command === "h") sound.play(takeHint(game) ? HINT : Effect.REFUSE);
    if (command === "m") sound.musicPaused = !sound.musicPaused;
    if (command === "p") yield* paused(() => tell(kit, { title: WORDS.paused, text: WORDS.clockStopped }));
    if (command !== "esc") return undefined;
    const row = yield* paused(() =>
      ask(kit, { title: WORDS.gameMenu, choices: [WORDS.resume, ...WAY_ON_NAMES] }),
    );
    return WAYS_ON[row - 1];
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
    if (input.type === "key") yield* steer(input);
    else if (input.type === "click" && input.button === "left") yield* click(cellUnder(input));
    const wayOn = yield* perform(commandOf(input, BUTTONS));
    if (wayOn) return wayOn;
    refresh();
  }
  return seconds * BEATS_PER_SECOND - clock.beatsLeft();
}
