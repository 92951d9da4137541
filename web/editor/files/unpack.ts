/** Reads the files that were opened, and the files in their ZIPs. */

import { unzipSync } from "fflate";
import { decodeName, quote } from "../../../machine/index.ts";
import { type Arrival, isLitter, MAX_OPENED_FILES } from "../../shared/arrivals.ts";
import type { Phrase } from "../../shared/settings.ts";
import { FILE_WORDS, MAX_OPENED_MEGABYTES } from "./words.ts";
import { MANIFEST } from "./zip.ts";

/** A class's ZIP holds each student's, which may hold another. */
const MAX_ZIP_DEPTH = 3;
const CENTRAL_HEADER = { SIGNATURE: 0x02014b50, SIZE: 46, FLAGS: 8, ENCRYPTED: 1 };

export interface Entry {
  path: string;
  bytes: Uint8Array;
}

export type Complain = (text: Phrase) => void;

class TooMuch extends Error {}

function pathInZip(name: string): string {
  const parts = name.normalize().split(/[\\/]/);
  return parts.filter((part) => !/^\.{0,2}$/.test(part)).join("/");
}

/** fflate does not look at an entry's "encrypted" flag, and might unpack it as noise. This asks the last entry. */
function hasPassword(zip: Uint8Array): boolean {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  let at = zip.length - CENTRAL_HEADER.SIZE;
  while (at >= 0 && view.getUint32(at, true) !== CENTRAL_HEADER.SIGNATURE) at--;
  return at >= 0 && (zip[at + CENTRAL_HEADER.FLAGS] & CENTRAL_HEADER.ENCRYPTED) !== 0;
}

/** A ZIP counts as a folder of its name. Undefined if it is all too much. */
export async function unpack(arrivals: Arrival[], complain: Complain): Promise<Entry[] | undefined> {
  const entries: Entry[] = [];
  let [count, size] = [0, 0];

  function spend(bytes: number): void {
    size += bytes;
    if (++count > MAX_OPENED_FILES || size > MAX_OPENED_MEGABYTES * 2 ** 20) throw new TooMuch();
  }

  function unzip({ path, bytes }: Entry): Entry[] {
    if (hasPassword(bytes)) throw new Error("it has a password");
    const files = unzipSync(bytes, {
      filenameDecoder: decodeName,
      filter({ name, originalSize }) {
        if (/[\\/]$/.test(name) || isLitter(pathInZip(name))) return false;
        spend(originalSize);
        return true;
      },
    });
    const folder = path.replace(/\.zip$/i, "");
    return Object.entries(files).map(([name, bytes]) => ({ path: `${folder}/${pathInZip(name)}`, bytes }));
  }

  function add(found: Entry[], depth: number): void {
    // In a draft that was saved here, an archive is one of the data files.
    const ours = found.flatMap(({ path }) =>
      path.endsWith(`/${MANIFEST}`) ? path.slice(0, -MANIFEST.length) : [],
    );
    for (const entry of found) {
      const { path } = entry;
      if (ours.some((folder) => path.startsWith(folder))) entries.push(entry);
      else if (/\.(rar|7z|tar|gz|tgz)$/i.test(path)) complain(FILE_WORDS.otherArchive(quote(path)));
      else if (!/\.zip$/i.test(path) || depth === MAX_ZIP_DEPTH) entries.push(entry);
      else {
        try {
          add(unzip(entry), depth + 1);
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
