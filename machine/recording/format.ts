/** What a recording holds. docs/recordings.md describes it for people. */

import { HASH_START, hashText, hashToHex } from "../hash.ts";
import type { ProgramSource } from "../io.ts";
import type { Language } from "../options.ts";
import type { Status } from "../runner.ts";

export const FORMAT = "mode12h-recording";
export const FORMAT_VERSION = 2;
/** In `EndCheck.font`: the machine had no `font` option. */
export const NO_FONT = "none";

/** How a run ended. A game's looks are left out, since they may change within a revision. */
export interface EndCheck {
  status: Status;
  /** A digest of the files on the drive. */
  drive: string;
  /** A digest of the ticks at which the program took keys. */
  keys: string;
  /** Since format 2, for C: a digest of the last picture. */
  picture?: string;
  /** With `picture`, if the run wanted a character that is not built in: a digest of the `font` option. */
  font?: string;
}

export interface Recording {
  format: typeof FORMAT;
  version: number;
  machine: number;
  /** `idle` marks a machine that had no program. */
  program: { id?: string; revision?: number; source?: ProgramSource; idle?: true };
  /** The boot options. Files are in base64. */
  options: { date: string; language: Language; files: Record<string, string> };
  /** The inputs with their ticks, packed and in base64. */
  inputs: string;
  /** The tick at which it ends, or -1 if the machine never ran. */
  end: number;
  check: EndCheck;
  /** A digest of all the rest, which shows an edit. */
  checksum: string;
}

/** It depends on the values alone, not on the order of keys or on how the JSON is laid out. */
export function checksum(content: Omit<Recording, "checksum">): string {
  const sorted = (_: string, value: unknown): unknown =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.entries(value)
          .filter(([, member]) => member !== undefined)
          .sort(([a], [b]) => (a < b ? -1 : 1))
      : value;
  return hashToHex(hashText(HASH_START, JSON.stringify(content, sorted)));
}
