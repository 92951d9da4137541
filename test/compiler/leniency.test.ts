/** What Turbo C would refuse, or run only by luck. Null pointers have a file of their own. */

import { expect, test } from "vitest";
import { compile } from "../../compiler/index.ts";
import { output } from "./run.ts";

test("and, or and not are operators with a warning, unless the program has such names", () => {
  const source = 'main() { printf("%d%d%d", 1 and not 0 && 2, 0 or 1 and 0, 6 xor 3); }';
  expect(output(source)).toBe("105");
  expect(compile(source).warnings[0].message).toBe("Turbo C writes 'and' as &&");
  expect(output('int not(int n) { return n + 1; } main() { int or = 2; printf("%d", not(or) * or); }')).toBe(
    "6",
  );
});

test("comments nest, with a warning, only in a program that builds no other way", () => {
  const nested = 'main() { printf("a");\n/* printf("b"); /* why */ printf("c");\n*/ printf("d"); }';
  expect(output(nested)).toBe("ad");
  expect(compile(nested).warnings).toMatchObject([{ code: "nested-comments", line: 3 }]);
  const correct = 'main() { /* a /* b */ printf("*/"); }';
  expect(output(correct)).toBe("*/");
  expect(compile(correct).warnings).toEqual([]);
  expect(() => compile(`${nested} }`)).toThrow(/:3:/);
});

test("a header in angle brackets with a whole path may be the program's own", () => {
  const source = '#include <c:\\game\\graphics.h>\nmain() { printf("%d", mine()); }';
  expect(output(source, { files: { "graphics.h": "int mine(void) { return 5; }" } })).toBe("5");
  expect(output('#include <c:\\tc\\include\\graphics.h>\nmain() { printf("%d", RED); }')).toBe("4");
});

test("#pragma option -b- makes an enum a byte where Turbo C++ 3.0 does", () => {
  const source = `#pragma option -b-
    enum A { a0, a1 = 255 } a = a1; enum B { b0 = -128, b1 = 127 } b = b0; enum C { c0 = 256 }; enum D { d0 = -1, d1 = 200 };
    #pragma option -b
    enum E { e0 };
    main() { printf("%d%d%d%d%d %d %d", sizeof a, sizeof b, sizeof(enum C), sizeof(enum D), sizeof(enum E), a, b); }`;
  for (const name of ["a.c", "a.cpp"]) expect(output(source, { name })).toBe("11222 255 -128");
});

test("a warning names the library's macro that was written, and not what it stands for", () => {
  const { warnings } = compile("#include <winbgim.h>\nmain() { int x, y; getmouseclick(0, x, y); }");
  expect(warnings).toMatchObject([{ code: "not-in-turbo-c", subjects: ["getmouseclick"] }]);
});

test("Watcom's and DJGPP's ways are named as theirs", () => {
  for (const source of [
    "#include <dpmi.h>",
    "#include <sys/nearptr.h>",
    "main() { int386(16, 0, 0); }",
    'void cls(void);\n#pragma aux cls = "int 10h";\nmain() { cls(); }',
  ])
    expect(() => compile(source)).toThrow(/belongs to Watcom C or DJGPP/);
});

test("the value of another file's void function is 0", () => {
  const files = { "page.c": 'void page(void) { printf("p"); }' };
  const source = 'main() { int next = 5; next = page(); printf("%d", next); }';
  expect(output(source, { name: "main.c", files })).toBe("p0");
});

test.each([
  ["main() { f(1); } f(long n) {}", ["f", 1, "int", "long"]],
  ["main() { f(1, 2.5); f(1, 3.5); } f(int a, int b) {}", ["f", 2, "double", "int"]],
  ["main() { f(1L, 2); } f(int a, int b) {}", ["f", 1, "long", "int"]],
  ["int f(); main() { float x = 1; f(x); } f(float x) {}", ["f", 1, "double", "float"]],
  ["f(x) float x; {} main() { f(1); }", ["f", 1, "int", "double"]],
  ["main() { return sqrt(2); }", ["sqrt", 1, "int", "double"]],
  ["#include <math.h>\nint f(long); main() { f(sqrt(2)); } f(long n) {}"],
  ["f(x) float x; {} main() { float x = 1; f(x); }"],
  ["main() { f(65, 'a', 2u, 3L); } f(char a, int b, int c, int d) {}"],
])("with no prototype, %j garbles %j", (source, ...expected) => {
  expect(compile(source).warnings.map(({ code, subjects }) => [code, ...subjects])).toEqual(
    expected.map((subjects) => ["argument-without-prototype", ...subjects]),
  );
});
