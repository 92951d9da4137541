/** Chinese Checkers: the way from screen to screen. */
import type { Io, Task } from "../../machine/io.ts";
import { bitmapGraphics } from "../../turboc/index.ts";
import { ARROWS } from "../kit/index.ts";
import { Key, startGraphicsKit } from "../kit/public.ts";
import { identify } from "../revisions.ts";
import { STAR } from "./board.ts";
import { choice } from "./choice.ts";
import { PALETTE, startPage, startTable } from "./look.ts";
import {
  againstComputers,
  CHANGES,
  type Changes,
  type Destination,
  HUMAN,
  loadRecords,
  type Session,
} from "./match.ts";
import { farewell, rules, welcome } from "./pages.ts";
import { play } from "./play.ts";

const REPEATING = [...ARROWS, Key.W, Key.A, Key.S, Key.D, Key.TAB];

function* checkers(io: Io, has: Changes): Task {
  const kit = startGraphicsKit(io, {
    mouse: true,
    palette: PALETTE,
    repeating: REPEATING,
    fingers: has.menus,
  });
  const people = new Array<number>(6).fill(HUMAN);
  const session: Session = {
    has,
    settings: {
      board: has.star ? STAR : 0,
      playerCount: 2,
      seating: has.menus ? againstComputers(people) : people,
    },
    records: loadRecords(io, has),
  };

  function* open(to: Destination, from: Destination): Task<Destination> {
    if (to === "play" || to === "choice") {
      startTable(kit);
      return yield* to === "play" && session.match ? play(kit, session, session.match) : choice(kit, session);
    }
    const stopLights = startPage(kit);
    const next = yield* (to === "welcome" ? welcome : to === "rules" ? rules : farewell)(kit, session, from);
    stopLights();
    return next;
  }

  let from: Destination = "welcome";
  let to: Destination = "welcome";
  while (to !== "exit") [from, to] = [to, yield* open(to, from)];
  bitmapGraphics(io).closegraph();
}

export const program = identify("checkers", checkers, CHANGES);
