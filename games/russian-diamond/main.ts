/** Russian Diamond: the way from screen to screen. */
import type { Io, Task } from "../../machine/io.ts";
import { bitmapGraphics } from "../../turboc/index.ts";
import type { WayOn } from "../kit/index.ts";
import { loadBest, startGraphicsKit } from "../kit/public.ts";
import { identify } from "../revisions.ts";
import { BEST_FILE, demo, type Has, play } from "./play.ts";
import { DIFFICULTIES, EASY, newGame } from "./rules.ts";
import { goodbye, type Settings, title } from "./title.ts";

function* russianDiamond(io: Io, has: Has): Task {
  const kit = startGraphicsKit(io, { mouse: has.menus, fingers: has.menus });
  const best = loadBest(io, BEST_FILE, DIFFICULTIES);
  const settings: Settings = { speed: 0, difficulty: EASY };

  let outcome: WayOn = "title";
  while (outcome !== "exit") {
    const choice: "play" | "demo" | "exit" = outcome === "again" ? "play" : yield* title(kit, settings, best);
    if (choice === "exit") break;
    if (choice === "demo") yield* demo(kit, settings.difficulty, best);
    else outcome = yield* play(kit, newGame(settings.difficulty, settings.speed, kit.random), best, has);
  }
  yield* goodbye(kit);
  bitmapGraphics(io).closegraph();
}

export const program = identify("russian-diamond", russianDiamond, { menus: 2 });
