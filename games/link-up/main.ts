/** Link Up: the way from screen to screen. */
import type { Io, Task } from "../../machine/io.ts";
import { bitmapGraphics } from "../../turboc/index.ts";
import { BEATS_PER_SECOND, during, loadBest, Play, saveBest, startGraphicsKit } from "../kit/index.ts";
import { identify } from "../revisions.ts";
import { PALETTE, THEME } from "./art/colours.ts";
import { ending } from "./ending.ts";
import { play, type WayOn } from "./play.ts";
import { DIFFICULTIES, isCleared, NORMAL, newGame } from "./rules.ts";
import { JASMINE } from "./sounds.ts";
import { title } from "./title.ts";
import { loadTiles } from "./video.ts";

/** Hundredths of a second, for each difficulty. */
const BEST_FILE = "LINKUP.SCO";

function* linkUp(io: Io): Task {
  const kit = startGraphicsKit(io, { mouse: true, palette: PALETTE, theme: THEME });
  // A time beyond the limit can only come from a damaged file.
  const best = loadBest(io, BEST_FILE, DIFFICULTIES.length).map((beats, level) =>
    beats < DIFFICULTIES[level].seconds * BEATS_PER_SECOND ? beats : 0,
  );

  function* playBoard(difficulty: number): Task<WayOn> {
    const game = newGame(difficulty, kit.random);
    const toBeat = best[difficulty];
    const beats = yield* during(io, Play.IN_PLAY | Play.NO_PEEKING, play(kit, game, toBeat));
    if (typeof beats === "string") return beats;
    const record = isCleared(game.board) && (toBeat === 0 || beats < toBeat);
    if (record) {
      best[difficulty] = beats;
      saveBest(io, BEST_FILE, best);
    }
    return yield* ending(kit, game, { beats, best: best[difficulty], record });
  }

  loadTiles(io);
  kit.sound.music(JASMINE);
  let difficulty = yield* title(kit, NORMAL, best);
  while (difficulty !== undefined) {
    const wayOn = yield* playBoard(difficulty);
    if (wayOn === "exit") break;
    if (wayOn === "title") difficulty = yield* title(kit, difficulty, best);
  }
  bitmapGraphics(io).closegraph();
}

export const program = identify("link-up", linkUp);
