/** Where the cursor is when the debugger opens. */

import { type Session, START, type Work, waitsToEnd } from "../../tools/debug/index.ts";
import { notify } from "../shared/notices.ts";
import type { Phrase } from "../shared/settings.ts";
import type { Start } from "./options.ts";
import { WORDS } from "./words.ts";

/** `marked` is the frame of a bookmark. It gives what the status line is to say about the place. */
export function* openSession(
  session: Session,
  start: Start | undefined,
  marked?: number,
): Work<Phrase | undefined> {
  const repeats = yield* session.open();
  if (!repeats) notify(WORDS.notRepeatable, { kind: "problem" });
  if (marked !== undefined && marked < session.frame) {
    yield* session.seek(session.endOfFrame(marked));
    return undefined;
  }
  const { program, status } = session.machine;
  if (!program?.source || start === "crash") return undefined;
  if (typeof start === "object" && "position" in start) {
    yield* session.seek(start.position);
    return undefined;
  }
  if (typeof start === "object") {
    yield* session.goToStatement(start.tick, start.index);
    return start.finding;
  }
  if (start === "run") yield* session.seek(START);
  else if (start === "main" || session.frame === 0) yield* session.goToMain();
  // A crash stays where it is, with its variables. At a plain end there is nothing left to run.
  else if (status === "exited" || (yield* waitsToEnd(session))) {
    yield* session.goToMain();
    return WORDS.backAtMain;
  }
  return undefined;
}
