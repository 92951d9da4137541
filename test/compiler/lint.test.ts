import { describe, expect, test } from "vitest";
import { compile, findingsOf } from "../../compiler/index.ts";
import { diagnosticsOf, run } from "./run.ts";

const ABOVE = `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <math.h>
#include <conio.h>
#include <ctype.h>
#include <graphics.h>
int a, b, c, v[5], *p = v; long big; unsigned u; float x; double d; char ch, s[8], t[8], *text = s; FILE *file;
struct node { int n; char name[4]; struct node *next; } one;
`;

function codes(source, name) {
  const above = name.endsWith(".cpp") ? `#include <iostream.h>\n${ABOVE}` : ABOVE;
  return compile(above + source, { name }).warnings.map(({ code }) => code);
}

/** Statements go in a function that `main` never calls. Text with a `$` is put above `main`, and the rest in it. */
function program(text) {
  const [above, inMain] = text.split("$");
  return inMain === undefined
    ? `void f(void) {\n${text}\n}\nvoid main() {}`
    : `${above}\nvoid main() {\n${inMain}\n}`;
}

// biome-ignore format: a table
const WRONG = {
  "format-type": [
    'printf("%f", a);', 'printf("%ld", a);', 'cprintf("%d", big);', 'fprintf(file, "%s", a);', 'printf("%c", s);',
    'sprintf(s, "%*d", x, a);', 'printf("%Lf", d);', 'scanf("%d", &x);', 'fscanf(file, "%lf", &x);', 'cscanf("%d", &ch);',
    'sscanf(s, "%d", &big);', 'scanf("%s", &ch);', 'scanf("%s", &text);', 'printf("%d", sqrt(2));', 'printf("%d", s);',
  ],
  "format-count": ['printf("%d %d", a);', 'scanf("%d", &a, &b);', 'scanf("%*d %d %d", &a);'],
  "format-unknown": ['scanf("%.2f", &x);'],
  "missing-ampersand": ['scanf("%d", v[a]);', 'fscanf(file, "%s %f", s, x);', 'sscanf(s, "%c", ch);', 'scanf("%d", *p);'],
  "assignment-in-test": [
    "while (a = 1) b++;", "if (a = b) c++;", "if (a > 0 && (b = 2)) c++;", "do a++; while (ch = 'y');", "if (p = NULL) a++;",
    "while (ch = getch() != 27) a++;", "for (a = 0; a = 5; a++) b++;", "if (one.n = v[a]) b++;", "c = (a = 1) ? 2 : 3;",
  ],
  "constant-in-test": ["if (ch == 'y' || 'Y') a++;"],
  "stray-semicolon": [
    "if (a); b++;", "if (a) b++; else;\n  c++;", "for (a = 0; a < 5; a++);\n  v[a] = 0;", "while (!kbhit()); { a++; }",
    "int n = a;\nwhile (n > 0);\nn--;", "if (a) b++;\nelse if (c);\n  b--;",
  ],
  "chained-comparison": ["if (a > b > c) a++;", "if (a == b == c) a++;", "a = 0.5 < x <= 1;"],
  "string-comparison": ['if (text != "no") a++;', "if (s < t) a++;", 'if ("a" == one.name) a++;'],
  "no-effect": ["a;", "-a;", "for (a = 0; a < 9; a + 2) b++;", "a == getch();", "v[1];", "a = 1, 5;", "a << 1;", "toupper(ch);", "abs(a);", "sqrt(x);", "pow(x, 2);"],
  "missing-return": [
    "int f(int n) { if (n) return 1; } $ a = f(1);", "f(int n) { if (n) return; return 1; } $ a = f(1);",
    "float f(void) { x++; } $", "int f(int n) { if (n < 2) return 1; else f(n - 1); } $ a = f(3);",
    "int f(void) { for (a = 0; a < 5; a++) if (v[a]) return a; } $ if (f()) b++;",
    "struct node f(void) { a++; } $ one = f();",
  ],
  "unreachable-code": [
    "while (a) { continue; a--; }", "exit(0); a++;", "if (a) return; else return; b++;", "switch (a) { b++; case 1: c++; }",
    "goto end; a++; end: ;",
  ],
  "used-before-set": [
    "int n; a = n;", "int n; n = n + 1;", 'int n; a = 2 * n; scanf("%d", &n);', "int k[3]; k[a]++;", "struct node n; a = n.n;",
    "int most; for (a = 0; a < 5; a++) if (v[a] > most) most = v[a];", "int i; while (i < 5) i++;", "struct node *n; n->n = 1;",
  ],
  "already-freed": ["int *q = p; free(q); free(q);", "char *q = text; free(q); if (a) puts(q);"],
  "constant-overflow": [
    "big = 60 * 60 * 24;", "a = 100000;", "ch = 300;", "big = (long)(200 * 200);", "x = 1000 * 1000;", "int k[] = {1, 50000};",
    "long all = 320 * 200; $", "a = -40000;", "void pay(int n) {} $ pay(45000);", "u = 70000;", "a = 200 * 200 / 100;",
  ],
  "comparison-out-of-range": ["if (a > 50000) b++;", "unsigned char k; for (k = 0; k < 256; k++) a++;"],
  "integer-division": [
    "x = a / b;", "d = a / b * 100;", "x = 1 / 2 * x;", "d = pow(d, 1 / 3);", "x = a * 9 / 5 + 32;", "float pi = 22 / 7; $",
    "x = (float)(a / b);", "float f(void) { return a / 3; } $", "x = (a + b) / 2;", "x = 4 / 3 * 3.14;", "x += b / a;", "x = x + 1 / a;",
  ],
  "local-address": [
    "int *f(int n) { return &n; } $", "char *f(void) { char k[4], *q = k; return q; } $",
    "char *f(void) { struct node n; return n.name + 1; } $",
  ],
  "flat-address": ["char far *vga = (char far *)0xA0000; $", "*(char far *)0xB800 = 1;"],
  "index-out-of-range": ["v[5] = 0;", 'for (a = 1; a <= 5; a++) scanf("%d", &v[a]);', "for (a = 4; a >= 0; a--) v[a] = v[a - 1];"],
  "text-too-long": ['sprintf(s, "Score: %d", a);'],
};

// biome-ignore format: a table
const MEANT = [
  'printf("100%\\n"); printf("%u %p %5.*f %c %%", &a, p, a, x, a); printf("%lu %hd %s", big, ch, one.name);',
  'scanf("%7s %*d %[^\\n] %c %ld", &s, t, s, &big); scanf("%d", p); fscanf(file, "%d\\n", v);',
  "if ((a = b)) c++; while (*text++ = s[a++]); if (file = fopen(s, t)) a++; while (s[a] = t[a]) a++;",
  "for (a = 0; s[a]; a++);\nb = a;\nwhile (!kbhit());\n  getch();\nif (a); else b++;\nwhile (a < b);",
  "#define TRACE(n)\nif (a) TRACE(a);\n  b++;",
  "if ((a < b) < c || a < b == b < c || text == s || s != NULL) a++;",
  "(void)a; for (a; a < 5; a++) b++; a && getch(); a ? b++ : c++;",
  "draw() { a++; } int spare(void) { a++; } $ draw();",
  "void die(void) { exit(1); } int f(void) { if (a) return 1; die(); } $ a = f();",
  "int f(void) { if (a < b) return 1; else if (a == b) return 0; else if (a > b) return -1; } $ a = f();",
  "switch (a) { case 1: return; break; case 2: exit(0); break; } for (;;) a++; closegraph();",
  "int last; for (a = 0; a < 5; a++) { if (a > 0 && last < v[a]) b++; last = v[a]; }",
  "int n, k[2]; a = sizeof n; memset(k, 0, 4); if (b) n = 1; if (b) a = n + k[0];",
  "int *q = p; free(q); q = v; *q = 1; if (a) free(q); if (!a) *q = 2;",
  "u = 320 * 200; u = -1; a = 0x8000; ch = 219; a = 1 << 15; a = (int)40000; big = 640L * 480; a = 132 * 256 + 'G';",
  "int f(void) { asm mov ax, 1\n} int g(void) { _AX = 1; } $ a = f() + g();",
  "void paint(int colour) {} $ paint(65498); paint(0xFFFFFF);",
  "text[320 * 199 + a] = 0; if (u < 40000 && ch != EOF) a++;",
  "x = 640 / 2; x = getmaxx() / 2; x = a / 2 + d; x = a / 8 * 8; x = (float)a / b; a = b / c; x = (int)(a / b); x = random(9);",
  "#include <dos.h>\n$ char far *q; FP_SEG(q) = 0xB800; FP_OFF(q) = 0; *q = 1;",
  "struct node *head = one.next, *q; while (q = head) { head = q->next; free(q); }",
  "char *f(char *k) { static char own[4]; return a ? own : k; } $",
  "p = &v[5]; for (a = 0; a <= 5; a++) if (a < 5) v[a] = 0; for (a = 0; a < 9; a++) { if (a == 5) break; v[a] = 0; }",
];

describe.each(["a.c", "a.cpp"])("in %s", (name) => {
  test.each(Object.entries(WRONG).flatMap(([code, texts]) => texts.map((text) => [text, code])))(
    "%j gives %s",
    (text, code) => {
      expect(codes(program(text), name)).toEqual([code]);
    },
  );

  test.each(MEANT)("%j is let be", (text) => {
    expect(codes(program(text), name)).toEqual([]);
  });
});

test.each([
  ["cin >> a, b;", ["no-effect"]],
  ["int *q = new int; delete q; *q = 1;", ["already-freed"]],
  ["int *q = new int[2]; delete[] q; delete[] q;", ["already-freed"]],
  ["int &f() { int n = 1; return n; } $", ["local-address"]],
  ["struct A { int n; int get() { n++; } }; $ A k; a = k.get();", ["missing-return"]],
  ["struct A { A() {} A twin() { a++; } }; $ A k; A m = k.twin();", ["missing-return"]],
  ["int n; cout << n;", ["used-before-set"]],
  ["int n; cin >> n; cout << n << endl;", []],
  ["struct A { int n; A() { n = 0; } A &operator=(A &) { n++; } }; $ A k, m; k = m; a = k.n;", []],
])("in C++, %j gives %j", (text, expected) => {
  expect(codes(program(text), "a.cpp")).toEqual(expected);
});

test.each([
  ["*n++;", "warning"],
  ["*n = 0; for (a = 0; a < 5; a++) if (v[a]) *n++;", "warning"],
  ["*n++; a = *n;", "note"],
  ["while (*n) *n++;", "note"],
])("%j is a %s, by whether the pointer is used again", (body, severity) => {
  const { warnings } = compile(ABOVE + program(`void count(int *n) { ${body} } $`));
  expect(warnings).toMatchObject([{ code: "pointer-stepped", severity }]);
});

test("a slip that is repeated hides no other, and there are at most 100 in all", () => {
  const repeated = (...slips) => codes(program(slips.map((slip) => `${slip}\n`.repeat(120)).join("")), "a.c");
  expect(repeated("a = 100000;", "x = a / b;")).toEqual([
    ...Array(20).fill("constant-overflow"),
    ...Array(20).fill("integer-division"),
  ]);
  const others = ["a + 1;", "if (a = 1) b++;", 'printf("%d");', "v[9] = 0;"];
  expect(repeated("a = 100000;", "x = a / b;", ...others)).toHaveLength(100);
});

test("a cast that comes too late for a division is a warning", () => {
  expect(compile(ABOVE + program("x = (float)(a / b);")).warnings).toMatchObject([{ severity: "warning" }]);
});

test("a function without errors is looked at beside one that has some", () => {
  const source =
    "int f(int n) { if (n = 1) n++; return n; }\nint g(void) { int n; n = lost(; return n; }\nmain() {}";
  expect(diagnosticsOf(source).map(({ line, severity }) => [line, severity])).toEqual([
    [2, "error"],
    [1, "warning"],
  ]);
});

describe("turning a warning off", () => {
  const source = '#include <string.h>\nmain() { char *s = 0; int n = 0; n + 1; strcpy(s, "a"); }';
  function said(text, options) {
    const found = [...compile(text, options).warnings, ...findingsOf(run(text, options))];
    return found.map(({ code }) => code);
  }

  test("takes an option or a #pragma, for the run too", () => {
    expect(said(source)).toEqual(["no-effect", "null-given-memory"]);
    expect(said(source, { nowarn: ["no-effect"] })).toEqual(["null-given-memory"]);
    expect(said(`${source}\n#pragma nowarn null-given-memory, no-effect`)).toEqual([]);
  });

  test("leaves Borland's own #pragma warn alone, and errors on", () => {
    expect(said("#pragma warn -eff\nmain() {}")).toEqual([]);
    expect(diagnosticsOf("main() { a = 1; }", { nowarn: ["undeclared"] })[0].code).toBe("undeclared");
  });

  test("refuses a code that does not exist", () => {
    expect(() => compile(source, { nowarn: ["no-efect"] })).toThrow("No warning has the code 'no-efect'");
    expect(() => compile(source, { nowarn: "no-effect" })).toThrow("must be a list of codes");
  });
});
