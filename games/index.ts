/** The catalogue: titles, keys and loaders. It imports no game, so a game's code loads only when played. */

export { catalogue } from "./catalogue.ts";
export type { CatalogueEntry, Launcher } from "./entry.ts";
export { findEntry } from "./find-entry.ts";
export { findLauncher } from "./find-launcher.ts";
export type { About } from "./kit/about.ts";
export { PLAY_STATE, Play } from "./kit/play-state.ts";
export { entry as menuEntry } from "./menu/entry.ts";
