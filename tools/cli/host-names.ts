/**
 * Names on the host that are not UTF-8, as an old ZIP leaves them. Node cannot spell those as strings, so each
 * goes by its name in GBK or code page 437, and its bytes are kept here.
 */

import { readdirSync } from "node:fs";
import { basename, dirname, resolve, sep } from "node:path";
import { decodeName, isUtf8 } from "../../machine/index.ts";

export interface Entry {
  name: string;
  isFile(): boolean;
  isDirectory(): boolean;
}

/** The last part's real bytes, by the whole path as it is spelt here. A worker thread is given a copy. */
export const realNames = new Map<string, Uint8Array>();

/** What to give to `node:fs` for a path that may have come from `readFolder`. */
export function onHost(path: string): string | Buffer {
  const whole = resolve(path);
  if (realNames.size === 0 || dirname(whole) === whole) return path;
  const [folder, name] = [onHost(dirname(whole)), realNames.get(whole)];
  if (typeof folder === "string" && !name) return path;
  return Buffer.concat([Buffer.from(folder), Buffer.from(sep), name ?? Buffer.from(basename(whole))]);
}

export function readFolder(folder: string): Entry[] {
  const entries = readdirSync(onHost(folder), { withFileTypes: true, encoding: "buffer" });
  const taken = new Set(entries.map(({ name }) => name.toString()));
  return entries.map((entry) => {
    let name = entry.name.toString();
    if (!isUtf8(entry.name)) {
      name = decodeName(entry.name);
      while (taken.has(name)) name = `_${name}`;
      taken.add(name);
      realNames.set(resolve(folder, name), entry.name);
    }
    return { name, isFile: () => entry.isFile(), isDirectory: () => entry.isDirectory() };
  });
}
