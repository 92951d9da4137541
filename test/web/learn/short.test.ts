/** The C beside each short lesson gives the same screens as the lesson itself. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compile, findingsOf } from "../../../compiler/index.ts";
import { games } from "../../../games/all.ts";
import { catalogue } from "../../../games/index.ts";
import { boot, type Pc } from "../../../index.ts";
import { ROOT } from "../../support/command.ts";

/** Keys to type, half a second apart. The screens are compared after each. */
const STEPS: Record<string, string[]> = {
  "lesson-animation": Array(9).fill(""),
  "lesson-keycodes": ["", "a", "{Left}", "{F1}", "{Alt+0}{Alt+=}", "{Esc}"],
  "lesson-control": [
    "",
    "{Right}",
    "{Left}".repeat(4),
    "{Up}".repeat(3),
    "{Right}".repeat(14),
    "{Down}".repeat(11),
    "x",
    "{Esc}",
  ],
  "lesson-itoa": ["", "{Enter}", "x", "{Enter}".repeat(9), "{Esc}"],
};

const looks = (pc: Pc) =>
  pc.text().length > 0 ? Buffer.from(pc.text().join("\n")) : Buffer.from(pc.screen().rgba.buffer);

test.each(catalogue.filter(({ kind }) => kind === "lesson"))("$id", ({ id }) => {
  const program = compile(readFileSync(join(ROOT, `web/learn/short/${id}.c`), "utf8"), { check: true });
  const pcs = [boot(games[id]), boot(program)];
  for (const [step, keys] of STEPS[id].entries()) {
    const [own, inC] = pcs.map((pc) => {
      pc.keyboard.type(keys);
      pc.runMs(250);
      if (keys) pc.runUntilIdle();
      const screen = looks(pc);
      pc.runMs(250);
      return screen;
    });
    expect(inC.equals(own), `after step ${step}`).toBe(true);
  }
  expect(pcs.map(({ status }) => status)).toEqual(["exited", "exited"]);
  expect([program.warnings, findingsOf(pcs[1])]).toEqual([[], []]);
});
