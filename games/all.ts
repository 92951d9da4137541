/** `mode12h/games`: every program by id, at its newest revision. `replay` picks an earlier one by itself. */
import type { Program } from "../machine/io.ts";
import { program as checkers } from "./checkers/main.ts";
import { program as consoleTetris } from "./console-tetris/main.ts";
import { program as crossClear } from "./cross-clear/main.ts";
import { lessons } from "./lessons/main.ts";
import { program as linkUp } from "./link-up/main.ts";
import { program as menu } from "./menu/main.ts";
import { program as russianDiamond } from "./russian-diamond/main.ts";

export const games: Readonly<Record<string, Program>> = {
  "russian-diamond": russianDiamond,
  "console-tetris": consoleTetris,
  "cross-clear": crossClear,
  "link-up": linkUp,
  checkers,
  ...lessons,
  menu,
};
