/** Makes runs out of other runs and recordings, and answers questions about them. */

import { findEntry } from "../../games/index.ts";
import { boot, type Program } from "../../index.ts";
import { keyNamed, machineOf, playToEnd, type Recording } from "../../machine/index.ts";
import { bootRecording } from "../../tools/recordings/index.ts";
import { MODIFIERS } from "../player/held-keys.ts";
import { work } from "../shared/long-work.ts";
import { language } from "../shared/settings.ts";
import type { PageRun } from "./boot-run.ts";

const REPLAYING = { en: "Replaying the run", zh: "正在回放" };
const MODIFIER_KEYS = MODIFIERS.map(keyNamed);

/** A shared run from its start: its own date and drive, and none of its inputs. */
export function rebootShared(run: PageRun): PageRun {
  const { date, files, font } = run.machine.settings;
  const pc = boot(run.machine.program, { date, files, font, language: language.peek() });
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

/** Whether the user has done anything in it that they could miss. The Alt of Alt+Tab or the Ctrl of Ctrl+R is not. */
export function isInProgress({ machine, entry }: PageRun): boolean {
  if (entry?.kind === "menu" || machine.exit) return false;
  return machine.inputs.log.some((input) =>
    "key" in input ? !MODIFIER_KEYS.includes(input.key) : input.kind !== "move",
  );
}

export function titleOf({ entry, machine }: PageRun): string {
  return entry?.title[language.value] ?? machine.program?.source?.files[0]?.name ?? "";
}
