/** Sorts the files that were opened into programs, and each program's into source and data. */

import { decodeSource, hasMain } from "../../../compiler/index.ts";
import { DRIVE_BYTES, DRIVE_FILES, dosName, type Files, quote } from "../../../machine/index.ts";
import { listingName } from "../../../tools/formats/index.ts";
import {
  isSourceName,
  MAX_NAME_LENGTH,
  type Project,
  projectOf,
  type SourceFile,
  sameName,
} from "../project.ts";
import { WORDS } from "../words.ts";
import { isFolder, keyOf, withFolders, withStrays } from "./drive-paths.ts";
import { sourceFrom } from "./encoding.ts";
import { withoutBadInput } from "./input.ts";
import type { Complain, Entry } from "./unpack.ts";
import { FILE_WORDS, MAX_SOURCE_MEGABYTES } from "./words.ts";
import { MANIFEST, type Manifest, type NamedProject, readManifest } from "./zip.ts";

interface Item extends Entry {
  /** With its final slash. Empty for a file that came by itself. */
  folder: string;
  name: string;
  /** A data file has none. */
  source?: SourceFile;
  /** It is listed in the manifest of a draft that we saved, which also gave it its name. */
  isListed?: boolean;
}

export interface Found extends NamedProject {
  /** False for loose files that belong to some other program. They may include no source. */
  isProgram: boolean;
  /** It is a draft that this editor saved, with its manifest or in a link. */
  isSaved?: boolean;
}

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

/** Listings are often handed round as .txt. */
function asSource(name: string, bytes: Uint8Array): SourceFile | undefined {
  if (!isSourceName(name) && !/\.txt$/i.test(name)) return undefined;
  const file = sourceFrom(listingName(name), bytes);
  return isSourceName(name) || (file.text.includes("#include") && hasMain(file.text)) ? file : undefined;
}

/** What the drafts that were saved here say of their files, by path. */
function listedIn(
  manifests: Map<string, Manifest>,
): Map<string, { folder: string; name: string; isSource: boolean }> {
  return new Map(
    [...manifests].flatMap(([folder, { files, drive }]) =>
      [...drive, ...files].map(([name, saved], i) => [
        folder + saved,
        { folder, name: name.slice(-MAX_NAME_LENGTH), isSource: i >= drive.length },
      ]),
    ),
  );
}

function itemOf(entry: Entry, listed: ReturnType<typeof listedIn>, complain: Complain): Item[] {
  const { path, bytes } = entry;
  const known = listed.get(path);
  if (known) {
    const { folder, name, isSource } = known;
    const source = isSource ? { name, text: decodeSource(bytes) } : undefined;
    return [{ ...entry, folder, name, source, isListed: true }];
  }
  const folder = folderOf(path);
  const name = path.slice(folder.length).slice(-MAX_NAME_LENGTH);
  const isLarge = bytes.length > MAX_SOURCE_MEGABYTES * 2 ** 20;
  if (isLarge && isSourceName(name)) {
    complain(FILE_WORDS.tooLarge(quote(name)));
    return [];
  }
  const source = isLarge ? undefined : asSource(name, bytes);
  if (!source?.text.replace(/\0+$/, "").includes("\0")) return [{ ...entry, folder, name, source }];
  complain(WORDS.notText(quote(name)));
  return [];
}

/** The programs' folders that a file belongs to: the one that it is in, or else the nearest ones. */
function ownersOf(folder: string, programs: string[]): string[] {
  for (let above = folder; ; above = folderOf(above.slice(0, -1))) {
    if (programs.includes(above)) return [above];
    const below = programs.filter((program) => program.startsWith(above));
    if (below.length > 0) return below;
  }
}

/** Those of `added` that fit beside `drive`. The small ones go first, since one .EXE may be larger than all the data. */
export function fitting(added: Files, drive: Files, complain: Complain): Files {
  const others = [...drive].filter(([name]) => !added.has(name));
  let bytes = others.reduce((sum, [, { length }]) => sum + length, 0);
  let count = others.length;
  const leftOut = new Set<string>();
  for (const [name, { length }] of [...added].sort((a, b) => a[1].length - b[1].length)) {
    bytes += length;
    if (bytes > DRIVE_BYTES || ++count > DRIVE_FILES) leftOut.add(name);
  }
  if (leftOut.size > 0) complain(FILE_WORDS.leftOut([...leftOut].map((name) => quote(name))));
  return new Map([...added].filter(([name]) => !leftOut.has(name)));
}

/** A file's path from the program's folder, less any steps up, which DOS drops too. */
function pathFrom(folder: string, path: string): string {
  return path.startsWith(folder) ? path.slice(folder.length) : pathFrom(folderOf(folder.slice(0, -1)), path);
}

/** Source files become tabs, by their names. Data keeps its folders, and so does source whose name is taken. */
function projectIn(folder: string, items: Item[], complain: Complain): Project {
  const project = projectOf([]);
  const { files, drive } = project;
  const [doubles, shelved]: string[][] = [[], []];
  // Of two files of one name, the one in the program's own folder comes first, and lab.c before lab.txt.
  const rank = (item: Item): number =>
    (item.folder === folder ? 0 : item.folder.startsWith(folder) ? 2 : 4) +
    (item.source && item.source.name !== item.name ? 1 : 0);
  for (const item of [...items].sort((a, b) => rank(a) - rank(b))) {
    const { source, path, name } = item;
    if (source && !files.some((file) => sameName(file.name, source.name))) {
      files.push(source);
      continue;
    }
    const keys = item.isListed ? [dosName(name)] : [pathFrom(folder, path), path].map(keyOf);
    const key = keys.find((each) => each.length <= MAX_NAME_LENGTH && !drive.has(each));
    if (key === undefined) doubles.push(quote(path));
    else drive.set(key, item.bytes);
    if (key !== undefined && source) shelved.push(quote(path));
  }
  if (doubles.length > 0) complain(FILE_WORDS.sameNames(doubles));
  if (shelved.length > 0) complain(FILE_WORDS.shelved(shelved));
  const isSaved = items.some(({ isListed }) => isListed);
  return { ...project, drive: withFolders(isSaved ? drive : withStrays(drive, files)) };
}

/** A folder that has a `main` is a program, and so is a draft that was saved here. */
export function programsIn(entries: Entry[], complain: Complain): Found[] {
  const manifests = new Map<string, Manifest>();
  const others = entries.filter(({ path, bytes }) => {
    const manifest = path === folderOf(path) + MANIFEST ? readManifest(bytes) : undefined;
    if (manifest) manifests.set(folderOf(path), manifest);
    return !manifest;
  });
  const listed = listedIn(manifests);
  const items = others.flatMap((entry) => itemOf(entry, listed, complain));
  const mains = items.filter(
    ({ folder, source }) => source && (manifests.has(folder) || hasMain(source.text)),
  );
  // Borland's BGI folder, which many projects carry, has a demo that is not what the user came to see.
  const isBorlands = (folder: string): number => Number(/(^|\/)bgi\/$/i.test(folder));
  const folders = [...new Set(mains.map(({ folder }) => folder))].sort(
    (a, b) => isBorlands(a) - isBorlands(b),
  );
  if (folders.length === 0)
    return items.length === 0 ? [] : [{ isProgram: false, project: projectIn("", items, complain) }];

  const owned = new Map(folders.map((folder): [string, Item[]] => [folder, []]));
  for (const item of items) for (const owner of ownersOf(item.folder, folders)) owned.get(owner)?.push(item);
  return [...owned].map(([folder, own]) => {
    const project = projectIn(folder, own, complain);
    const manifest = manifests.get(folder);
    if (!manifest) return { isProgram: true, name: titleOf(folder, folders), project };
    const { version, name, files, drive, originals, ...options } = manifest;
    // Unpacking passes over folders, and some of the drive's may be empty.
    for (const [key] of drive)
      if (isFolder(key) && key.length <= MAX_NAME_LENGTH) project.drive.set(dosName(key), new Uint8Array());
    const place = (file: SourceFile): number => files.findIndex(([listed]) => listed === file.name) >>> 0;
    project.files.sort((a, b) => place(a) - place(b));
    for (const [listed, original] of originals ?? []) {
      const file = project.files.find((each) => each.name === listed);
      if (file) file.original = original;
    }
    return { isProgram: true, isSaved: true, name, project: withoutBadInput({ ...project, ...options }) };
  });
}

/** A program is called after the part of its path that tells it from the others, or after what was opened. */
function titleOf(folder: string, folders: string[]): string | undefined {
  const parts = folder.split("/").filter(Boolean);
  const isShared = (count: number): boolean =>
    folders.every((other) => other.startsWith(`${parts.slice(0, count).join("/")}/`));
  const first = parts.findIndex((_, i) => !isShared(i + 1));
  return first < 0 ? parts[0] : [...new Set(parts.slice(first))].join("/");
}
