import fc from "fast-check";
import { expect, test } from "vitest";
import { Names, outlineOf } from "../../../../web/editor/help/c/names.ts";
import { commentOn } from "../../../../web/editor/help/c/outline.ts";
import { reference } from "../../../../web/editor/help/library/index.ts";
import { suggest } from "../../../../web/editor/help/suggestions.ts";

/** `@` is the cursor. */
function at(marked, others = {}, name = "a.c") {
  const files = Object.entries(others).map(([name, text]) => ({ name, text }));
  const names = new Names({ name, text: marked.replace("@", "") }, files, reference.declared.globals);
  const position = marked.indexOf("@");
  const offered = (asked = false) =>
    suggest(reference, names, Object.keys(others), position, asked)?.list.map(({ label }) => label) ?? [];
  return { offered, meanings: names.meaningsAt(position), call: names.callAt(position) };
}

const BALL =
  "typedef struct node { int x, y; struct node *next; struct { char r; } tint; } Ball; Ball *find(int);\n";

test.each([
  ["main() { cir@ }", ["circle"]],
  ["main() { setcolor(yel@", ["YELLOW"]],
  ["int zz1; f(int zz2) { int zz3; { int zz4; } zz@; int zz5; } g() { int zz6; }", ["zz3", "zz2", "zz1"]],
  ["#define ZZTOP 1\nenum { ZZA, ZZB = 2 }; main() { for (int zzi = 0; ZZ@", ["ZZTOP", "ZZA", "ZZB", "zzi"]],
  ["f(zza, zzb)\nint zza; char far *zzb;\n{ zz@ }", ["zzb", "zza"]],
  ["void interrupt (*zzold)(void);\nf() { int zzgone; if (1) {\n}\nvoid g(void) { zz@", ["zzold"]],
  ["main() { int zza = 1\n long zzb; zz@\n getch(); }", ["zzb", "zza"]],
  [`${BALL}main() { Ball all[3]; all[f(1)].@ }`, ["x", "y", "next", "tint"]],
  [`${BALL}main() { find(1)->next->tint.@`, ["r"]],
  [`${BALL}f(void *p) { ((Ball *)p)->n@`, ["next"]],
  [`${BALL}f(struct node *p) { if (p) (*p).t@`, ["tint"]],
  ["main() { union REGS r; r.h.a@ }", ["al", "ah"]],
  ["main() { half\n union REGS r; r.x.c@ }", ["cx", "cflag"]],
  ["main() { half\n div_t d; d.@ }", ["quot", "rem"]],
  ["main() { lines@ }", []],
  ["main() { localtime(0)->tm_y@ }", ["tm_year", "tm_yday"]],
  ["main() { struct time t; t.ti_h@ }", ["ti_hour", "ti_hund"]],
  ["main() { struct view@", ["viewporttype"]],
  ["#include <gr@", ["graphics.h", "graph.h"]],
  ["main() { VK_ES@ }", []],
  ["#include <Windows.h>\nmain() { VK_ES@ }", ["VK_ESCAPE"]],
  ["#inc@", ["include"]],
])("completes %j", (text, expected) => {
  expect(at(text).offered()).toEqual(expected);
});

test("C++ has inherited members, and a method sees its own class's", () => {
  const shapes = "class A { public: A(); int zza; }; class B : public A { int zzb; void zzf(); };\n";
  expect(at(`${shapes}void B::zzf() { zz@ }`, {}, "a.cpp").offered()).toEqual(["zzb", "zzf", "zza"]);
  expect(at(`${shapes}main() { B b(1); b.@ }`, {}, "a.cpp").offered()).toEqual(["zzb", "zzf", "zza"]);
  expect(at('main() { ifstream in("a"); in.getl@ }', {}, "a.cpp").offered()).toEqual(["getline"]);
  expect(at("main() { ios::bi@ }", {}, "a.cpp").offered()).toEqual(["binary"]);
  expect(at("main() { cou@ }", {}, "a.c").offered()).not.toContain("cout");
});

test("other files give their names and headers, but not what is static", () => {
  const others = { "b.c": "static int zzb; int zzc(void) { int zzd; }", "zz.h": "#define zzh 1" };
  expect(at("main() { zz@", others).offered()).toEqual(["zzc", "zzh"]);
  expect(at('#include "z@"', others).offered()).toEqual(["zz.h"]);
});

test.each([
  "main() { c@",
  "main() { line@",
  "main() { int cir@",
  "/* cir@",
  'puts("cir@',
  "x = 1.@",
  "// a.@",
])("no list gets in the way of %j", (text) => expect(at(text).offered()).toEqual([]));

test("a list that is asked for comes at once", () => {
  expect(at("main() { int mine; @").offered(true).slice(0, 2)).toEqual(["mine", "main"]);
});

test.each([
  ["main() { circle(1, f(2, 3), @", "circle", 2],
  ['main() { outtextxy(1, (2 + @3), "a, b"); }', "outtextxy", 1],
  ['main() { printf("a, (b", abs(@', "abs", 0],
  ["#define SQ(n) ((n) * (n))\nmain() { SQ(@) }", "SQ", 0],
  ["main() { cin.getline(a, @", "getline", 1],
  ["main() { ofstream out(a, @); }", "ofstream", 1],
  ["main() { circle(1, 2, 3)@; }", undefined, undefined],
  ["void own(int a, @) {}", undefined, undefined],
])("the call in %j", (text, name, argument) => {
  const { call } = at(text);
  expect([call?.callees[0].name, call?.argument]).toEqual([name, argument]);
});

test("a name means its nearest declaration, and a definition before a prototype", () => {
  const places = (...given) => at(...given).meanings.map(({ file, text }) => `${file}: ${text}`);
  expect(places("long n; f() { char n; n@++; }")).toEqual(["a.c: char n"]);
  expect(places("void go(); main() { g@o(); }", { "b.c": "void go(int x) {}" })).toEqual([
    "b.c: void go(int x)",
    "a.c: void go()",
  ]);
  expect(places("void line(void) {} main() { @line(); }")).toEqual(["a.c: void line(void)"]);
  expect(places("double sqrt(); main() { @sqrt(2); }")).toEqual([": double sqrt(double x)"]);
  expect(places("main() { @time(0); }")).toEqual([": long time(long *result)"]);
  expect(places("main() { struct @time t; }")).toEqual([": struct time"]);
});

test("a declaration has the comment beside it or above it", () => {
  const text = "/* Lives left. */\nint a;\nint b; // points\nint c;";
  const outline = outlineOf({ name: "a.c", text });
  expect(outline.declarations.map((each) => commentOn(outline, text, each))).toEqual([
    "Lives left.",
    "points",
    undefined,
  ]);
});

test("no half-typed text throws or hangs", () => {
  const parts =
    'struct class enum typedef int a b operator this for #define \n ( ) [ ] { } ; , . -> :: : * = ~ " /*'.split(
      " ",
    );
  const words = fc.array(fc.constantFrom(...parts), { maxLength: 20, size: "max" });
  const property = fc.property(words, words, (before, after) => {
    at(`${before.join(" ")}@${after.join(" ")}`);
  });
  fc.assert(property, { seed: 12, numRuns: 500 });
  expect(
    at("typedef a b; typedef b a; class c : d, d {}; class d : c, c {}; f() { a x; c y; y.@").offered(),
  ).toEqual([]);
});
