/** Somebody's own program, which `mode12h serve` or `mode12h build` has put in the place of the menu. */

import type { CatalogueEntry } from "../../../games/index.ts";
import type { Files, Recording } from "../../../machine/index.ts";

/** Its name in an address. Its `id` names what is stored for it. */
export const HOSTED_NAME = "program";

export interface HostedEntry extends CatalogueEntry {
  /** The files that came with it. */
  files: Files;
  font: Uint8Array | undefined;
  isProgramOf(recording: Recording): boolean;
}

export function isHosted(entry: CatalogueEntry | undefined): entry is HostedEntry {
  return entry !== undefined && "isProgramOf" in entry;
}
