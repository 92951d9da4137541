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
