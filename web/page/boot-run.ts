import type { CatalogueEntry } from "../../games/index.ts";
import { boot } from "../../index.ts";
import { type Language, type Machine, machineOf } from "../../machine/index.ts";
import { isHosted } from "./hosted/entry.ts";
import { ownOptions } from "./own-options.ts";
import { loadHostedDrive } from "./storage/hosted-drive.ts";

/** A machine on the page, and what the page knows of it. */
export interface PageRun {
  machine: Machine;
  /** Its entry in the catalogue. A C program from a link or a file has none. */
  entry: CatalogueEntry | undefined;
  /** Whether it is the user's own. One from a link or a file is kept apart from their scores and games. */
  own: boolean;
  startsPaused: boolean;
}

export function ownRun(machine: Machine, entry: CatalogueEntry | undefined): PageRun {
  return { machine, entry, own: true, startsPaused: false };
}

export async function bootRun(entry: CatalogueEntry, language: Language): Promise<PageRun> {
  const program = await entry.load();
  const own = isHosted(entry) && { font: entry.font, files: loadHostedDrive(entry) };
  return ownRun(machineOf(boot(program, { ...ownOptions(entry, language), ...own })), entry);
}
