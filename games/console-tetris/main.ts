/** Console Tetris: the way from screen to screen. */
import type { Io, Task } from "../../machine/io.ts";
import type { WayOn } from "../kit/index.ts";
import { Key, startKit } from "../kit/public.ts";
import { identify } from "../revisions.ts";
import { play } from "./play.ts";
import { CLASSIC } from "./rules.ts";
import { CHANGES, downDrops, loadRecords, type Session } from "./session.ts";
import { openTerminal, readWithGetch } from "./terminal.ts";
import { Choice, confirmQuit, showBest, showInstructions, title } from "./title.ts";

/** Not the key that drops: one press must drop one piece, however long it lasts. */
const STEERING = [Key.LEFT, Key.RIGHT, Key.UP, Key.A, Key.D, Key.W];
const TEXT_MODE = 0x0003;

function* consoleTetris(io: Io, has: Session["has"]): Task {
  const repeating: number[] = [...STEERING];
  const kit = startKit(io, { readKey: readWithGetch, repeating, fingers: has.menus });
  const session = { kit, terminal: openTerminal(kit), has, best: loadRecords(kit), start: CLASSIC };
  if (has.menus) kit.startMouse();

  let choice: number = Choice.PLAY;
  let outcome: WayOn = "title";
  while (outcome !== "exit") {
    if (outcome === "title") choice = yield* title(session, choice);
    repeating.splice(STEERING.length, Infinity, ...(downDrops(session) ? [] : [Key.DOWN, Key.S]));
    if (choice === Choice.PLAY) outcome = yield* play(session);
    else if (choice === Choice.INSTRUCTIONS) yield* showInstructions(session);
    else if (choice === Choice.BEST) yield* showBest(session);
    else if (yield* confirmQuit(session)) break;
  }
  // Setting the mode again puts back the font, the colours, the cursor and blinking.
  io.int(0x10, { ax: TEXT_MODE });
}

export const program = identify("console-tetris", consoleTetris, CHANGES);
