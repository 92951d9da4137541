import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { TABLE } from "../../compiler/messages/table.ts";
import { messagesOf } from "../../scripts/messages/example.ts";
import { PAGES, page } from "../../scripts/messages/page.ts";
import { SECTIONS, WITHOUT_EXAMPLE } from "../../scripts/messages/sections.ts";

const examples = SECTIONS.flatMap(([, each]) => Object.entries(each));

test("every code has examples in scripts/messages/, or a reason for having none", () => {
  const excused = WITHOUT_EXAMPLE.flatMap(([, specimens]) => specimens.map(([code]) => code));
  expect([...examples.map(([code]) => code), ...excused].sort()).toEqual(Object.keys(TABLE).sort());
});

test.each(examples)("%s: the wrong example gives it, and the right one gives nothing", (code, example) => {
  expect(messagesOf(example, "wrong").map((each) => each.code)).toContain(code);
  expect(messagesOf(example, "right").map((each) => each.message)).toEqual([]);
});

test.each(["en", "zh"])(
  "the manual in %s is what `npx tsx scripts/make-message-pages.ts` writes",
  (language) => {
    expect(readFileSync(PAGES[language], "utf8")).toBe(page(language));
  },
  60_000,
);
