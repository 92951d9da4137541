/** Makes runs out of other runs and recordings, and answers questions about them. */

import { findEntry } from "../../games/index.ts";
import { boot, type Program } from "../../index.ts";
import { type Language, type Machine, machineOf, playToEnd, type Recording } from "../../machine/index.ts";
import { bootRecording } from "../../tools/recordings/index.ts";
import { work } from "../shared/long-work.ts";
import type { PageRun } from "./boot-run.ts";

const REPLAYING = { en: "Replaying the run", zh: "正在回放" };

/** A shared run from its start: its own date and drive, and none of its inputs. */
export function rebootShared(run: PageRun, language: Language): PageRun {
  const { date, files, font } = run.machine.settings;
  const pc = boot(run.machine.program, { date, files, font, language });
  return { ...run, machine: machineOf(pc), startsPaused: false };
}

/** `differs` says how the replay ended otherwise than the recording, if it did. */
export async function replayRun(
  recording: Recording,
  { program, own }: { program?: Program; own: boolean },
  signal: AbortSignal,
): Promise<{ run: PageRun; differs: string | undefined }> {
  const machine = await bootRecording(recording, { program });
  const differs = await work(REPLAYING, playToEnd(machine, recording), signal);
  const entry = machine.program?.source ? undefined : findEntry(machine.program?.id ?? "");
  return { run: { machine, entry, own, startsPaused: true }, differs };
}

/** Whether it has all that `other` has, but for the rest of a frame. */
export function covers(machine: Machine, other: Machine): boolean {
  const { log } = other.inputs;
  return (
    machine.frames + 1 >= other.frames &&
    JSON.stringify(machine.inputs.log.slice(0, log.length)) === JSON.stringify(log)
  );
}

export function titleOf({ entry, machine }: PageRun, language: Language): string {
  return entry?.title[language] ?? machine.program?.source?.files[0]?.name ?? "";
}
