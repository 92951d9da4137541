import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Compilation } from "../../../../compiler/front/compilation.ts";
import { headerNames, libraryNames } from "../../../../compiler/front/library-scope.ts";
import { variableHeaders } from "../../../../compiler/headers/variables.ts";
import { compile, findingsOf } from "../../../../compiler/index.ts";
import { Budget } from "../../../../compiler/source/macros.ts";
import { boot } from "../../../../index.ts";
import { manualOf } from "../../../../scripts/reference-manual.ts";
import { reference } from "../../../../web/editor/help/library/index.ts";
import { ROOT } from "../../../support/command.ts";

const topics = reference.pages.flatMap((page) => page.topics);
const keys = topics.flatMap(({ entries }) => entries.map(({ key }) => key));
const signatures = (key) => reference.signaturesOf(reference.entries.get(key));

test("each name that a header declares has one entry, and no other name has", () => {
  const declared = [...reference.declared.byKey.keys()];
  expect(
    declared.filter((key) => !keys.includes(key)),
    "add these to web/editor/help/table/",
  ).toEqual([]);
  expect(keys.filter((key, i) => !declared.includes(key) || keys.indexOf(key) !== i)).toEqual([]);
});

// The reference reads the headers leniently. The compiler's own grammar is the check on that.
test.each([false, true])("no name that the compiler knows lacks an entry (C++: %s)", (cpp) => {
  const { library } = new Compilation(new Budget(), cpp);
  const ours = (header) => cpp || !/stre|stdiostr|iomanip|algorithm|bits|bcd|complex/.test(header);
  const headers = [...headerNames(), ...Object.keys(variableHeaders)].filter(ours);
  const macros = headers.flatMap((header) => [...library.include(header)].map(([name]) => name));
  const classes = [...library.scope.tags].filter(([, { keyword }]) => keyword === "class");
  const members = classes.flatMap(([name, { scope }]) =>
    [...scope.names.keys()].map((member) => `${name}::${member}`),
  );
  const names = [
    ...libraryNames(),
    ...macros,
    ...library.scope.names.keys(),
    ...library.scope.tags.keys(),
    ...members,
  ];
  const known = new Set(keys.map((key) => key.replace(/^(struct|union) /, "")));
  expect(names).toEqual(expect.arrayContaining(["circle", "M_PI", "FILE", "tm", "_stklen"]));
  expect(names.includes("ios::fail")).toBe(cpp);
  expect(
    [...new Set(names)].filter((name) => !known.has(name) && !/__|^operator|::(~|operator )/.test(name)),
  ).toEqual([]);
});

test("declarations are the headers' own, without the compiler's marks", () => {
  expect(signatures("printf")).toEqual(["int printf(const char *format, ...)"]);
  expect(signatures("YELLOW")).toEqual(["YELLOW = 14"]);
  expect(signatures("MK_FP")).toEqual(["#define MK_FP(segment, offset)"]);
  expect(signatures("div_t")).toEqual(["typedef struct {\n    int quot;\n    int rem;\n} div_t"]);
  expect(signatures("cin")).toEqual(["istream cin"]);
  expect(reference.headersOf({ key: "RED" })).toEqual(["conio.h", "graphics.h"]);
  expect(keys.flatMap(signatures).filter((text) => text.includes("__"))).toEqual([]);
});

test("each entry speaks both languages", () => {
  const isWhole = ({ says }) => /\.$/.test(says.en) && !/\p{sc=Han}/u.test(says.en) && /。$/.test(says.zh);
  expect([...reference.entries.values()].filter((entry) => !isWhole(entry)).map(({ key }) => key)).toEqual(
    [],
  );
});

test("a search finds a name before the entries that mention it, in either language", () => {
  expect(
    reference
      .search("LINE")
      .slice(0, 3)
      .map(({ key }) => key),
  ).toEqual(["line", "lineto", "linerel"]);
  expect(reference.search("平方根").map(({ key }) => key)).toContain("sqrt");
});

/** An example may be warned of the very thing that its entry tells. */
const TOLD = { installuserdriver: ["missing-driver"] };

test.each(topics.map((topic) => [topic.entries[0].key, topic]))("the example of %s runs", (key, topic) => {
  const { name, text } = reference.programOf(topic);
  const named = topic.entries.some((entry) => topic.example.includes(entry.key.replace(/^.*::/, "")));
  expect(named, "it uses one of its names").toBe(true);
  const program = compile(text, { name });
  const isLater = /not in Turbo C/i.test(topic.page.about.en + topic.entries[0].says.en);
  const untold = program.warnings.filter(({ code }) => !(isLater && code === "not-in-turbo-c"));
  expect(untold.map(({ message }) => message)).toEqual([]);
  const pc = boot(program);
  pc.keyboard.type(`${topic.typed ?? ""}\n`);
  pc.runUntilIdle({ maxMs: 5000 });
  expect(pc.error).toBeUndefined();
  expect(pc.exit?.code).toBe(0);
  const warnings = findingsOf(pc).filter(({ severity }) => severity !== "note");
  expect(warnings.map(({ code }) => code)).toEqual(TOLD[key] ?? []);
  const printed = topic.printed?.split("\n") ?? [];
  const rows = pc
    .text()
    .map((row) => row.trim())
    .filter(Boolean);
  expect(rows.slice(rows.length - printed.length)).toEqual(printed);
});

test("docs/reference/ is up to date: npx tsx scripts/make-reference.ts", () => {
  const folder = join(ROOT, "docs/reference");
  const files = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);
  expect(Object.fromEntries(files)).toEqual(manualOf(reference));
});
