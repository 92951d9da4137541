import { expect, test } from "vitest";
import { workspace } from "../../support/command.ts";

const SOURCE =
  '#include <stdio.h>\nmain() { FILE *f;\n delay(100); f = fopen("LEVEL.MAP", "r");\n if (!f) exit(0); }';

test("what is found while a program runs is printed, and is in the JSON and on the sheet", () => {
  const { run, read } = workspace({ "in/a.c": SOURCE });
  const { status, stdout, stderr } = run("run", "in/a.c", "--json");
  const { diagnostics, ticks } = JSON.parse(stdout);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/a\.c:3:18: note: .*'LEVEL\.MAP'/)]);
  expect(diagnostics).toMatchObject([{ line: 3, severity: "note", code: "missing-file" }]);
  expect(diagnostics[0].tick).toBeGreaterThan(119_000);
  expect(diagnostics[0].tick).toBeLessThanOrEqual(ticks);

  run("batch", "in", "--out", "out");
  expect(JSON.parse(read("out/summary.json")).programs[0].diagnostics).toEqual(diagnostics);
  expect(read("out/index.html")).toContain("LEVEL.MAP");
});

test("--check reports a mistake in a source, in a folder, and in a recording that was made without it", () => {
  const { run, read } = workspace({ "in/a.c": "int a[5], i = 10;\nvoid main() { a[i] = 1; }" });
  const overrun = /a\.c:2:\d+: warning: 'a\[10\]' is past the end of 'int a\[5\]'/;
  expect(run("run", "in/a.c", "--record", "saved.json").stderr).not.toMatch(overrun);
  expect(run("run", "--check", "in/a.c")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(overrun),
  });
  expect(run("run", "saved.json", "--check").stderr).toMatch(overrun);
  run("batch", "in", "--check", "--out", "out");
  expect(JSON.parse(read("out/summary.json")).programs[0].diagnostics).toMatchObject([
    { code: "array-overrun" },
  ]);
  expect(run("run", "checkers", "--check").stderr).toContain("--check is for C source");
}, 60_000);

test("a mistake that a warning has named is not printed again, but a recording, which gets no warnings, has it", () => {
  const { run } = workspace({ "a.c": "int a[5], b[2], i = 9;\nvoid main() { a[5] = 1;\n b[i] = 1; }" });
  const lines = (...args) => run("run", ...args, "--check").stderr.match(/(?<=a\.c:)\d+/g);
  expect(lines("a.c", "--record", "saved.json")).toEqual(["2", "3"]);
  expect(lines("saved.json")).toEqual(["2", "3"]);
}, 60_000);
