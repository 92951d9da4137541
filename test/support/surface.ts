/** The names that users can write: exports, commands, flags, JSON fields and monitor commands. */

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseAst } from "vite";
import { games } from "../../games/all.ts";
import { boot } from "../../index.ts";
import { COMMANDS } from "../../tools/cli/commands.ts";
import * as turboc from "../../turboc/index.ts";

const ROOT = join(import.meta.dirname, "../..");
const LIBRARIES = ["bios", "conio", "dos", "graphics", "stdio", "stdlib"];

/** A type has "type " before its name. Types leave nothing at run time, so this reads the source. */
function exportsOf(file) {
  return parseAst(readFileSync(file, "utf8"), { lang: "ts" }).body.flatMap((node) => {
    const named = (name, kind = "value") =>
      [node.exportKind, kind].includes("type") ? `type ${name}` : name;
    if (node.type === "ExportAllDeclaration") return exportsOf(join(dirname(file), node.source.value));
    if (node.type !== "ExportNamedDeclaration") return [];
    if (!node.declaration) return node.specifiers.map((each) => named(each.exported.name, each.exportKind));
    return (node.declaration.declarations ?? [node.declaration]).map(({ id }) => named(id.name));
  });
}

function entryPoints() {
  const { exports } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  return Object.entries(exports).map(([path, { default: built }]) => [
    `mode12h${path.slice(1)}`,
    built ? exportsOf(join(ROOT, built.replace(/^\.\/dist\/(.*)\.js$/, "$1.ts"))) : [],
  ]);
}

/** Runs the command on a program that ends, one that crashes and one that does not compile. */
function printedNames() {
  const folder = mkdtempSync(join(tmpdir(), "mode12h-"));
  const command = (words, input = "") =>
    execFileSync(process.execPath, ["--import", "tsx", "tools/cli/main.ts", ...words], {
      cwd: ROOT,
      encoding: "utf8",
      stdio: "pipe",
      input,
    });
  try {
    const [programs, out] = [join(folder, "programs"), join(folder, "out")];
    mkdirSync(programs);
    writeFileSync(join(programs, "ends.c"), "int main(void) { return 0; }");
    writeFileSync(join(programs, "crashes.c"), "int zero; int main(void) { return 1 / zero; }");
    writeFileSync(join(programs, "refused.c"), "int main(void) { return unknown; }");
    command(["batch", programs, "--out", out]);
    const summary = JSON.parse(readFileSync(join(out, "summary.json"), "utf8"));
    return [
      ["run --json", Object.keys(JSON.parse(command(["run", join(programs, "ends.c"), "--json"])))],
      ["summary.json", Object.keys(summary)],
      ...summary.programs.map((result) => [`summary.json: ${result.status}`, Object.keys(result)]),
      ["monitor", command(["debug", "menu"], "help\n").match(/^[a-z]+(?= )/gm)],
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Sorted names, by where they are. */
export function surface() {
  const { io } = boot();
  const lists = [
    ...entryPoints(),
    ["mode12h/games: games", Object.keys(games)],
    ...LIBRARIES.map((name) => [`mode12h/turboc: ${name}(io)`, Object.keys({ ...turboc }[name](io))]),
    ...Object.entries(COMMANDS).map(([name, { options }]) => [
      `command ${name}`,
      options.map((o) => `--${o}`),
    ]),
    ...printedNames(),
  ];
  return Object.fromEntries(lists.map(([where, names]) => [where, [...new Set(names)].sort()]));
}
