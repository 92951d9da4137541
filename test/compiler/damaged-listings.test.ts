import { describe, expect, test } from "vitest";
import { compile, hasMain, mendListing } from "../../compiler/index.ts";
import { tokenize } from "../../compiler/source/tokenize.ts";
import { diagnosticsOf } from "./run.ts";

const PROGRAMS = [
  `#include <stdio.h>
#include <dos.h>
#define SIZE 3
#define TWICE(x) ((x) * 2)
int table[SIZE][2] = {
10, 20,
3, 4,

5, 6 };
int main(void)
{
    union REGS regs;
    int i = SIZE;
    /* it's "plain" */
    regs.x.ax = 0x03;
    int86(0x10, &regs, &regs);
    while (i-- > 0 && table[i][0] < 50) printf("%d <\\"%c\\"> &lt;\\n", TWICE(table[i][1]), 'a' - i);
    return 0;
}
`,
  `#include "stdio.h"
#define byte unsigned char
void swap(byte *a, byte *b) { byte t = *a; *a = *b; *b = t; }
int main()
{
    byte copy = '\\n', param = '"';
    int n;
    for (n = 9; n >= 0; n--) swap(&copy, &param);
    puts("他说“你好”，再见");
    return copy & 1;
}
`,
];

const eachLine = (change) => (text) =>
  `${text
    .trimEnd()
    .split("\n")
    .map((line, i) => change(line, i + 1))
    .join("\n")}\n`;
const column = (text, form, between) =>
  text
    .trimEnd()
    .split("\n")
    .map((_, i) => form(i + 1))
    .join(between);
/** Changes the code, and a literal's quotes, but nothing within a literal or a comment. */
const inCode =
  (change, quotes = {}) =>
  (text) =>
    text.replace(/\/\*.*?\*\/|(["'])((?:\\.|.)*?)\1|[^"'/]+/g, (match, quote, inner) => {
      if (!quote) return match[0] === "/" ? match : change(match);
      const [open, close] = quotes[quote] ?? [quote, quote];
      return open + inner + close;
    });
const escaped = (names) => (text) => text.replace(/[&<>"']/g, (character) => names[character] ?? character);
const NAMED = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

/** In the order in which they can befall a listing. */
const DAMAGES = {
  runTogether: [(text) => text.replaceAll("\n", " "), (text) => text.replace(/(?<=[>"])\n/g, "")],
  lookAlikes: [
    inCode((code) => code, { '"': "“”", "'": "‘’" }),
    inCode((code) => code.replace(/--| - /g, (dash) => dash.replace(/-+/, "–")).replace("0x", "0×"), {
      '"': "”″",
      "'": "’′",
    }),
    inCode((code) => code.replace(/[;,()]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0))),
  ],
  entities: [
    escaped(NAMED),
    escaped({ "&": "&#38;", "<": "&#x3C;", ">": "&#x3e;" }),
    (text) => escaped(NAMED)(escaped(NAMED)(text)),
    inCode((code) => code.replaceAll("&reg", "®").replaceAll("&copy", "©").replaceAll("&para", "¶")),
  ],
  numbers: [
    ...["N ", "N", "N. ", "N.", "N:\t", "N) ", "[N] ", "N | ", "N、", "Line N: ", "N\n"].map((form) =>
      eachLine((line, n) => form.replace("N", n) + line),
    ),
    eachLine((line, n) => `${String(n).padStart(3, "0")} ${line}`),
    eachLine((line, n) => `${String(n + 95).padStart(4)}  ${line}`),
    eachLine((line, n) => `${n * 10} ${line}`),
    eachLine((line, n) => (line ? `${n} ${line}` : "")),
    ...["\n", " ", ""].map((between) => (text) => `${column(text, String, between)}\n${text}`),
    (text) => `${text}${column(text, (n) => `* ${n}`, "\n")}\n`,
  ],
  fence: [
    (text) => `\`\`\`c\n${text}\n\`\`\`\n`,
    (text) => `~~~\n${text}\n~~~`,
    (text) => `${text}\n\`\`\`\n`,
    (text) =>
      `Here's the program:\n\n\`\`\`cpp\n${text}\n\`\`\`\n\nBuild it with \`tcc\`:\n\`\`\`sh\ntcc a.c\n\`\`\`\n`,
  ],
};

/** The tokens, and where the directives end. */
function programIn(text) {
  let inDirective = false;
  return Array.from(tokenize({ name: "", text }), (token) => {
    const isBreak = token.first && (inDirective || token.text === "#");
    if (token.first) inDirective = token.text === "#";
    return (isBreak ? "\n" : "") + token.text;
  }).join(" ");
}

const codesOf = (source, options) => diagnosticsOf(source, options).map(({ code }) => code);

test.each(Object.keys(DAMAGES))("each form of %s gets one message, and is mended", (kind) => {
  for (const program of PROGRAMS) {
    for (const damaged of DAMAGES[kind].map((damage) => damage(program))) {
      const { text, kinds } = mendListing(damaged);
      expect([programIn(text), kinds], damaged).toEqual([programIn(program), [kind]]);
      expect(hasMain(damaged), damaged).toBe(true);
      expect(codesOf(damaged).join(), damaged).toMatch(/^(damaged-listing|look-alike-character)$/);
    }
  }
});

test("any mixture of damage is mended to the same program", () => {
  let seed = 15;
  const below = (limit) => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % limit;
  };
  for (let i = 0; i < 400; i++) {
    const program = PROGRAMS[below(PROGRAMS.length)];
    let damaged = program;
    for (const [kind, forms] of Object.entries(DAMAGES)) {
      const isOneLine = !damaged.trim().includes("\n");
      if (below(2) === 0 && !(kind === "numbers" && isOneLine)) damaged = forms[below(forms.length)](damaged);
    }
    expect(programIn(mendListing(damaged).text), damaged).toBe(programIn(program));
  }
});

test("one message names all the kinds, and the file", () => {
  const header = "```c\n1. #include &lt;stdio.h&gt;\n2. int n;\n```\n";
  expect(diagnosticsOf('#include "a.h"\nmain() {}', { files: { "a.h": header } })).toMatchObject([
    { file: "a.h", line: 1, code: "damaged-listing", subjects: ["fence", "numbers", "entities"] },
  ]);
});

test("the prose around a fence is kept as comments", () => {
  expect(mendListing("Try this:\n```c\nint n;\n```\nDone.").text).toBe("// Try this:\nint n;\n// Done.");
});

test("a slip beside look-alikes is still told", () => {
  expect(codesOf("main() {\n puts(“a”)；\n puts(“b”)；\n return nothing;\n}")).toEqual([
    "look-alike-character",
    "undeclared",
  ]);
});

describe("what only looks like damage", () => {
  const INNOCENT = [
    ...PROGRAMS,
    "int main() { int amp, lt = 1, *p = &amp; return *p&lt; }",
    '/* Use:\n```\n1. run;\n2. stop;\n```\n*/ int main() { puts("&lt;®“a”"); return 0; }',
    "int a[] = {\n1\n,\n2\n,\n3\n};\nint main() { return 0; }",
    "#include <stdio.h> /* for\nputs */\n#include <dos.h> // int86\nint main() { return 0; }",
  ];

  test.each(INNOCENT)("is not touched: %#", (program) => {
    compile(program);
    expect(mendListing(program)).toEqual({ text: program, kinds: [] });
  });

  test("is not blamed for another error", () => {
    for (const program of [...INNOCENT, "#if 0\n“old” &lt;\n#endif\nint main() { return 0; }"])
      expect(codesOf(`${program}\nint z = nothing;`)[0], program).toBe("undeclared");
  });
});
