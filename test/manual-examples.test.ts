/** The manual's TypeScript and JavaScript, as an outsider meets it: against the built package's types. */

import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { conio, stdio } from "../turboc/index.ts";
import { ROOT, workspace } from "./support/command.ts";

/** The tutorial's files build on each other, and test/package follows it. The architecture quotes our own insides. */
const ELSEWHERE = ["docs/writing-a-program.md", "docs/architecture.md"];
const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true }).map((name) => `docs/${name}`),
].filter((page) => page.endsWith(".md") && !ELSEWHERE.includes(page));

/** A page's examples as `[file name, code]`. JavaScript is held to the same rules. */
function examplesOf(page) {
  const text = readFileSync(join(ROOT, page), "utf8");
  const blocks = text.matchAll(/^ *```(?:[tj]sx?|(?:type|java)script)(?: title="(.*?)")?\n(.*?)^ *```/gms);
  return [...blocks].map(([, name, code], i) => [name ?? `example${i + 1}.ts`, code]);
}

test("every example compiles under strict", () => {
  const examples = PAGES.flatMap((page) =>
    examplesOf(page).map(([name, code]) => [
      `${page}/${name}`,
      // A lesson's check lies among the lessons.
      code.replace(
        '"../../../format/trial.ts"',
        '"../../node_modules/mode12h/dist/web/learn/format/trial.js"',
      ),
    ]),
  );
  const compilerOptions = {
    strict: true,
    module: "nodenext",
    target: "es2022",
    noEmit: true,
    skipLibCheck: true,
  };
  const { path } = workspace({
    ...Object.fromEntries(examples),
    "wrong.ts": 'import { boot } from "mode12h";\nboot(undefined, { date: 1993 });',
    "package.json": '{ "type": "module" }',
    "tsconfig.json": JSON.stringify({ compilerOptions }),
  });
  mkdirSync(path("node_modules"));
  symlinkSync(ROOT, path("node_modules/mode12h"), "junction");
  symlinkSync(join(ROOT, "node_modules/vitest"), path("node_modules/vitest"), "junction");
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const { stdout } = spawnSync(process.execPath, [tsc], { cwd: path(), encoding: "utf8" });
  expect(examples.length).toBeGreaterThan(12);
  expect(stdout.trim().split("\n")).toEqual([expect.stringMatching(/^wrong\.ts.*number/)]);
});

/** Each key that it takes adds one to the score on its drive. The changed version is slower to take them. */
const scorer = (ticksPerKey) =>
  function* (io) {
    const { fopen, fputc, fclose } = stdio(io);
    while ((yield* conio(io).getch()) !== 27) {
      const file = fopen("BEST.SCO", "ab");
      fputc(1, file);
      fclose(file);
      yield ticksPerKey;
    }
  };

test("the recipe for keeping a run loses nothing to a changed program, an ended one, damage or a second tab", async () => {
  const items = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  });
  let now = 0;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => ++now);
  onTestFinished(() => {
    vi.unstubAllGlobals();
    clock.mockRestore();
  });
  const [, recipe] = examplesOf("docs/embedding.md").find(([name]) => name === "keep.ts");
  const code = recipe.replace('"mode12h"', JSON.stringify(pathToFileURL(join(ROOT, "index.ts"))));
  // Each tab has its own copy of the module.
  const { path } = workspace({ "one.mts": code, "two.mts": code });
  const [tab, otherTab] = await Promise.all(
    ["one.mts", "two.mts"].map((name) => import(pathToFileURL(path(name)).href)),
  );
  function visit(program, keys, { resume, save } = tab) {
    const { pc, resumed, trouble } = resume(program);
    pc.keyboard.type(keys);
    pc.runMs(2000);
    save(pc);
    return { pc, seen: [resumed, trouble !== undefined, pc.files.get("BEST.SCO")?.length, items.size] };
  }
  const [first, changed] = [scorer(0), scorer(500_000)];

  expect(visit(first, "aa").seen).toEqual([false, false, 2, 1]);
  expect(visit(first, "a").seen).toEqual([true, false, 3, 1]);
  const beforeChange = items.get("run");
  expect(visit(changed, "a").seen).toEqual([false, true, 4, 2]);
  expect([...items.values()]).toContain(beforeChange);
  expect(visit(changed, "{Esc}").seen).toEqual([true, false, 4, 2]);
  const { pc, seen } = visit(changed, "a");
  expect(seen).toEqual([false, false, 5, 2]);

  visit(changed, "aa", otherTab);
  const ofOtherTab = items.get("run");
  pc.runMs(100);
  tab.save(pc);
  expect([...items.values()]).toContain(ofOtherTab);

  items.set("run", "{ damaged");
  expect(visit(changed, "a").seen).toEqual([false, true, 1, 4]);
  expect([...items.values()]).toContain("{ damaged");
});
