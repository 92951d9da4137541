import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compile, compileSource } from "../../compiler/index.ts";
import { boot } from "../../index.ts";
import { faultOf, run } from "./run.ts";

const read = (name) => readFileSync(new URL(`../vectors/c/${name}`, import.meta.url));
const { cases } = JSON.parse(read("cases.json").toString());
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
const differs = ({ file }) => file === "X87.C" || file === "PTRSIZE.C";

function play({ file, keys }) {
  // By way of its stored source, as a recording would.
  const pc = boot(compileSource(JSON.parse(JSON.stringify(compile(read(file), { name: file }).source))));
  pc.keyboard.type(keys);
  pc.runUntilIdle({ maxMs: 120_000 });
  expect(pc.error).toBeUndefined();
  return pc;
}

function expectScreen(pc, each) {
  if (each.text) expect(pc.text()).toEqual(each.text);
  const shown = each.text
    ? Uint8Array.from({ length: 4000 }, (_, i) => pc.io.peek(0xb8000 + i))
    : pc.screen().indices;
  expect(sha256(shown)).toBe(each.sha256);
}

test.each(cases.filter((each) => each.kind !== "error" && !differs(each)))(
  "$file gives Turbo C's screen",
  (each) => {
    const pc = play(each);
    expect(pc.status).toBe(each.ends === "key" ? "waiting" : "exited");
    expectScreen(pc, each);
  },
);

const readMore = (name) => read(`../c-more/${name}`);
const FAULTS = { "NOINIT.C": "graphics-not-initialized", "SLOPE.C": "division-by-zero" };

test.each(JSON.parse(readMore("cases.json").toString()).cases)("$file: $shows", (each) => {
  const pc = run(readMore(each.file), { name: each.file, keys: each.keys });
  expect(pc.error?.diagnostic.code).toBe(FAULTS[each.file]);
  expect(pc.status).toBe(each.file in FAULTS ? "crashed" : "exited");
  expectScreen(pc, each);
});

test.each([
  ["PTRSIZE.C", [2, 3]],

  ["X87.C", [1]],
])("%s agrees in the rows that its listed difference leaves alone", (file, rows) => {
  const each = cases.find((other) => other.file === file);
  const text = play(each).text();
  expect(rows.map((row) => text[row])).toEqual(rows.map((row) => each.text[row]));
});

const errors = cases.filter(({ kind }) => kind === "error");

test.each(errors.filter(({ tags }) => !tags.includes("lenient")))(
  "$file fails on Turbo C's line",
  ({ file, errorLine }) => {
    expect(faultOf(read(file), { name: file })).toMatchObject({ file, line: errorLine, severity: "error" });
  },
);

test.each(errors.filter(({ tags }) => tags.includes("lenient")))(
  "$file gets a warning on Turbo C's line",
  ({ file, errorLine }) => {
    expect(compile(read(file), { name: file }).warnings).toMatchObject([
      { line: errorLine, severity: "warning" },
    ]);
  },
);
