/** Clears away what an earlier marking left in `--out`. Its summary.json says which files those are. */

import { createHash } from "node:crypto";
import { copyFileSync, lstatSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { attempt } from "../failure.ts";

/** Files that belong to one student or input, and so may have no place in the next marking. */
const PART = /^(students|pictures)\/[^/\\]+$/;
/** The next marking replaces it, but a teacher may have typed marks into it. */
const SHEET = "marks.csv";
const summarySchema = v.object({ written: v.record(v.string(), v.string()) });

/** No other file is recorded or touched, whatever a summary.json may say. */
export const isRecorded = (name: string): boolean => name === SHEET || PART.test(name);

export function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

function writtenIn(out: string): Record<string, string> {
  try {
    return v.parse(summarySchema, JSON.parse(readFileSync(join(out, "summary.json"), "utf8"))).written;
  } catch {
    // Then no file is known to be ours.
    return {};
  }
}

function keepCopy(path: string): string {
  for (let n = 1; ; n++) {
    const copy = path.replace(/(\.\w+)?$/, `.edited${n > 1 ? `-${n}` : ""}$&`);
    if (lstatSync(copy, { throwIfNoEntry: false })) continue;
    copyFileSync(path, copy);
    return copy;
  }
}

/** A file that has been changed since it was written is kept under another name. Gives a notice of each. */
export function clearEarlierMarking(out: string): string[] {
  const notices: string[] = [];
  for (const [name, digest] of Object.entries(writtenIn(out))) {
    if (!isRecorded(name)) continue;
    const path = join(out, name);
    attempt(`cannot replace ${path}`, () => {
      if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) return;
      if (digestOf(readFileSync(path)) !== digest)
        notices.push(`${path} has been changed since the last marking, so it is kept as ${keepCopy(path)}.`);
      if (name !== SHEET) rmSync(path);
    });
  }
  return notices;
}
