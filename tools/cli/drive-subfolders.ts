/** The folders within `--drive` that are folders on the drive too. Any other's files lie at the drive's top. */

import { existsSync, mkdirSync, rmdirSync, rmSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { dosName, type Program } from "../../machine/index.ts";
import { writeWhole } from "./host-files.ts";
import { onHost, readFolder } from "./host-names.ts";
import { dataFilesOf, filesBelow } from "./project.ts";

/** A guest that programs the drive's port itself can make any name at all, such as "../x". */
export const SAFE_NAME = /^[^\p{Cc}\\/:*?"<>|.][^\p{Cc}\\/:*?"<>|]*$/u;

/**
 * The host's files that keep their folders, by their paths on the drive: all in a folder that tells two of the
 * program's files apart, and all in one that is named by a program that makes or enters folders.
 */
export function filesInFolders(program: Program, home: string): Map<string, string> {
  const text = (program.source?.files ?? []).map((file) => file.text.toLowerCase()).join("\n");
  const isBelow = (path: string): boolean => relative(home, dirname(path)) !== "";
  const nameOf = (path: string): string => dosName(basename(path));
  const named = dataFilesOf(program, home).filter(isBelow);
  const names = named.map(nameOf);
  const twins = named.filter((_, i) => names.indexOf(names[i]) !== names.lastIndexOf(names[i]));
  const usesFolders = /\b(mk|ch)dir\s*\(/.test(text);
  if (twins.length === 0 && !usesFolders) return new Map();
  const folders = new Set(twins.map((path) => dirname(path)));
  const words = new Set(usesFolders ? text.match(/(?<=["\\/])[^"\\/\n]+(?=["\\/])/g) : []);
  const kept = new Map<string, string>();
  for (const path of filesBelow(home).filter(isBelow)) {
    const parts = relative(home, path).split(sep);
    const isWanted = folders.has(dirname(path)) || words.has(parts[0].toLowerCase());
    if (isWanted && parts.every((part) => SAFE_NAME.test(part))) kept.set(dosName(parts.join("\\")), path);
  }
  return kept;
}

/** A folder's path ends in a backslash. `wasGiven` is whether the program started with this file. */
export function writeInFolder(home: string, path: string, bytes: Uint8Array, wasGiven: boolean): void {
  const place = makeWayTo(home, path);
  if (path.endsWith("\\")) return;
  if (!wasGiven && existsSync(onHost(place)))
    throw new Error(`it would replace ${place}, which was not on the drive`);
  writeWhole(onHost(place), bytes);
}

/** A folder goes only if it is empty. */
export function removeInFolder(home: string, path: string): void {
  const place = makeWayTo(home, path);
  if (path.endsWith("\\")) rmdirSync(onHost(place));
  else rmSync(onHost(place), { force: true });
}

/** Where a path of the drive is on the host, in the host's spelling. Makes its folders, and follows no link. */
function makeWayTo(home: string, path: string): string {
  const parts = path.split("\\");
  let place = home;
  for (const [i, part] of parts.entries()) {
    const isLast = i === parts.length - 1;
    if (isLast && part === "") break;
    const entry = readFolder(place).find(({ name }) => dosName(name) === part);
    if (!SAFE_NAME.test(part) || (entry && !(isLast ? entry.isFile() : entry.isDirectory())))
      throw new Error(`it would not be a plain file or folder in ${place}`);
    place = join(place, entry?.name ?? part);
    if (!entry && !isLast) mkdirSync(onHost(place));
  }
  return place;
}
