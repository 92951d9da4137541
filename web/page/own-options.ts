import type { Launcher } from "../../games/index.ts";
import type { BootOptions, Language } from "../../machine/index.ts";
import { localDate } from "../shared/local-date.ts";
import { loadDrive } from "./storage/drives.ts";

/** How a new machine of the user's own boots: today, with their best scores. */
export function ownOptions(launcher: Launcher, language: Language): BootOptions {
  return { date: localDate(), language, files: loadDrive(launcher) };
}
