/** Finds what a recording needs. Games, the compiler and the large font load only when they are wanted. */

import { findEntry } from "../../games/index.ts";
import {
  cp437FromUnicode,
  NO_FONT,
  type Program,
  quote,
  type Recording,
  RecordingError,
} from "../../machine/index.ts";

/** The program that a recording was made of, or none for an idle machine. A replay picks a game's revision. */
export async function programFor(
  { program: { id, source, idle } }: Pick<Recording, "program">,
  check = false,
): Promise<Program | undefined> {
  if (idle) return undefined;
  if (source) return (await import("./compile-source.ts")).compileSource(source, { check });
  const entry = id === undefined ? undefined : findEntry(id);
  if (entry) return entry.load();
  const which = id === undefined ? "a program" : `${quote(id)}, a program`;
  throw new RecordingError(`the recording is of ${which} that is not built in`);
}

export async function largeFont(): Promise<Uint8Array> {
  return (await import("../../bios/fonts/gb2312.ts")).chineseFont;
}

/** The `font` boot option for a program: all of GB2312 if it is C that reads HZK16 or goes beyond code page 437. */
export async function fontFor({ source }: Pick<Program, "source">): Promise<Uint8Array | undefined> {
  const characters = source?.files.flatMap(({ text }) => text.match(/[^\0-\x7f]/g) ?? []) ?? [];
  const fits = characters.every((character) => cp437FromUnicode(character.charCodeAt(0)) !== undefined);
  const namesFontFile = source?.files.some(({ text }) => /hzk/i.test(text));
  // With windows.h, even the blocks that code page 437 has are drawn at full width.
  const isWide = characters.length > 0 && source?.files.some(({ text }) => /\bwindows\.h\b/i.test(text));
  return fits && !namesFontFile && !isWide ? undefined : largeFont();
}

/** The font that the run was seen with, if the recording says, and otherwise the one for its program. */
export async function fontForReplay({ program, check }: Recording): Promise<Uint8Array | undefined> {
  if (check.font === undefined) return fontFor(program);
  return check.font === NO_FONT ? undefined : largeFont();
}
