/** Makes runs out of other runs and recordings, and answers questions about them. */

import { firmware } from "../../bios/index.ts";
import { findEntry } from "../../games/index.ts";
import { boot, type Program } from "../../index.ts";
import { keyNamed, machineOf, type Recording, replayMismatch, startReplay } from "../../machine/index.ts";
import { MODIFIERS } from "../player/held-keys.ts";
import { runTo, work } from "../shared/long-work.ts";
import { language } from "../shared/settings.ts";
import type { Run } from "./boot-run.ts";

const REPLAYING = { en: "Replaying the run", zh: "正在回放" };
const MODIFIER_KEYS = MODIFIERS.map(keyNamed);

/** A shared run from its start: its own date and drive, and none of its inputs. */
export function rebootShared(run: Run): Run {
  const { date, files, font } = run.machine.settings;
  const pc = boot(run.machine.program, { date, files, font, language: language.peek() });
  return { ...run, machine: machineOf(pc), startsPaused: false };
}

/** `mismatch` says how the replay ended otherwise than the recording, if it did. */
export async function replayRun(
  recording: Recording,
  { program, font, own }: { program: Program; font?: Uint8Array; own: boolean },
  signal: AbortSignal,
): Promise<{ run: Run; mismatch: string | undefined }> {
  const machine = startReplay(firmware, recording, program, font);
  await work(REPLAYING, runTo(machine, recording.end), signal);
  const entry = program.source ? undefined : findEntry(program.id ?? "");
  return { run: { machine, entry, own, startsPaused: true }, mismatch: replayMismatch(machine, recording) };
}

/** Whether the user has done anything in it that they could miss. The Alt of Alt+Tab or the Ctrl of Ctrl+R is not. */
export function isInProgress({ machine, entry }: Run): boolean {
  if (entry?.kind === "menu" || machine.exit) return false;
  return machine.inputs.log.some((input) =>
    "key" in input ? !MODIFIER_KEYS.includes(input.key) : input.kind !== "move",
  );
}

export function titleOf({ entry, machine }: Run): string {
  return entry?.title[language.value] ?? machine.program?.source?.files[0]?.name ?? "";
}
