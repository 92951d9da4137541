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
