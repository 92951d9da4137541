/** What a program writes lies over the files that came with it, and so hides a developer's edits to them. */

import { sameBytes } from "../../shared/same-bytes.ts";
import type { Stage } from "../stage.ts";
import { loadDrive } from "../storage/drives.ts";
import { storeDrive } from "../storage/save-drive.ts";
import { isHosted } from "./entry.ts";

/** The files that came with the program, but of which the run on the stage started with another copy. */
export function ownCopies(stage: Stage): string[] {
  const run = stage.run.value;
  if (!run?.own || !isHosted(run.entry)) return [];
  const shipped = run.entry.files;
  return [...run.machine.settings.files]
    .filter(([name, bytes]) => shipped.has(name) && !sameBytes(bytes, shipped.get(name)))
    .map(([name]) => name);
}

/** Starts the program again without those copies. Its other saved files stay. */
export function dropOwnCopies(stage: Stage): void {
  const entry = stage.hosted.peek();
  if (!entry) return;
  // Otherwise the restart would store what the run has just written, and bring a copy back.
  stage.save();
  const drive = loadDrive(entry);
  for (const name of ownCopies(stage)) drive.delete(name);
  storeDrive(entry, drive);
  stage.restartHosted();
}
