import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { serialize } from "node:v8";
import { describe, expect, test } from "vitest";
import { compile, findingsOf } from "../../compiler/index.ts";
import { machineOf } from "../../machine/index.ts";
import { load } from "../../tools/recordings/index.ts";
import { run } from "./run.ts";

const HEADERS = ["stdio", "stdlib", "string", "conio", "dos", "dir", "graphics", "stdarg"];
const GRAPHICS = 'int driver = DETECT, mode; initgraph(&driver, &mode, "");';

function program(body, above = "", cpp = false) {
  const includes = [...HEADERS, ...(cpp ? ["iostream"] : [])]
    .map((name) => `#include <${name}.h>\n`)
    .join("");
  return `${includes}${above}\nint main() { ${body}\nreturn 0; }`;
}

function found(body, { above = "", cpp = false, keys = "" } = {}) {
  const pc = run(program(body, above, cpp), { check: true, keys, name: cpp ? "a.cpp" : "a.c", maxMs: 3000 });
  if (pc.error) throw pc.error;
  return findingsOf(pc);
}

const PUPIL = { above: "struct pupil { char name[4]; int age; } s, *p;" };
const cpp = (above = "", keys = "") => ({ cpp: true, above, keys });

describe("a checked run reports", () => {
  test.each([
    ["int a[5], i = 10; a[i] = 1;", "'a[10]' is past the end of 'int a[5]'"],
    ["int a[5], i = -1; a[i] = 1;", "'a[-1]' is before the start of 'int a[5]'"],
    ["int t[3][4], i = 4; t[1][i] = 0;", "'t[1][4]' is past the end of 'int t[3][4]'"],
    ["int a[5], b[50], *p = a; b[0] = 0; p[20] = 1;", "'p[20]' is past the end of 'int a[5]'"],
    ["int a[2], *p = a, i; for (i = 0; i < 3; i++) *p++ = 0;", "'*p' is past the end of 'int a[2]'"],
    ["int i = 4; s.name[i] = 0;", "'s.name[4]' is past the end of 'char s.name[4]'", PUPIL],
    ["p = malloc(sizeof p); p->age = 1;", "'p->age' is past the end of the 4-byte block", PUPIL],
    [
      "gets(s.name);",
      "gets writes 6 bytes where 'char s.name[4]' has room for 4",
      { ...PUPIL, keys: "Maria\r" },
    ],
    ['char c; scanf("%s", &c);', "scanf writes 2 bytes where 'char c' has room for 1", { keys: "y\r" }],
    ["char w[3]; cin >> w;", ">> writes 6 bytes where 'char w[3]' has room for 3", cpp("", "Maria\r")],
    ["int a[4]; memset(a, 0, 16);", "memset writes 16 bytes where 'int a[4]' has room for 8"],
    ["int a[4] = {0}, b[8]; memcpy(b, a, 16);", "memcpy reads 16 bytes where 'int a[4]'"],
    ["static char b[100]; gettext(1, 1, 80, 1, b);", "gettext writes 160 bytes"],
    ['char *s = ""; itoa(42, s, 10);', "itoa writes 3 bytes where the string in quotes"],
    ["char *s = malloc(4); s = realloc(s, 6); s[5] = 0; s[6] = 0;", "'s[6]' is past the end of the 6-byte"],
    ["char *s = malloc(4), *t = realloc(s, 90); s[0] = 0;", "which was freed"],
    ["int *a = malloc(8); putch(a[1]);", "'a[1]' is used before"],
    ["struct pupil a, b; a.name[0] = 0; b = a; putch(b.age);", "'b.age' is used before", PUPIL],
    [
      "Tally t; t.add();",
      "'count' is used before",
      cpp("struct Tally { int count; void add() { count++; } };"),
    ],
    ["int *p = new int[2]; delete[] p; p[0] = 1;", "'p[0]' uses the 4-byte block", cpp()],
    ["int *p = new int, *q = p; delete p; delete q;", "already freed", cpp()],
    ["int n = 200; n = n * n + n * n;", "200 * 200 does not fit in an int"],
    [
      `${GRAPHICS} circle(900, 20, 9); delay(9); while (!kbhit()); closegraph();`,
      "Nothing of this circle shows",
      { keys: "{Wait 50}x" },
    ],
    ["int n = 32767; n++;", "32767 + 1 does not fit in an int"],
    ["int n = -30000; n -= 3000;", "(-30000) - 3000 does not fit in an int"],
    ["long f = 479001600; f *= 13;", "479001600 * 13 does not fit in a long"],
    ["float f = 40000; int n = f;", "40000 does not fit in 'n'"],
    ['char *s = getenv("NONE"); printf("%s", s);', "null pointer"],
    [
      `${GRAPHICS} line(90, 90, 200, 90); line(200, 90, 150, 20); line(146, 24, 90, 90); floodfill(150, 70, 15);`,
      "Close the gap",
    ],
    [`${GRAPHICS} outtextxy(700, 20, "Hi"); getch();`, "Nothing of this outtextxy shows"],
    [
      `int x; ${GRAPHICS} for (x = 0; x < 99; x++) putpixel(x, -9 - x, 15);`,
      "Nothing of this putpixel shows",
    ],
  ])("%s", (body, words, setting = {}) => {
    expect(found(body, setting).map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
  });
});

describe("a checked run says nothing of", () => {
  test.each([
    ["a pointer one past the end", "int a[3] = {0}, *end = &a[3]; putch(end[-1]);"],
    ["a number that lies next to a stream", "cin >> n;", "int n;", "5\r"],
    [
      "a ball that is first drawn before its loop",
      `int x = -50; ${GRAPHICS} circle(x, 99, 9); while (x++ < 20) { delay(1); circle(x, 99, 9); }`,
    ],
    ["a walk through a whole table", "int t[3][4], i; for (i = 0; i < 12; i++) t[0][i] = 0;"],
    [
      "a last member that stands for more",
      "struct v { int n; char s[1]; } *p = malloc(20); int i = 9; p->s[i] = 0;",
    ],
    [
      "registers that are partly set",
      "union REGS r; r.h.ah = 3; r.h.bh = 0; int86(16, &r, &r); putch(r.h.dl);",
    ],
    [
      "what DOS has filled",
      'struct ffblk f; fclose(fopen("A", "w")); findfirst("*.*", &f, 0); putch(f.ff_fsize);',
    ],
    [
      "a block that is used again",
      "char *s = malloc(90); free(s); s = malloc(9); s[8] = 0; free(s); free(NULL);",
    ],
    [
      "DOS's use of a freed block",
      "unsigned at; free(malloc(900)); allocmem(9, &at); *(char far *)MK_FP(at, 8) = 1;",
    ],
    ["a generator of random numbers", "long seed = 12345; seed = seed * 1103515245L + 12345;"],
    ["an offset that wraps", "int y = 199; char far *screen = MK_FP(0xa000, 0); screen[y * 320 + 5] = 1;"],
    ["a masked product", "int n = 999; putch((n * n) & 63);"],
    [
      "va_arg",
      "putch(sum(2, 30, 40));",
      "int sum(int n, ...) { va_list v; va_start(v, n); n = va_arg(v, int); return n + va_arg(v, int); }",
    ],
    [
      "recursion into the stack's pages",
      "deep(9000);",
      "void deep(int n) { int a[4], *p = a; *p = n; if (n) deep(a[0] - 1); n = *p; }",
    ],
    ["a forgotten return that nobody needs", "greet();", 'greet() { puts("Hi"); }'],
    [
      "a sky down to the horizon",
      `${GRAPHICS} line(0, 300, 639, 300); circle(90, 90, 30); floodfill(320, 150, 15);`,
    ],
    [
      "a ball that is moved in by keys",
      `int x; ${GRAPHICS} for (x = -90; x < 99; x += 9) { circle(x, 99, 9); getch(); }`,
    ],
  ])("%s", (_, body, above = "", keys = "") => {
    expect(found(body, { above, keys, cpp: body.includes("cin") })).toEqual([]);
  });

  const examples = new URL("../../web/editor/examples/", import.meta.url);
  const text = (name) => readFileSync(new URL(name, examples), "utf8");
  test.each(readdirSync(examples).filter((name) => /\.c(pp)?$/.test(name)))("the example %s", (name) => {
    const files = { "turtle.h": text("turtle.h") };
    const pc = run(text(name), { name, files, check: true, keys: "50\r25\r", maxMs: 1500 });
    expect([pc.error, ...findingsOf(pc)]).toEqual([undefined]);
  });
});

test("a recording that was made without checks can be checked, and does not say that it was", async () => {
  const source = program("char word[3]; gets(word);");
  const plain = run(source, { keys: "long\r" });
  expect(findingsOf(plain)).toEqual([]);
  const { pc, differs } = await load(plain.recording(), { check: true });
  expect([differs, ...findingsOf(pc).map(({ code }) => code)]).toEqual([undefined, "library-overrun"]);
  expect(compile(source, { check: true }).source).toEqual(compile(source).source);
});

test("checked and unchecked runs of seeded faulty programs end in the same state", () => {
  let seed = 16;
  const below = (limit) => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % limit;
  };
  const pick = (choices) => choices[below(choices.length)]();
  const place = (depth) =>
    pick([
      () => "ijn"[below(3)],
      () => `${"agp"[below(3)]}[${value(depth - 1)} % 9]`,
      () => `t[${below(4)}][${value(depth - 1)} & 7]`,
      () => ["wide", "s.age", "*p", "real"][below(4)],
    ]);
  const value = (depth) =>
    depth <= 0
      ? String(below(3) ? below(12) : below(30000))
      : pick([
          () => `(int)${place(depth)}`,
          () => `(${value(depth - 1)} ${"+-*&"[below(4)]} ${value(depth - 1)})`,
          () => `twice(${value(depth - 1)})`,
          () => `${"ij"[below(2)]}++`,
        ]);
  const statement = () =>
    pick([
      () => `${place(2)} ${["=", "+=", "*="][below(3)]} ${value(3)};`,
      () => `for (k = 0; k < 40; k++) ${place(2)} = ${value(2)};`,
      () => `sprintf(s.name, "%d", ${value(2)}); outtextxy(${value(2)}, 9, s.name);`,
      () => ["free(p);", "p = realloc(p, 30);", "p = malloc(6);", "memcpy(a, g, 14);", "delay(2);"][below(5)],
      () => `scanf("%d", &n);`,
      () => `circle(${value(1)}, 90, 50); floodfill(${value(1)}, 90, ${14 + below(2)});`,
    ]);
  const above = `${PUPIL.above.replace(", *p", "")} int g[4], t[3][4]; int twice(int n) { if (n & 1) return n * 2; }`;
  const codes = new Set();
  for (let i = 0; i < 12; i++) {
    const body = `int i, j = 1, k, n, a[5], *p = malloc(8); long wide; float real; ${GRAPHICS}
      ${Array.from({ length: 14 }, statement).join("\n")}`;
    const [plain, checked] = [false, true].map((check) =>
      machineOf(run(program(body, above), { check, keys: "7 x\r", maxMs: 1000 })),
    );
    const stateOf = ({ ticks, status, error, hardware }) => [
      ticks,
      status,
      error?.message,
      digest(hardware.save()),
    ];
    expect(stateOf(checked), body).toEqual(stateOf(plain));
    for (const { code } of findingsOf(checked)) codes.add(code);
  }
  expect(codes.size).toBeGreaterThanOrEqual(8);
}, 30_000);

function digest(state) {
  return createHash("sha256").update(serialize(state)).digest("hex");
}
