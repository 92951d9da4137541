/** Drafts as a ZIP: their files as they are, and beside them a note of what the files cannot say. */

import { type Zippable, zipSync } from "fflate";
import * as v from "valibot";
import { decodeBytes } from "../../../machine/index.ts";
import { MAX_OPENED_FILES } from "../../shared/arrivals.ts";
import { DebugSetup, Original, type Project, Sources } from "../project.ts";
import { isFolder, parentOf } from "./drive-paths.ts";
import { MAX_OPENED_MEGABYTES } from "./words.ts";

export const MANIFEST = "mode12h.json";

/**
 * The most that a ZIP may hold and still be opened again. Open's limit counts both the ZIP and its contents,
 * which may not compress, so that is half of the limit, less some room for the ZIP's directory.
 */
const MOST_IN_A_ZIP = { files: MAX_OPENED_FILES - 1, bytes: 0.45 * MAX_OPENED_MEGABYTES * 2 ** 20 };

/** Pairs of a file's name in the project and its path in the folder. */
const Names = v.array(v.tuple([v.pipe(v.string(), v.nonEmpty()), v.string()]));

const Manifest = v.object({
  version: v.literal(1),
  name: v.optional(v.string()),
  pace: Sources.entries.pace,
  delayScale: Sources.entries.delayScale,
  ...DebugSetup.entries,
  args: Sources.entries.args,
  keys: Sources.entries.keys,
  files: Names,
  drive: Names,
  /** By a source file's name: the bytes that it was opened from, for Read as. */
  originals: v.optional(v.array(v.tuple([v.string(), Original]))),
});
export type Manifest = v.InferOutput<typeof Manifest>;

export interface NamedProject {
  name?: string;
  project: Project;
}

export function readManifest(bytes: Uint8Array): Manifest | undefined {
  try {
    return v.parse(Manifest, JSON.parse(decodeBytes(bytes)));
  } catch {
    return undefined;
  }
}

/** Makes names that any system can unpack side by side. A name from a link must not become a path. */
function namer(...taken: string[]): (wanted: string) => string {
  const used = new Set(taken);
  return (wanted) => {
    let name = wanted.normalize().replace(/[\\/:*?"<>|\p{Cc}]|^\.|[. ]$/gu, "_");
    while (used.has(name.toLowerCase()) || /^(__macosx|__proto__|thumbs\.db|desktop\.ini)$/i.test(name))
      name = `_${name}`;
    used.add(name.toLowerCase());
    return name;
  };
}

function folderOf({ name, project }: NamedProject): Record<string, Uint8Array> {
  const { files, drive, ...options } = project;
  const folder: Record<string, Uint8Array> = {};
  const top = { path: "", nameOf: namer(MANIFEST) };
  const subfolders = new Map([["", top]]);
  /** Where one of the drive's folders is saved. */
  function placeOf(key: string): typeof top {
    const place = subfolders.get(key) ?? { path: `${pathOf(key.slice(0, -1))}/`, nameOf: namer() };
    subfolders.set(key, place);
    return place;
  }
  function pathOf(key: string): string {
    if (isFolder(key)) return placeOf(key).path;
    const { path, nameOf } = placeOf(parentOf(key));
    return path + nameOf(key.slice(parentOf(key).length) || "_");
  }
  const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
  function put(name: string, saved: string, bytes: Uint8Array): [string, string] {
    folder[saved] = bytes;
    return [name, saved];
  }
  const manifest: Manifest = {
    version: 1,
    name,
    ...options,
    files: files.map(({ name, text }) => put(name, top.nameOf(name), encode(text))),
    drive: [...drive].map(([name, bytes]) => put(name, pathOf(name), bytes)),
    originals: files.flatMap(({ name, original }) => (original ? [[name, original]] : [])),
  };
  return { ...folder, [MANIFEST]: encode(JSON.stringify(manifest)) };
}

export function zipOne(draft: NamedProject): Uint8Array {
  return zipSync(folderOf(draft));
}

/** Each in a folder that is named after its `title`. There are several ZIPs only if one would be too much to open. */
export function zipAll(drafts: (NamedProject & { title: string })[], most = MOST_IN_A_ZIP): Uint8Array[] {
  const nameOf = namer();
  const parts: Zippable[] = [];
  let [files, bytes] = [Infinity, Infinity];
  for (const draft of drafts) {
    const folder = folderOf(draft);
    const contents = Object.values(folder);
    const size = contents.reduce((sum, { length }) => sum + length, 0);
    if (files + contents.length > most.files || bytes + size > most.bytes) {
      parts.push({});
      [files, bytes] = [0, 0];
    }
    parts[parts.length - 1][nameOf(draft.title)] = folder;
    files += contents.length;
    bytes += size;
  }
  return parts.map((part) => zipSync(part));
}
