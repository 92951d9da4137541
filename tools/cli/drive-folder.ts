/** `--drive`: the plain files at the top of a folder, and those below it that a C program names. Never links. */

import { lstatSync, readFileSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { DRIVE_BYTES, DRIVE_FILES, dosName, type Files, type Program, quote } from "../../machine/index.ts";
import { filesInFolders, removeInFolder, SAFE_NAME, writeInFolder } from "./drive-subfolders.ts";
import { attempt, reason } from "./failure.ts";
import { fontFilesOf } from "./font-files.ts";
import { readInput, writeWhole } from "./host-files.ts";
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

/** Adds the data files that the C program at `path` names, and says which of them it has to go without. */
export function withDataFiles(
  top: Files,
  drive: string | undefined,
  program: Program,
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
  let room = [...top.values()].reduce((left, { length }) => left - length, DRIVE_BYTES);
  const taken = new Map([...top.keys()].map((name) => [dosName(name), join(drive, name)]));
  const near = homeWithin(drive, path);
  const inFolders = filesInFolders(program, near);
  const keepsFolder = new Set(inFolders.values());
  const named = new Map(inFolders);
  const fonts = fontFilesOf(program, near, drive).filter((font) => !taken.has(dosName(basename(font))));
  for (const each of [...dataFilesOf(program, near), ...fonts]) {
    const name = dosName(basename(each));
    const first = taken.get(name);
    if (first === undefined && SAFE_NAME.test(name)) {
      taken.set(name, each);
      named.set(basename(each), each);
    } else if (first !== undefined && resolve(first) !== resolve(each) && !keepsFolder.has(each)) {
      warnings.push(`The program gets ${first} in place of ${each}.`);
    }
  }
  const sized = [...named].map(([name, each]) => ({ name, each, size: lstatSync(onHost(each)).size }));
  for (const { name, each, size } of sized.sort((a, b) => a.size - b.size)) {
    room -= size;
    if (room >= 0 && files.size < DRIVE_FILES) {
      files.set(name, readInput(each));
      for (const { index } of name.matchAll(/\\/g)) files.set(name.slice(0, index + 1), new Uint8Array(0));
    } else warnings.push(`${quote(name)} was left off the drive, which holds only 64 MB.`);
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
