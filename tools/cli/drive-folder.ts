/** `--drive`: the plain files at the top of a folder, and those below it that a C program names. Never links. */

import { lstatSync, readFileSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { DRIVE_BYTES, DRIVE_FILES, dosName, type Files, type Program, quote } from "../../machine/index.ts";
import { attempt, reason } from "./failure.ts";
import { fontFilesOf } from "./font-files.ts";
import { readInput, writeWhole } from "./host-files.ts";
import { onHost, readFolder } from "./host-names.ts";
import { dataFilesOf, homeOf, isInside } from "./project.ts";

/** A guest that programs the drive's port itself can make any name at all, such as "../x". */
const SAFE_NAME = /^[^\p{Cc}\\/:*?"<>|.][^\p{Cc}\\/:*?"<>|]*$/u;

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
  const named: { path: string; size: number }[] = [];
  const near = isInside(drive, home) ? home : drive;
  const fonts = fontFilesOf(program, near, drive).filter((font) => !taken.has(dosName(basename(font))));
  for (const each of [...dataFilesOf(program, near), ...fonts]) {
    const name = dosName(basename(each));
    const first = taken.get(name);
    if (first === undefined && SAFE_NAME.test(name)) {
      taken.set(name, each);
      named.push({ path: each, size: lstatSync(onHost(each)).size });
    } else if (first !== undefined && resolve(first) !== resolve(each)) {
      warnings.push(`The drive has no folders, so the program gets ${first} in place of ${each}.`);
    }
  }
  for (const { path: each, size } of named.sort((a, b) => a.size - b.size)) {
    room -= size;
    if (room >= 0 && files.size < DRIVE_FILES) files.set(basename(each), readInput(each));
    else warnings.push(`${quote(basename(each))} was left off the drive, which holds only 64 MB.`);
  }
  return { files, warnings };
}

/**
 * Makes the changes that the guest made, and says which of them could not be made.
 * A file that it left alone is not touched.
 */
export function writeDrive(folder: string, before: Files, after: Files): string[] {
  const hostNames = new Map([...before.keys()].map((name) => [dosName(name), name]));
  const problems: string[] = [];
  const unsaved: Uint8Array[] = [];
  for (const [name, bytes] of after) {
    const hostName = hostNames.get(name) ?? name;
    const old = before.get(hostName);
    if (old && Buffer.compare(old, bytes) === 0) continue;
    try {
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
  for (const [hostName, old] of before) {
    if (after.has(dosName(hostName))) continue;
    try {
      if (old.length > 0 && unsaved.some((bytes) => Buffer.compare(old, bytes.subarray(0, old.length)) === 0))
        throw new Error("what it holds was not saved under its new name");
      rmSync(onHost(join(folder, hostName)), { force: true });
    } catch (thrown) {
      problems.push(`${quote(hostName)} was not deleted: ${reason(thrown)}`);
    }
  }
  return problems;
}
