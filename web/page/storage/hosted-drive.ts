/**
 * Stores what somebody's own program writes to its drive. Its files may hold anything, so the last one written
 * stands. Only results in a .SCO file are merged, if another run has stored its own in the meantime.
 */

import type { Files, Machine } from "../../../machine/index.ts";
import { sha256 } from "../../../tools/formats/index.ts";
import { sameBytes } from "../../shared/same-bytes.ts";
import { browserStore, members } from "../../shared/store.ts";
import type { HostedEntry } from "../hosted/entry.ts";
import { loadDrive } from "./drives.ts";
import { mergeResults, storeDrive } from "./save-drive.ts";

/** Each machine's drive when it was last stored. */
const lastStored = new WeakMap<Machine, Files>();

/** The digests of files that came with the program and that it deleted. So a new version of one does come. */
function loadDeleted({ id }: HostedEntry): Record<string, unknown> {
  return browserStore.read(`deleted:${id}`, members) ?? {};
}

function storeDeleted(entry: HostedEntry, names: string[]): void {
  const shipped = [...entry.files].filter(([name]) => names.includes(name));
  if (shipped.length === 0) return;
  const digests = Object.fromEntries(shipped.map(([name, bytes]) => [name, sha256(bytes)]));
  browserStore.write(`deleted:${entry.id}`, { ...loadDeleted(entry), ...digests });
}

/** The files that came with the program, as its earlier runs have left them. */
export function loadHostedDrive(entry: HostedEntry): Files {
  const deleted = loadDeleted(entry);
  const left = [...entry.files].filter(([name, bytes]) => !deleted[name] || deleted[name] !== sha256(bytes));
  return new Map([...left, ...loadDrive(entry)]);
}

/** Forgets that the program has written or deleted these files. */
export function restoreShipped(entry: HostedEntry, names: string[]): void {
  const [drive, deleted] = [loadDrive(entry), loadDeleted(entry)];
  for (const name of names) {
    drive.delete(name);
    delete deleted[name];
  }
  storeDrive(entry, drive);
  browserStore.write(`deleted:${entry.id}`, deleted);
}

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
  storeDeleted(entry, deleted);
  lastStored.set(machine, new Map([...machine.files].map(([name, bytes]) => [name, bytes.slice()])));
}
