import type { CatalogueEntry, Launcher } from "../../games/index.ts";
import { boot } from "../../index.ts";
import { type Language, type Machine, machineOf } from "../../machine/index.ts";
import { localDate } from "../shared/local-date.ts";
import { loadDrive } from "./storage/drives.ts";

/** A machine on the page, and what the page knows of it. */
export interface PageRun {
  machine: Machine;
  /** A C program has none. */
  entry: CatalogueEntry | undefined;
  /** Whether it is the user's own. One from a link or a file is kept apart from their scores and games. */
  own: boolean;
  startsPaused: boolean;
}

/** A new machine of the user's own: today, with their best scores. */
export async function bootOwn(launcher: Launcher, language: Language): Promise<Machine> {
  const program = await launcher.load();
  return machineOf(boot(program, { date: localDate(), language, files: loadDrive(launcher) }));
}

export function ownRun(machine: Machine, entry: CatalogueEntry | undefined): PageRun {
  return { machine, entry, own: true, startsPaused: false };
}

export async function bootRun(entry: CatalogueEntry, language: Language): Promise<PageRun> {
  return ownRun(await bootOwn(entry, language), entry);
}
