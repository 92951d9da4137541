/** Clears away what an earlier marking left in `--out`. Its summary.json says which files those are. */

import { createHash, type Hash } from "node:crypto";
import { closeSync, copyFileSync, lstatSync, openSync, readFileSync, readSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { attempt } from "../failure.ts";

const CHUNK_BYTES = 2 ** 16;
const summarySchema = v.object({ written: v.record(v.string(), v.string()) });

/** Whether a file belongs to one student or input, and so may have no place in the next marking. */
export const isPart = (name: string): boolean => /^(students|pictures)\/[^/\\]+$/.test(name);

const shortened = (hash: Hash): string => hash.digest("hex").slice(0, 16);

export const digestOf = (text: string): string => shortened(createHash("sha256").update(text));

/** It reads a piece at a time, since a large class's index.html is never in memory whole. */
export function digestOfFile(path: string): string {
  const hash = createHash("sha256");
  const chunk = new Uint8Array(CHUNK_BYTES);
  const file = openSync(path, "r");
  try {
    for (let size = readSync(file, chunk); size > 0; size = readSync(file, chunk))
      hash.update(chunk.subarray(0, size));
  } finally {
    closeSync(file);
  }
  return shortened(hash);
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

/** A file that is not known to be as it was written is kept under another name. Each method gives a notice of those. */
export class EarlierMarking {
  private readonly out: string;
  private readonly written: Record<string, string>;

  constructor(out: string) {
    this.out = out;
    this.written = writtenIn(out);
  }

  /** No other file is touched, whatever a summary.json may say. */
  clearParts(): string[] {
    return Object.keys(this.written)
      .filter(isPart)
      .flatMap((name) => this.release(name, [this.written[name]], rmSync));
  }

  /** Call it just before a file is replaced by one with this digest: a teacher may edit it while the class runs. */
  keep(name: string, next: string): string[] {
    return this.release(name, [this.written[name], next]);
  }

  private release(name: string, digests: string[], remove?: (path: string) => void): string[] {
    const path = join(this.out, name);
    return attempt(`cannot replace ${path}`, () => {
      if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) return [];
      const copy = digests.includes(digestOfFile(path)) ? undefined : keepCopy(path);
      remove?.(path);
      const why = name in this.written ? "is not as the last marking left it" : "may have been edited";
      return copy ? [`${path} ${why}, so it is kept as ${copy}.`] : [];
    });
  }
}
