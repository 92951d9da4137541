/** Cross Clear: the way from screen to screen, and from level to level. */
import type { Io, Task } from "../../machine/io.ts";
import { bitmapGraphics } from "../../turboc/index.ts";
import { during, loadBest, Play, saveBest, startGraphicsKit } from "../kit/index.ts";
import { identify } from "../revisions.ts";
import { createBoardView } from "./board-view.ts";
import { PALETTE, THEME } from "./colours.ts";
import { celebrate, commiserate } from "./ending.ts";
import { BOARD, createPanels } from "./panels.ts";
import { play, type WayOn } from "./play.ts";
import { isWon, newLevel } from "./rules.ts";
import { OPENING } from "./sounds.ts";
import { title } from "./title.ts";

/** The highest level reached. */
const BEST_FILE = "CROSS.SCO";
/** The panels have room for three digits. This level repeats. */
const LAST_LEVEL = 999;

function* crossClear(io: Io): Task {
  const kit = startGraphicsKit(io, { mouse: true, palette: PALETTE, theme: THEME });
  const [saved] = loadBest(io, BEST_FILE, 1);
  let best = saved <= LAST_LEVEL ? saved : 0;

  function* playFrom(first: number): Task<WayOn> {
    let wayOn: WayOn = "play";
    for (let number = first; wayOn === "play"; ) {
      const level = newLevel(number, kit.random);
      const panels = createPanels(kit, level, best);
      const view = createBoardView(kit, BOARD);
      const spare = yield* during(io, Play.IN_PLAY | Play.NO_PEEKING, play(kit, level, view, panels));
      if (typeof spare === "string") wayOn = spare;
      else if (!isWon(level)) wayOn = yield* commiserate(kit, view, level);
      else {
        number = Math.min(number + 1, LAST_LEVEL);
        const record = number > best;
        best = Math.max(best, number);
        if (record) saveBest(io, BEST_FILE, [best]);
        wayOn = yield* celebrate(kit, view, level, { spare, next: number, record });
      }
    }
    return wayOn;
  }

  kit.sound.play(OPENING);
  for (;;) {
    const first = yield* title(kit, best);
    if (first === undefined || (yield* playFrom(first)) === "exit") break;
  }
  bitmapGraphics(io).closegraph();
}

export const program = identify("cross-clear", crossClear);
