/** What `batch` finds in a download, before any program runs. */

import { mkdirSync, readdirSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readClass } from "../../../tools/cli/batch/read-class.ts";
import { workspace } from "../../support/command.ts";

const MAIN = strToU8("main() {}");
const MB = 2 ** 20;
/** Offsets in an entry of a ZIP's list. */
const Entry = { METHOD: 10, PACKED_SIZE: 20, SIZE: 24, PLACE: 42 };

function reader(files) {
  const { path } = workspace(files);
  mkdirSync(path("scratch"));
  const read = (source, out = "out", referenceFiles = []) => {
    const job = { values: {}, out: path(out) };
    const { submissions, leftOut } = readClass(
      path(source),
      job,
      path("scratch"),
      referenceFiles.map((file) => path(file)),
    );
    return [...submissions.map(({ name, notes }) => [name, ...notes].join(": ")), ...leftOut];
  };
  return { read, written: () => readdirSync(path("scratch")) };
}

/** A ZIP with a program, and a file that is said to be so large. */
function claiming(bytes) {
  const zip = Buffer.from(zipSync({ "a.c": MAIN, "a.dat": new Uint8Array(bytes / 1024) }, { level: 0 }));
  const entry = zip.lastIndexOf("PK\x01\x02");
  zip.writeUInt16LE(8, entry + Entry.METHOD);
  zip.writeUInt32LE(bytes, entry + Entry.SIZE);
  return zip;
}

test("a download that claims too much, by itself or in all its ZIPs, is refused before anything is written", () => {
  const parts = Object.fromEntries([..."abcde"].map((name) => [`in/${name}.zip`, claiming(450 * MB)]));
  const { read, written } = reader({
    "one.zip": claiming(2500 * MB),
    "many.zip": zipSync(parts, { level: 0 }),
    ...parts,
  });
  for (const source of ["one.zip", "many.zip", "in"]) expect(() => read(source)).toThrow("limit of 2000 MB");
  expect(written()).toEqual([]);
});

test("a student's ZIP that is too large, or whose entries share their bytes, is not opened", () => {
  const overlapping = Buffer.from(zipSync({ "a.dat": new Uint8Array(1000), "b.c": MAIN }, { level: 0 }));
  const entry = overlapping.lastIndexOf("PK\x01\x02");
  overlapping.writeUInt32LE(1000, entry + Entry.PACKED_SIZE);
  overlapping.writeUInt32LE(0, entry + Entry.PLACE);
  const { read } = reader({ "in/ann.c": MAIN, "in/bo.zip": claiming(501 * MB), "in/cy.zip": overlapping });
  expect(read("in")).toEqual([
    "ann",
    expect.stringMatching(/^bo: .*limit of 500 MB/),
    expect.stringMatching(/^cy: .*damaged/),
  ]);
});

test("a student with one name, which Moodle starts with a dot, is not a hidden file", () => {
  const files = {
    ". Kumar_11_assignsubmission_file_/a.c": MAIN,
    "Bo_12_assignsubmission_file_/a.c": MAIN,
    ".git/a.c": MAIN,
  };
  expect(reader({ "class.zip": zipSync(files) }).read("class.zip")).toEqual([". Kumar", "Bo"]);
});

test("the report is no student, --out hides nobody, and a program that serves as the reference is named", () => {
  const { read } = reader({ "in/ann.c": MAIN, "in/bo/a.c": MAIN, "in/pictures/1-1.png": "" });
  expect(read("in", "in/pictures")).toEqual(["ann", "bo"]);
  expect(read("in", "in")).toEqual(["ann", "bo"]);
  expect(read("in", "in/bo")).toContain("bo");
  expect(read("in", ".", ["in/ann.c"])).toEqual(["bo", "pictures", "ann.c: it belongs to the reference"]);
});
