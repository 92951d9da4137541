/** Right answers that are written unlike the solution pass too. Each is the listing with a few replacements. */

import { expect, test } from "vitest";
import { judge } from "../../../../web/learn/format/judge.ts";
import { lesson } from "../support.ts";

const EXERCISE = /\/\* Exercise: .*\*\//;

const ANSWERS: [string, string, ...[string | RegExp, string][]][] = [
  ["layout", "a loop of its own", ["= EMPTY;", "= EMPTY; for (col = 1; col < 11; col++) well[20][col] = 1;"]],
  [
    "drawing",
    "thick grey bars",
    [
      EXERCISE,
      "setfillstyle(SOLID_FILL, DARKGRAY); bar(x + 1, y + 18, right, bottom); bar(x + 18, y + 1, right, bottom);",
    ],
  ],
  [
    "coordinates",
    "from getmaxx",
    ["col * CELL, row * CELL", "(getmaxx() - 240) / 2 + col * CELL, (getmaxy() - 420) / 2 + row * CELL"],
  ],
  ["pieces", "on its side, in green", ['LIGHTMAGENTA, 3, {"...", "...", "..."}', '10, 3, {"#", "##", "#"}']],
  ["animation", "the whole well drawn again, faster", [EXERCISE, "draw_well();"], ["(500)", "(100)"]],
  [
    "keys",
    "with if, at another speed",
    ["switch (key)", "if (key >> 8 == 77) move(0, 1); else if (key == 20480) move(1, 0); else switch (key)"],
    ["< 50", "< 20"],
  ],
  [
    "collisions",
    "one loop, other pieces",
    [
      EXERCISE,
      "int i; for (i = 0; i < 16; i++) if (piece.shape[i / 4][i % 4] == '#') well[piece.row + i / 4][piece.col + i % 4] = piece.colour;",
    ],
    ["++dealt % 7", "(dealt += 3) % 7"],
  ],
  [
    "rows",
    "memmove, and a long flash",
    ["#include <stdio.h>", "#include <stdio.h>\n#include <string.h>"],
    [EXERCISE, "memmove(well[1], well[0], row * sizeof well[0]); row = 0;"],
    ["delay(100)", "delay(500)"],
  ],
  [
    "turning",
    "read from the other side, with a step off the wall",
    ["turned.shape[c][r] = piece.shape[r][c]", "turned.shape[r][c] = piece.shape[piece.size - c - 1][r]"],
    ["try_piece(&turned);", "if (!try_piece(&turned)) { turned.col--; try_piece(&turned); }"],
  ],
  [
    "menu",
    "with if, in other colours",
    ["&& choice > 0) choice--;", "&& --choice < 0) choice = 2;"],
    ["&& choice < 2) choice++;", "&& ++choice > 2) choice = 0;"],
    ["YELLOW : CYAN", "WHITE : RED"],
  ],
];

for (const [name, how, ...changes] of ANSWERS) {
  test(`${name}: ${how}`, async () => {
    const step = lesson(`blocks/${name}`);
    let text = step.listing;
    for (const [old, fresh] of changes) {
      expect(text).toMatch(old);
      text = text.replace(old, fresh);
    }
    expect((await judge(step, text)).hint).toBe("pass");
  });
}
