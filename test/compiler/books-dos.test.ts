import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compile } from "../../compiler/index.ts";
import { boot } from "../../index.ts";

const read = (name) => readFileSync(new URL(`../vectors/books/dos/${name}`, import.meta.url));
const { cases } = JSON.parse(read("cases.json").toString());

test.each(cases)("$file gives Turbo C's screen", ({ file, keys, ends, text, sha256 }) => {
  const pc = boot(compile(read(file), { name: file }));
  pc.keyboard.type(keys);
  pc.runUntilIdle({ maxMs: 120_000 });
  expect(pc.error).toBeUndefined();
  expect(pc.status).toBe(ends === "key" ? "waiting" : "exited");
  if (text) expect(pc.text()).toEqual(text);
  const shown = text
    ? Uint8Array.from({ length: 4000 }, (_, i) => pc.io.peek(0xb8000 + i))
    : pc.screen().indices;
  expect(createHash("sha256").update(shown).digest("hex")).toBe(sha256);
});
