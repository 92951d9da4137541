/** `--drive`: the plain files of a folder, and the folders beside the program. Never links. */

import { lstatSync, readFileSync, rmSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import { findEntry } from "../../games/index.ts";
import { DRIVE_BYTES, DRIVE_FILES, dosName, type Files, type Program, quote } from "../../machine/index.ts";
import { addFolders, removeInFolder, SAFE_NAME, writeInFolder } from "./drive-subfolders.ts";
import { attempt, reason } from "./failure.ts";
import { fontFilesOf } from "./font-files.ts";
import { writeWhole } from "./host-files.ts";
import { onHost, readFolder } from "./host-names.ts";
import { dataFilesOf, homeOf, isInside } from "./project.ts";

/** The files by their names on the host. */
export function readDrive(folder: string): Files {
  return attempt(`cannot read the drive folder ${folder}`, () => {
    const entries = readFolder(folder);
    const names = entries
      .filter((entry) => entry.isFile() && SAFE_NAME.test(entry.name))
      .map(({ name }) => name);
    const size = names.reduce((sum, name) => sum + lstatSync(onHost(join(folder, name))).size, 0);
    if (size > DRIVE_BYTES) throw new Error(`its files hold ${size} bytes, and the drive only 64 MB`);
    return new Map(names.map((name) => [name, readFileSync(onHost(join(folder, name)))]));
  });
}

/** Where the program at `path` has its data files and its folders. */
export function homeWithin(drive: string, path: string): string {
  return isInside(drive, homeOf(path)) ? homeOf(path) : drive;
}

/** Adds the folders and the data files of the program at `path`, and says which of them it has to go without. */
export function withDataFiles(
  top: Files,
  drive: string | undefined,
  program: Pick<Program, "source">,
  path: string,
): { files: Files; warnings: string[] } {
  const home = homeOf(path);
  if (drive === undefined) {
    const [first] = dataFilesOf(program, home);
    const advice =
      first && `It names ${quote(basename(first))}, which it can open only with --drive ${home}.`;
    const [font] = fontFilesOf(program, home, home);
    const hint = font && `It can use font files such as ${quote(basename(font))} only with --drive ${home}.`;
    return { files: top, warnings: [advice || hint].filter(Boolean) };
  }
  const files = new Map(top);
  const warnings: string[] = [];
  const room = {
    bytes: [...top.values()].reduce((left, { length }) => left - length, DRIVE_BYTES),
    files: DRIVE_FILES - top.size,
  };
  const near = homeWithin(drive, path);
  // The built-in programs keep their files at the top.
  if (!findEntry(path)) addFolders(files, near, room, (warning) => warnings.push(warning));

  const text = dosName((program.source?.files ?? []).map((file) => file.text).join("\n")).replace(
    /[\\/]+/g,
    "\\",
  );
  const inFolder = (each: string): string => dosName(relative(near, each).replaceAll(sep, "\\"));
  const taken = new Map([...top.keys()].map((name) => [dosName(name), join(drive, name)]));
  const fonts = fontFilesOf(program, near, drive).filter((font) => !taken.has(dosName(basename(font))));
  const copies: { each: string; size: number }[] = [];
  // A file that the program names without its folder, or with another, is found at the top.
  for (const each of [...dataFilesOf(program, near), ...fonts]) {
    const isInPlace = files.has(inFolder(each)) && inFolder(each).includes("\\");
    const name = dosName(basename(each));
    const isAlwaysInPlace = text.split(`${inFolder(each)}"`).length === text.split(`${name}"`).length;
    if (isInPlace && text.includes(`${name}"`) && isAlwaysInPlace) continue;
    const first = taken.get(name);
    if (first === undefined && SAFE_NAME.test(name) && !files.has(`${name}\\`)) {
      taken.set(name, each);
      copies.push({ each, size: lstatSync(onHost(each)).size });
    } else if (first !== undefined && resolve(first) !== resolve(each) && !isInPlace) {
      warnings.push(`The program gets ${first} in place of ${each}.`);
    }
  }
  for (const { each, size } of copies.sort((a, b) => a.size - b.size)) {
    room.bytes -= size;
    if (room.bytes >= 0 && room.files-- > 0) files.set(basename(each), readFileSync(onHost(each)));
    else if (!files.has(inFolder(each)))
      warnings.push(`${quote(basename(each))} was left off the drive, which holds only 64 MB.`);
  }
  return { files, warnings };
}

/**
 * Makes the changes that the guest made, and says which of them could not be made.
 * A file that it left alone is not touched. The drive's folders are in `home`.
 */
export function writeDrive(folder: string, home: string, before: Files, after: Files): string[] {
  const hostNames = new Map([...before.keys()].map((name) => [dosName(name), name]));
  const problems: string[] = [];
  const unsaved: Uint8Array[] = [];
  for (const [name, bytes] of after) {
    const hostName = hostNames.get(name) ?? name;
    const old = before.get(hostName);
    if (old && Buffer.compare(old, bytes) === 0) continue;
    try {
      if (name.includes("\\")) {
        writeInFolder(home, name, bytes, old !== undefined);
        continue;
      }
      const path = onHost(join(folder, hostName));
      if (!SAFE_NAME.test(name) || lstatSync(path, { throwIfNoEntry: false })?.isFile() === false)
        throw new Error(`it would not be a plain file in ${folder}`);
      writeWhole(path, bytes);
    } catch (thrown) {
      problems.push(`the program's file ${quote(name)} was not saved: ${reason(thrown)}`);
      unsaved.push(bytes);
    }
  }
  // Last, so that a renamed file is never gone under both names.
  for (const [hostName, old] of [...before].sort(([a], [b]) => b.length - a.length)) {
    if (after.has(dosName(hostName))) continue;
    try {
      if (old.length > 0 && unsaved.some((bytes) => Buffer.compare(old, bytes.subarray(0, old.length)) === 0))
        throw new Error("what it holds was not saved under its new name");
      if (hostName.includes("\\")) removeInFolder(home, hostName);
      else rmSync(onHost(join(folder, hostName)), { force: true });
    } catch (thrown) {
      problems.push(`${quote(hostName)} was not deleted: ${reason(thrown)}`);
    }
  }
  return problems;
}
