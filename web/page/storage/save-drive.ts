/** Stores a program's drive. Several tabs may be playing the same game. The first frame does not need this. */

import type { CatalogueEntry } from "../../../games/index.ts";
import { decodeBytes, type Files, toBase64 } from "../../../machine/index.ts";
import { sameBytes } from "../../shared/same-bytes.ts";
import { browserStore } from "../../shared/store.ts";
import { loadDrive } from "./drives.ts";

/** Adds the files that have changed since `atBoot` to what is stored, keeping the better of each result. */
export function saveDrive(entry: CatalogueEntry, files: Files, atBoot: Files): void {
  const changed = [...files].filter(([name, bytes]) => !sameBytes(bytes, atBoot.get(name)));
  if (changed.length === 0) return;
  const drive = loadDrive(entry);
  let differs = false;
  for (const [name, bytes] of changed) {
    const lowest = entry.bestIsLowest && !entry.scoreFiles?.includes(name);
    const merged = mergeResults(bytes, drive.get(name), lowest ? Math.min : Math.max);
    differs ||= !sameBytes(merged, drive.get(name));
    drive.set(name, merged);
  }
  if (differs) storeDrive(entry, drive);
}

export function storeDrive(entry: CatalogueEntry, drive: Files): void {
  const encoded = [...drive].map(([name, bytes]) => [name, toBase64(bytes)]);
  browserStore.write(`drive:${entry.id}`, Object.fromEntries(encoded));
}

/** A file of results has a number on each line, 0 for none. Any other file is simply replaced. */
export function mergeResults(
  ours: Uint8Array,
  theirs: Uint8Array | undefined,
  better: (a: number, b: number) => number,
): Uint8Array {
  const [mine, other] = [results(ours), results(theirs)];
  if (!mine || mine.length !== other?.length) return ours;
  const merged = mine.map((result, i) =>
    result && other[i] ? better(result, other[i]) : result || other[i],
  );
  return new TextEncoder().encode(merged.map((result) => `${result}\r\n`).join(""));
}

function results(file: Uint8Array | undefined): number[] | undefined {
  const lines = decodeBytes(file ?? new Uint8Array())
    .trim()
    .split(/\s+/);
  return lines.every((line) => /^\d{1,9}$/.test(line)) ? lines.map(Number) : undefined;
}
