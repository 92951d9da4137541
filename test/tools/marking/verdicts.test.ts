/** The rules of docs/marking.md on other assignments than the recorded class's. */

import { describe, expect, test } from "vitest";
import { compile } from "../../../compiler/index.ts";
import { boot } from "../../../index.ts";
import { machineOf } from "../../../machine/index.ts";
import { Trial, tellingWordsOf } from "../../../tools/marking/index.ts";
import { ASSIGNMENTS, edited } from "./assignments.ts";

const SECONDS = 25;

function trial(program, keys) {
  const machine = machineOf(boot(program));
  machine.keyboard.type(keys);
  return new Trial(machine, SECONDS);
}

function marker(reference, inputs) {
  const program = compile(reference);
  const runs = inputs.map((keys) => ({ ...trial(program, keys).expectation(), keys }));
  const tellingWords = tellingWordsOf(runs.map(({ still }) => still.rows ?? []));
  return (source) => {
    const submitted = compile(source);
    return runs.map((run) => trial(submitted, run.keys).judge({ ...run, tellingWords }, () => {}));
  };
}

describe.each(Object.entries(ASSIGNMENTS))("%s", (_, { reference, inputs, submissions }) => {
  let mark = null;
  test.each(Object.entries(submissions))("%s", (_, [label, ...edits]) => {
    mark ??= marker(reference, inputs);
    const outcomes = mark(edited(reference, edits));
    const verdicts = outcomes.map(({ verdict }) => verdict);
    expect(verdicts, outcomes.map(({ why }) => why).join("\n")).toEqual(
      Array.isArray(label) ? label : inputs.map(() => label),
    );
  });
});

describe("where a figure lies", () => {
  const draws = (calls) =>
    `#include <graphics.h>\nmain() { int d = 0, m; initgraph(&d, &m, ""); ${calls} getch(); }`;
  const corner = (x, y, down) => `moveto(${x + 80}, ${y}); linerel(-80, 0); linerel(0, ${down});`;
  const judge = (calls) => marker(draws(corner(100, 50, 60)), [""])(draws(calls))[0];

  test("an origin in the middle of the screen, with y upwards, is named", () => {
    const axes = "line(0, 240, 639, 240); line(320, 0, 320, 479);";
    expect(judge(axes + corner(420, 190, -60))).toMatchObject({
      verdict: "different",
      why: expect.stringContaining("upside down and 320 pixels too far right and 80 pixels too low"),
    });
  });

  test("edges that run on are not axes", () => {
    expect(judge("line(100, 50, 639, 50); line(100, 50, 100, 479);").verdict).toBe("different");
  });

  test("the close-up holds both figures, with little to spare", () => {
    const { left, top, size } = judge(corner(200, 50, 30)).closeUp;
    expect([left * 640, (left + size) * 640, top * 480].map(Math.floor)).toEqual([77, 302, 0]);
  });
});

test.each([
  ["an empty loop", "for (;;);"],
  ["a loop that is mostly in the library", "while (1) delay(100);"],
  ["a loop that the program's own handler interrupts", "setvect(0x1c, tick); while (1) delay(1000);"],
])("an unfinished program's line is named: %s", (_, loop) => {
  const source = `#include <dos.h>\nint n; void interrupt tick() { n++; }\nmain() {\n  n = 0;\n  ${loop}\n}`;
  const [{ verdict, why }] = marker('main() { puts("1"); }', [""])(source);
  expect([verdict, why]).toEqual(["unfinished", expect.stringContaining("stopped at line 5 of program.")]);
});

test("initgraph in a loop that ends is asked about, if the figure is wrong and the reference has no such loop", () => {
  const start = 'initgraph(&d, &m, "");';
  const draws = (before, within, radius = "30 * i") => `#include <graphics.h>
    main() { int d = 0, m, i; ${before} for (i = 1; i < 4; i++) { ${within} circle(200, 200, ${radius}); } }`;
  const why = (reference, source) => marker(reference, [""])(source)[0].why;
  expect(why(draws(start, ""), draws("", start))).toMatch(
    /lacks .* 2 times by setting a graphics mode: is initgraph inside a loop\?$/,
  );
  expect(why(draws(start, ""), draws(`textmode(3); ${start}`, "", "9"))).not.toContain("initgraph");
  expect(why(draws(start, ""), draws(`${start} setgraphmode(2);`, "", "9"))).not.toContain("initgraph");
  expect(why(draws(start, "", "9"), draws("", start, "9"))).not.toContain("initgraph");
  expect(why(draws("", start), draws("", start, "9"))).not.toContain("initgraph");
});
