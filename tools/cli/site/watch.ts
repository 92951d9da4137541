/**
 * Packs a program again when its files change. It looks at them by their paths, several times a second, which
 * works alike however an editor saves and wherever the folder is mounted.
 */

import { statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual as isSame } from "node:util";
import { inBothLanguages } from "../../formats/index.ts";
import type { Arguments } from "../arguments.ts";
import { reason } from "../failure.ts";
import { onHost } from "../host-names.ts";
import { type Packed, packProgram, unpackable } from "./pack-program.ts";

const LOOK_MS = 100;
/** A program with problems is tried this often anyway, since the file that it lacks could turn up anywhere. */
const LOOKS_PER_RETRY = 20;
const FOLDER = "folder";

/** By path. */
type Stamps = Map<string, string>;

function stampOf(path: string): string {
  try {
    const stats = statSync(onHost(path));
    const { ino, size, mtimeMs, ctimeMs } = stats;
    return `${stats.isDirectory() ? FOLDER : "file"} ${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    return "missing";
  }
}

/** A folder's own stamp shows that a file has come or gone. */
function stampsOf(read: Set<string>): Stamps {
  const paths = new Set([...read].flatMap((path) => [path, dirname(path)]));
  return new Map([...paths].map((path) => [path, stampOf(path)]));
}

function changedFiles(before: Stamps, after: Stamps): string[] {
  const changed = [...after].filter(
    ([path, stamp]) => !stamp.startsWith(FOLDER) && stamp !== (before.get(path) ?? stamp),
  );
  return [...new Set(changed.map(([path]) => basename(path)))];
}

/**
 * Calls `onChange` whenever the result is other than it was, with the names of the files that have changed.
 * A new file is not among them. It never ends, and keeps no process alive.
 */
export async function watchProgram(
  given: Arguments,
  first: Packed,
  onChange: (packed: Packed, changed: string[]) => void,
): Promise<never> {
  let { manifest } = first;
  let read = new Set<string>();
  // Taken before the files were read, so that a save during the packing is not missed.
  let packedAt: Stamps | undefined;
  let seen: Stamps = new Map();
  for (let looks = 1; ; looks++) {
    await sleep(LOOK_MS, undefined, { ref: false });
    const before = seen;
    seen = stampsOf(read);
    const isDue = !isSame(seen, packedAt) || (manifest.problems.length > 0 && looks % LOOKS_PER_RETRY === 0);
    // An editor may be half way through a save until two looks agree.
    if (!isDue || !isSame(seen, before)) continue;
    const changed = changedFiles(packedAt ?? seen, seen);
    packedAt = seen;
    read = new Set();
    const packed = await packProgram(given, read).catch((thrown) =>
      unpackable(given, [{ message: inBothLanguages(reason(thrown)) }], [reason(thrown)]),
    );
    if (JSON.stringify(packed.manifest) === JSON.stringify(manifest)) continue;
    ({ manifest } = packed);
    onChange(packed, changed);
  }
}
