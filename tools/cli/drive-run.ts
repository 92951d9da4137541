/** A run with `--drive`: however it stops, the folder gets what the program has saved. */

import { writersOf } from "../../bios/index.ts";
import { type Files, type Machine, quote, type Work } from "../../machine/index.ts";
import { homeWithin, writeDrive } from "./drive-folder.ts";
import { say } from "./failure.ts";
import { finishBeforeExit } from "./interrupt.ts";
import type { Ending } from "./length.ts";
import type { Progress } from "./progress.ts";

interface HostDrive {
  folder: string;
  /** The program's file, beside which its folders are. */
  program: string;
  /** The drive as it was. */
  before: Files;
}

/** An interrupted run has no `stop`. */
export function runOnDrive(
  machine: Machine,
  work: Work<Ending>,
  { folder, program, before }: HostDrive,
  progress: Progress,
): Promise<{ stop: Ending | undefined; saved: boolean }> {
  const writers = writersOf(machine.io);
  const beforeOpening = new Map<string, Uint8Array | undefined>();
  writers.beforeOpen = (name) => {
    if (!writers.names().includes(name)) beforeOpening.set(name, machine.files.get(name)?.slice());
  };

  /** A file that is open may be empty or end in the middle of a record. */
  function closedFiles(): Files {
    const files = new Map(machine.files);
    for (const name of new Set(machine.exit ? [] : writers.names())) {
      // One that was renamed while it was open has no earlier state, and is kept as it is.
      if (!files.has(name) || !beforeOpening.has(name)) continue;
      const earlier = beforeOpening.get(name);
      if (earlier) files.set(name, earlier);
      else files.delete(name);
      say(`${quote(name)} was still open, so what was written since its opening is not saved.`);
    }
    return files;
  }

  return finishBeforeExit(async (signal) => {
    const stop = await progress.followUntil("Running", work, signal);
    if (!stop) say(`Interrupted. The files that the program has closed go to ${folder}.`);
    const problems = writeDrive(
      folder,
      homeWithin(folder, program),
      before,
      stop ? machine.files : closedFiles(),
    );
    for (const problem of problems) say(`mode12h: ${problem}`);
    return { stop, saved: problems.length === 0 };
  });
}
