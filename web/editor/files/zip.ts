/** Drafts as a ZIP: their files as they are, and beside them a note of what the files cannot say. */

import { zipSync } from "fflate";
import * as v from "valibot";
import { decodeBytes } from "../../../machine/index.ts";
import { DebugSetup, type Project, Sources } from "../project.ts";
import { isFolder, parentOf } from "./drive-paths.ts";

export const MANIFEST = "mode12h.json";

/** Pairs of a file's name in the project and its path in the folder. */
const Names = v.array(v.tuple([v.pipe(v.string(), v.nonEmpty()), v.string()]));

const Manifest = v.object({
  version: v.literal(1),
  name: v.optional(v.string()),
  pace: Sources.entries.pace,
  delayScale: Sources.entries.delayScale,
  ...DebugSetup.entries,
  args: Sources.entries.args,
  files: Names,
  drive: Names,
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
  };
  return { ...folder, [MANIFEST]: encode(JSON.stringify(manifest)) };
}

export function zipOne(draft: NamedProject): Uint8Array {
  return zipSync(folderOf(draft));
}

/** Each in a folder that is named after its `title`. */
export function zipAll(drafts: (NamedProject & { title: string })[]): Uint8Array {
  const nameOf = namer();
  return zipSync(Object.fromEntries(drafts.map((draft) => [nameOf(draft.title), folderOf(draft)])));
}
