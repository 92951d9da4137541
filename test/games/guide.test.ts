/** Runs the code in docs/writing-a-program.md, its test included. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import { boot } from "../../index.ts";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const { exports } = JSON.parse(readFileSync(inProject("package.json"), "utf8"));
const VITEST = JSON.stringify(import.meta.resolve("vitest"));
const guide = readFileSync(inProject("docs/writing-a-program.md"), "utf8");
const folder = mkdtempSync(join(tmpdir(), "mode12h-guide-"));
writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
afterAll(() => rmSync(folder, { recursive: true }));

/** The source file behind one of the package's public names. */
function sourceOf(_, subpath) {
  return JSON.stringify(inProject(exports[`.${subpath}`].default.replace(/^\.\/dist\/(.*)\.js$/, "$1.ts")));
}

const files = [...guide.matchAll(/```ts(?: title="(.*?)")?\n(.*?)```/gs)].map(([, name, code]) => {
  writeFileSync(join(folder, name), code.replace(/"mode12h(.*?)"/g, sourceOf).replace('"vitest"', VITEST));
  return name;
});

async function leftEdgeAfter(file, ms) {
  const pc = boot((await import(join(folder, file))).default);
  pc.runMs(ms);
  expect(pc.error).toBeUndefined();
  return pc.screen().indices.indexOf(4) - 100 * 640;
}

test("every listing is run here", () => {
  expect(files).toEqual(["still.ts", "slide.ts", "square.ts", "square.test.ts"]);
});

test("still.ts draws a red square", async () => {
  expect(await leftEdgeAfter("still.ts", 100)).toBe(100);
});

test("slide.ts moves it 10 pixels every 50 ms", async () => {
  expect(await leftEdgeAfter("slide.ts", 1025)).toBe(200);
});

await import(join(folder, "square.test.ts"));
