import { describe, expect, test } from "vitest";
import { compile, formatDiagnostic, RunError } from "../../compiler/index.ts";
import { faultOf, output, run } from "./run.ts";

/** `@` marks where the message must point. */
function marked(source) {
  const before = source.slice(0, source.indexOf("@")).split("\n");
  return [source.replace("@", ""), { line: before.length, column: before.at(-1).length + 1 }];
}

describe("faults", () => {
  test.each([
    ["main() { int a;\n a = 1\n @a = 2; }", /A ; is missing before 'a', probably at the end of line 2/],
    ["main() { int Count; @count = 1; }", /did you mean 'Count'/],
    ["main() { int total; @totl = 1; }", /did you mean 'total'/],
    ["main() { int i; @whlie (i < 3) { i++; } }", /did you mean 'while'/],
    ["main() { @retrun 0; }", /did you mean 'return'/],
    ["main() { int i; for (i = 0, i < 3; i++@) {} }", /not a comma/],
    ["#include <graphics.h>\nmain() { int d, m; @initgraph(&d, &m); }", /takes 3 arguments/],
    ["main() { @circel(1, 2, 3); }", /did you mean 'circle'/],
    ["main() { @setcolour(1); }", /did you mean 'setcolor'/],
    ["main() { int counter; @countr = 1; }", /did you mean 'counter'/],
    ["main() { setcolor(@ORANGE); }", /check its spelling/],
    ["main() { int x1; @x2 = 1; }", /check its spelling/],
    ["main() { int a; if (a =@< 3); }", /did you mean <=/],
    ['main() { puts(@"c:\\tc\\"); }', /write \\\\ for a backslash/],
    ["#include <iostream.h>\nmain() { cout @>> 1; }", /output takes <</],
    ["main() { @Circle(1, 2, 3); }", /did you mean 'circle'/],
    [
      "#include <graphics.h>\nmain() { @circle(1, 2); }",
      /takes 3 arguments \(x, y, radius\), but is given 2/,
    ],
    ["void f(void) {}\nmain() { @f(1); }", /takes 0 arguments/],
    ["main() { if (1); x(); @else ; }\nx() {}", /else has no if/],
    ["main() { int a; a + 1 @= 2; }", /needs a variable/],
    ['main() { char s[4]; s @= "a"; }', /strcpy/],
    ["main() { const int n = 1; n@++; }", /const/],
    ["main() { const int a[1] = {1}; a[0] @= 2; }", /const/],
    ["struct s { int x; };\nf(const struct s *p) { p->x@++; }", /const/],
    ["class A { int x; void f() const { x @= 1; } };", /const/],
    ["#define N 10;\nint a[@N];", /before ';', which comes from the #define of 'N'/],
    ["@include <stdio.h>", /did you mean '#include'/],
    ["@Void main() {}", /did you mean 'void'/],
    ["main() { int @a[]; }", /put a number in its \[ \]/],
    ["main() { float f; f @% 2; }", /fmod/],
    ["main() { int a, @a; }", /declared twice/],
    ["main() { @break; }", /outside any loop/],
    ["main() { switch (1) { case 1: @case 1: ; } }", /already has a case 1/],
    ["main() { goto @away; }", /no label 'away'/],
    ["struct s { int x; } *p;\nmain() { p@.x; }", /use ->/],
    ["struct s { int x; } v;\nmain() { v.@y; }", /not a member/],
    ["struct s { int x; }\n@struct t { int y; };", /A ; is missing/],
    ["int a[2] = {1, 2, @3};", /too many values/],
    ["main() { int r; @r(2); }", /operator missing/],
    ['main() { puts(@"open); }', /closing " is missing/],
    ["main() { } @/* open", /comment never ends/],
    ["main() { puts(@“hi”); }", /“ is a typographic quote/],
    ["main() { int a@； }", /full-width/],
    ["void f() {\nvoid @g() { } \nmain() {}", /inside another function/],
    ["main() { } @}", /one too many/],
    ["void f(int);\nmain() { @f(1); }", /has no body/],
    ["extern int n;\nmain() { return @n; }", /no file defines it/],
    ["@int helper;", /no main/],
    ['#include @"mine.h"', /'mine.h' is not there/],
    ["#@if 1\nmain() {}", /no #endif/],
    ["class A { int x; };\nmain() { A a; a.@x = 1; }", /private/],
    ["struct A { A(int); };\nmain() { A @a; }", /no constructor of struct A that takes no arguments/],
    ["struct A { virtual void f() = 0; };\nmain() { A @a; }", /abstract/],
    ["@template <class T> T f(T);", /Templates are not supported/],
    ["main() { asm { @ret } }", /assembly/],
    ["main() { @try { } catch (...) { } }", /Exceptions/],
    [
      "class A {}; struct B : virtual A {}; struct C : virtual A {}; struct D : B, @C {};",
      /virtual base 'A'/,
    ],
    ["main() { @total = 1; }\nint f() { return total; }\nint 5;", /'total' is not declared/],
    ["main() { total = 1; }\nint @5;\nint total;", /name is missing/],
    ['main() { @readimagefile("a.jpg"); }', /WinBGIm/],
    ["#include @<mmsystem.h>", /Windows API/],
    ["#include @<easyx.h>", /EasyX/],
    ["#include <graphics.h>\nmain() { @initgraph(640, 480); }", /EasyX/],
    ["#include <iostream>\nusing namespace std;\nint main() { @string s; }", /standard library's strings/],
  ])("%s", (text, message) => {
    const [source, place] = marked(text);
    expect(faultOf(source)).toMatchObject({ ...place, message: expect.stringMatching(message) });
  });

  test("a diagnostic shows its line, with no control characters", () => {
    expect(formatDiagnostic(faultOf("main() {\n\tx = '\x1b';\n}", { name: "a.c" })).split("\n")).toEqual([
      "a.c:2:2: error: 'x' is not declared: check its spelling, or declare it above",
      "  2 |  x = '?';",
      "    |  ^",
    ]);
  });
});

describe("leniency", () => {
  test.each(["graphics.h", "winbgim.h"])("initwindow gives a warning in C too, after %s", (header) => {
    const { warnings } = compile(`#include <${header}>\nmain() { initwindow(640, 480); }`, { name: "a.c" });
    expect(warnings).toMatchObject([{ line: 2, code: "not-in-turbo-c", subjects: ["initwindow"] }]);
  });

  test.each([
    ["a.cpp", 'main() { @printf("1"); }', /needs #include <stdio.h>/],
    ["a.c", 'main() { printf("%d", @BLUE); }', /needs #include/],
    ["a.c", 'main() { @FILE *f = 0; printf("1"); }', /needs #include <stdio.h>/],
    ["a.c", 'main() { union @REGS r; printf("1"); }', /#include/],
    ["a.c", 'main() { printf("%d", @FP_OFF(MK_FP(0, 1))); }', /needs #include <dos.h>/],
    ["a.c", 'main() { for (@int i = 1; i < 2; i++) printf("%d", i); }', /only in C\+\+/],
    ["a.c", "char *@s;\nmain() { itoa(1, s, 10); puts(s); }", /points nowhere/],
    [
      "a.c",
      'main() { int n = 3, i; for (i = 0; i < 900; i++) { long @a[n * 99][2]; a[9][1] = 1; if (i == 899) printf("%ld", a[9][1]); } }',
      /to be a constant/,
    ],
    [
      "a.c",
      '#include <stdio .h>\nvoid f(int @&n) { n = 1; }\nmain() { int n; f(n); printf("%d", n); }',
      /C\+\+/,
    ],
    ["a.c", '#include <stdio.h>\nmain() { char *@s; sprintf(s, "1"); puts(s); }', /points nowhere/],
    ["a.c", 'main() { int *@n; *n = 1; printf("%d", *n); }', /points nowhere/],
    ["a.c", '#include <stdio .h>\nmain() { @getchar; puts("1"); }', /not called/],
    ["a.c", '#include <stdio.h>\nmain() { @bool b = 5; printf("%d", b); }', /not in Turbo C/],
    ["a.c", 'main() { @f(1, 2); }\nf(int n) { printf("%d", n); }', /takes 1 argument/],
    ["a.cpp", '#include <stdio.h>\nmain() { printf("%.0f", @f()); }\ndouble f() { return 1; }', /prototype/],
    [
      "a.cpp",
      '#include <stdio.h>\nmain() { for (int i = 0; i < 0; ); for (int @i = 1; i; i--) puts("1"); }',
      /outlives/,
    ],
    [
      "a.cpp",
      "#include @<iostream>\nusing namespace std;\nint main() { std::cout << 1 << endl; }",
      /iostream\.h/,
    ],
  ])("%s: %s", (name, text, message) => {
    const [source, place] = marked(text);
    expect(compile(source, { name }).warnings[0]).toMatchObject({
      ...place,
      message: expect.stringMatching(message),
    });
    expect(output(source, { name })).toBe("1");
  });

  test("a program's own names hide the library's", () => {
    const source = `#include <graphics.h>\n#include <dos.h>\n#include <stdlib.h>\n#define x 1
      struct time { int t; } line = {2}; int RED = 3; int random(void) { return 4; } char *malloc(); enum bool { false, true };
      main() { printf("%d%d%d%d%d", x, line.t, RED, random(), malloc(1) != 0); }`;
    expect(output(source, { name: "a.c" })).toBe("12341");
  });

  test("a longer overrun of a global table spares the variables that have values", () => {
    const source = `int edges[4][3], rows[2][20], next[2], middle = 320, sizes[] = { 5, 6 };
      main() { int i; rows[2][8] = 1; printf("%d ", next[0]);
        for (i = 0; i < 40; i++) edges[i][0] = edges[i][1] = edges[i][2] = 1;
        printf("%d %d", middle, sizes[1]); }`;
    expect(output(source)).toBe("0 320 6");
  });

  test("a later overload does not make a call of the library's function too early", () => {
    const source = "#include <graphics.h>\nvoid main() { line(1, 2, 3, 4); }\nvoid line() {}";
    expect(compile(source, { name: "a.cpp" }).warnings).toEqual([]);
  });

  test("a small overrun of an array harms nothing", () => {
    const source = `char g[1]; int after = 3; main() { int key = 1; char ch[1]; int other = 2;
      itoa(-32000, ch, 10); itoa(12345, g, 10); printf("%d%d%d %s", key, other, after, ch); }`;
    expect(output(source)).toBe("123 -32000");
  });
});

describe("run-time errors", () => {
  test.each([
    ["main() { int z = 0;\n return 1 @/ z; }", /Division by zero/],
    ["main() { long z = 0, n = 1;\n n @%= z; }", /Division by zero/],
    ["struct s { int a; struct s *next; } *p;\nmain() { return p@->a; }", /Null pointer/],
    ["int **p;\nmain() { return p@[9] == 0; }", /Null pointer/],
    ['main() {\n @strcpy(0, "a"); }', /Null pointer/],
    ["int (*f)();\nmain() { @f(); }", /Null pointer/],
    ["f(int n) {\n return @f(n + 1) + 1; }\nmain() { f(0); }", /Stack overflow/],
    ["f() { char big[30000];\n @f(); }\nmain() { f(); }", /Stack overflow/],
    [
      "int z; void interrupt tick() {\n z = 1 @/ z; }\nmain() { setvect(0x1c, tick); for (;;); }",
      /Division by zero/,
    ],
  ])("%s", (text, message) => {
    const [source, place] = marked(text);
    const { error } = run(source, { name: "a.c" });
    expect(error).toBeInstanceOf(RunError);
    expect(error.diagnostic).toMatchObject({
      ...place,
      file: "a.c",
      message: expect.stringMatching(message),
    });
    expect(error.message).toContain(source.split("\n")[place.line - 1]);
  });
});

describe("limits", () => {
  const deep = (open, middle, close) => open.repeat(50_000) + middle + close.repeat(50_000);
  const doubling = (body) =>
    Array.from({ length: 40 }, (_, i) => `#define M${i + 1}${body(`M${i}`)}`).join("\n");
  test.each([
    ["brackets", `int a = ${deep("(", "1", ")")};`, /nested/],
    ["blocks", `main() ${deep("{", "", "}")}`, /nested/],
    ["prefix operators", `int a = ${deep("!", "1", "")};`, /nested/],
    ["a chain", `int b, a = ${deep("b+", "1", "")};`, /chained/],
    ["declarators", `int ${deep("(*", "a", ")")};`, /nested/],
    ["structures", `${deep("struct {", "int a;", "} a;")}`, /nested/],
    ["initializers", `int a = ${deep("{", "1", "}")};`, /nested/],
    ["conditions", `#if ${deep("(", "1", ")")}\n#endif`, /nested/],
    ["macro calls", `#define F(x) x\n${deep("F(", "1", ")")}`, /nested|tokens/],
    ["macros that double", `#define M0\n${doubling((m) => ` ${m} ${m}`)}\nM40`, /tokens/],
    ["tokens that double", `#define M0(x) x\n${doubling((m) => `(x) ${m}(x##x)`)}\nM40(a)`, /token of over/],
    ["a file that includes itself", '#include "program"', /include itself/],
    ["a huge source", " ".repeat(4_000_001), /more than 4000000 characters/],
    ["a huge array", "int a[30000][30000];", /only 589824/],
    ["too many local arrays", "main() { char a[300000L], b[300000L]; }", /do not fit/],
    ["too many arrays", "char a[300000L], b[300000L]; main() {}", /do not fit/],
  ])("refuses %s", (_, source, message) => {
    expect(faultOf(source).message).toMatch(message);
  });

  test("long chains of else-if, of || and of calls are not nesting", () => {
    const count = (make, separator) => Array.from({ length: 3000 }, (_, i) => make(i)).join(separator);
    const source = `${count((i) => `f${i}() { int i; for (i = 0; i < 1; i++); return f${i + 1}() + 1; }`, "\n")} f3000() { return 0; }
      main() { int n = f0() - 1; if (${count((i) => `n == ${i}`, "||")}) ${count((i) => `if (n == ${i}) printf("%d", ${i});`, " else ")} }`;
    expect(output(source)).toBe("2999");
  });

  test("nesting just within the limit runs", () => {
    const inner = (open, middle, close) => open.repeat(240) + middle + close.repeat(240);
    const source = `#include <iostream.h>\nint id(int n) { return n; }
      main() { int n = 1; n = ${inner("n+", "0", "")}; n = ${inner("id(", "n", ")")}; ${inner("if (n) ", "n++;", "")} cout${inner('<<""', "<<n", "")}; }`;
    expect(output(source)).toBe("241");
  });
});
