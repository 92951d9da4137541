/** Holds ZIPs to their limits. It goes by their lists, so that too much is refused before anything is written. */

import { isZipName, unzip } from "../../formats/index.ts";
import { reason } from "../failure.ts";

const MB = 2 ** 20;
/** For all that is unpacked from a download, and for one ZIP within it together with its own ZIPs. */
export const LIMITS = { all: { files: 100_000, bytes: 2000 * MB }, one: { files: 10_000, bytes: 500 * MB } };
const MAX_DEPTH = 5;

class TooMuch extends Error {}

export class Budget {
  files = 0;
  bytes = 0;
  private readonly limit: typeof LIMITS.all;

  constructor(limit: typeof LIMITS.all) {
    this.limit = limit;
  }

  spend({ files, bytes }: typeof LIMITS.all): void {
    const { limit } = this;
    this.files += files;
    this.bytes += bytes;
    if (this.files > limit.files)
      throw new TooMuch(`it holds more than the limit of ${limit.files.toLocaleString("en")} files`);
    if (this.bytes > limit.bytes)
      throw new TooMuch(`it unpacks to more than the limit of ${limit.bytes / MB} MB`);
  }
}

export function checkZipSize(bytes: number): void {
  if (bytes > LIMITS.all.bytes)
    throw new TooMuch(`it is larger than the limit of ${LIMITS.all.bytes / MB} MB`);
}

/** Spends what a ZIP's list claims, and gives the ZIPs that lie in it. */
export function zipsIn(zip: Uint8Array, budget: Budget): { path: string; bytes: Uint8Array }[] {
  unzip(zip, ({ size }) => {
    budget.spend({ files: 1, bytes: size });
    return false;
  });
  return unzip(zip, ({ path }) => isZipName(path));
}

/** What a student's ZIP holds, with all the ZIPs in it. One that is damaged is left for the unpacking to report. */
export function measure(zip: Uint8Array, depth: number, budget = new Budget(LIMITS.one)): Budget {
  if (depth > MAX_DEPTH) throw new TooMuch(`it has ZIPs nested deeper than the limit of ${MAX_DEPTH}`);
  try {
    for (const { bytes } of zipsIn(zip, budget)) measure(bytes, depth + 1, budget);
  } catch (thrown) {
    if (thrown instanceof TooMuch) throw thrown;
  }
  return budget;
}

export function problemWith(thrown: unknown): string {
  const isOurs = thrown instanceof TooMuch || typeof (thrown as NodeJS.ErrnoException).code === "string";
  return isOurs ? reason(thrown) : "it is cut short, damaged, has a password or is not a ZIP";
}
