/** Cross Clear: the way from screen to screen, and from level to level. */
import type { Io, Task } from "../../machine/io.ts";
import { bitmapGraphics } from "../../turboc/index.ts";
import type { WayOn } from "../kit/index.ts";
import { during, loadBest, Play, saveBest, startGraphicsKit, type Words } from "../kit/public.ts";
import { identify } from "../revisions.ts";
import { createBoardView } from "./board-view.ts";
import { PALETTE, THEME } from "./colours.ts";
import { celebrate, commiserate } from "./ending.ts";
import { journeySeconds, newJourneyLevel } from "./journey.ts";
import { BOARD, createPanels } from "./panels.ts";
import { CHANGES, type Has, play } from "./play.ts";
import { isWon, newLevel, secondsFor } from "./rules.ts";
import { OPENING } from "./sounds.ts";
import { type Start, title } from "./title.ts";
import { afterLoss, afterWin, WORDS } from "./words.ts";

/** The highest level reached. */
const BEST_FILE = "CROSS.SCO";
/** The highest level reached on the journey, and its best score. */
const JOURNEY_FILE = "CROSS2.SCO";
/** The panels have room for three digits. This level repeats. */
const LAST_LEVEL = 999;

function* crossClear(io: Io, has: Has): Task {
  const kit = startGraphicsKit(io, {
    mouse: true,
    fingers: has.carefulMenus,
    palette: PALETTE,
    theme: THEME,
  });
  const load = (file: string, count: number): number[] =>
    loadBest(io, file, count).map((saved, line) => (line > 0 || saved <= LAST_LEVEL ? saved : 0));
  const classicBest = load(BEST_FILE, 1);
  const journeyBest = has.journey ? load(JOURNEY_FILE, 2) : undefined;

  function* playFrom({ first, journey }: Start): Task<WayOn> {
    const [file, best] = journey && journeyBest ? [JOURNEY_FILE, journeyBest] : [BEST_FILE, classicBest];

    /** Keeps a result if it is the best of its line, and then returns `news`. */
    function keep(line: number, result: number, news: Words): Words[] {
      if (result <= best[line]) return [];
      best[line] = result;
      saveBest(io, file, best);
      return [news];
    }

    let wayOn: WayOn = "again";
    for (let number = first, points = 0; wayOn === "again"; ) {
      const level = journey ? newJourneyLevel(number, points, kit.random) : newLevel(number, kit.random);
      const panels = createPanels(kit, level, best[0]);
      const view = createBoardView(kit, BOARD);
      const spare = yield* during(io, Play.IN_PLAY | Play.NO_PEEKING, play(kit, level, view, panels, has));
      const records = level.points ? keep(1, level.points, WORDS.newBestScore) : [];
      // Points add up for as long as levels are won.
      points = isWon(level) ? (level.points ?? 0) : 0;
      if (typeof spare === "string") wayOn = spare;
      else if (!isWon(level))
        wayOn = yield* commiserate(kit, has, view, level, [afterLoss(level), ...records]);
      else {
        number = Math.min(number + 1, LAST_LEVEL);
        const next = afterWin(spare, number, (journey ? journeySeconds : secondsFor)(number));
        const lines = [next, ...keep(0, number, WORDS.record), ...records];
        wayOn = yield* during(io, journey ? Play.IN_PLAY : 0, celebrate(kit, has, view, level, lines));
      }
    }
    return wayOn;
  }

  kit.sound.play(OPENING);
  for (;;) {
    const start = yield* title(kit, classicBest[0], journeyBest);
    if (!start || (yield* playFrom(start)) === "exit") break;
  }
  bitmapGraphics(io).closegraph();
}

export const program = identify("cross-clear", crossClear, CHANGES);
