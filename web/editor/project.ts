/** What the editor works on: source files, the drive, and the compiler's options. */

import * as v from "valibot";
import {
  DRIVE_BYTES,
  DRIVE_FILES,
  dosName,
  FASTEST_PACE,
  type Files,
  fromBase64,
  isEncoding,
  SLOWEST_PACE,
} from "../../machine/index.ts";
import { decodeLink, encodeProgramLink, PROGRAM_LINK_VERSION } from "../../tools/formats/index.ts";
import type { LineBreakpoint } from "../debugger/index.ts";

export interface SourceFile {
  name: string;
  text: string;
  /** The bytes that it was opened from, and how they were read. Links leave this out. */
  original?: { base64: string; encoding: string };
}

export interface Project {
  /** Never empty. */
  files: SourceFile[];
  drive: Files;
  /** Left out, the compiler chooses. */
  pace?: number;
  delayScale: number;
  /** What follows the program's name on its command line. */
  args?: string;
  /** The input that it was marked with, as a script of keys. It is typed ahead into each run. */
  keys?: string;
  /** These two are the debugger's. Links leave them out. */
  breakpoints?: LineBreakpoint[];
  watches?: string[];
}

/** What a link holds. With `keep`, it becomes a draft as soon as it is opened. */
export type Linked = Project & { keep?: boolean };

export const MAX_SOURCE_FILES = 256;
export const MAX_NAME_LENGTH = 255;
export const MAX_ARGS_LENGTH = 1000;
/** What Turbo C calls a new file. */
export const NO_NAME = "noname.c";
/** What New starts with. */
export const STARTER = `#include <graphics.h>
#include <conio.h>
#include <stdio.h>

int main(void)
{
    int driver = DETECT, mode;
    initgraph(&driver, &mode, "");

    setcolor(YELLOW);
    circle(320, 240, 100);
    outtextxy(268, 236, "Hello, world!");

    getch();
    closegraph();
    return 0;
}
`;

export function projectOf(files: SourceFile[]): Project {
  return { files, drive: new Map(), delayScale: 1 };
}

export function isSourceName(name: string): boolean {
  return /.\.(c|cpp|cc|cxx|h|hpp)$/i.test(name);
}

export function sameName(a: string, b: string): boolean {
  return dosName(a) === dosName(b);
}

function fitsDrive(drive: Files): boolean {
  const bytes = [...drive.values()].reduce((sum, { length }) => sum + length, 0);
  return bytes <= DRIVE_BYTES && drive.size <= DRIVE_FILES;
}

const Name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH));

export const Original = v.object({
  base64: v.pipe(v.string(), v.regex(/^[\w+/]*=*$/)),
  encoding: v.pipe(v.string(), v.check(isEncoding)),
});

/** A project without its drive, as drafts and links hold it. */
export const Sources = v.object({
  files: v.pipe(
    v.array(v.object({ name: Name, text: v.string(), original: v.optional(Original) })),
    v.nonEmpty(),
    v.maxLength(MAX_SOURCE_FILES),
    v.check((files) => new Set(files.map(({ name }) => dosName(name))).size === files.length),
  ),
  pace: v.optional(v.pipe(v.number(), v.minValue(SLOWEST_PACE), v.maxValue(FASTEST_PACE))),
  delayScale: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
  args: v.optional(v.pipe(v.string(), v.maxLength(MAX_ARGS_LENGTH))),
  keys: v.optional(v.string()),
});

/** What is set for the debugger, as drafts and ZIPs hold it. */
export const DebugSetup = v.object({
  breakpoints: v.optional(
    v.array(
      v.object({
        file: Name,
        line: v.pipe(v.number(), v.integer(), v.minValue(1)),
        condition: v.optional(v.string()),
        enabled: v.boolean(),
      }),
    ),
  ),
  watches: v.optional(v.array(v.string())),
});

const PackedDrive = v.array(v.tuple([Name, v.string()]));

export function unpackDrive(data: unknown): Files {
  const packed = v.parse(PackedDrive, data);
  const drive = new Map(packed.map(([name, text]) => [dosName(name), fromBase64(text)]));
  if (!fitsDrive(drive)) throw new RangeError("its files are more than the drive holds");
  return drive;
}

/** Throws a `LinkError` if the project is too large. */
export function linkOf(project: Linked): string {
  return encodeProgramLink(project);
}

export function projectFromLink(text: string): Linked {
  const link = decodeLink(text);
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(PROGRAM_LINK_VERSION)) }), link)) {
    throw new Error("it is from a newer version of this page: reload to update");
  }
  const Link = v.object({
    ...Sources.entries,
    version: v.literal(PROGRAM_LINK_VERSION),
    drive: PackedDrive,
    keep: v.optional(v.boolean()),
  });
  const parsed = v.safeParse(Link, link, { abortEarly: true });
  if (!parsed.success) throw new Error("it does not hold a C program");
  const { version, drive, ...sources } = parsed.output;
  // The editor, like the compiler, counts lines by LF alone.
  for (const file of sources.files) file.text = file.text.replace(/\r\n?/g, "\n");
  return { ...sources, drive: unpackDrive(drive) };
}
