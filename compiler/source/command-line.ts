/** A DOS command line, as Turbo C's start-up code hands it to `main`. */

import { encodeCharacter } from "./encoding.ts";

const PROGRAM = "C:\\PROGRAM.EXE";
/** DOS itself has room for 126 characters. */
const LONGEST = 1000;

export function checkCommandLine(args: unknown): string {
  if (typeof args === "string" && args.length <= LONGEST) return args;
  throw new RangeError(`args must be a command line: one string of at most ${LONGEST} characters`);
}

/** Spaces part the words, except between double quotes. `\"` is a quote itself. */
export function argvOf(args: string, chinese: boolean): Uint8Array[] {
  const words = (args.match(/(?:\\"|"(?:\\"|[^"])*"?|\S)+/g) ?? []).map((word) =>
    word.replace(/\\(")|"/g, "$1"),
  );
  return [PROGRAM, ...words].map((word) =>
    Uint8Array.from([...word].flatMap((character) => encodeCharacter(character.charCodeAt(0), chinese))),
  );
}
