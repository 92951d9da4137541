/** A compile reports every independent error, and none that only follows from another. */

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compile, formatDiagnostic } from "../../compiler/index.ts";
import { diagnosticsOf } from "./run.ts";

const read = (name) => readFileSync(new URL(`../vectors/mistakes/${name}`, import.meta.url), "utf8");
const { cases } = JSON.parse(read("cases.json"));
const errorsOf = (source, name = "a.c") =>
  diagnosticsOf(source, { name }).filter(({ severity }) => severity === "error");

test.each(cases.filter(({ kind }) => kind === "errors"))(
  "$file gives its three errors",
  ({ file, lines }) => {
    expect(errorsOf(read(file), file).map(({ line }) => line)).toEqual(lines);
  },
);

describe("planted faults", () => {
  const programs = cases
    .filter(({ kind }) => kind !== "errors")
    .map(({ file }) => ({ file, lines: read(file).split("\n") }));
  const STATEMENT = /^\s+(?!for|if|while|do|else|case|default)[\w*][^;{}]*;$/;
  const CALL = /^\s+(?!return|for|if|while)\w+\([^;]*\);$/;
  const HEAD = /^\s+(if|while|for|switch) \([^{}]*\)( \{)?$/;
  const DECLARATION = /^\s+(int|float|char|long) \w+[^{}]*;$/;
  /** Which lines can have it, how it is made, and whether it shows only at the next token. */
  const FAULTS = [
    [
      /^\s+(?!for|if|while|do|else|case|default)[\w*][^;{}]*[(=][^;{}]*;$/,
      (line) => line.slice(0, -1),
      "late",
    ],
    [STATEMENT, (line) => line.replace(/;$/, "；")],
    [STATEMENT, (line) => line.replace(/;$/, " +;")],
    [CALL, (line) => line.replace(/\);$/, ";")],
    [CALL, (line) => line.replace(/;$/, ");")],
    [CALL, (line, n) => line.replace("(", `_${n}(`)],
    [/^\s+\w+\("[^"]*"[^"]*\);$/, (line) => line.replace(/"([^"]*)$/, "$1")],
    [/^\s+\w+\("[^"]*"[^"]*\);$/, (line) => line.replace(/"([^"]*)"/, "“$1”")],
    [/^\s+\w+ = [^;]*;$/, (line, n) => line.replace(" = ", ` = unknown${n} + `)],
    [/^\s+\w+ = [^;]*;$/, (line) => line.replace(/\S.*/, "1 = 2;")],
    [HEAD, (line) => line.replace(/\)( \{)?$/, "$1"), "late"],
    [HEAD, (line) => line.replace(" (", " ")],
    [HEAD, (line) => line.replace(/\)( \{)?$/, "))$1")],
    [HEAD, (line, n) => line.replace(" (", `${n} (`)],
    [/^\s+for \([^{}]*\)( \{)?$/, (line) => line.replaceAll(";", ",")],
    [DECLARATION, (line, n) => line.replace(/\w+/, `type${n}`)],
    [/^\s+(int|float|char|long) \w+, \w/, (line) => line.replace(",", "")],
    [/^\s+case \w+:/, (line) => line.replace(":", ";")],
    [/^\w+ \w+\([^()]*\)$/, (line) => line.slice(0, -1), "late"],
    [/^\};$/, () => "}", "late"],
  ];

  test("1 to 3 typical faults give errors on just their lines", () => {
    const picks = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 3 });
    const plantAndFind = ({ file, lines: valid }, chosen) => {
      const lines = [...valid];
      const planted = [];
      for (const [kind, where] of chosen) {
        // A fault beside another is not independent of it.
        const free = [...valid.keys()].filter((i) => planted.every(({ at }) => Math.abs(at - i) > 2));
        const possible = FAULTS.filter(([fits]) => free.some((i) => fits.test(valid[i])));
        if (possible.length === 0) continue;
        const [fits, plant, late] = possible[kind % possible.length];
        const places = free.filter((i) => fits.test(valid[i]));
        const at = places[where % places.length];
        // Look-alikes share one message, however many lines have them.
        if (/[；“]/.test(plant(valid[at], at)) && lines.some((line) => /[；“]/.test(line))) continue;
        lines[at] = plant(valid[at], at);
        const next = valid.findIndex((line, i) => i > at && !/^\s*(\/\*.*)?$/.test(line));
        planted.push({ at, allowed: late ? [at + 1, next + 1] : [at + 1] });
      }
      planted.sort((a, b) => a.at - b.at);
      const errors = errorsOf(lines.join("\n"), file);
      const isRight =
        errors.length === planted.length &&
        planted.every(({ allowed }, i) => allowed.includes(errors[i].line));
      const story = [
        file,
        ...planted.map(({ at }) => `${at + 1}: ${lines[at]}`),
        ...errors.map(formatDiagnostic),
      ].join("\n");

      expect(isRight, story).toBe(true);
    };
    fc.assert(fc.property(fc.constantFrom(...programs), fc.noBias(picks), plantAndFind), {
      seed: 14,
      numRuns: 300,
    });
  }, 60_000);

  test("a brace that is left out gives one error", () => {
    const leaveOut = ({ file, lines }, which) => {
      const braces = [...lines.keys()].filter((i) => /^\s*\}$|\{$/.test(lines[i]));
      const at = braces[which % braces.length];
      const errors = errorsOf(lines.with(at, lines[at].slice(0, -1)).join("\n"), file);
      const story = [`${file}:${at + 1}`, ...errors.map(formatDiagnostic)].join("\n");

      expect(errors.length, story).toBe(1);
    };
    fc.assert(fc.property(fc.constantFrom(...programs), fc.noBias(fc.nat()), leaveOut), {
      seed: 13,
      numRuns: 100,
    });
  }, 60_000);
});

describe("an error does not spoil what follows", () => {
  // Each line with an @ has one error, and no other line has any.
  test.each([
    ["an unknown name, used again", "f() { @n = 1;\n n++; }\nmain() { n = 2;\n @m = 3; }"],
    [
      "a missing }",
      "void f() {\n if (1) {\n f();\n}\nint total;\n@void g() { total++; }\nmain() { g();\n @x = 1; }",
    ],
    [
      "a missing } before a function with no type",
      "f() {\n if (1) {\n f();\n}\n@g()\n{ }\nmain() { g();\n @x = 1; }",
    ],
    ["a missing } before else", "main() {\n if (1) {\n puts(0);\n @else {\n puts(0); }\n @x = 1;\n}"],
    [
      "a missing {",
      "main() { int a;\n for (;;)\n a++;\n }\n getch();\n @circle(a, 1, 1);\n return 0;\n}\nvoid f() {\n @x = 1; }",
    ],
    ["a function's missing {", "int main()\n @int a;\n a = 1;\n return a;\n}\nvoid f() {\n @x = 1; }"],
    ["a } too many", "void f() { }\n@}\nint main() { f();\n @x = 1; }"],
    ["a list with no }", "main() {\n @int a[] = {1, 2;\n a[0] = sizeof a;\n @x = 1;\n}"],
    ["a ; after a function's head", "void main();\n@{\n @x = 1;\n}"],
    ["a mistyped result", "@Void main()\n{\n @x = 1;\n}"],
    ["a mistyped parameter", "@void f(itn a)\n{ a++; }\nint main() { f(1);\n @x = 1; }"],
    [
      "a failed typedef",
      "@typedef strcut { int x; } P;\nP p;\nint main() { P *q = &p; q->x = 1;\n @y = 1; }",
    ],
    ["a failed member", "struct s {\n @itn x;\n int y; } v = {1, 2};\nmain() { v.x = v.y;\n @z = 1; }"],
    ["an unknown structure", "main() {\n @struct s v;\n v.x = 1;\n @z = 1; }"],
    ["a mistyped if", "main() {\n @If (1) {\n @x = 1; }\n else puts(0);\n}"],
    ["a mistyped header", "@#include <stido.h>\nmain() { puts(0);\n @x = 1; }"],
    ["a missing #", "@include <stdio.h>\n@define N 5\nint main() { int a[N]; a[0] = 1;\n @x = 1; }"],
    ["a mistyped #define", "@#defien N 5\nmain() { int a = N;\n @x = 1; }"],
    ["a missing header of one's own", '@#include "mine.h"\nmain() { BEGIN mine(); END }'],
    ["an unclosed character", "main() { int c;\n @if (c == 'a) {\n c++; }\n @x = 1; }"],
    ["wrong calls of a macro", "#define F(a) a\nmain() { int n;\n @n = F(1, 2);\n @n = F(1;\n @x = F(1); }"],
    ["a string over two lines", 'main() {\n @puts("a\n b");\n @x = 1; }'],
    ["a ; in a #define", "#define N 9;\nmain() {\n @int a[N];\n a[0] = 1;\n @x = 1; }"],
    ["a for that declares, with no (", "main() {\n @for int i = 0; i < 6; i++)\n i++;\n @x = 1; }"],
    ["a failed variable with a library function's name", "main() {\n @itn time;\n time = 1;\n @x = 1; }"],
    ["missing labels", "main() {\n @goto a;\n @goto b; }"],
    ["missing bodies", "void f(void); void g(void); extern n;\nmain() {\n @f();\n f();\n @g();\n @n = 1; }"],
  ])("%s", (_, text) => {
    const lines = text.split("\n").flatMap((line, i) => (line.includes("@") ? i + 1 : []));
    const errors = errorsOf(text.replaceAll("@", ""));
    expect(
      errors.map(({ line }) => line),
      errors.map(formatDiagnostic).join("\n"),
    ).toEqual(lines);
  });
});

test("a failed compile keeps its warnings, after its errors", () => {
  const source = "main() { puts(0);\n int a; puts(0);\n int b;\n c = 1; }";
  expect(
    diagnosticsOf(source, { name: "a.c" }).map(({ line, severity, code }) => [line, severity, code]),
  ).toEqual([
    [4, "error", "undeclared"],
    [2, "warning", "late-declaration"],
    [3, "warning", "late-declaration"],
  ]);
});

test("the first 50 errors are shown, and a note says that there are more", () => {
  const source = `main() {\n${"1 = 2;\n".repeat(6000)}}`;
  const found = diagnosticsOf(source);
  expect(found.map(({ line }) => line)).toEqual(Array.from({ length: 51 }, (_, i) => i + 2));
  expect(found[50]).toMatchObject({ severity: "note", code: "too-many-errors" });
});

test("whatever is cut out of a program, the compiler ends with a program or with errors", () => {
  const cut = ({ file }, from, length) => {
    const text = read(file);
    const start = from % text.length;
    const source = text.slice(0, start) + text.slice(start + length);
    try {
      compile(source, { name: file });
    } catch (thrown) {
      expect(thrown.diagnostics?.[0].severity, `${thrown.stack}\n${source}`).toBe("error");
    }
  };
  fc.assert(fc.property(fc.constantFrom(...cases), fc.noBias(fc.nat()), fc.nat(60), cut), {
    seed: 13,
    numRuns: 150,
  });
}, 60_000);

test.each([
  ['printf(Hello world");', "unopened-quote"],
  ['printf(Hello!\\n");', "unopened-quote"],
  ['printf(Sum: %d", n);', "unopened-quote"],
  ['scanf(%d", &n);', "unopened-quote"],
  ["if (n == y') n++;", "unopened-quote"],
  ['printf(");', "unclosed-quote"],
  ['printf("%s", ", and);', "unclosed-quote"],
  ["if (n == ';) n++;", "unclosed-quote"],
])("%s gives %s, and spoils no other line", (line, code) => {
  expect(errorsOf(`main() { int n;\n${line}\nx = 1; }`).map((each) => [each.line, each.code])).toEqual([
    [2, code],
    [3, "undeclared"],
  ]);
});

describe("a message names the cause, and nothing follows from it", () => {
  function found(source, name) {
    const listed = (diagnostics) => diagnostics.map(({ line, code }) => `${line} ${code}`);
    try {
      return listed(compile(source, { name }).warnings);
    } catch (thrown) {
      return listed(thrown.diagnostics);
    }
  }
  const BOX = "class Box { public: void show(); };\nvoid Box::show() {}\nvoid main() { Box b; b.show(); }";

  test.each([
    "/ A box, with half a comment.",
    "2nd term\n========",
    "Write a program to show a box (with a class)",
    "Q4. Boxes\nby Asha Rao\nRoll no 17",
    "Aim: a box",
    "boxes",
    "<",
  ])("the text %j above or below a program", (text) => {
    expect(found(`${text}\n${BOX}`, "a.cpp")).toEqual(["1 stray-text"]);
    expect(found(`${BOX}\n${text}`, "a.cpp")).toEqual(["4 stray-text"]);
  });

  test.each([
    "count\n= 3;",
    "first,\nsecond;",
    "twice(n)\nint n;\n{ return 2 * n; }",
    "*\nwhere;",
    "sizes[2]\n;",
  ])("%j is C, with its int left out", (text) => expect(found(`${text}\nmain() {}`, "a.c")).toEqual([]));

  test.each(["viod show()\n{}", "Word\nshow()\n{}", "Word *first,\n*second;", "unsinged int n\n= 1;"])(
    "%j is a declaration with an unknown word",
    (text) => expect(found(`${text}\nmain() {}`, "a.c").join()).not.toContain("stray-text"),
  );

  test.each([
    ["x#include <conio.h>", "", ["2 missing-symbol"]],
    ["void Bax::show() {}", "", ["2 undeclared"]],
    ["void delete();", "delete();", ["2 keyword-as-name"]],
    ["", "int *new;\nnew = &n;\n*new = 1;", ["4 keyword-as-name"]],
    ["int a[3] = { [1] = 5 };", "", ["2 designated-value"]],
    ["struct P { int x, y; } a[] = { { .x = 1 }, { .y = 2 } };", "", ["2 designated-value"]],
    ["", "for (int i = 0, i < n, i++)\ncout << i;", ["4 for-needs-semicolons"]],
    ["", "for (int i = 0, j = 1; i < n; i++, j++) cout << j;", []],
    ["", "n + = 2;\ncout < < n;", ["4 split-operator", "5 split-operator"]],
    ["", "cin > n;\ncout < n;", ["4 stream-compared", "5 stream-compared"]],
    ["class istreamPos { public: operator int() { return 3; } } p;", "n = p > 2;", []],
    ["ostream *first, *last;", "n = first < last;", []],
    ["", "switch (n) {\ncase 2 || 3: break;\ncase 4 || 5: break; }", ["6 case-with-or", "5 case-with-or"]],
    ["", "do { n++; }\ncout << n;", ["5 do-without-while"]],
    ["char s[] = { 'a', '/0' };", "", ["2 slash-for-backslash"]],
    [
      "char s[9];",
      "char end = '/0';\nwhile (s[n] != '/0') n++;",
      ["4 slash-for-backslash", "5 slash-for-backslash"],
    ],
  ])("%j %j", (above, body, expected) => {
    expect(found(`#include <iostream.h>\n${above}\nvoid main() { int n = 1;\n${body}\n}`, "a.cpp")).toEqual(
      expected,
    );
  });

  test('cout < "text" still builds, as in Turbo C++', () => {
    const { warnings } = compile('#include <iostream.h>\nvoid main() { cout < "text"; }', { name: "a.cpp" });
    expect(warnings.map(({ code }) => code)).toContain("stream-compared");
  });
});
