/** Chinese Checkers: the way from screen to screen. */
import type { Io, Task } from "../../machine/io.ts";
import { bitmapGraphics } from "../../turboc/index.ts";
import { ARROWS, Key, loadBest, startGraphicsKit } from "../kit/index.ts";
import { identify } from "../revisions.ts";
import { choice } from "./choice.ts";
import { PALETTE, startLights } from "./look.ts";
import { type Destination, HUMAN, RECORD_COUNT, RECORD_FILE, type Session } from "./match.ts";
import { farewell, rules, welcome } from "./pages.ts";
import { play } from "./play.ts";

const REPEATING = [...ARROWS, Key.W, Key.A, Key.S, Key.D, Key.TAB];

function* checkers(io: Io): Task {
  const kit = startGraphicsKit(io, { mouse: true, palette: PALETTE, repeating: REPEATING });
  const session: Session = {
    settings: { board: 0, playerCount: 2, seating: [HUMAN, HUMAN, HUMAN, HUMAN] },
    records: loadBest(io, RECORD_FILE, RECORD_COUNT),
  };
  startLights(kit);

  function open(to: Destination, from: Destination): Task<Destination> {
    if (to === "welcome") return welcome(kit, session.records);
    if (to === "rules") return rules(kit);
    if (to === "farewell") return farewell(kit, from);
    return to === "play" && session.match ? play(kit, session, session.match) : choice(kit, session);
  }

  let from: Destination = "welcome";
  let to: Destination = "welcome";
  while (to !== "exit") [from, to] = [to, yield* open(to, from)];
  bitmapGraphics(io).closegraph();
}

export const program = identify("checkers", checkers);
