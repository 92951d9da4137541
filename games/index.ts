/** The catalogue: titles, keys and loaders. It imports no game, so a game's code loads only when played. */

import { catalogue } from "./catalogue.ts";
import type { CatalogueEntry } from "./entry.ts";
import { entry as menu } from "./menu/entry.ts";

export { PLAY_STATE, Play } from "./kit/play-state.ts";
export { type CatalogueEntry, catalogue };

export const menuEntry: CatalogueEntry = menu;

export function findEntry(id: string): CatalogueEntry | undefined {
  return [...catalogue, menuEntry].find((entry) => entry.id === id);
}
