/** No link in docs/ is dead, on GitHub or in the manual, and neither is any link into the manual from the code. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { TABLE } from "../../../compiler/messages/table.ts";
import { contentsOf, readDocument } from "../../../scripts/site/manual/read.ts";
import { manualAddressOf } from "../../../web/editor/help/library/in-manual.ts";
import { reference } from "../../../web/editor/help/library/index.ts";
import { choose, placeOf, textOf } from "../../../web/manual/pages.ts";
import { slugger } from "../../../web/shared/slugs.ts";
import { ROOT } from "../../support/command.ts";
import { DOCUMENTS, PAGES } from "./support.ts";

/** The section that an address shows. */
function sectionAt(address, language = "en") {
  const place = placeOf(address.replace(/^#\/manual\/?/, ""));
  const versions = PAGES.filter(({ id }) => id === place.id);
  if (versions.length === 0) return undefined;
  const { page, section } = choose(versions, place.anchor, place.language ?? language);
  return place.anchor ? section : page.sections[0];
}

const isDead = (address) => address !== "#/manual" && !sectionAt(address);

test("anchors are GitHub's", () => {
  const headings = [
    "One key's way in",
    "`moveto`, `ios::fail` and others",
    "INT 10h",
    "可能写错的地方",
    "INT 10h",
  ];
  expect(headings.map(slugger())).toEqual([
    "one-keys-way-in",
    "moveto-iosfail-and-others",
    "int-10h",
    "可能写错的地方",
    "int-10h-1",
  ]);
});

test("every link in the README and docs/ leads to a file, and to a heading that it has", () => {
  const links = DOCUMENTS.flatMap(({ file, links }) => links.map((link) => ({ from: file, ...link })));
  expect(links).toContainEqual({ from: "README.md", file: "docs/page.md", anchor: "" });
  const dead = links.filter(({ file, anchor }) => {
    if (!existsSync(join(ROOT, file))) return true;
    if (!anchor || !file.endsWith(".md")) return false;
    const { page } = DOCUMENTS.find((each) => each.file === file) ?? readDocument(ROOT, file);
    return !page.sections.some((section) => section.anchor === anchor);
  });
  expect(dead).toEqual([]);
});

test("in the manual, each link leads to one of its sections, to the notices or to another site", () => {
  const html = PAGES.flatMap(({ sections }) => sections.map(({ html }) => html)).join("");
  const addresses = [...html.matchAll(/<a href="(?!https?:|notices\.txt)(.*?)"/g)].map(
    ([, address]) => address,
  );
  expect(addresses).toContain("#/manual/messages.zh");
  expect(addresses.filter(isDead)).toEqual([]);
  expect(["#/manual/nothing", "#/manual/editor/nothing", "#/manual/%E5"].every(isDead)).toBe(true);
});

test("the contents have every page once", () => {
  const listed = contentsOf(ROOT).flatMap((page) => [page, ...page.parts]);
  expect(listed.map(({ id }) => id).sort()).toEqual([...new Set(PAGES.map(({ id }) => id))].sort());
});

test("every address in the page's code and lessons leads to a section", () => {
  const files = readdirSync(join(ROOT, "web"), { recursive: true }).filter((name) =>
    /\.(tsx?|md|html)$/.test(name),
  );
  const code = files.map((name) => readFileSync(join(ROOT, "web", name), "utf8")).join("");
  // Those that are put together while the page runs are tested below.
  const addresses = [...code.matchAll(/["(](#\/manual\/[^")\s]+)/g)].map(([, address]) => address);
  expect(addresses).toContain("#/manual/debugger/planes");
  expect(addresses.filter(isDead)).toEqual([]);
});

test("every message's code leads to its section, in both languages", () => {
  for (const language of ["en", "zh"]) {
    const lost = Object.keys(TABLE).filter(
      (code) => !sectionAt(`#/manual/messages/${code}`, language)?.html.includes(`>${code}<`),
    );
    expect(lost).toEqual([]);
  }
  expect(sectionAt("#/manual/messages/format-type", "zh").html).toContain("警告");
  expect(sectionAt("#/manual/messages/likely-mistakes", "zh").title).toBe("可能写错的地方");
});

test("every entry of the editor's help leads to the section with its example", () => {
  const topics = reference.pages.flatMap(({ topics }) => topics);
  const lost = topics.filter(
    (topic) =>
      !textOf(sectionAt(manualAddressOf(topic))?.html ?? "").includes(
        topic.example.replace(/\s+/g, " ").trim(),
      ),
  );
  expect(lost.map(manualAddressOf)).toEqual([]);
});
