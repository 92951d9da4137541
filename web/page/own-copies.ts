/** What a hosted program writes or deletes lies over the files that came with it, and so hides a developer's edits to them. */

import { sameBytes } from "../shared/same-bytes.ts";
import { isHosted } from "./hosted/entry.ts";
import type { Stage } from "./stage.ts";
import { restoreShipped } from "./storage/hosted-drive.ts";

/** The files that came with the program, but that the run on the stage started without, or with another copy of. */
export function ownCopies(stage: Stage): string[] {
  const run = stage.run.value;
  if (!run?.own || !isHosted(run.entry)) return [];
  const { files } = run.machine.settings;
  return [...run.entry.files]
    .filter(([name, bytes]) => !sameBytes(bytes, files.get(name)))
    .map(([name]) => name);
}

/** Starts the program again with those files as they came. Its other saved files stay. */
export function dropOwnCopies(stage: Stage): void {
  const entry = stage.hosted.peek();
  if (!entry) return;
  // Otherwise the restart would store what the run has just written, and bring a copy back.
  stage.save();
  restoreShipped(entry, ownCopies(stage));
  stage.restartHosted();
}
