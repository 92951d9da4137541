import { describe, expect, test } from "vitest";
import { compile, compileSource, decodeSource, hasMain } from "../../compiler/index.ts";
import { boot } from "../../index.ts";
import { faultOf, output } from "./run.ts";

const dump = (literal) =>
  `main() {\n unsigned char *s = "${literal}";\n while (*s) printf("%02X", *s++);\n}\n`;
const latin1 = (text) => Buffer.from(text, "latin1");
const utf16 = (text) => Buffer.from(text, "utf16le");

describe("encodings", () => {
  test.each([
    ["code page 437", latin1(dump("\xc9\xcd\xcd\xbb\xff\x82")), "C9CDCDBBFF82"],
    ["a frame that is also valid GBK", latin1(dump("\xc9\xcd\xcd\xcd\xcd\xbb")), "C9CDCDCDCDBB"],
    ["a frame in UTF-8", Buffer.from(dump("╔═╗é")), "C9CDBB82"],
    ["UTF-8 with a mark", Buffer.from(`\ufeff${dump("█")}`), "DB"],
    ["UTF-16", utf16(`\ufeff${dump("█")}`), "DB"],
    ["big-endian UTF-16", utf16(`\ufeff${dump("█")}`).swap16(), "DB"],
    ["GBK", latin1(dump("\xc4\xe3\xba\xc3")), "C4E3BAC3"],
    ["Chinese in UTF-8", Buffer.from(dump("你好")), "C4E3BAC3"],
    [
      "CR line ends and a Ctrl-Z",
      latin1(`#define A\r${dump("a").replaceAll("\n", "\r")}\x1a\xff junk`),
      "61",
    ],
    ["no-break spaces", dump("a b").replaceAll(" ", "\u00a0"), "612062"],
    ["no-break spaces from Windows", latin1(dump("a").replaceAll(" ", "\xa0")), "61"],
  ])("%s", (_, source, expected) => {
    expect(output(source)).toBe(expected);
    const again = boot(compileSource(JSON.parse(JSON.stringify(compile(source).source))));
    again.runUntilIdle({ maxMs: 1000 });
    expect(again.text()[0]).toBe(expected);
  });

  test("GBK is told from code page 437", () => {
    expect(decodeSource(latin1("/* \xb6\xed\xc2\xde\xcb\xb9 */\r\n"))).toBe("/* 俄罗斯 */\n");
    expect(decodeSource(latin1("\xc4\xc4\xc4\xc4"))).toBe("────");
    expect(decodeSource(latin1("\xb0\xb1\xb2\xdb \xda\xc4\xc2\xbf \xc8\xbc"))).toBe("░▒▓█ ┌─┬┐ ╚╝");
    expect(decodeSource(latin1("\xb5\xc3\xb7\xd6"))).toBe("得分");
  });

  test("a typographic quote from Windows is named", () => {
    expect(faultOf(latin1("main() { puts(\x93a\x94); }")).message).toMatch(/typographic quote/);
  });
});

describe("several files", () => {
  const files = {
    "inc/Shape.H": "#pragma once\nstruct P { int x; }; extern int made; struct P make(int);",
    "shape.c":
      '#include "shape.h"\nint made; static int own = 1; struct P make(int x) { struct P p; made += own; p.x = x; return p; }',
    "part.c": "int part = 3;",
    "other.c": "main() { nonsense }",
    "picture.bmp": new Uint8Array([0, 200, 7]),
  };
  const source = `#include "INC\\SHAPE.H"\n#include <shape.h>\n#include "part.c"\nstatic int own = 2;
    main() { int x = make(5).x; printf("%d%d%d%d", x, made, own, part); }`;

  test("are linked, each with its own statics", () => {
    expect(output(source, { name: "main.c", files })).toBe("5123");
  });

  test("only those that were used are kept, and they compile again", () => {
    const program = compile(source, { name: "main.c", files, pace: 2 });
    expect(program.source.files.map(({ name }) => name)).toEqual([
      "main.c",
      "inc/Shape.H",
      "part.c",
      "shape.c",
    ]);
    expect(compileSource(program.source).source).toEqual(program.source);
  });

  test("a guarded header is read once, however often it is included", () => {
    const headers = {
      "big.h": `#ifndef_BIG\n#define_BIG\n${"extern int a;\n".repeat(2000)}#endif`,
      "twice.h": "#ifndef T\n#define T\nint n = 1\n#else\n+ 1\n#endif",
    };
    const main = `${'#include "big.h"\n'.repeat(500)}${'#include "twice.h"\n'.repeat(3)}; main() { printf("%d", n); }`;
    expect(output(main, { files: headers })).toBe("3");
  });

  test("a fault names its file", () => {
    const broken = { ...files, "shape.c": "\nint made = ;" };
    expect(faultOf(source, { name: "main.c", files: broken })).toMatchObject({ file: "shape.c", line: 2 });
  });

  test("a broken file that is not needed is left out", () => {
    expect(output('main() { puts("ok"); }', { files: { "notes.c": "to do:" } })).toBe("ok");
  });

  test("a main in a comment does not make a module a program", () => {
    const util = "/*\nint main() { }\n*/\nint twice(int n) { return 2 * n; }";
    expect(output('int twice(int);\nmain() { printf("%d", twice(2)); }', { files: { "util.c": util } })).toBe(
      "4",
    );
  });

  test("a broken file is left out while the others are linked", () => {
    const files = { "draft.c": "int thrice(int n) { return 3 * ; }", "two.c": "int two = 2;" };
    expect(output('extern two;\nmain() { printf("%d", two); }', { files })).toBe("2");
  });

  test("a class is shared through its header", () => {
    const classFiles = {
      "a.h":
        "class A { static int n; int v; public: A(int = 2); virtual int get(); int twice() { return 2 * get(); } };",
      "a.cpp": '#include "a.h"\nint A::n = 10; A::A(int k) : v(k) {} int A::get() { return v + n; }',
    };
    const main = '#include "a.h"\nmain() { A a; printf("%d", a.twice()); }';
    expect(output(main, { name: "main.cpp", files: classFiles })).toBe("24");
  });
});

test.each([
  ["old\\playfield.h", "PLAYFIEL.H"],
  ["PLAYFIEL.H", "playfield.h"],
  ["PLAYFI~1.H", "play field.h"],
])("#include %s finds %s, as DOS would", (included, name) => {
  const files = { "player.h": "int n = 1;", [name]: "int n = 2;" };
  expect(output(`#include "${included}"\nmain() { printf("%d", n); }`, { files })).toBe("2");
});

test.each([
  ["int main(void)\n{", true],
  ["#include <stdio.h>\nmain() {", true],
  ["main(argc, argv)\nint argc;", true],
  ["void /* here */ main () {", true],
  ["int main(void\n{", true],
  ["void main();\n{", true],
  ["// int main() {}", false],
  ['char *s = "main() {";', false],
  ["int main(void);\nint n;", false],
  ["void again() {\n  main();\n}", false],
  ["void Game::main() {}", false],
  ["void domain() {}", false],
])("whether %j has a main", (source, expected) => {
  expect(hasMain(source)).toBe(expected);
});

describe("when a file is neither C nor C++", () => {
  test.each([
    [
      "C that only lacks a body",
      "int seven() { return 7; }\nvoid set_mode(void);\nmain() { set_mode();\n return seven(1); }",
      3,
      "undefined-function",
    ],
    ["C with a name that C++ reserves", "main() { int new = 1;\n return nwe; }", 2, "undeclared"],
    [
      "C++ with a slip after its first class",
      "class A { int x; };\nmain() { A a;\n return a.x; }",
      3,
      "inaccessible-member",
    ],
  ])("%s is blamed as that", (_, source, line, code) => {
    expect(faultOf(source, { name: "a.c" })).toMatchObject({ line, code });
  });
});
