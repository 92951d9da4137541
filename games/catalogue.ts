import { entry as checkers } from "./checkers/entry.ts";
import { entry as consoleTetris } from "./console-tetris/entry.ts";
import { entry as crossClear } from "./cross-clear/entry.ts";
import type { CatalogueEntry } from "./entry.ts";
import { entries as lessons } from "./lessons/entry.ts";
import { entry as linkUp } from "./link-up/entry.ts";
import { entry as russianDiamond } from "./russian-diamond/entry.ts";

/** The games, then the lessons, in the menu's order. */
export const catalogue: CatalogueEntry[] = [
  russianDiamond,
  consoleTetris,
  crossClear,
  linkUp,
  checkers,
  ...lessons,
];
