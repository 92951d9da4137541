/** Link Up: the way from screen to screen. */
import type { Io, Task } from "../../machine/io.ts";
import { bitmapGraphics } from "../../turboc/index.ts";
import type { WayOn } from "../kit/index.ts";
import { BEATS_PER_SECOND, during, loadBest, Play, saveBest, startGraphicsKit } from "../kit/public.ts";
import { identify } from "../revisions.ts";
import { PALETTE, THEME } from "./art/colours.ts";
import { ending } from "./ending.ts";
import { newStage, POINTS_PER_SECOND, STAGES } from "./journey.ts";
import { chooseStage } from "./map.ts";
import { CHANGES, type Has, play } from "./play.ts";
import { DIFFICULTIES, type Game, isCleared, NORMAL, newGame } from "./rules.ts";
import { JASMINE } from "./sounds.ts";
import { type Choice, classicTitle, journeyTitle } from "./title.ts";
import { loadTiles } from "./video.ts";
import { nameOf, stopwatch, WORDS } from "./words.ts";

/** Hundredths of a second, for each difficulty. */
const BEST_FILE = "LINKUP.SCO";
/** The best score of each stage. One that has a score has been cleared, so this is the progress too. */
const JOURNEY_FILE = "JOURNEY.SCO";

function* linkUp(io: Io, has: Has): Task {
  const kit = startGraphicsKit(io, {
    mouse: true,
    fingers: has.carefulMenus,
    palette: PALETTE,
    theme: THEME,
  });
  // A time beyond the limit can only come from a damaged file.
  const best = loadBest(io, BEST_FILE, DIFFICULTIES.length).map((beats, level) =>
    beats < DIFFICULTIES[level].seconds * BEATS_PER_SECOND ? beats : 0,
  );
  const scores = has.journey ? loadBest(io, JOURNEY_FILE, STAGES.length) : [];
  let difficulty: number = NORMAL;
  let choice: Choice | undefined;

  const title = (): Task<Choice | undefined> =>
    has.journey ? journeyTitle(kit, difficulty, best, scores) : classicTitle(kit, difficulty, best);
  const playGame = (game: Game, toBeat: number): Task<number | WayOn> =>
    during(io, Play.IN_PLAY | Play.NO_PEEKING, play(kit, game, toBeat, has));
  const bestOf = (game: Game): string => `${kit.say(WORDS.best)} (${kit.say(nameOf(game))})`;

  function* playClassic(): Task<WayOn> {
    const game = newGame(difficulty, kit.random);
    const toBeat = best[difficulty];
    const beats = yield* playGame(game, toBeat);
    if (typeof beats === "string") return beats;
    const record = isCleared(game.board) && (toBeat === 0 || beats < toBeat);
    if (record) {
      best[difficulty] = beats;
      saveBest(io, BEST_FILE, best);
    }
    return yield* ending(kit, game, {
      news: record ? WORDS.newRecord : undefined,
      onWin: [WORDS.yourTime, stopwatch(beats)],
      best: [bestOf(game), stopwatch(best[difficulty])],
      again: WORDS.again,
    });
  }

  /** A win moves `choice` on to the next stage. */
  function* playStage(stage: number): Task<WayOn> {
    const game = newStage(stage, kit.random);
    const beats = yield* playGame(game, scores[stage]);
    if (typeof beats === "string") return beats;
    const won = isCleared(game.board);
    const last = stage === STAGES.length - 1;
    const forTime = POINTS_PER_SECOND * Math.ceil(game.seconds - beats / BEATS_PER_SECOND);
    game.score += forTime;
    const record = won && game.score > scores[stage];
    if (record) {
      scores[stage] = game.score;
      saveBest(io, JOURNEY_FILE, scores);
    }
    const onward = last ? WORDS.chooseStage : WORDS.nextStage;
    const wayOn = yield* ending(kit, game, {
      news: last ? WORDS.journeyDone : record ? WORDS.newBestScore : undefined,
      onWin: [WORDS.timeBonus, forTime],
      best: [bestOf(game), scores[stage] || "-"],
      again: won ? onward : WORDS.tryAgain,
    });
    if (!won || wayOn !== "again") return wayOn;
    choice = last ? yield* chooseStage(kit, scores) : { stage: stage + 1 };
    return choice ? wayOn : "title";
  }

  loadTiles(io);
  kit.sound.music(JASMINE);
  choice = yield* title();
  while (choice) {
    difficulty = choice.difficulty ?? difficulty;
    const wayOn = yield* choice.stage === undefined ? playClassic() : playStage(choice.stage);
    if (wayOn === "exit") break;
    if (wayOn === "title") choice = yield* title();
  }
  bitmapGraphics(io).closegraph();
}

export const program = identify("link-up", linkUp, CHANGES);
