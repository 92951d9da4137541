import type { Launcher } from "./entry.ts";
import { LAUNCHERS } from "./launch.ts";
import { entry as menu } from "./menu/entry.ts";

/** The menu or a game. */
export function findLauncher(id: string): Launcher | undefined {
  return [menu, ...Object.values(LAUNCHERS)].find((launcher) => launcher.id === id);
}
