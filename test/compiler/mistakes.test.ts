import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findingsOf } from "../../compiler/index.ts";
import { machineOf } from "../../machine/index.ts";
import { run } from "./run.ts";

const read = (name) => readFileSync(new URL(`../vectors/mistakes/${name}`, import.meta.url), "latin1");
const { cases } = JSON.parse(read("cases.json"));
const mistakes = cases.filter(({ kind }) => kind === "mistake");

/** All that the lints and a checked run say. */
function said(name, source, keys) {
  const pc = run(source, { name, keys, check: true, maxMs: 5000 });
  return [...machineOf(pc).program.warnings, ...findingsOf(pc), ...(pc.error ? [pc.error.diagnostic] : [])];
}

test.each(mistakes)(
  "$file is reported at a right line: $shows",
  ({ file, keys, lines }) => {
    const found = said(file, read(file), keys).filter(({ severity }) => severity !== "note");
    expect(found.filter(({ line }) => lines.includes(line))).not.toEqual([]);
  },
  30_000,
);

test.each(mistakes)(
  "$file gets no warning once it is mended",
  ({ file, keys, fix, topic }) => {
    const mended = read(file)
      .split("\n")
      .map((line, i) => fix.lines?.[i + 1] ?? line);
    // These are mended by giving up at once. Any run, checked or not, names the file that such a program needed.
    const expected = topic === "fopen-null" ? ["note missing-file"] : [];
    const found = said(file, mended.join("\n"), fix.keys ?? keys);
    expect(found.map(({ severity, code }) => `${severity} ${code}`)).toEqual(expected);
  },
  30_000,
);

test.each(cases.filter(({ kind }) => kind === "correct"))(
  "$file gets no message: $shows",
  ({ file, keys }) => {
    expect(said(file, read(file), keys)).toEqual([]);
  },
  30_000,
);
