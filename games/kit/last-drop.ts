/** The end of a game in which Enter drops a piece, and also answers the box that follows. */
import type { Task } from "../../machine/io.ts";
import { Key } from "./keys.ts";
import type { Kit } from "./kit.ts";

/** Longer than the gap between quick drops. */
const QUIET_BEATS = 80;

/** Throws input away until Enter has been left alone for a moment. Esc ends the wait at once. */
export function* outwaitDrops(kit: Kit): Task {
  for (let until = kit.now() + QUIET_BEATS; kit.now() < until; ) {
    const input = yield* kit.next(until);
    if (input.type !== "key") continue;
    if (input.key === Key.ESC) break;
    if (input.key === Key.ENTER) until = kit.now() + QUIET_BEATS;
  }
  kit.flush();
}
