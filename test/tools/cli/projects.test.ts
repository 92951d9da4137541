/** Students' projects as they are handed in: in folders, with drafts and data files, ending on a wiped screen. */

import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { decodePng } from "../../../tools/formats/index.ts";
import { workspace } from "../../support/command.ts";

const READER = `#include <stdio.h>
main() { char line[20] = "none"; FILE *f = fopen("C:\\\\GAME\\\\DATA\\\\word.txt", "r"); fgets(line, 20, f); puts(line); }`;
const graphics = (body) =>
  `#include <graphics.h>\n#include <dos.h>\nmain() { int d = 0, m; initgraph(&d, &m, ""); ${body} }`;
const redAt = (file, pixel) => decodePng(readFileSync(file)).rgba[pixel * 4];

test("a project has its headers in a folder of their own, and a draft that was never linked", () => {
  const { run } = workspace({
    "p/SOURCE/main.c": '#include "TWICE.H"\nmain() { printf("%d", twice(N)); }',
    "p/SOURCE/twice.c": '#include "..\\HEAD\\twice.h"\nint twice(int n) { return 2 * n; }',
    "p/SOURCE/draft.c": "int thrice(int n) { return 3 * ; }",
    "p/HEAD/twice.h": "#define N 21\nint twice(int);",
  });
  expect(run("run", "p/SOURCE/main.c", "--text").stdout).toBe("42\n");
});

test("a fault in a needed module is reported there, on one card", () => {
  const { run, read } = workspace({
    "in/ann/main.c": "main() { return twice(2); }",
    "in/ann/twice.c": "int twice(int n) {\n  return 2 * ;\n}",
    "in/bo/main.c": "main() { return ; + }",
    "in/bo/part.c": "int part;",
  });
  run("batch", "in", "--out", "out");
  expect(JSON.parse(read("out/summary.json")).programs).toMatchObject([
    { file: "ann/main.c", error: expect.stringMatching(/^twice\.c:2:/) },
    { file: "bo/main.c", status: "compile-error" },
  ]);
});

test("within --drive each program gets its own data files, and without it none", () => {
  const { run, read, path } = workspace({
    "in/ann/src/a.c": READER,
    "in/ann/data/WORD.TXT": "apple",
    "in/bo/b.c": READER,
    "in/bo/word.txt": "berry",
  });
  const firstRows = () => JSON.parse(read("out/summary.json")).programs.map(({ text }) => text[0]);
  run("batch", "in", "--out", "out", "--drive", "in");
  expect(firstRows()).toEqual(["apple", "berry"]);
  run("batch", "in", "--out", "out");
  expect(firstRows()).toEqual(["none", "none"]);
  expect(read("out/index.html")).toContain("only with --drive");
  expect(run("run", "in/ann/src/a.c", "--drive", "in/ann", "--text").stdout).toBe("apple\n");
  expect(existsSync(path("in/ann/WORD.TXT"))).toBe(false);
});

test("batch pictures a program that wipes its screen, at the end or again and again", () => {
  const { run, path } = workspace({
    "in/ends.c": graphics("bar(0, 0, 9, 9); delay(600); cleardevice(); closegraph();"),
    "in/waits.c": graphics("bar(0, 0, 9, 9); closegraph(); getch();"),
    "in/greys.c": graphics("for (;;) { cleardevice(); bar(0, 0, 9, 9); delay(40); clrscr(); delay(330); }"),
    "in/blinks.c": graphics(
      "for (;;) { bar(0, 0, 9, 9); delay(40); cleardevice(); putpixel(20, 0, 15); delay(330); }",
    ),
  });
  run("batch", "in", "--out", "out", "--timeout", "0");
  for (const name of ["ends", "waits", "greys", "blinks"])
    expect(redAt(path(`out/${name}.c.png`), 0), name).toBe(255);
});

test("run pictures and compares what closegraph wiped", () => {
  const { run, path } = workspace({ "a.c": graphics("bar(0, 0, 9, 9); closegraph();") });
  expect(run("run", "a.c", "--png", "a.png", "--record", "a.json").stderr).toContain(
    "before it closed graphics",
  );
  expect(redAt(path("a.png"), 0)).toBe(255);
  expect(run("run", "a.json", "--expect", "a.png").status).toBe(0);
});

test("a broken module is blamed for the program's own function, and a broken stranger for nothing", () => {
  const { run } = workspace({
    "main.c": "void setmode(int mode);\nmain() { setmode(3); }",
    "part.c": "void setmode(int mode) {\n  undeclared = mode;\n}",
    "typo.c": "main() {\n  mode = 1;\n}",
  });
  expect(run("run", "main.c").stderr).toMatch(/^part\.c:2:3: error: .undeclared. is not declared/);
  expect(run("run", "typo.c").stderr.match(/^\w+\.c:\d+/gm)).toEqual(["typo.c:2"]);
});

test("--json and summary.json list errors and warnings as data", () => {
  const { run, read } = workspace({
    "in/bad.c": "main() { getch();\n int a;\n b = 1;\n c = 2; }",
    "in/crash.c": "main() { rand();\n int z = 0;\n return 1 / z; }",
    "in/good.c": "main() { }",
  });
  const late = { line: 2, column: 2, severity: "warning", code: "late-declaration" };
  const undeclared = (line) => ({ file: "bad.c", line, severity: "error", code: "undeclared" });
  const bad = { status: "compile-error", diagnostics: [undeclared(3), undeclared(4), late] };
  const refused = run("run", "in/bad.c", "--json");
  expect([refused.status, JSON.parse(refused.stdout)]).toMatchObject([4, bad]);

  run("batch", "in", "--out", "out");
  const { programs } = JSON.parse(read("out/summary.json"));
  expect(programs).toMatchObject([bad, { diagnostics: [{}, late] }, { diagnostics: [] }]);
  expect(programs[1].diagnostics[0]).toEqual({
    file: "crash.c",
    line: 3,
    column: 11,
    severity: "error",
    code: "division-by-zero",
    message: "Division by zero: test the divisor first",
  });
});
