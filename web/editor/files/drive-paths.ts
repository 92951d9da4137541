/** Where opened data files lie on the drive. Its keys are paths such as `DATA\A.MAP`, and `DATA\` for a folder. */

import { dosName, type Files } from "../../../machine/index.ts";
import type { SourceFile } from "../project.ts";

export const isFolder = (key: string): boolean => key.endsWith("\\");

/** The folder that holds a file or a folder. The top one is "". */
export function parentOf(key: string): string {
  return key.slice(0, key.slice(0, -1).lastIndexOf("\\") + 1);
}

export const keyOf = (path: string): string => dosName(path).replaceAll("/", "\\");

/** With an entry for each folder that something is in. */
export function withFolders(drive: Files): Files {
  const whole: Files = new Map();
  function add(key: string, bytes: Uint8Array = new Uint8Array()): void {
    if (parentOf(key) !== "" && !whole.has(parentOf(key))) add(parentOf(key));
    whole.set(key, bytes);
  }
  for (const [key, bytes] of drive) add(key, bytes);
  return whole;
}

/** A file that the source names without its folder, or with another, is also put at the top, where DOS looks last. */
export function withStrays(drive: Files, sources: SourceFile[]): Files {
  const byName = new Map<string, string[]>();
  for (const key of drive.keys()) {
    const name = key.slice(parentOf(key).length);
    byName.set(name, [...(byName.get(name) ?? []), key]);
  }
  const all = new Map(drive);
  const literals = sources.flatMap(({ text }) => text.match(/"(?:[^"\\\n]|\\.)*"/g) ?? []);
  for (const literal of new Set(literals)) {
    const path = `\\${dosName(literal.slice(1, -1)).replace(/[\\/:]+/g, "\\")}`;
    const name = path.slice(path.lastIndexOf("\\") + 1);
    const keys = byName.get(name) ?? [];
    const bytes = drive.get(keys[0]);
    if (bytes && !all.has(name) && !keys.some((key) => path.endsWith(`\\${key}`))) all.set(name, bytes);
  }
  return all;
}
