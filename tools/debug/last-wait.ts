/** Tells the `getch()` that only keeps a finished picture on the screen from a wait in the middle of a program. */

import { runTo, TICKS_PER_SECOND, type Work } from "../../machine/index.ts";
import type { Session } from "./session.ts";

const SLICE_TICKS = TICKS_PER_SECOND / 10;

/** Whether the program waits for a key, and would end within a second of Enter. That is tried on a copy. */
export function* waitsToEnd({ machine, idle, ended }: Session): Work<boolean> {
  if (!idle || ended) return false;
  const copy = machine.again();
  yield* runTo(copy, machine.ticks, SLICE_TICKS);
  copy.keyboard.type("{Enter}");
  yield* runTo(copy, machine.ticks + TICKS_PER_SECOND, SLICE_TICKS);
  return copy.status === "exited";
}
