/**
 * `mode12h/kit`, for our games and for anyone's. All of it is promised for good, but for the members that are marked
 * as internal, which the published types leave out. docs/kit.md describes it.
 */
export type { About } from "./about.ts";
export { loadBest, saveBest } from "./best.ts";
export { BEATS_PER_SECOND } from "./clock.ts";
export { ask, tell } from "./dialog.ts";
export { type GraphicsKit, startGraphicsKit } from "./graphics-kit.ts";
export { Key } from "./keys.ts";
export { type Input, type Kit, startKit } from "./kit.ts";
export type { Words } from "./language.ts";
export { CANCELLED } from "./menu.ts";
export { during, Play } from "./play-state.ts";
export { Effect, type Tune, tune } from "./sound.ts";
