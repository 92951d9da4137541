/** ZIPs as students make them: with names in GBK or with backslashes, and with their system's litter. */

import { unzipSync } from "fflate";
import { decodeName } from "../../machine/index.ts";
import { isLitter } from "./litter.ts";

const CENTRAL_HEADER = { SIGNATURE: 0x02014b50, SIZE: 46, FLAGS: 8, ENCRYPTED: 1 };

export const isZipName = (path: string): boolean => /\.zip$/i.test(path);
export const isOtherArchiveName = (path: string): boolean => /\.(rar|7z|tar|gz|tgz)$/i.test(path);

/** With forward slashes, and no way out of its folder. A folder's has a final slash. */
function pathInZip(name: string): string {
  const parts = name.normalize().split(/[\\/]/);
  return parts.filter((part) => !/^\.{0,2}$/.test(part)).join("/") + (/[\\/]$/.test(name) ? "/" : "");
}

/** fflate does not look at an entry's "encrypted" flag, and might unpack it as noise. This asks the last entry. */
function hasPassword(zip: Uint8Array): boolean {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  let at = zip.length - CENTRAL_HEADER.SIZE;
  while (at >= 0 && view.getUint32(at, true) !== CENTRAL_HEADER.SIGNATURE) at--;
  return at >= 0 && (zip[at + CENTRAL_HEADER.FLAGS] & CENTRAL_HEADER.ENCRYPTED) !== 0;
}

/**
 * The files that `admit` takes, which are never folders or litter. It is shown every entry before that is unpacked,
 * and may throw. So does a ZIP that is damaged or has a password.
 */
export function unzip(
  zip: Uint8Array,
  admit: (entry: { path: string; size: number; isFile: boolean }) => boolean,
): { path: string; bytes: Uint8Array }[] {
  if (hasPassword(zip)) throw new Error("it has a password");
  let packed = 0;
  const files = unzipSync(zip, {
    filenameDecoder: decodeName,
    filter({ name, size, originalSize, compression }) {
      // Entries that share their bytes could keep this busy for hours, whatever sizes they claim.
      packed += size;
      if (packed > zip.length) throw new Error("its entries overlap");
      const path = pathInZip(name);
      const isFile = /[^/]$/.test(path) && !isLitter(path);
      // A stored file is copied at its packed size, whatever its other size claims.
      return admit({ path, size: compression ? originalSize : size, isFile }) && isFile;
    },
  });
  return Object.entries(files).map(([name, bytes]) => ({ path: pathInZip(name), bytes }));
}
