/** `serve <file>` and `build`. test/package/ uses both in a browser. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import { get } from "node:http";
import { createInterface } from "node:readline";
import { describe, expect, onTestFinished, test } from "vitest";
import { packProgram } from "../../../tools/cli/site/pack-program.ts";
import { writeSite } from "../../../tools/cli/site/write-site.ts";
import { readExports } from "../../../tools/formats/index.ts";
import { COMMAND, served, workspace, writeFiles } from "../../support/command.ts";

const siteOf = (files) => new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]));
const manifestIn = (html) => JSON.parse(/id="program">(.*?)<\/script>/.exec(html)[1]);
const READER = '#include <stdio.h>\nmain() { fopen("level.dat", "r"); }';

describe("writing a site", () => {
  test("it replaces and deletes its own files, and leaves any others", () => {
    const { path, read } = workspace({ "site/CNAME": "mine" });
    writeSite(path("site"), siteOf({ "index.html": "1", "assets/a.js": "a", "assets/b.js": "b" }));
    writeFiles(path(), { "site/assets/b.js": "edited" });
    const left = writeSite(path("site"), siteOf({ "index.html": "2", "assets/c.js": "c" }));
    expect(left).toEqual([path("site/assets/b.js")]);
    expect(readdirSync(path("site/assets")).sort()).toEqual(["b.js", "c.js"]);
    expect([read("site/index.html"), read("site/CNAME")]).toEqual(["2", "mine"]);
  });

  test.each([
    ["somebody else's file", {}],
    ["a file of its own that has been edited", { "index.html": "1" }],
  ])("it writes nothing if %s is in the way", (_, earlier) => {
    const { path, read } = workspace();
    writeSite(path("site"), siteOf(earlier));
    writeFiles(path(), { "site/index.html": "mine" });
    expect(() => writeSite(path("site"), siteOf({ "a.js": "a", "index.html": "2" }))).toThrow(
      path("site/index.html"),
    );
    expect([read("site/index.html"), existsSync(path("site/a.js"))]).toEqual(["mine", false]);
  });
});

test("a drive has only the files that are named, unless --drive gives a folder, and never the site", async () => {
  const { path } = workspace({
    "prog.c": READER,
    "maps/level.dat": "1",
    "diary.txt": "",
    "site/level.dat": "2",
  });
  const driveOf = async (values) =>
    (
      await packProgram({ operands: [path("prog.c")], values: { out: path("site"), ...values } })
    ).drive.sort();
  expect(await driveOf({})).toEqual(["LEVEL.DAT"]);
  expect(await driveOf({ drive: path() })).toEqual([
    "DIARY.TXT",
    "LEVEL.DAT",
    "MAPS\\",
    "MAPS\\LEVEL.DAT",
    "PROG.C",
  ]);
  for (const drive of [path(), path("maps")])
    await expect(driveOf({ drive, out: path() })).rejects.toThrow("choose another --out");
});

test("an error's column counts characters, and Node's modules are refused", async () => {
  const { path } = workspace({ "game.ts": '/* 中文 */ import "node:fs";' });
  const { problems } = (await packProgram({ operands: [path("game.ts")], values: {} })).manifest;
  expect(problems).toMatchObject([{ at: { file: "game.ts", line: 1, column: 17 } }]);
});

test.each([
  [{}, "about.title must be a string"],
  [{ title: { en: "Snake" } }, "one for each language"],
  [{ title: "Snake", keys: ["Left"] }, "about.keys must be an object"],
  [{ title: "Snake", keys: { "Lfet Right": "Turn" } }, 'unknown key "Lfet": did you mean Left?'],
])("a mistake in about is named: %j", (about, message) => {
  expect(() => readExports("game.ts", { default() {}, about })).toThrow(message);
});

test("build keeps a title as text, can be run again, and writes nothing for a program that cannot start", () => {
  const program = 'export const about = { title: "</title>$& <b>" };\nexport default function* () {}';
  const { run, read, path } = workspace({ "game.ts": program, "bad.c": "main() { x; }", "empty.ts": "" });
  expect(run("build", "bad.c", "--out", "site")).toMatchObject({
    status: 4,
    stderr: expect.stringContaining("bad.c:1:10"),
  });
  expect(run("build", "empty.ts", "--out", "site")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("has no program"),
  });
  expect(existsSync(path("site"))).toBe(false);

  expect(run("build", "game.ts", "--out", "site").status).toBe(0);
  expect(read("site/index.html")).toContain("<title>&#60;/title&#62;$&#38; &#60;b&#62;</title>");
  const first = manifestIn(read("site/index.html"));
  writeFiles(path(), { "game.ts": program.replace("() {}", "() { yield 1; }") });
  expect(run("build", "game.ts", "--out", "site", "--title", "</script>").status).toBe(0);
  const second = manifestIn(read("site/index.html"));
  expect([first, second].map(({ script }) => existsSync(path(`site/${script}`)))).toEqual([false, true]);
  expect(second.title).toBe("</script>");
  expect(read("site/service-worker.js")).toContain(second.script);
});

test("serve gives only the page and the program, and outlives its file's going", async () => {
  const { path } = workspace({ "prog.c": READER, "level.dat": "1", "diary.txt": "" });
  const address = await served(COMMAND, path("prog.c"));
  const manifest = async () => manifestIn(await (await fetch(address)).text());
  const statusOf = async (name) => (await fetch(address + name)).status;
  const first = await manifest();
  expect(await Promise.all([first.data, "diary.txt", "prog.c"].map(statusOf))).toEqual([200, 404, 404]);
  const underAnotherName = await new Promise((done) =>
    get(address, { headers: { host: "example.com" } }, done),
  );
  expect(underAnotherName.resume().statusCode).toBe(403);

  const patience = { timeout: 60_000 };
  rmSync(path("prog.c"));
  await expect
    .poll(async () => (await manifest()).problems[0]?.message.en, patience)
    .toContain("no such file");
  writeFiles(path(), { "prog.c": READER });
  await expect.poll(manifest, patience).toEqual(first);
});

test("serve names the file that has changed, and not the one that includes it", async () => {
  const { path } = workspace({
    "in/prog.c": '#include "n.h"\nmain() { return N; }',
    "in/n.h": "#define N 0",
  });
  const child = spawn(process.execPath, [COMMAND, "serve", path("in/prog.c"), "--port", "0"]);
  onTestFinished(() => child.kill());
  await once(child.stdout, "data");
  const lines = createInterface(child.stderr)[Symbol.asyncIterator]();
  // A change that comes before the watcher knows the files has no name.
  let said = "A file";
  for (let n = 1; said.startsWith("A file") && n < 10; n++) {
    writeFiles(path(), { "n.new": `#define N ${n}` });
    renameSync(path("n.new"), path("in/n.h"));
    said = (await lines.next()).value;
  }
  expect(said).toBe("n.h has changed.");
});
