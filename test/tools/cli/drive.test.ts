import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { COMMAND, workspace } from "../../support/command.ts";

const c = (body) => `#include <stdio.h>
void save(char *name, char *text) { FILE *f = fopen(name, "a"); fputs(text, f); fclose(f); }
int main() { ${body} return 0; }`;

/** Says on standard output when its files are as the test wants them, and never ends. */
const ENDLESS = `export default function* (io) {
  const dos = (ax, name) => {
    [...name, "\\0"].forEach((letter, i) => io.poke(0x50000 + i, letter.charCodeAt(0)));
    return (bx) => io.int(0x21, { ax, bx, cx: name.length, ds: 0x5000, dx: 0 }).ax;
  };
  for (const [name, closes] of [["SCORE", true], ["TWICE", true], ["TWICE", false], ["OLD", false], ["NEW", false]]) {
    const handle = dos(0x3c00, name)(0);
    dos(0x4000, closes ? "whole" : "half")(handle);
    if (closes) dos(0x3e00, "")(handle);
  }
  console.log("ready");
  for (;;) yield 1000;
}`;

test.each(["SIGINT", "SIGTERM"])("%s saves each file as it was last closed", async (signal) => {
  const { path, read } = workspace({ "a.mjs": ENDLESS, "d/old": "before" });
  const words = ["run", "a.mjs", "--drive", "d", "--seconds", "3000000"];
  const child = spawn(process.execPath, [COMMAND, ...words], { cwd: path() });
  onTestFinished(() => void child.kill("SIGKILL"));
  const said = child.stderr.toArray();
  await once(child.stdout, "data");
  child.kill(signal);
  expect(await once(child, "close")).toEqual([null, signal]);
  const files = readdirSync(path("d")).map((name) => [name, read(`d/${name}`)]);
  expect(Object.fromEntries(files)).toEqual({ SCORE: "whole", TWICE: "whole", old: "before" });
  expect((await said).join("").match(/\w+(?=" was still open)/g)).toEqual(["TWICE", "OLD", "NEW"]);
});

test.runIf(existsSync("/dev/full"))("an output that fails costs the drive nothing", () => {
  const { run, read } = workspace({ "a.c": c('save("score", "new");'), "d/score": "old " });
  const { status, stderr } = run("run", "a.c", "--drive", "d", "--png", "/dev/full");
  expect([status, stderr, read("d/score")]).toEqual([2, expect.stringContaining("is full"), "old new"]);
});

test("refused names are all named, hold up no other change and lose no renamed file", () => {
  const { run, path } = workspace({
    "a.c": c(`save("one", "1"); save("two", "2"); save("ok", "3");
      remove("gone"); rename("r", "s"); rename("kept", "three");`),
    ...Object.fromEntries(
      ["gone", "r", "kept", "ONE/x", "TWO/x", "THREE/x"].map((name) => [`d/${name}`, name]),
    ),
  });
  const { status, stderr } = run("run", "a.c", "--drive", "d", "--png", "a.png");
  expect(readdirSync(path("d")).sort()).toEqual(["OK", "ONE", "S", "THREE", "TWO", "kept"]);
  expect(stderr.match(/\w+(?=" was not)/g)).toEqual(["ONE", "TWO", "THREE", "kept"]);
  expect([status, existsSync(path("a.png"))]).toEqual([2, true]);
});

test("of two files with one name, the one that is left off is named", () => {
  const { run } = workspace({
    "a.c": c('putchar(getc(fopen("l2\\\\map.txt", "r")));'),
    "l1/map.txt": "1",
    "l2/map.txt": "2",
  });
  expect(run("run", "a.c", "--drive", ".").stderr).toMatch(/gets l1.map\.txt in place of l2.map\.txt/);
});

test("a file named - is a file", () => {
  const { run, read } = workspace({ "a.c": c('save("-", "dash");') });
  expect([run("run", "a.c", "--drive", ".").stdout, read("-")]).toEqual(["", "dash"]);
});
