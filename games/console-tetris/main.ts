/** Console Tetris: the way from screen to screen. */
import type { Io, Task } from "../../machine/io.ts";
import { Key, loadBest, saveBest, startKit } from "../kit/index.ts";
import { identify } from "../revisions.ts";
import { play } from "./play.ts";
import { openTerminal, readWithGetch } from "./terminal.ts";
import { Choice, confirmQuit, showBest, showInstructions, title } from "./title.ts";

const BEST_FILE = "TETRIS.SCO";
/** Not Down or S: one press must drop one piece, however long it lasts. */
const REPEATING = [Key.LEFT, Key.RIGHT, Key.UP, Key.A, Key.D, Key.W];
const TEXT_MODE = 0x0003;

function* consoleTetris(io: Io): Task {
  const kit = startKit(io, { readKey: readWithGetch, repeating: REPEATING });
  const terminal = openTerminal(kit);
  let [best] = loadBest(io, BEST_FILE, 1);

  function setRecord(score: number): void {
    best = score;
    saveBest(io, BEST_FILE, [best]);
  }

  let choice: number = Choice.PLAY;
  for (;;) {
    choice = yield* title(kit, terminal, choice);
    if (choice === Choice.PLAY) while (yield* play(kit, terminal, best, setRecord));
    else if (choice === Choice.INSTRUCTIONS) yield* showInstructions(kit, terminal);
    else if (choice === Choice.BEST) yield* showBest(kit, terminal, best);
    else if (yield* confirmQuit(kit, terminal)) break;
  }
  // Setting the mode again puts back the font, the cursor and blinking.
  io.int(0x10, { ax: TEXT_MODE });
}

export const program = identify("console-tetris", consoleTetris);
