import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { games } from "../../../games/all.ts";
import { boot } from "../../../index.ts";
import { decodePng, encodePng } from "../../../tools/formats/index.ts";
import { workspace } from "../../support/command.ts";

const c = (body) => `#include <stdio.h>\n#include <dos.h>\nint main() { ${body} return 0; }\n`;

test("--json and --png describe the screen that the library gives", () => {
  const { run, path } = workspace();
  const { status, stdout, stderr } = run(
    "run",
    "--json",
    "lesson-control",
    "--keys",
    "{Down}",
    "--png",
    "a.png",
  );
  const pc = boot(games["lesson-control"]);
  pc.keyboard.type("{Down}");
  pc.runUntilIdle();
  const { indices, rgba } = pc.screen();
  const sha256 = createHash("sha256").update(indices).digest("hex");
  expect([status, stderr]).toEqual([0, expect.stringContaining("waiting for a key")]);
  expect(JSON.parse(stdout)).toMatchObject({ status: "waiting", ticks: pc.ticks, frames: pc.frames, sha256 });
  expect(Buffer.compare(Buffer.from(decodePng(readFileSync(path("a.png"))).rgba), Buffer.from(rgba))).toBe(0);
});

test.each([
  [["lesson-animation"], "ended", /ended with code 0/],
  [["loop.js"], "limit", /limit of 60 virtual seconds/],
  [["loop.js", "--frames", "7"], "length", /7 frames/],
])("%j stops as %s, and says so", (words, stopped, message) => {
  const { run } = workspace({ "loop.js": 'module.exports = function* () { for (;;) yield "halt"; };' });
  const { stdout, stderr } = run("run", ...words, "--json");
  expect([JSON.parse(stdout).stopped, stderr]).toEqual([stopped, expect.stringMatching(message)]);
});

test("--expect exits 1 on another picture and writes the difference", () => {
  const { run, path } = workspace();
  run("run", "lesson-control", "--png", "start.png");
  const { status, stderr } = run("run", "lesson-control", "--keys", "{Right}", "--expect", "start.png");
  // Two squares of 51 by 51 that share one column.
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining("5100 pixels differ, the first at (100, 100)"),
  ]);
  expect(existsSync(path("start.diff.png"))).toBe(true);
});

test("a recording of a module plays with the module, and says when it ends otherwise", () => {
  const program = (ticks) => `export default function* (io: { int: unknown }) { yield ${ticks}; }`;
  const { run } = workspace({ "a.ts": program(5), "b.ts": program(5e9) });
  expect(run("run", "a.ts", "--record", "a.json").status).toBe(0);
  expect(run("run", "a.json", "a.ts").status).toBe(0);
  expect(run("run", "a.json")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("name its module"),
  });
  expect(run("run", "a.json", "b.ts")).toMatchObject({
    status: 5,
    stderr: expect.stringContaining("did not end as"),
  });
  expect(run("debug", "a.json", "b.ts")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("did not end as"),
  });
});

test("a crash exits 3, and a guest's text is no escape sequence", () => {
  const { run } = workspace({ "a.mjs": 'export default function* () { throw new Error("a\\x1b[2Jb"); }' });
  expect(run("run", "a.mjs")).toMatchObject({ status: 3, stderr: "The program crashed: a\ufffd[2Jb\n" });
});

describe("C", () => {
  test("takes typed input, and its recording holds the source", () => {
    const { run } = workspace({ "sum.c": c('int a, b; scanf("%d %d", &a, &b); printf("%d", a + b);') });
    expect(run("run", "sum.c", "--keys", "10 20\\r", "--text", "--record", "r.json").stdout).toBe(
      "10 20\n30\n",
    );
    expect(run("run", "r.json", "--text").stdout).toBe("10 20\n30\n");
  });

  test("finds headers and modules beside the program, and nothing outside its folder", () => {
    const { run } = workspace({
      "p/main.c": `#include "inc\\Util.H"\n${c('printf("%d", twice(N));')}`,
      "p/INC/util.h": '#include "c:\\tc\\lib\\Deep\\n.h"\nint twice(int);',
      "p/LIB/DEEP/N.H": "#define N 21",
      "p/util.c": "int twice(int n) { return 2 * n; }",
      "secret.h": "#define N 1234",
      "q/peek.c": `#include "../secret.h"\n${c('printf("%d", N);')}`,
    });
    expect(run("run", "p/main.c", "--text").stdout).toBe("42\n");
    expect(run("run", "q/peek.c", "--text")).toMatchObject({ status: 4, stdout: "" });
  });

  test("a compile error exits 4 with its line", () => {
    const { status, stderr } = workspace({ "bad.c": "int main() {\n  int a = ;\n}" }).run("run", "bad.c");
    expect([status, stderr]).toEqual([4, expect.stringMatching(/^bad\.c:2:\d+.*\n.*int a = ;/)]);
  });
});

describe("--drive", () => {
  test("writes back what changed, under the names that the files had", () => {
    const edit = 'fputs("!", fopen("NOTE.TXT", "a")); fputs("x", fopen("new.txt", "w")); remove("old.txt");';
    const { run, read, path } = workspace({ "a.c": c(edit), "d/Note.txt": "hi", "d/old.txt": "" });
    expect(run("run", "a.c", "--drive", "d").status).toBe(0);
    expect([readdirSync(path("d")).sort(), read("d/Note.txt")]).toEqual([["NEW.TXT", "Note.txt"], "hi!"]);
  });

  test("is all that a guest can reach", () => {
    const attempts = `printf("%d", !!fopen("../SECRET", "r") + !!fopen("LINK", "r"));
      fputs("x", fopen("../SECRET", "w")); fputs("x", fopen("LINK", "w"));
      pokeb(0, 0xa10, '.'); pokeb(0, 0xa11, '.'); pokeb(0, 0xa12, '/'); poke(0, 0xa13, 'Z'); outportb(0x320, 4);`;
    const { run, read, path } = workspace({ "a.c": c(attempts), SECRET: "kept", "d/x": "" });
    symlinkSync(path("SECRET"), path("d/LINK"));
    const { stdout, stderr } = run("run", "a.c", "--drive", "d", "--text");
    expect([stdout, read("SECRET"), existsSync(path("Z"))]).toEqual(["0\n", "kept", false]);
    expect(stderr).toContain('"LINK" was not saved');
  });
});

describe("bad input gets one line and no output file", () => {
  const good = boot(games["lesson-control"]).recording();
  const files = {
    "cut.json": JSON.stringify(good).slice(0, 90),
    "edited.json": JSON.stringify({ ...good, end: 5 }),
    "newer.json": JSON.stringify({ ...good, version: 9 }),
    "good.json": JSON.stringify(good),
    "none.ts": "export const a = 1;",
    "syntax.ts": "export default function* ( {",
    "cut.png": encodePng(boot().screen()).subarray(0, 60),
    "text.png": "not a picture at all, really",
  };

  test.each([
    [["tetris"], /unknown program "tetris": did you mean console-tetris\?/],
    [["menu", "--keys", "{Entr}"], /unknown key "Entr": did you mean Enter\?/],
    [["gone.c"], /cannot read gone\.c: no such file/],
    [["gone.ts"], /cannot read gone\.ts: no such file/],
    [["cut.json"], /cut short/],
    [["edited.json"], /edited/],
    [["newer.json"], /newer version/],
    [["huge.json"], /limit of 32 MB/],
    [["good.json", "--date", "2000-01-01"], /has its own/],
    [["good.json", "--record", "good.json"], /would replace good\.json/],
    [["none.ts"], /has no program/],
    [["syntax.ts"], /cannot load syntax\.ts/],
    [["menu", "--expect", "cut.png"], /cut\.png: the PNG file is cut short/],
    [["menu", "--gif", "-", "--json"], /cannot both go to standard output/],
    [["menu", "--frams", "1"], /did you mean --frames\?/],
    [["menu", "--seconds", "-1"], /--seconds must be a number/],
    [["menu", "--date", "soon"], /not a date/],
    [["menu", "--drive", "gone"], /drive folder gone/],
    [["menu", "--gif", "gone/a.gif"], /cannot write gone\/a\.gif/],
    [["menu", "--text", "none.ts"], /would replace a source file/],
    [["menu", "--expect", "text.png"], /not a PNG/],
  ])("%j", (words, message) => {
    const { run, path } = workspace(files);
    writeFileSync(path("huge.json"), "");
    truncateSync(path("huge.json"), 33 << 20);
    const { status, stderr } = run("run", ...words, "--png", "out.png");
    expect(stderr).toMatch(message);
    expect([status, stderr.split("\n").length, existsSync(path("out.png"))]).toEqual([2, 2, false]);
  });
});
