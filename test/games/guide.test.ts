/** Runs the code in docs/writing-a-program.md, its test included. test/package/ follows the page in a browser. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import { boot } from "../../index.ts";
import { tutorialListings } from "../support/command.ts";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const { exports } = JSON.parse(readFileSync(inProject("package.json"), "utf8"));
const VITEST = JSON.stringify(import.meta.resolve("vitest"));
const folder = mkdtempSync(join(tmpdir(), "mode12h-guide-"));
writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
afterAll(() => rmSync(folder, { recursive: true }));

/** The source file behind one of the package's public names. */
function sourceOf(_, subpath) {
  return JSON.stringify(inProject(exports[`.${subpath}`].default.replace(/^\.\/dist\/(.*)\.js$/, "$1.ts")));
}

const files = tutorialListings().map(([name, code], step) => {
  const source = code
    .replaceAll('.js"', '.ts"')
    .replace(/"mode12h(.*?)"/g, sourceOf)
    .replace('"vitest"', VITEST);
  for (const file of [name, `step${step}.ts`]) writeFileSync(join(folder, file), source);
  return name;
});

const YELLOW = 14;

async function batAfter(step, keys) {
  const pc = boot((await import(join(folder, `step${step}.ts`))).default);
  pc.keyboard.type(keys);
  pc.runMs(500);
  expect(pc.error).toBeUndefined();
  const row = pc.screen().indices.slice(445 * 640, 446 * 640);
  return [row.indexOf(YELLOW), row.lastIndexOf(YELLOW)];
}

test("every listing is run here", () => {
  expect(files).toEqual(["game.ts", "round.ts", "game.ts", "game.ts", "game.test.ts"]);
});

test("the first game.ts draws a bat", async () => {
  expect(await batAfter(0, "")).toEqual([280, 359]);
});

test("in the second, the arrows move it", async () => {
  expect(await batAfter(2, "{Left}{Left}{Right}")).toEqual([240, 319]);
});

await import(join(folder, "game.test.ts"));
