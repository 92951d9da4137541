/** What follows `#/edit/` in a link that opens a C program in the editor. */

import { type Files, toBase64 } from "../../machine/index.ts";
import { encodeLink } from "./link.ts";

export const PROGRAM_LINK_VERSION = 1;

interface LinkedProgram {
  files: { name: string; text: string }[];
  drive: Files;
  pace?: number;
  delayScale: number;
  args?: string;
  /** Typed ahead into each run. */
  keys?: string;
  /** It is the user's own work and is kept nowhere else, so the editor makes it a draft at once. */
  keep?: boolean;
}

/** Throws a `LinkError` if the program is too large. */
export function encodeProgramLink(program: LinkedProgram): string {
  const { files, drive, pace, delayScale, args, keys, keep } = program;
  return encodeLink({
    version: PROGRAM_LINK_VERSION,
    files: files.map(({ name, text }) => ({ name, text })),
    pace,
    delayScale,
    args,
    keys,
    keep,
    drive: [...drive].map(([name, bytes]) => [name, toBase64(bytes)]),
  });
}
