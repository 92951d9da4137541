/** The lessons' machinery, on programs and texts of its own. */

import { describe, expect, test } from "vitest";
import { finish } from "../../../machine/index.ts";
import { Session } from "../../../tools/debug/index.ts";
import { lineOfFunction } from "../../../web/learn/format/functions.ts";
import { bootable, judge } from "../../../web/learn/format/judge.ts";
import { paceOf } from "../../../web/learn/format/pace.ts";
import { findShow, readShow } from "../../../web/learn/format/show.ts";
import { readLesson } from "../../../web/learn/format/text.ts";
import type { Trial } from "../../../web/learn/format/trial.ts";
import { readWritePath } from "../../../web/learn/format/write-setup.ts";
import { changesBetween } from "../../../web/learn/lesson/changes.ts";
import { Bench } from "../../../web/learn/write-path/bench.ts";
import { trialOf } from "./support.ts";

const program = (body: string) =>
  `#include <bios.h>\n#include <conio.h>\n#include <dos.h>\n#include <graphics.h>\nint main(void) {\n${body}\nreturn 0; }`;
const GRAPHICS = 'int driver = DETECT, mode; initgraph(&driver, &mode, "");';

describe("a check", () => {
  async function check(pc: Trial) {
    await pc.settle(200);
    return pc.pixel(0, 0) === 4 ? "pass" : "not-red";
  }

  test.each([
    ["pass", `${GRAPHICS} putpixel(0, 0, RED); getch();`],
    ["pass", `${GRAPHICS} putpixel(0, 0, RED); while (!kbhit()) ;`],
    ["not-red", `${GRAPHICS} while (!bioskey(1)) delay(10);`],
    ["not-red", `${GRAPHICS} getch();`],
    ["compile", "getch("],
    ["crash", "int zero = 0; sound(1 / zero);"],
    ["endless", "for (;;) ;"],
    ["ended", `${GRAPHICS} putpixel(0, 0, RED); closegraph();`],
    ["no-picture", "getch();"],
  ])("gives %s", async (hint, body) => {
    const verdict = await judge({ check, fileName: "a.c" }, program(body));
    expect(verdict.hint).toBe(hint);
    expect(verdict.problems[0]?.severity === "error").toBe(hint === "compile" || hint === "crash");
  });

  test("hears tones, and tells the program's own accesses from the library's", async () => {
    const pc = await trialOf(program("outportb(0x61, 0); sound(440); delay(100); nosound();"));
    const log = pc.record();
    await pc.settle();
    expect(pc.tones.map(({ hz, lasts }) => [Math.round(hz), Math.round(lasts / 10)])).toEqual([[440, 10]]);
    expect(
      log
        .writesTo(0x61)
        .map(({ within }) => within)
        .slice(0, 3),
    ).toEqual([[], ["sound"], ["nosound"]]);
  });
});

describe("Show me", () => {
  const TEXT = program(`int i;
outportb(0x3C4, 2); outportb(0x3C5, 9);
for (i = 1; i <= 3; i++)
  outportb(0x3C5, i); /* @loop */
i = getch(); /* @loop-end */
outportb(0x3C5, i & 15);`);

  async function mapMaskAt(clauses: string) {
    const machine = (await bootable("a.c", TEXT)).boot();
    const spot = finish(findShow(new Session(machine), readShow("registers", clauses), 200_000));
    if (!spot) return undefined;
    // As in the page, the debugger is another session, which is given only the position.
    const session = new Session(machine);
    finish(session.open());
    finish(session.seek(spot.position));
    return session.cursor.hardware.vga.state.sequencer[2];
  }

  test.each([
    ["register Map Mask", 9],
    ["port 3c5 write; at @loop; nth 2", 2],
    ["at @loop; nth 3", 2],
    ["register Map Mask; after @loop-end; keys 7", 7],
    ["register Map Mask; at @loop; nth 4; keys 7", undefined],
    ["register Map Mask; after @loop-end", undefined],
    ["at @gone", undefined],
    ["pixel 10 470; at @loop", undefined],
  ])("%s", async (clauses, value) => expect(await mapMaskAt(clauses)).toBe(value));

  test("a link that is written wrongly says how", () => {
    expect(() => readShow("plane", "at @a")).toThrow("names no panel");
    expect(() => readShow("planes", "nth 2")).toThrow("neither an access nor a line");
    expect(() => readShow("planes", "port 60; ntn 2")).toThrow('cannot read " ntn 2"');
  });
});

test("a lesson's text is cut at its dividers, with its C escaped and its Chinese lines joined", () => {
  const text = readLesson(
    "# T\n\n一行\n两行\n\n```c\na<b\n```\n\n<!-- exercise -->\nDo.\n\n<!-- hint: x -->\n\nNo.\n",
    () => "",
  );
  expect(text).toMatchObject({ title: "T", summary: "<p>一行两行</p>\n", exercise: ["<p>Do.</p>\n"] });
  expect(text.body[1]).toContain("a&#60;b");
  expect([...text.hints]).toEqual([["x", ["<p>No.</p>\n"]]]);
});

test("a name in backticks leads to its function, and not to a prototype or a call", () => {
  const listing = "void draw(int x);\nchar *name(void) { return 0; }\nvoid draw(int x)\n{\n  bar(x);\n}";
  expect(["draw", "name", "bar", "x"].map((name) => lineOfFunction(listing, name))).toEqual([
    3,
    2,
    undefined,
    undefined,
  ]);
  const [html] = readLesson("`draw`, `bar` and [`name`](#/manual)", () => "", listing).body;
  expect(String(html).match(/data-name="\w+"/g)).toEqual(['data-name="draw"']);
});

test("a listing has the pace that it asks for, or the nearest that there is", () => {
  const paces = ["10", "100", "2.5", "0.5", "1000", "0", "fast"].map((asked) =>
    paceOf(`/* @pace ${asked} */`),
  );
  expect(paces).toEqual([10, 100, 2.5, 0.5, 100, 0.01, undefined]);
});

describe("the live write path", () => {
  const bench = new Bench();

  // Worked out from the data sheet's block diagram.
  test.each([
    ['cpu="81" rotate="1" map-mask="5" memory="11 22 33 44"', [0xc0, 0x22, 0xc0, 0x44]],
    [
      'cpu="3c" enable-set-reset="3" set-reset="9" function="xor" latches="0f 0f 0f f0"',
      [0xf0, 0x0f, 0x33, 0xcc],
    ],
    ['mode="1" bit-mask="00" latches="01 02 03 04" memory="ff ff ff ff"', [1, 2, 3, 4]],
    ['mode="2" cpu="06" bit-mask="f0" latches="aa aa aa aa" memory="00 00 00 00"', [0x0a, 0xfa, 0xfa, 0x0a]],
    ['mode="3" cpu="3c" set-reset="c" bit-mask="0f" latches="ff 00 00 00"', [0xf3, 0x00, 0x0c, 0x0c]],
  ])("%s", (attributes, after) => {
    const result = bench.write(readWritePath(`<write-path ${attributes} />`));
    expect([result.after, result.stages.planes.map((plane) => plane.after)]).toEqual([after, after]);
  });

  test("shows the eight pixels before and after", () => {
    const result = bench.write(
      readWritePath('<write-path mode="2" cpu="4" bit-mask="c0" latches="ff 00 00 00" />'),
    );
    expect(result.pixelsBefore[0]).toEqual({ colour: 1, looks: "rgb(0 0 170)" });
    expect(result.pixelsAfter.map(({ colour }) => colour)).toEqual([4, 4, 1, 1, 1, 1, 1, 1]);
  });

  test.each(['mode="4"', 'mask="ff"', 'latches="ff"', 'cpu="0xff"'])("refuses %s", (attribute) => {
    expect(() => readWritePath(`<write-path ${attribute} />`)).toThrow(`cannot take ${attribute}`);
  });
});

test("a solution is shown as the lines that it changes, with three around them", () => {
  const [before, after] = ["abcdefghijk", "abcdeXYghijk"].map((letters) => [...letters].join("\n"));
  const rows = changesBetween(before, after).map(({ kind, line }) =>
    kind === "gap"
      ? "…"
      : kind === "gone"
        ? `-${before[line * 2]}`
        : `${kind === "new" ? "+" : ""}${after[line * 2]}`,
  );
  expect(rows.join(" ")).toBe("… c d e -f +X +Y g h i …");
});
