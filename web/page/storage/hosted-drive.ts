/**
 * Stores what somebody's own program writes to its drive. Its files may hold anything, so the last one written
 * stands. Only results in a .SCO file are merged, if another run has stored its own in the meantime.
 */

import type { Files, Machine } from "../../../machine/index.ts";
import { sameBytes } from "../../shared/same-bytes.ts";
import type { HostedEntry } from "../hosted/entry.ts";
import { loadDrive } from "./drives.ts";
import { mergeResults, storeDrive } from "./save-drive.ts";

/** Each machine's drive when it was last stored. */
const lastStored = new WeakMap<Machine, Files>();

export function saveHostedDrive(entry: HostedEntry, machine: Machine): void {
  const before = lastStored.get(machine) ?? machine.settings.files;
  const changed = [...machine.files].filter(([name, bytes]) => !sameBytes(bytes, before.get(name)));
  const deleted = [...before.keys()].filter((name) => !machine.files.has(name));
  if (changed.length + deleted.length === 0) return;
  const drive = loadDrive(entry);
  for (const name of deleted) drive.delete(name);
  for (const [name, bytes] of changed) {
    const stored = drive.get(name);
    const isContested = stored && name.endsWith(".SCO") && !sameBytes(stored, before.get(name));
    drive.set(
      name,
      isContested ? mergeResults(bytes, stored, entry.bestIsLowest ? Math.min : Math.max) : bytes,
    );
  }
  storeDrive(entry, drive);
  lastStored.set(machine, new Map([...machine.files].map(([name, bytes]) => [name, bytes.slice()])));
}
