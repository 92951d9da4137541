import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, symlinkSync, truncateSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { COMMAND, workspace } from "../../support/command.ts";

const c = (body) => `#include <stdio.h>
void save(char *name, char *text) { FILE *f = fopen(name, "a"); fputs(text, f); fclose(f); }
int main() { ${body} return 0; }`;

/** Says on standard output when its files are as the test wants them, and never ends. */
const ENDLESS = `export default function* (io) {
  const dos = (ax, name) => {
    [...name, "\\0"].forEach((letter, i) => io.poke(0x50000 + i, letter.charCodeAt(0)));
    return (bx) => io.int(0x21, { ax, bx, cx: ax === 0x4000 ? name.length : 0, ds: 0x5000, dx: 0 }).ax;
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
    ...Object.fromEntries(["gone", "r", "kept"].map((name) => [`d/${name}`, name])),
  });
  for (const name of ["ONE", "TWO", "THREE"]) symlinkSync(path("a.c"), path(`d/${name}`));
  const { status, stderr } = run("run", "a.c", "--drive", "d", "--png", "a.png");
  expect(readdirSync(path("d")).sort()).toEqual(["OK", "ONE", "S", "THREE", "TWO", "kept"]);
  expect(stderr.match(/\w+(?=" was not)/g)).toEqual(["ONE", "TWO", "THREE", "kept"]);
  expect([status, existsSync(path("a.png"))]).toEqual([2, true]);
});

test("two files with one name keep their folders, and so do their neighbours", () => {
  const show = (name) => `putchar(getc(fopen("${name}", "r")));`;
  const { run, read } = workspace({
    "a.c": c(
      `${["l1/map.txt", "l2/map.txt", "l2/key.txt", "key.txt"].map(show).join("")} save("l2/map.txt", "!");`,
    ),
    "l1/map.txt": "1",
    "l2/map.txt": "2",
    "l2/key.txt": "k",
  });
  expect(run("run", "a.c", "--drive", ".", "--text").stdout).toBe("12kk\n");
  expect([read("l1/map.txt"), read("l2/map.txt")]).toEqual(["1", "2!"]);
});

test("every folder is on the drive, for searches and for names that come from --args", () => {
  const list = `struct ffblk f; int done = findfirst("maps\\\\*.*", &f, 16);
    for (; !done; done = findnext(&f)) printf("%s ", f.ff_name);
    putchar(getc(fopen(_argv[1], "r"))); putchar(getc(fopen("map.txt", "r")));`;
  const { run, path } = workspace({
    "a.c": `#include <dir.h>\n${c(list)}`,
    "d/map.txt": "0",
    "d/Maps/a/b/c/d/map.txt": "1",
    "d/Maps/.hidden": "",
    "outside/secret": "",
  });
  mkdirSync(path("d/Maps/empty"));
  symlinkSync(path("outside"), path("d/Maps/link"));
  const { stdout } = run("run", "a.c", "--drive", "d", "--args", "maps/a/b/c/d/map.txt", "--text");
  expect(stdout).toBe(". .. A EMPTY 10\n");
});

test("a folder that does not fit is named, and a run too large to record says so", () => {
  const { run, path } = workspace({
    "a.c": c('putchar(getc(fopen("huge/x.txt", "r")));'),
    "d/huge/x.txt": "x",
    "d/huge/film": "",
    "d/large/film": "",
  });
  truncateSync(path("d/huge/film"), 65 << 20);
  truncateSync(path("d/large/film"), 25 << 20);
  const { stdout, stderr, status } = run("run", "a.c", "--drive", "d", "--text", "--record", "a.json");
  expect(stderr).toMatch(/huge was left off the drive.*too large for a recording.* 25 MB/s);
  expect([stdout, status, existsSync(path("a.json"))]).toEqual(["x\n", 2, false]);
});

test("a program's own folders last from run to run, and lead through no link", () => {
  const { run, read, path } = workspace({
    "a.c": `#include <dir.h>\n${c('mkdir("save"); save("save/game", "x"); mkdir("link"); save("link/game", "x");')}`,
    "b.c": `#include <dir.h>\n${c('remove("save/game"); rmdir("save"); chdir(".");')}`,
    "d/other": "",
    "outside/game": "kept",
  });
  symlinkSync(path("outside"), path("d/link"));
  run("run", "a.c", "--drive", "d");
  expect(run("run", "a.c", "--drive", "d").stderr).toMatch(/LINK.+GAME" was not saved/);
  expect([read("d/SAVE/GAME"), read("outside/game")]).toEqual(["xx", "kept"]);
  run("run", "b.c", "--drive", "d");
  expect(readdirSync(path("d")).sort()).toEqual(["link", "other"]);
});

test("a file named - is a file", () => {
  const { run, read } = workspace({ "a.c": c('save("-", "dash");') });
  expect([run("run", "a.c", "--drive", ".").stdout, read("-")]).toEqual(["", "dash"]);
});
