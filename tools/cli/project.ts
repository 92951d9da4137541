/** Where a C program's other files lie: its headers, its modules, and the data files that it names. */

import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { isSameDosName } from "../../compiler/index.ts";
import type { Program } from "../../machine/index.ts";
import { C_FILE } from "./host-files.ts";
import { readFolder } from "./host-names.ts";

const HEADER_FOLDER = /^(inc|includes?|head|headers?)$/i;
const SOURCE_FOLDER = /^(src|sources?)$/i;
const NOT_DATA = /\.(h|hpp|keys|bgi|chr|exe|obj)$/i;
const DATA_DEPTH = 3;

/** Links and hidden entries are passed over, and so is a folder that cannot be read. */
export function entriesOf(folder: string, kind: "isFile" | "isDirectory", pattern = /./): string[] {
  try {
    return readFolder(folder)
      .filter((entry) => entry[kind]() && !entry.name.startsWith(".") && pattern.test(entry.name))
      .map(({ name }) => join(folder, name))
      .sort();
  } catch {
    return [];
  }
}

const isNamed = (name: string | undefined) => (path: string) => basename(path).toLowerCase() === name;

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** The folders at the end of a path, whatever the case of its steps. */
function foldersAt(start: string, [step, ...rest]: string[]): string[] {
  const found = entriesOf(start, "isDirectory").filter(isNamed(step));
  return rest.length === 0 ? found : found.flatMap((folder) => foldersAt(folder, rest));
}

/**
 * The file that an #include means, whatever its case and whichever folder of a DOS disk it was in.
 * `folder` is the program's, and `from` the including file's.
 */
export function findIncluded(folder: string, from: string, included: string): string | undefined {
  const steps = included.toLowerCase().split(/[\\/]+/);
  const name = steps.pop() ?? "";
  const places = [
    ...steps.flatMap((_, skipped) => foldersAt(folder, steps.slice(skipped))),
    from,
    folder,
    ...[folder, join(folder, "..")].flatMap((each) => entriesOf(each, "isDirectory", HEADER_FOLDER)),
  ];
  const files = places.flatMap((place) => entriesOf(place, "isFile"));
  return files.find(isNamed(name)) ?? files.find((path) => isSameDosName(basename(path).toLowerCase(), name));
}

/** The C files in a program's folder, and in a source folder inside it. */
export function sourcesNear(folder: string): string[] {
  return [folder, ...entriesOf(folder, "isDirectory", SOURCE_FOLDER)].flatMap((place) =>
    entriesOf(place, "isFile", C_FILE),
  );
}

/** The folder that a program would have been run in. */
export function homeOf(path: string): string {
  const folder = dirname(path);
  return SOURCE_FOLDER.test(basename(resolve(folder))) ? join(folder, "..") : folder;
}

/** Whether a name is one that `sprintf` could make of a pattern such as "level%d.map". */
function fits(name: string, pattern: string): boolean {
  const [first, ...others] = pattern.split(/%\d*l?[a-z]/);
  const last = others.at(-1);
  if (last === undefined) return name === pattern;
  return pattern.includes(".") && last.length > 1 && name.startsWith(first) && name.endsWith(last);
}

/** Makes a test of whether a file's name is in the strings of a C source. */
export function namesFile(source: string): (name: string) => boolean {
  const ends = source.toLowerCase().matchAll(/(?<=["\\/:])[^"\\/:\n]{1,64}(?=")/g);
  const wanted = [...new Set(Array.from(ends, ([name]) => name))];
  return (name) =>
    !C_FILE.test(name) && !NOT_DATA.test(name) && wanted.some((pattern) => fits(name.toLowerCase(), pattern));
}

/** The files in or below a folder whose names are in a C program's strings, the nearest first. */
export function dataFilesOf({ source }: Pick<Program, "source">, folder: string): string[] {
  const text = (source?.files ?? []).map((file) => file.text).join("\n");
  if (!/open\s*\(|fstream/i.test(text)) return [];
  const isNamed = namesFile(text);
  return filesBelow(folder).filter((path) => isNamed(basename(path)));
}

/** The files in a folder and a few levels below it, the nearest first. */
export function filesBelow(folder: string): string[] {
  let found: string[] = [];
  for (let depth = 0, level = [folder]; depth <= DATA_DEPTH; depth++) {
    found = found.concat(level.flatMap((place) => entriesOf(place, "isFile")));
    level = level.flatMap((place) => entriesOf(place, "isDirectory"));
  }
  return found;
}
