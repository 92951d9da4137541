/** Where the cursor is when the debugger opens. */

import { type Session, START, type Work } from "../../tools/debug/index.ts";
import { notify } from "../shared/notices.ts";
import type { Start } from "./options.ts";
import { WORDS } from "./words.ts";

export function* openSession(session: Session, start: Start | undefined): Work {
  const repeats = yield* session.open();
  if (!repeats) notify(WORDS.notRepeatable, { kind: "problem" });
  const { program, status } = session.machine;
  if (!program?.source) return;
  if (typeof start === "object") yield* session.goToStatement(start.tick, start.index);
  else if (start === "run") yield* session.seek(START);
  // A crash stays where it is, with its variables. At a plain end there is nothing left to look at.
  else if (start === "main" || session.frame === 0 || status === "exited") yield* session.goToMain();
}
