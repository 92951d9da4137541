/** Reads the files that were opened, and the files in their ZIPs. */

import { quote } from "../../../machine/index.ts";
import { isLitter, isOtherArchiveName, isZipName, unzip } from "../../../tools/formats/index.ts";
import { type Arrival, MAX_OPENED_FILES } from "../../shared/arrivals.ts";
import type { Phrase } from "../../shared/settings.ts";
import { FILE_WORDS, MAX_OPENED_MEGABYTES } from "./words.ts";
import { MANIFEST } from "./zip.ts";

/** A class's ZIP holds each student's, which may hold another. */
const MAX_ZIP_DEPTH = 3;

export interface Entry {
  path: string;
  bytes: Uint8Array;
}

export type Complain = (text: Phrase) => void;

class TooMuch extends Error {}

/** A ZIP counts as a folder of its name. Undefined if it is all too much. */
export async function unpack(arrivals: Arrival[], complain: Complain): Promise<Entry[] | undefined> {
  const entries: Entry[] = [];
  let [count, size] = [0, 0];

  function spend(bytes: number): void {
    size += bytes;
    if (++count > MAX_OPENED_FILES || size > MAX_OPENED_MEGABYTES * 2 ** 20) throw new TooMuch();
  }

  function filesIn({ path, bytes }: Entry): Entry[] {
    const files = unzip(bytes, ({ size, isFile }) => {
      if (isFile) spend(size);
      return isFile;
    });
    return files.map((file) => ({ ...file, path: `${path.replace(/\.zip$/i, "")}/${file.path}` }));
  }

  function add(found: Entry[], depth: number): void {
    // In a draft that was saved here, an archive is one of the data files.
    const ours = found.flatMap(({ path }) =>
      path.endsWith(`/${MANIFEST}`) ? path.slice(0, -MANIFEST.length) : [],
    );
    for (const entry of found) {
      const { path } = entry;
      if (ours.some((folder) => path.startsWith(folder))) entries.push(entry);
      else if (isOtherArchiveName(path)) complain(FILE_WORDS.otherArchive(quote(path)));
      else if (!isZipName(path) || depth === MAX_ZIP_DEPTH) entries.push(entry);
      else {
        try {
          add(filesIn(entry), depth + 1);
        } catch (error) {
          if (error instanceof TooMuch) throw error;
          complain(FILE_WORDS.badZip(quote(path)));
        }
      }
    }
  }

  try {
    const wanted = arrivals.filter(({ path }) => !path.includes("/") || !isLitter(path));
    for (const { file } of wanted) spend(file.size);
    const read: Entry[] = [];
    for (const { path, file } of wanted) {
      const buffer = await file.arrayBuffer().catch(() => complain(FILE_WORDS.unreadable(quote(path))));
      if (buffer) read.push({ path, bytes: new Uint8Array(buffer) });
    }
    add(read, 0);
    return entries;
  } catch (error) {
    if (!(error instanceof TooMuch)) throw error;
    complain(FILE_WORDS.tooMuch);
    return undefined;
  }
}
