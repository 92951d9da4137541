/**
 * Packs a program again when its files change. It looks at them by their paths, several times a second, which
 * works alike however an editor saves and wherever the folder is mounted.
 */

import { statSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { inBothLanguages } from "../../formats/index.ts";
import type { Arguments } from "../arguments.ts";
import { reason } from "../failure.ts";
import { onHost } from "../host-names.ts";
import { type Packed, packProgram, unpackable } from "./pack-program.ts";

const LOOK_MS = 100;
/** A program with problems is tried this often anyway, since the file that it lacks could turn up anywhere. */
const LOOKS_PER_RETRY = 20;

function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(onHost(path));
    return `${path} ${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    return path;
  }
}

/** A folder's own stamp shows that a file has come or gone. */
function stampsOf(read: Set<string>): string {
  return [...new Set([...read].sort().flatMap((path) => [path, dirname(path)]))].map(stampOf).join("\n");
}

/** Calls `onChange` whenever the result is other than it was. It never ends, and keeps no process alive. */
export async function watchProgram(
  given: Arguments,
  first: Packed,
  onChange: (packed: Packed) => void,
): Promise<never> {
  let { manifest } = first;
  let read = new Set<string>();
  // Taken before the files were read, so that a save during the packing is not missed.
  let packedAt: string | undefined;
  let seen = "";
  for (let looks = 1; ; looks++) {
    await sleep(LOOK_MS, undefined, { ref: false });
    const before = seen;
    seen = stampsOf(read);
    const isDue = seen !== packedAt || (manifest.problems.length > 0 && looks % LOOKS_PER_RETRY === 0);
    // An editor may be half way through a save until two looks agree.
    if (!isDue || seen !== before) continue;
    packedAt = seen;
    read = new Set();
    const packed = await packProgram(given, read).catch((thrown) =>
      unpackable(given, [{ message: inBothLanguages(reason(thrown)) }], [reason(thrown)]),
    );
    if (JSON.stringify(packed.manifest) === JSON.stringify(manifest)) continue;
    ({ manifest } = packed);
    onChange(packed);
  }
}
