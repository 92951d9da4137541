/** The folders within `--drive`: reading them, and writing changes back. Never links. */

import { existsSync, lstatSync, mkdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { dosName, type Files } from "../../machine/index.ts";
import { reason } from "./failure.ts";
import { writeWhole } from "./host-files.ts";
import { type Entry as HostEntry, onHost, readFolder } from "./host-names.ts";

/** A guest that programs the drive's port itself can make any name at all, such as "../x". */
export const SAFE_NAME = /^[^\p{Cc}\\/:*?"<>|.][^\p{Cc}\\/:*?"<>|]*$/u;

/** What is still free on the drive. */
interface Room {
  bytes: number;
  files: number;
}

/** A file or a folder. `name` is its path on the drive, and `path` on the host. */
interface Entry {
  name: string;
  path: string;
  size: number;
}

const isReachable = (entry: HostEntry): boolean =>
  SAFE_NAME.test(entry.name) && (entry.isFile() || (entry.isDirectory() && entry.name !== "node_modules"));

/** A folder and all that is in it. It throws as soon as that is too much, so a huge tree is never read through. */
function treeOf(home: string, folder: string, room: Room): Entry[] {
  const entries = [{ name: `${dosName(folder)}\\`, path: join(home, folder), size: 0 }];
  let bytes = 0;
  for (const { name, path } of entries) {
    if (!name.endsWith("\\")) continue;
    const inside = readFolder(path).filter(isReachable);
    if (new Set(inside.map((each) => dosName(each.name))).size < inside.length)
      throw new Error(`two names in ${path} differ only in case`);
    for (const each of inside) {
      const size = each.isFile() ? lstatSync(onHost(join(path, each.name))).size : 0;
      entries.push({
        name: name + dosName(each.name) + (each.isFile() ? "" : "\\"),
        path: join(path, each.name),
        size,
      });
      bytes += size;
    }
    if (bytes > room.bytes || entries.length > room.files) throw new Error("there is no room for it");
  }
  return entries;
}

const sizeOf = (entries: Entry[]): number => entries.reduce((sum, { size }) => sum + size, 0);

/**
 * Adds the folders in `home` to the drive, the smallest first, and takes their room. Each comes whole or not at all,
 * since DOS would look for a file only in the part that came.
 */
export function addFolders(files: Files, home: string, room: Room, warn: (warning: string) => void): void {
  const taken = new Set([...files.keys()].map(dosName));
  const trees: Entry[][] = [];
  const orWarn = (path: string, work: () => void): void => {
    try {
      work();
    } catch (thrown) {
      warn(`The folder ${path} was left off the drive: ${reason(thrown)}.`);
    }
  };
  for (const { name } of readFolder(home).filter((entry) => entry.isDirectory() && isReachable(entry))) {
    orWarn(join(home, name), () => {
      if (taken.has(dosName(name))) throw new Error("its name is taken");
      taken.add(dosName(name));
      trees.push(treeOf(home, name, room));
    });
  }
  for (const tree of trees.sort((a, b) => sizeOf(a) - sizeOf(b))) {
    orWarn(tree[0].path, () => {
      if (sizeOf(tree) > room.bytes || tree.length > room.files) throw new Error("there is no room for it");
      const contents = tree.map(({ name, path }) =>
        name.endsWith("\\") ? new Uint8Array(0) : readFileSync(onHost(path)),
      );
      for (const [i, { name }] of tree.entries()) files.set(name, contents[i]);
      room.bytes -= sizeOf(tree);
      room.files -= tree.length;
    });
  }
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
