import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compile } from "../../compiler/index.ts";

const read = (name) => readFileSync(new URL(`../vectors/${name}`, import.meta.url), "latin1");
const { cases } = JSON.parse(read("mistakes/cases.json"));
const warningsOf = (name, source = read(`mistakes/${name}`)) => compile(source, { name }).warnings;

/** These depend on values or on the drive, so only a checked run can tell. */
const LEFT_TO_THE_RUN = ["steps.c", "score.c", "greet.c", "buffer.c", "centre.c", "lines.c", "hiscore.c"];

const mistakes = cases.filter(({ kind }) => kind === "mistake");

test.each(mistakes.filter(({ when, file }) => when !== "run" && !LEFT_TO_THE_RUN.includes(file)))(
  "$file: $shows",
  ({ file, lines }) => {
    const found = warningsOf(file).map(({ line }) => line);
    expect(found).not.toEqual([]);
    expect(lines).toEqual(expect.arrayContaining(found));
  },
);

test.each(mistakes)("$file gets no message once it is mended", ({ file, fix }) => {
  const lines = read(`mistakes/${file}`).split("\n");
  expect(warningsOf(file, lines.map((line, i) => fix.lines?.[i + 1] ?? line).join("\n"))).toEqual([]);
});

test.each(cases.filter(({ kind }) => kind === "correct"))("$file gets no message: $shows", ({ file }) => {
  expect(warningsOf(file)).toEqual([]);
});
