/** Loads each program's stored drive, which has its best scores. `save-drive.ts` stores it. */

import type { Launcher } from "../../../games/index.ts";
import { DRIVE_BYTES, DRIVE_FILES, dosName, type Files, fromBase64 } from "../../../machine/index.ts";
import { browserStore, members } from "../../shared/store.ts";

function checkDrive(data: unknown): Files {
  const files: Files = new Map();
  for (const [name, text] of Object.entries(members(data))) {
    if (typeof text !== "string") throw new TypeError("not a file");
    files.set(dosName(name), fromBase64(text));
  }
  const size = [...files.values()].reduce((sum, bytes) => sum + bytes.length, 0);
  if (size > DRIVE_BYTES || files.size > DRIVE_FILES) throw new RangeError("more than a drive holds");
  return files;
}

export function loadDrive({ id }: Launcher): Files {
  return browserStore.read(`drive:${id}`, checkDrive) ?? new Map();
}
