import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compile } from "../../compiler/index.ts";
import { boot } from "../../index.ts";
import { decodePng, difference } from "../../tools/formats/index.ts";

const BOOKS = new URL("../vectors/books/", import.meta.url);
const read = (folder, name) => readFileSync(new URL(`${folder}/${name}`, BOOKS));
const cases = readdirSync(BOOKS, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .flatMap(({ name }) =>
    JSON.parse(read(name, "cases.json").toString()).cases.map((each) => ({ ...each, folder: name })),
  );

test.each(cases)("$file gives Turbo C's screen", ({ folder, file, keys, ends, text, sha256, png }) => {
  const pc = boot(compile(read(folder, file), { name: file }));
  pc.keyboard.type(keys);
  pc.runUntilIdle({ maxMs: 120_000 });
  expect(pc.error).toBeUndefined();
  expect(pc.status).toBe(ends === "key" ? "waiting" : "exited");
  if (text) expect(pc.text()).toEqual(text);
  const screen = pc.screen();
  const shown = text
    ? Uint8Array.from({ length: 4000 }, (_, i) => pc.io.peek(0xb8000 + i))
    : (screen.words ?? screen.indices);
  expect(createHash("sha256").update(shown).digest("hex")).toBe(sha256);
  if (folder === "vesa" && png)
    expect(difference(decodePng(read(folder, png)), screen)?.summary).toBeUndefined();
});
