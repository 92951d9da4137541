import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export const ROOT = join(import.meta.dirname, "../..");
/** The built command: `npm test` builds it first. */
export const COMMAND = join(ROOT, "dist/command/mode12h.js");

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** A folder with these files in it, removed after the test, and a way to run the command there. */
export function workspace(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "mode12h-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return {
    path: (name = "") => join(folder, name),
    read: (name) => readFileSync(join(folder, name), "utf8"),
    run: (...words) => spawnSync(process.execPath, [COMMAND, ...words], { cwd: folder, encoding: "utf8" }),
  };
}

/** Starts `serve` on a free port for the length of the test, and gives its address. */
export async function served(command = COMMAND, ...words) {
  const child = spawn(process.execPath, [command, "serve", ...words, "--port", "0"], {
    stdio: ["ignore", "pipe", words.length > 0 ? "ignore" : "inherit"],
  });
  onTestFinished(() => {
    child.kill();
  });
  const [line] = await once(child.stdout, "data");
  return /http:\/\/127\.0\.0\.1:\d+\//.exec(String(line))[0];
}

/** The code blocks in one language of a page of the manual. */
export function examples(page, language) {
  const blocks = readFileSync(join(ROOT, page), "utf8").matchAll(/^```(\w+)\n(.*?)^```/gms);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
}

/** The files that docs/writing-a-program.md has its reader save, in order, as `[name, code]`. */
export function tutorialListings() {
  const page = readFileSync(join(ROOT, "docs/writing-a-program.md"), "utf8");
  return [...page.matchAll(/```ts(?: title="(.*?)")?\n(.*?)```/gs)].map(([, name, code]) => [name, code]);
}
