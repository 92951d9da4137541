import fc from "fast-check";
import { expect, test } from "vitest";
import { reindent } from "../../../../web/editor/help/c/reindent.ts";
import { STARTER } from "../../../../web/editor/project.ts";

const tidied = (text) =>
  reindent(text).reduceRight(
    (all, { from, to, insert }) => all.slice(0, from) + insert + all.slice(to),
    text,
  );
const flat = (text) => text.replace(/^[ \t]+/gm, "");

const LISTING = `#include <stdio.h>
int table[2][2] = {
    {1, 2},
    {3, 4}
};
enum mood {
    GLAD,
    SAD
};
class Ball {
public:
    int x;
};
old(a, b)
int a, b;
{
    // A brace in a comment { or a "string {" is none.
    puts("{");
    for (a = 0; a < 2; a++)
        for (b = 0; b < 2; b++)
            if (a)
                b++;
            else if (b)
                a++;
            else
            {
                a--;
            }
    if (a) {
        do
            a--;
        while (a);
    } else {
        do {
            b--;
        } while (b);
        b = 1;
    }
    if (a)
        while (b) {
            b--;
        }
    else
        b = a ? 1
            : 2;
    switch (a) {
    case 1:
        line(1, 2,
             3, 4);
        break;
    default:
        asm mov ax, 1
        asm int 33h
        b = 0;
    }
#ifdef BIG
    if (a > 9) {
#else
    if (a > 1) {
#endif
        return a +
            b;
        /* the end */
    }
}
`;

test.each([LISTING, STARTER])("indents come back as they were written", (text) => {
  expect(tidied(flat(text))).toBe(text);
  expect(tidied(text.replace(/^ +/gm, "\t "))).toBe(text);
  expect(reindent(text)).toEqual([]);
});

test("a comment moves as a whole, and continued strings and macros stay", () => {
  const kept = '#define A \\\n      1\nchar *s = "a\\\n   b";\n';
  expect(tidied(`${kept}f() {\n/* a\n   b */\n}`)).toBe(`${kept}f() {\n    /* a\n       b */\n}`);
});

test("a missing semicolon or bracket spoils no later line", () => {
  const text = "f()\n{\n    a = 1\n    g(1, 2;\n    b = 2;\n}\nint c;";
  expect(tidied(flat(text))).toBe(text);
});

test("whatever the text, only the white space at the start of lines changes", () => {
  const parts = [
    ...'\n\n\n \t(){}[];:="\\',
    "if",
    "else",
    "do",
    "case",
    "a",
    "/*",
    "*/",
    "//",
    "#if",
    "#else",
  ];
  const texts = fc
    .array(fc.constantFrom(...parts), { maxLength: 40, size: "max" })
    .map((each) => each.join(" "));
  fc.assert(
    fc.property(texts, (text) => flat(tidied(text)) === flat(text)),
    { seed: 12, numRuns: 1000 },
  );
});
