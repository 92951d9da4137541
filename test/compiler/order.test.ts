import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { output, run } from "./run.ts";

const read = (name) => readFileSync(new URL(`../vectors/order/${name}`, import.meta.url), "latin1");

/** The statements whose line is not Turbo C's. The program is made to wait for a key before each. */
function disagreements(name) {
  const source = read(name);
  const statements = [...source.matchAll(/^ {4}start\(\); (.*)/gm)].map(([, statement]) => statement);
  const lines = read(name.replace(/\..*/, ".txt")).trimEnd().split("\n");
  expect(lines).toHaveLength(statements.length);
  const pc = run(`#include <conio.h>\n${source.replaceAll("    start();", "getch(); start();")}`, { name });
  return statements.filter((_, i) => {
    pc.keyboard.type(" ");
    pc.runUntilIdle({ maxMs: 1000 });
    return pc.text().findLast(Boolean)?.trim() !== lines[i].trim();
  });
}

test("generated expressions go in Turbo C's order, but for four", () => {
  expect(disagreements("ORDER.C")).toEqual([
    "show(((s[y & 3] ^ (h() ? C() : a[1])) - ((1 & i()) + (N() + L()))));",
    "show(((x - i()) << ((c & i()) & 3)));",
    "show(((g() ^ y) ^ (f() ? f() : 5)));",
    "show(((k() + (3 ^ c)) - (i() - (f() ^ h()))));",
  ]);
}, 30_000);

test("so do chains of << in C++", () => {
  expect(disagreements("STREAMS.CPP")).toEqual([]);
}, 30_000);

// As Turbo C++ 3.0 printed them.
test.each([
  ['cout << i++ << " " << i++ << " " << i', "1 2 3"],
  ["cout << n << (long double)f()", "11"],
  ["cout << two(f(), f())", "12"],
  ["cout << two(n, f())", "11"],
  ["cout << s.inside(f()).inside(f()).v", "12"],
  ["cout << s.outside(f()).outside(f()).v", "21"],
  ["cout << s.looping(f()).looping(f()).v", "21"],
])("only a function that is expanded inline takes its arguments left to right: %s", (statement, printed) => {
  const source = `#include <iostream.h>
    int n, i = 1;
    int f() { return ++n; }
    inline int two(int a, int b) { return a * 10 + b; }
    struct S {
      int v;
      S &inside(int a) { v = v * 10 + a; return *this; }
      S &outside(int a);
      S &looping(int a) { for (int k = 0; k < 1; k++) v = v * 10 + a; return *this; }
    } s;
    S &S::outside(int a) { v = v * 10 + a; return *this; }
    int main() { ${statement}; }`;
  expect(output(source, { name: "order.cpp" })).toBe(printed);
});
