/** Clears away what an earlier marking left in `--out`. Its summary.json says which files those are. */

import { createHash } from "node:crypto";
import { copyFileSync, lstatSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { attempt } from "../failure.ts";

export const SHEET = "marks.csv";
const summarySchema = v.object({ written: v.record(v.string(), v.string()) });

/** Whether a file belongs to one student or input, and so may have no place in the next marking. */
export const isPart = (name: string): boolean => /^(students|pictures)\/[^/\\]+$/.test(name);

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

/** A file that is not as it was written is kept under another name. Each method gives a notice of those. */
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

  /** Call it just before the sheet is replaced with `next`: a teacher may type marks into it while the class runs. */
  keepSheet(next: string): string[] {
    return this.release(SHEET, [this.written[SHEET], digestOf(next)]);
  }

  private release(name: string, digests: string[], remove?: (path: string) => void): string[] {
    const path = join(this.out, name);
    return attempt(`cannot replace ${path}`, () => {
      if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) return [];
      const copy = digests.includes(digestOf(readFileSync(path))) ? undefined : keepCopy(path);
      remove?.(path);
      return copy ? [`${path} is not as the last marking left it, so it is kept as ${copy}.`] : [];
    });
  }
}
