/** What Turbo C++ 3.0 accepts and does in its large model, where the standard says otherwise or nothing. */

import { describe, expect, test } from "vitest";
import { diagnosticsOf, output, run } from "./run.ts";

test("a constant that is cast to a pointer is an absolute address", () => {
  const source = `#include <dos.h>
    main() {
      unsigned *clock = (unsigned *)0x46C, before = *clock;
      delay(120);
      printf("%04X:%04X %d", FP_SEG(clock), FP_OFF(clock), *clock > before);
    }`;
  expect(output(source)).toBe("0000:046C 1");
});

test("the 8x8 font is at F000:FA6E", () => {
  const source = `main() {
    unsigned char far *glyph = (unsigned char far *)0xF000FA6EL + 8 * 'A';
    int i;
    for (i = 0; i < 8; i++) printf("%02X ", glyph[i]);
  }`;
  expect(output(source)).toBe("30 78 CC CC FC CC CC 00");
});

test("a definition with empty parentheses keeps its prototype", () => {
  const source = 'int five(long unused); main() { printf("%d", five(1)); } int five() { return 5; }';
  expect(output(source, { name: "a.c" })).toBe("5");
});

test("FP_SEG and FP_OFF can be assigned and stepped", () => {
  const source = `#include <dos.h>
    struct { char far *at; } cell;
    main() {
      char *p;
      FP_SEG(p) = 0xB800; FP_OFF(p) = 150; FP_OFF(p) += 10; *p = 'p';
      FP_SEG(cell.at) = 0xB7FF; FP_SEG(cell.at)++; FP_OFF(cell.at) = 162; *cell.at = 'q';
      printf("%04X:%04X", FP_SEG(p), FP_OFF(p));
    }`;
  expect(output(source)).toBe("B800:00A0\npq");
  expect(diagnosticsOf("#include <dos.h>\nchar a[2]; main() { FP_OFF(a) = 1; }")[0].code).toBe(
    "not-assignable",
  );
});

test.each(["int twice(n) {", "int twice(n) int n; {", "int twice(n, m) char *m; {"])(
  "in C++, an old-style parameter may have a global's name: %s",
  (head) => {
    const call = head.includes("m") ? 'twice(4, "")' : "twice(4)";
    const source = `#include <stdio.h>\nint n = 1, m; ${head} return 2 * n; } main() { printf("%d", ${call}); }`;
    expect(output(source, { name: "a.cpp" })).toBe("8");
  },
);

test("errno.h names the errors of Unix too", () => {
  const source = '#include <errno.h>\nmain() { printf("%d %d %d %d", EPERM, EUCLEAN, EINVDRV, EDEADLOCK); }';
  expect(output(source)).toBe("-1 -1 15 36");
});

test("a program's own random still hides the macro", () => {
  expect(
    output('#include <stdlib.h>\nint random(int n) { return -n; } main() { printf("%d", random(3)); }'),
  ).toBe("-3");
});

test("a missing argument of main reads as empty", () => {
  expect(output('main(int n, char **words) { printf("%d", atoi(words[1])); }')).toBe("0");
});

describe("a local header with a library header's name", () => {
  const source = '#include "my/graphics.h"\nmain() { printf("%d", WIDE); }';

  test.each([
    "#define WIDE 9",
    "#define WIDE wide()\nint wide() { return 9; } void line(int a) {} void tall();",
  ])("is read if it is the program's own: %s", (text) =>
    expect(output(source, { files: { "my/graphics.h": text } })).toBe("9"),
  );

  test.each([
    "void far _Cdecl unheard_of(void);",
    'extern "C" {\nvoid arc(int, int, int, int, int); void bar(int, int, int, int); void other(HWND); }',
  ])("is passed over if it is a copy of a compiler's: %s", (text) => {
    const files = { "my/graphics.h": `#include <windows.h>\n${text}` };
    expect(output(source.replace("WIDE", "RED"), { files })).toBe("4");
  });
});

describe("the error names the real obstacle", () => {
  const errorsOf = (source, options = {}) =>
    diagnosticsOf(source, { name: "a.c", ...options })
      .filter(({ severity }) => severity === "error")
      .map(({ file, code }) => `${file} ${code}`);

  test("a missing body, and not a call that only C++ would refuse", () => {
    expect(errorsOf("int one() { return 1; } void gone(void); main() { gone(); one(2); }")).toEqual([
      "a.c undefined-function",
    ]);
  });

  test("the fault in the file that defines a function with a library name", () => {
    const files = { "b.c": "void setmode(int m) { asm iret\n}" };
    expect(errorsOf("void setmode(int m); main() { setmode(3); }", { files })).toEqual(["b.c asm-refused"]);
  });
});

describe("a fault leaves Turbo C's line on the screen", () => {
  test.each([
    ['int z; main() { printf("ab"); return 5 % z; }', "abDivide error"],
    ['long z; main() { printf("ab"); z = 5 / z; }', "abDivide error"],
    ['#include <stdlib.h>\nmain() { printf("ab"); div(1, 0); }', "abDivide error"],
    ["int z; void interrupt h() { z = 1 / z; } main() { setvect(0x1c, h); for (;;); }", "Divide error"],
    [
      'main() { int d = 0, m; initgraph(&d, &m, ""); closegraph(); line(1, 1, 5, 5); }',
      "\nBGI Error: Graphics not initialized (use 'initgraph')",
    ],
    [
      "struct A { A() { g(); } void g() { f(); } virtual void f() = 0; }; struct B : A { void f() {} }; main() { B b; }",
      "Pure virtual function called",
    ],
  ])("%s", (source, screen) => {
    const pc = run(source);
    expect(pc.status).toBe("crashed");
    expect(pc.text().join("\n").trimEnd()).toBe(screen);
  });
});

describe("an error in an interrupt function speaks of C, with a line", () => {
  test.each([
    ["getch();", "setvect(0x1c, h); for (;;);", "wait-in-interrupt", 3],
    ["geninterrupt(0x60);", "setvect(0x60, h); geninterrupt(0x60);", "recursive-interrupt", 3],
  ])("%s", (body, main, code, line) => {
    const pc = run(`#include <dos.h>\nvoid interrupt h() {\n${body}\n}\nmain() { ${main} }`);
    expect(pc.error.diagnostic).toMatchObject({ code, line });
  });

  test("drawing without end", () => {
    const pc = run(`#include <graphics.h>
      void interrupt h() { int i; for (;;) { setfillstyle(1, 1 + i++ % 2); floodfill(0, 0, 15); } }
      main() { int d = 0, m; initgraph(&d, &m, ""); setvect(0x1c, h); for (;;); }`);
    expect(pc.error.diagnostic).toMatchObject({ code: "busy-interrupt", line: 2 });
  }, 60_000);
});
