/** Where a player can go from a game's end or its menu. */
import type { Words } from "./language.ts";
import { COMMON_WORDS } from "./words.ts";

export const WAYS_ON = ["again", "title", "exit"] as const;
export type WayOn = (typeof WAYS_ON)[number];

/** A menu's rows for `WAYS_ON`. Each game has its own words for the first. */
export function waysOnLabels(again: Words): Words[] {
  return [again, COMMON_WORDS.toTitle, COMMON_WORDS.exit];
}
