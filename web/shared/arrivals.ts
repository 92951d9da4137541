/** Files that the user has opened or dropped, on their way from the page to the editor. */

import { signal } from "@preact/signals";
import { isLitter } from "../../tools/formats/index.ts";

export const MAX_OPENED_FILES = 20_000;

export interface Arrival {
  /** Its name, after those of the folders that were opened with it: `lab/data/n.dat`. */
  path: string;
  file: Blob;
}

/** Each entry is what was opened at one time. The editor takes them. */
export const arrivals = signal<Arrival[][]>([]);

/** Recordings that the editor has found among them. The page plays the first. */
export const toPlay = signal<Arrival[]>([]);

/** Files from a picker. */
export function picked(files: File[]): Arrival[] {
  return files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** The files of a drop, with all that is in its folders. It stops once there are too many to open. */
export async function dropped(transfer: DataTransfer): Promise<Arrival[]> {
  // Take the entries before any `await`: the browser gives them only during the drop event.
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return picked([...transfer.files]);
  const found: Arrival[] = [];
  for (const entry of entries) {
    if (found.length > MAX_OPENED_FILES) break;
    if (isLitter(entry.name)) continue;
    if (entry.isFile) {
      const file = await new Promise<File>((...answers) => (entry as FileSystemFileEntry).file(...answers));
      found.push({ path: entry.fullPath.slice(1), file });
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = (): Promise<FileSystemEntry[]> =>
      new Promise((...answers) => reader.readEntries(...answers));
    for (let some = await next(); some.length > 0; some = await next()) entries.push(...some);
  }
  return found;
}
