import { expect, test } from "vitest";
import { chineseFont } from "../../../bios/fonts/gb2312.ts";
import { builtInChineseFont } from "../../../bios/fonts/index.ts";
import { wideCharactersIn } from "../../../scripts/font-characters.ts";

function glyphs(font) {
  const records = Buffer.from(font);
  return new Map(
    Array.from({ length: font.length / 34 }, (_, i) => [
      records.readUInt16LE(i * 34),
      records.toString("hex", i * 34 + 2, i * 34 + 34),
    ]),
  );
}

test("the built-in font has every character that the games use", () => {
  const font = glyphs(builtInChineseFont());
  const missing = [...wideCharactersIn("games")].filter((code) => !font.has(code));
  expect(String.fromCharCode(...missing), "Run: npx tsx scripts/make-chinese-font.ts").toBe("");
});

test("both fonts are in order of code", () => {
  for (const font of [builtInChineseFont(), chineseFont]) {
    const codes = [...glyphs(font).keys()];
    expect(codes).toEqual(codes.toSorted((a, b) => a - b));
    expect(codes.length * 34).toBe(font.length);
  }
});

test("the large font has GB2312's 6,763 hanzi", () => {
  expect([...glyphs(chineseFont).keys()].filter((code) => code >= 0x4e00 && code <= 0x9fff)).toHaveLength(
    6763,
  );
});

test("a glyph is 16 rows with the left byte first, and a half-width one is centred", () => {
  const font = glyphs(chineseFont);
  expect(font.get("一".charCodeAt(0))).toBe(`${"0000".repeat(7)}fffe${"0000".repeat(8)}`);
  expect(font.get("Ж".charCodeAt(0))).toMatch(/^(0..0){16}$/);
});
