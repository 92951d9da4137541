/** Makes runs out of other runs and recordings, and answers questions about them. */

import { type CatalogueEntry, findEntry } from "../../games/index.ts";
import { boot } from "../../index.ts";
import {
  type Language,
  type Machine,
  machineOf,
  playToEnd,
  type Recording,
  runTo,
} from "../../machine/index.ts";
import { bootRecording } from "../../tools/recordings/index.ts";
import { work } from "../shared/long-work.ts";
import { sameBytes } from "../shared/same-bytes.ts";
import type { PageRun } from "./boot-run.ts";
import { type HostedEntry, isHosted } from "./hosted/entry.ts";

const REPLAYING = { en: "Replaying the run", zh: "正在回放" };

/** A shared run from its start: its own date and drive, and none of its inputs. */
export function rebootShared(run: PageRun, language: Language): PageRun {
  const { date, files, font } = run.machine.settings;
  const pc = boot(run.machine.program, { date, files, font, language });
  return { ...run, machine: machineOf(pc), startsPaused: false };
}

/** A machine at the start of a recording. Without an entry, the recording says what its program is. */
export async function bootRecorded(
  recording: Recording,
  entry: CatalogueEntry | undefined,
): Promise<Machine> {
  const font = isHosted(entry) ? entry.font : undefined;
  return bootRecording(recording, { program: await entry?.load(), font });
}

/** A run's inputs, at their ticks, given to a new version of its program with the files that came with that. */
export async function replayInputs(run: PageRun, entry: HostedEntry, signal: AbortSignal): Promise<PageRun> {
  const { date, language, files: atBoot } = run.machine.settings;
  const cameWith = isHosted(run.entry) ? run.entry.files : undefined;
  const stored = [...atBoot].filter(([name, bytes]) => !sameBytes(bytes, cameWith?.get(name)));
  // A file that was gone when the run began stays gone, unless the new version has changed it.
  const shipped = [...entry.files].filter(
    ([name, bytes]) => atBoot.has(name) || !sameBytes(bytes, cameWith?.get(name)),
  );
  const files = new Map([...shipped, ...stored]);
  const machine = machineOf(boot(await entry.load(), { date, language, files, font: entry.font }));
  for (const input of run.machine.inputs.log) machine.inputs.add(input);
  await work(REPLAYING, runTo(machine, run.machine.reached), signal);
  return { ...run, machine, entry, startsPaused: true };
}

/** `differs` says how the replay ended otherwise than the recording, if it did. */
export async function replayRun(
  recording: Recording,
  { entry: given, own }: { entry: CatalogueEntry | undefined; own: boolean },
  signal: AbortSignal,
): Promise<{ run: PageRun; differs: string | undefined }> {
  const machine = await bootRecorded(recording, given);
  const differs = await work(REPLAYING, playToEnd(machine, recording), signal);
  const entry = given ?? (machine.program?.source ? undefined : findEntry(machine.program?.id ?? ""));
  return { run: { machine, entry, own, startsPaused: true }, differs };
}

/** Whether `machine` has all of `other`'s inputs and has run as far, to within a frame. */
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
