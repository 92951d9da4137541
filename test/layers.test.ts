/** The rules of docs/architecture.md about folders that the linter cannot see. biome.json has the others. */
import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/command.ts";

const { include } = JSON.parse(readFileSync(join(ROOT, "tsconfig.json"), "utf8"));

function sourcesIn(name) {
  if (name.endsWith(".ts")) return [name];
  return readdirSync(join(ROOT, name), { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => `${name}/${file.replaceAll(sep, "/")}`);
}

/** Every import of a value or a type, static or not, as `[from, to]`. */
const IMPORTS = include.flatMap(sourcesIn).flatMap((file) => {
  const found = readFileSync(join(ROOT, file), "utf8").matchAll(/(?:from |import |import\()"(\.[^"]+)"/g);
  return [...found].map(([, path]) => [file, posix.join(posix.dirname(file), path)]);
});

/** The two folders, side by side in one parent, that an import goes between. A folder's own parts are not two. */
function foldersBetween(from, to) {
  const [a, b] = [from, to].map((file) => file.split("/").slice(0, -1));
  const depth = a.findIndex((name, i) => name !== b[i]);
  return depth < 0 || depth >= b.length
    ? undefined
    : [a, b].map((path) => path.slice(0, depth + 1).join("/"));
}

/** For each pair of folders that lies on a cycle, one of the imports that puts it there. */
function importsOnCycles(imports) {
  const edges = new Map();
  for (const [from, to] of imports) {
    const folders = foldersBetween(from, to);
    if (folders) edges.set(folders.join(), { folders, example: `${from} imports ${to}` });
  }
  function reaches(start, goal) {
    const seen = new Set([start]);
    for (const folder of seen)
      for (const { folders } of edges.values()) if (folders[0] === folder) seen.add(folders[1]);
    return seen.has(goal);
  }
  return [...edges.values()].filter(({ folders: [a, b] }) => reaches(b, a)).map(({ example }) => example);
}

test("a cycle of folders is found even where no files form one", () => {
  const imports = [
    ["web/a/one.ts", "web/b/parts/one.ts"],
    ["web/b/two.ts", "web/c/one.ts"],
    ["web/c/two.ts", "web/a/two.ts"],
  ];
  expect(importsOnCycles(imports)).toHaveLength(3);
  expect(importsOnCycles(imports.slice(1))).toEqual([]);
});

test("outside the compiler's grammar, no folders import each other", () => {
  expect(IMPORTS).toContainEqual(["index.ts", "machine/index.ts"]);
  expect(importsOnCycles(IMPORTS.filter((files) => !files.every(isGrammar)))).toEqual([]);
});

function isGrammar(file) {
  return file.startsWith("compiler/front/");
}

// To the linter, "../index.ts" may as well be a folder's own.
test("only tools/ and web/ import the root's index.ts", () => {
  const importers = IMPORTS.filter(([, to]) => to === "index.ts").map(([from]) => from.split("/")[0]);
  expect(new Set(importers.filter((folder) => folder !== "tools"))).toEqual(new Set(["web"]));
});

test("bytes become text in one place", () => {
  const decodes = (file) => readFileSync(join(ROOT, file), "utf8").includes("new TextDecoder");
  expect(include.flatMap(sourcesIn).filter(decodes)).toEqual(["machine/text.ts"]);
});

test("our games take whatever is in mode12h/kit from its entry file, as anyone's do", async () => {
  const fromGames = IMPORTS.filter(([from]) => /^games\/(?!kit\/).+\//.test(from)).map(([, to]) => to);
  const doors = [...new Set(fromGames.filter((to) => to.startsWith("games/kit/")))].sort();
  expect(doors).toEqual(["games/kit/index.ts", "games/kit/last-drop.ts", "games/kit/public.ts"]);
  const names = await Promise.all(doors.map(async (door) => Object.keys(await import(join(ROOT, door)))));
  expect(new Set(names.flat()).size).toBe(names.flat().length);
});
