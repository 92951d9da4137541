import { describe, expect, test } from "vitest";
import { compile, compileSource, decodeSource } from "../../compiler/index.ts";
import { boot } from "../../index.ts";
import { diagnosticsOf, faultOf, output } from "./run.ts";

const bytes = (text) => Buffer.from(text, "latin1");
const printing = (literal) => `#include <stdio.h>\nint main() { printf("${literal}"); return 0; }\n`;
const said = (source, options) =>
  compile(source, options).warnings.map(({ code, subjects }) => [code, ...subjects]);

describe("UTF-8", () => {
  test.each(["și", "chương trình", "ɻ", "\ufffd"])("is UTF-8, also with %s in a comment", (comment) => {
    const source = Buffer.from(`/* ${comment} */\n${printing("café 25°")}`);
    expect([output(source), said(source)]).toEqual(["café 25°", []]);
  });

  test("a decomposed accent joins its letter", () => {
    expect(output("main() { printf(\"cafe\u0301 %d\", 'e\u0301' & 255); }")).toBe("café 130");
  });

  test("a letter loses an accent that the PC lacks, and any other missing character is named", () => {
    expect(output(printing("São 5€"))).toBe("Sao 5?");
    expect(said(printing("São 5€"))).toEqual([["unshowable-character", 0x20ac]]);
  });
});

describe("the guess", () => {
  test.each([
    ["gbk", "\xa8\x58\xa8\x54\xa8\x54\xa8\x5b \xa8\x55 \xd1\xa7\xc9\xfa \xa8\x55", "╔══╗ ║ 学生 ║"],
    ["gbk", "\xd5\x88\xdd\x94\xc8\xeb\x94\xb5\xd7\xd6", "請輸入數字"],
    ["gbk", "\xa8\x80\xa8\x80\xa8\x80", "███"],
    ["cp437", "\xa8Desea m\xa0s n\xa3meros?", "¿Desea más números?"],
    ["cp437", "Gr\x94\xe1e f\x81r", "Größe für"],
    ["cp437", "\xc9\xcd\xcd\xbb \xbaName\xba", "╔══╗ ║Name║"],
  ])("is %s for %j, and a note says so", (encoding, literal, text) => {
    const source = bytes(printing(literal));
    expect(decodeSource(source)).toBe(printing(text));
    expect(compile(source).warnings).toMatchObject([
      { severity: "note", subjects: [encoding], line: 2, message: expect.stringContaining("--encoding") },
    ]);
  });

  test("is also told of a program that does not compile", () => {
    expect(diagnosticsOf(bytes("main() { puts(\x93a\x94); }"))).toMatchObject([
      { code: "look-alike-character", subjects: ["“", "quote", '"', 0] },
      { code: "encoding-guessed" },
    ]);
  });

  test("does not take a character's second byte for a backslash", () => {
    expect(output(bytes('main() { int n = 1; // \x89\xc2\x94\\\n n = 2; printf("%d", n); }'))).toBe("2");
  });
});

describe("a named encoding", () => {
  test.each([
    ["big5", "\xa6\xa8\xa5\\", "成功"],
    ["shift_jis", "\x89\xc2\x94\\", "可能"],
    ["windows-1251", "\xf7\xe8\xf1\xeb\xee", "число"],
    ["windows-1252", "\x93caf\xe9\x94", '"café"'],
    ["cp437", "\xc9\xbb", "╔╗"],
  ])("%s is read with no note, and its recording needs no name", (encoding, literal, text) => {
    const program = compile(bytes(printing(literal)), { encoding });
    const pc = boot(compileSource(program.source));
    pc.runUntilIdle({ maxMs: 1000 });
    expect([pc.text()[0], program.warnings]).toEqual([text, []]);
  });

  test("gives way to a byte order mark", () => {
    expect(output(Buffer.from(`\ufeff${printing("é")}`), { encoding: "gbk" })).toBe("é");
  });

  test("is asked for by UTF-16 with no mark", () => {
    const source = Buffer.from(printing("é"), "utf16le");
    expect(faultOf(source)).toMatchObject({ code: "zero-bytes", subjects: ["utf-16le"] });
    expect(output(source, { encoding: "utf-16le" })).toBe("é");
  });

  test("must exist", () => {
    expect(() => compile("main() {}", { encoding: "klingon" })).toThrow(/encoding must be .* not klingon/);
  });
});
