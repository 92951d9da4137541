import { expect, test } from "vitest";
import { output } from "./run.ts";

/** Each case is what stands before `main`, the body of `main`, and what C says that it prints. */
const cases = {
  "goto into a loop, out of two, and backwards": [
    "",
    `int i = 7, j; goto in;
    for (i = 0; i < 9; i++) { in: printf("%d ", i); }
    for (i = 0; ; i++) for (j = 0; j < 3; j++) { if (j == 1) continue; if (i == 2) goto out; }
    out: if (++j < 3) goto out; else { goto yes; if (0) { yes: printf("%d %d", i, j); } else printf("no"); }`,
    "7 8 2 3",
  ],
  "a switch whose cases are inside a loop": [
    "",
    `int n = 6, turns = (n + 3) / 4;
    switch (n % 4) { case 0: do { putchar('a'); case 3: putchar('b'); case 2: putchar('c'); case 1: putchar('d'); } while (--turns); }`,
    "cdabcd",
  ],
  "continue inside a switch, a default in the middle, negative and long cases": [
    "",
    `long i; for (i = -1; i < 3; i++) { switch (i * 70000L) { case -70000L: continue; default: putchar('d'); case 0: putchar('z'); break; case 70000L: ; } putchar('.'); }`,
    "z..dz.",
  ],
  "declarators that nest": [
    `int a[2][3] = {1, 2, 3, 4, 5, 6}; int twice(int x) { return 2 * x; }
    int (*pick(int n))(int) { return n ? twice : abs; } int (*table[])(int) = {twice, &abs}; typedef int row[3];`,
    `int (*p)[3] = a; row *q = a + 1;
    printf("%d %d %d %d %d %d", p[1][2], (*q)[0], pick(1)(4), (**pick(0))(-4), table[1](-9), sizeof(int (*[4])[3]));`,
    "6 4 8 4 9 16",
  ],
  "initializers with braces left out, strings and addresses": [
    `struct s { char name[4]; int v[2]; char *note; float f; } all[] = {"ab", 1, 2, "x", 1.5, {"cd", {3}}};
    int *second = &all[0].v[1]; char exact[2] = "hi", braced[] = {"four"}; union { int i; char c[2]; } u = {0x4142};`,
    `int n = 5; struct s mine = {"z", {n, n + 1}}; struct s two[2] = {mine, all[0]}; char pad[6] = "a";
    printf("%d %s %d %d %s %.1f %d %c %d %c %d %d %d", sizeof all / sizeof *all, all[1].name, all[1].v[1], *second, all[0].note,
      all[0].f, all[1].note == 0, exact[1], sizeof braced, u.c[0], two[0].v[1], two[1].v[1], pad[5]);`,
    "2 cd 0 2 x 1.5 1 i 5 B 6 2 0",
  ],
  "structures as values": [
    'typedef struct { int x; char s[3]; } T; T make(int x) { T t; t.x = x; strcpy(t.s, "ok"); return t; } T next(T t) { t.x++; return t; }',
    `T a, b, (*f)(int) = make; a = b = next(next(make(1))); b.x = 9;
    printf("%d %s %d %d %d", a.x, make(0).s, (a.x > 5 ? a : b).x, f(7).x, div(17, 5).rem);`,
    "3 ok 9 7 2",
  ],
  "a function with a variable number of arguments": [
    `#include <stdarg.h>
    double sum(char *kinds, ...) { va_list ap; double s = 0; va_start(ap, kinds);
      for (; *kinds; kinds++) s += *kinds == 'i' ? va_arg(ap, int) : *kinds == 'l' ? va_arg(ap, long) : va_arg(ap, double);
      va_end(ap); return s; }`,
    `printf("%.1f", sum("ildi", -1, 100000L, 0.5f, 'a'));`,
    "100096.5",
  ],
  "static locals, shadowing and block-level extern": [
    "int x = 1; int count(void) { static int n = 10; return n++; }",
    `int x = 2; count(); { int x = 3; { extern int x; printf("%d ", x); } printf("%d ", x); } printf("%d %d", x, count());`,
    "1 3 2 11",
  ],
  "compound assignment evaluates its place once and converts its result": [
    "",
    `int a[3] = {1, 2, 3}, *p = a; unsigned char c = 250; int i = 7; float f = 1; long n = 1;
    *p++ += 5; c += 10; i *= 1.5; f /= 3; n <<= 20; p += 1;
    printf("%d %d %d %d %.9f %ld", a[0], *p, c, i, f, n);`,
    "6 3 4 10 0.333333343 1048576",
  ],
  "bit-fields wrap, keep their sign and cross bytes": [
    "struct { unsigned a : 3; int b : 7; unsigned : 0; unsigned c : 9; } s = {7, -2, 300};",
    `s.a++; s.b -= 63; printf("%d %d %d ", s.a, s.b, s.c); printf("%d", s.c = 513);`,
    "0 63 300 1",
  ],
  "far pointers wrap in their segment and huge ones do not": [
    "#include <dos.h>\n#include <alloc.h>\nchar huge big[70000L];",
    `char huge *h = farmalloc(100000L); char far *f = MK_FP(0x5000, 0xFFFF); long n = 69999L;
    h[0] = 1; h[65536L] = 2; big[n] = 3; f++;
    printf("%d %ld %Fp %d %d", h[0], (h + 70000L) - h, f, big[n], big[n - 65536L]);`,
    "1 70000 5000:0000 3 0",
  ],
  "an unsigned long subscript that has wrapped below 0 finds the element before": [
    "int t[2][2] = {{1, 2}, {3, 4}}; char s[2][2] = {{5, 6}, {7, 8}};",
    `unsigned long n = 0; t[1][n - 1] += 10; s[1][n - 1]++; printf("%d %d %d", t[0][1], s[0][1], s[1][n - 1]);`,
    "12 7 7",
  ],
  "a pointer can step below the start of its array": [
    "int g[2] = {1, 2};",
    `int a[2] = {3, 4}, *p; for (p = g + 1; p >= g; p--) printf("%d", *p); for (p = a + 1; p >= a; p--) printf("%d", *p);`,
    "2143",
  ],
  "long double keeps its ten bytes": [
    "",
    `long double x = -1.5; unsigned *w = (unsigned *)&x; printf("%d %X %X %.2Lf", sizeof x, w[4], w[3], x * 3);`,
    "10 BFFF C000 -4.50",
  ],
  "longjmp leaves a recursion": [
    "#include <setjmp.h>\njmp_buf place; void dive(int n) { if (n == 0) longjmp(place, 7); dive(n - 1); }",
    `int got, tries = 0; if ((got = setjmp(place)) != 0) printf("%d ", got); if (++tries < 3) dive(20000); printf("%d", tries);`,
    "7 7 3",
  ],
  "qsort calls back into C, and into the library": [
    "int down(const void *a, const void *b) { return *(int *)b - *(int *)a; }",
    `int v[] = {2, 9, 4}; char w[][3] = {"b", "a"}; qsort(v, 3, sizeof(int), down); qsort(w, 2, 3, strcmp); printf("%d%d%d%s", v[0], v[1], v[2], w[0]);`,
    "942a",
  ],
  "pseudo-registers reach an interrupt": [
    "#include <dos.h>",
    `int row; gotoxy(1, 1); _AH = 0x0F; geninterrupt(0x10); row = _AX; printf("%d %d", row & 255, row >> 8);`,
    "3 80",
  ],
  "an interrupt function changes the registers that it was passed": [
    "#include <dos.h>\nvoid interrupt twice(unsigned bp, unsigned di, unsigned si, unsigned ds, unsigned es, unsigned dx, unsigned cx, unsigned bx, unsigned ax) { ax = 2 * bx; }",
    `union REGS r; setvect(0x60, twice); r.x.bx = 21; int86(0x60, &r, &r); printf("%d", r.x.ax);`,
    "42",
  ],
  "a timer hook chains, and ends a loop that only reads a variable": [
    "#include <dos.h>\n#include <bios.h>\nvolatile int beats; void interrupt (*old)(); void interrupt tick() { beats++; (*old)(); }",
    `long from = biostime(0, 0L); old = getvect(8); setvect(8, tick); while (beats < 5); setvect(8, old); printf("%ld", biostime(0, 0L) - from);`,
    "5",
  ],
  "macros do not expand inside themselves, and may end in another's name": [
    "int v = 1; int f(int x) { return x; }\n#define v (v + 1)\n#define f(x) f(x * 2)\n#define g f\n#define JOIN(a, b) a ## b\n#define SAY(...) printf(__VA_ARGS__)",
    `SAY("%d %d %d %d", v, g(f(3)), JOIN(1, 2), JOIN(, 5));`,
    "2 12 12 5",
  ],
  "skipped groups may hold anything": [
    "#if 0\ndon't “mind” this\n#bogus\n#if 1\n#else\n#endif\n#elif 'a' == 97 && (1 ? 2 : 3) == 2\nint ok = 1;\n#else\nint ok = 0;\n#endif",
    `printf("%d", o\\\nk);`,
    "1",
  ],
  "a forgotten return gives the last value": [
    "int twice(int n) { n = 2 * n; } int pass(int n) { if (n) twice(n); }",
    `printf("%d", pass(4));`,
    "8",
  ],
  "arguments keep their values while others are worked out": [
    "int id(int n) { return n; }",
    `int a[2] = {1, 2}, i = 0; printf("%d %d %d", (a[i]++, id(7)), id(8), (a[1] += id(1), a[1]));`,
    "7 8 3",
  ],
  "assert vanishes under NDEBUG": ["#define NDEBUG\n#include <assert.h>", `assert(0); puts("on");`, "on"],
  "a cast pointer can be stepped, and #if knows sizeof": [
    "#if sizeof(unsigned) == 2 && sizeof(char *) == 4\nint v[2] = {0x0201, 3};\n#endif",
    `int *p = v; ((char *)p)++; printf("%d", *(char *)p);`,
    "2",
  ],
  "a real division by zero gives infinity": [
    "",
    `float dx = 0, m = 5 / dx; printf("%d %d", m > 1e30, -1.0 / 0 < 0);`,
    "1 1",
  ],
  "offsetof reaches into arrays, and a typedef of void is an empty parameter list": [
    "struct s { char c; long v[3]; }; char room[offsetof(struct s, v[2])]; typedef void VOID; int one(VOID) { return 1; }",
    'printf("%d %d", sizeof room, one());',
    "9 1",
  ],
  "wide characters are bytes": [
    "",
    `wchar_t w[4], c = L'a'; char s[4]; int n = mbstowcs(w, "xy", 4); wcstombs(s, w, 4);
    printf("%d %s %s %d %d", n, s, L"z", c, mblen("q", MB_CUR_MAX));`,
    "2 xy z 97 1",
  ],
  "a condition may be unsigned, and #line renumbers": [
    "#if -1 > 0u && -1 < 0 && -2 / 2u == 0x7FFFFFFF && ~0u >> 31 == 1 && (1u < 2) - 2 < 0\n#define OK 1\n#endif",
    '#line 100 "other.c"\nprintf("%d %d %s", OK, __LINE__, __FILE__);',
    "1 100 other.c",
  ],
  "names that mean something to JavaScript are just names": [
    "int constructor = 1, __proto__ = 2, run = 3, frame = 4, $ = 5; int function(int yield) { eval: return yield; }",
    `printf("%d\`\${1}</script>", constructor + __proto__ + run + frame + function($));`,
    `15\`\${1}</script>`,
  ],
};

const HEADERS = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";

test.each(Object.entries(cases))("%s", (_, [before, body, expected]) => {
  expect(output(`${HEADERS}${before}\nint main() {\n${body}\nreturn 0; }`, { name: "test.c" })).toBe(
    expected,
  );
});

test("main gets its arguments", () => {
  expect(output('main(int argc, char *argv[]) { printf("%d %d %d", argc, argv[0][1], argv[1] == 0); }')).toBe(
    "1 58 1",
  );
});
