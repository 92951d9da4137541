/** The files that go to the page with a program, as its drive. */

import { join, relative, sep } from "node:path";
import { boot } from "../../../index.ts";
import { dosName, type Files, type Program } from "../../../machine/index.ts";
import type { Values } from "../arguments.ts";
import { homeWithin, readDrive, withDataFiles } from "../drive-folder.ts";
import { attempt, Failure } from "../failure.ts";
import { fontFilesOf } from "../font-files.ts";
import { readInput } from "../host-files.ts";
import { dataFilesOf, entriesOf, homeOf, isInside } from "../project.ts";

const NOT_PACKAGES = /^(?!node_modules$)/;

/**
 * With `--drive`, what `run` would have. Without it, only the files that a C program names, so that nothing else
 * is published unasked. The site's own folder is never on it. `read` gets the paths that it came from.
 */
export function shippedDrive(
  program: Pick<Program, "source">,
  path: string,
  { drive, out }: Values,
  read: Set<string>,
): { files: Files; warnings: string[] } {
  const home = drive === undefined ? homeOf(path) : homeWithin(drive, path);
  if (drive !== undefined && out !== undefined && isInside(out, home))
    throw new Failure(
      `the site's own files would get onto the drive, which is within ${out}: choose another --out`,
    );
  const { files, warnings } =
    drive === undefined
      ? { files: namedFiles(program, home, read), warnings: [] }
      : withDataFiles(readDrive(drive), drive, program, path);
  if (drive !== undefined) noteAllIn(drive, read);
  if (out !== undefined && isInside(home, out)) {
    const site = dosName(`${relative(home, out).replaceAll(sep, "\\")}\\`);
    for (const name of files.keys()) if (dosName(name).startsWith(site)) files.delete(name);
  }
  // A machine checks the limits, and gives each file the name that it has on the drive.
  return { files: attempt("the drive", () => new Map(boot(undefined, { files }).files)), warnings };
}

function namedFiles(program: Pick<Program, "source">, home: string, read: Set<string>): Files {
  const paths = [...dataFilesOf(program, home), ...fontFilesOf(program, home, home)].filter(
    (path) => !isInside(join(home, "node_modules"), path),
  );
  for (const path of paths) read.add(path);
  return new Map(paths.map((path) => [relative(home, path).replaceAll(sep, "\\"), readInput(path)]));
}

function noteAllIn(folder: string, read: Set<string>): void {
  for (const path of [folder, ...entriesOf(folder, "isFile")]) read.add(path);
  for (const inner of entriesOf(folder, "isDirectory", NOT_PACKAGES)) noteAllIn(inner, read);
}
