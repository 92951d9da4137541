// Adds test/releases/<version>/, from the code as it is now. test/releases/README.md says what that holds.
// Name some parts to keep only those: npx tsx scripts/keep-release.ts timing exports
import { readFileSync } from "node:fs";
import { surface } from "../test/support/surface.ts";
import { keepJson } from "./release/keep-file.ts";
import { keepPage } from "./release/page.ts";
import { keepPlay, keepSaves, keepTiming } from "./release/recordings.ts";

const PARTS: Record<string, (release: string) => unknown> = {
  play: keepPlay,
  saves: keepSaves,
  timing: keepTiming,
  exports: (release) => keepJson(`${release}/exports.json`, surface()),
  page: keepPage,
};

const release = `test/releases/${JSON.parse(readFileSync("package.json", "utf8")).version}`;
const named = process.argv.slice(2);
const unknown = named.find((part) => !Object.hasOwn(PARTS, part));
if (unknown) throw new Error(`there is no part ${unknown}: choose from ${Object.keys(PARTS).join(", ")}`);
for (const [part, keep] of Object.entries(PARTS)) {
  if (named.length === 0 || named.includes(part)) await keep(release);
}
