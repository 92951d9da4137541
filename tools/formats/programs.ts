/** Finds what a recording needs. Games, the compiler and the large font load only when they are wanted. */

import { findEntry } from "../../games/index.ts";
import {
  cp437FromUnicode,
  type Program,
  quote,
  type Recording,
  RecordingError,
} from "../../machine/index.ts";

/** The program that a recording was made of. */
export async function programFor({ program: { id, revision, source } }: Recording): Promise<Program> {
  if (source) return (await import("../../compiler/index.ts")).compileSource(source);
  const entry = id === undefined ? undefined : findEntry(id);
  if (!entry) {
    const which = id === undefined ? "a program" : `${quote(id)}, a program`;
    throw new RecordingError(`the recording is of ${which} that is not built in`);
  }
  if ((revision ?? 0) > entry.revision) {
    throw new RecordingError(`the recording is from a newer version of ${entry.id}: update to play it`);
  }
  return entry.load(revision);
}

/** The `font` boot option for a program: all of GB2312 if it is C with characters beyond code page 437. */
export async function fontFor({ source }: Program): Promise<Uint8Array | undefined> {
  const characters = source?.files.flatMap(({ text }) => text.match(/[^\0-\x7f]/g) ?? []) ?? [];
  if (characters.every((character) => cp437FromUnicode(character.charCodeAt(0)) !== undefined))
    return undefined;
  return (await import("../../bios/fonts/gb2312.ts")).chineseFont;
}
