import { describe, expect, test } from "vitest";
import { compile } from "../../../compiler/index.ts";
import { describeStop, finish, Inspection, statementLine } from "../../../tools/debug/index.ts";
import { monitorFor, start } from "./support.ts";

const SOURCE = `#include <stdlib.h>
#include <graphics.h>
#define N 250
typedef struct Node { int value; struct Node *next; } Node;
struct Flags { unsigned low : 2; int high : 3; } flags = {1, -2};
int table[N], turns = 2; long total; char board[2][3] = {{0, 'O', 0}, {'X', 0, 'X'}}, marks[3] = {0, 42, 63};
int twice(int n) { return n * 2; }
int sum(int a[], int n) {
  if (n == 0)
    return 0;
  return a[0] + sum(a + 1, n - 1);
}
int *gone(void) { int mine = 1; return &mine; }
main() {
  int i, few[3] = {5, 6, 7}, *none = 0, *wild = (int *)0x50001234L, *old = malloc(8), *stale = gone();
  Node *ring = malloc(sizeof(Node));
  ring->value = 1; ring->next = malloc(sizeof(Node));
  ring->next->value = 2; ring->next->next = ring;
  free(old);
  for (i = 0; i < N; i++)
    table[i] = i * i % 1000;
  total = twice(300) * 1000L;
  flags.low = 3;
  flags.high = 1;
  total = total;
  i = sum(few, 3);
  return i;
}`;

function at(line: number | string, source = SOURCE, name = "a.c") {
  const { run, session } = monitorFor(compile(source, { name }));
  expect(run(`break line ${line}`, "go", "delete all")).toContain("Breakpoint 1");
  const watch = (text: string) => Inspection.of(session.cursor).watch(text);
  const value = (text: string) =>
    run(`print ${text}`)
      .replace(`${text} = `, "")
      .replace(/ \(usage.*/, "");
  return { run, session, watch, value };
}
const shown = (node) => node.children().map(({ name, text }) => `${name}=${text}`);

test("a FILE is shown as its stream, with nothing to open", () => {
  const { watch } = at(
    3,
    '#include <stdio.h>\nmain() { FILE *out = stdout, *all[2] = {0}; all[1] = fopen("a", "w");\nreturn 0; }',
  );
  expect(watch("out").text).toMatch(/^\w{4}:\w{4} → stdout$/);
  expect(shown(watch("all"))).toEqual(["[0]=NULL", expect.stringMatching(/ → file 5$/)]);
  expect(watch("*all[1]").text).toBe("file 5");
  expect([watch("out").children, watch("*out").children]).toEqual([undefined, undefined]);
});

test("a variable is in view on the line that declares it, but hides no other before that line has run", () => {
  const source =
    "main() {\nint a = 1, b = 2;\nint c = 3;\n{\nint a = 4;\nfor (int i = 0; i < a; i++)\nc++;\n}\n}";
  const { run, session, value } = at(2, source, "a.cpp");
  const names = () =>
    Inspection.of(session.cursor)
      .nodes("locals")
      .map(({ name }) => name);
  expect(names()).toEqual(["a", "b"]);
  run("next 2");
  expect(value("a")).toBe("1  (int)");
  run("next");
  expect([value("a"), names()]).toEqual(["4  (int)", ["b", "c", "a", "i"]]);
});

test("nor does it hide a member or a constant that its line may still use", () => {
  const source = `enum { K = 7 };
struct S { int n; void f(); };
void S::f() {
int old = n + K, n = 5, K = 1;
}
main() { S s; s.n = 42; s.f(); }`;
  const { watch } = at(4, source, "a.cpp");
  expect([watch("n").text, watch("K").text]).toEqual(["42", "7 K"]);
});

describe("an expression", () => {
  const { value, run, session } = at(27);

  test.each([
    ["table[N - 1] + 1", "-534  (int)"],
    ["32767 + 1", "-32768  (int)"],
    ["-1 < 1u", "0  (int)"],
    ["7 / 2 + 7 % 4 * 2", "9  (int)"],
    ["(float)i / 4", "4.5  (float)"],
    ["total >> 4", "37500  (long)"],
    ["~i & 0xff", "237  (int)"],
    ["i > 3 ? 'a' : RED", "97  (int)"],
    ["none && *none", "0  (int)"],
    ["none == NULL", "1  (int)"],
    ["*(few + 2)", "7  (int)"],
    ["&few[2] - few", "2  (long)"],
    ["ring->next->next->value", "1  (int)"],
    ["((Node *)ring)[0].value + sizeof(struct Node) + sizeof few", "13  (unsigned)"],
    ["flags", "{low: 3, high: 1}  (struct Flags)"],
    ["table[2],3", "{4, 9, 16}  (int[3])"],
    ["marks", "{0, 42 '*', 63 '?'}  (char[3])"],
    ["board", "{{0, 79 'O', 0}, {88 'X', 0, 88 'X'}}  (char[2][3])"],
    ["i = 1", "! = would change the program, and a watch only looks"],
    ["i++", "! ++ would change the program, and a watch only looks"],
    ["twice(1)", "! a watch cannot call a function"],
    ["j", "! there is no j here"],
    ["few[", "! the expression is not finished"],
    ["ring->nxet", "! struct Node has no member nxet"],
    ["i / 0", "! division by zero"],
    ["*none", "! null pointer"],
    ["*wild", "! wild pointer"],
    ["old[1]", "! points to freed memory"],
    ["*stale", "! points into a call that has returned"],
    ["wild", "5000:1234  (int *, wild pointer)"],
    ["(".repeat(5000), "! an expression has 500 tokens at most"],
  ])("%#: has C's value, or says why not", (text, expected) => {
    expect(value(text)).toBe(expected);
  });

  test("of any tokens is answered, and changes nothing", () => {
    const tokens =
      "i few ring flags board * & - ! ( ) [ ] -> . next , ? : 1 0.5 'a' \" int sizeof + / << N @".split(" ");
    const before = session.cursor.hardware.save();
    let seed = 1;
    const pick = () => {
      seed = (seed * 48271) % 0x7fffffff;
      return tokens[seed % tokens.length];
    };
    for (let i = 0; i < 3000; i++)
      expect(run(`print ${Array.from({ length: 1 + (i % 5) }, pick).join(" ")}`)).not.toBe("");
    expect(Buffer.compare(session.cursor.hardware.ram, before.ram)).toBe(0);
  });

  test("reads video memory without loading the latches", () => {
    const { value, run } = at(
      3,
      '#include <graphics.h>\nmain() { int d = 0, m; initgraph(&d, &m, ""); bar(0, 0, 7, 0); getpixel(99, 9);\nm = 0; }',
    );
    expect(value("*(unsigned char far *)0xA0000000L")).toMatch(/^255 /);
    expect(run("regs latches")).toBe("Latches  00 00 00 00");
  });

  test("in a method sees the object's members and its base's", () => {
    const source =
      "struct A { int x; };\nclass B : public A { int y; public: void set(int &to) { x = 4; y = 5;\nto = y; } };\nmain() { B b; int n = 9; b.set(n); }";
    const { value, run, watch } = at(3, source, "a.cpp");
    expect(value("x * 100 + this->y * 10 + to")).toBe("459  (int)");
    expect(shown(watch("*this"))).toEqual(["A={x: 4}", "y=5"]);
    expect(run("stack")).toBe("#0  B::set(to=9)  a.cpp:3\n#1  main()  a.cpp:4");
  });
});

describe("the tree", () => {
  test("reaches every element of a long array by its index", () => {
    const groups = at(27).watch("table").children();
    expect(groups.map(({ name }) => name)).toEqual(["[0…99]", "[100…199]", "[200…249]"]);
    expect(shown(groups[2]).at(-1)).toBe("[249]=-535");
  });

  test("shows an array through its parameter, and a block of the heap whole", () => {
    expect(shown(at("9 if n == 2").watch("a"))).toEqual(["[0]=6", "[1]=7"]);
    expect(at(19).watch("old").children()).toHaveLength(4);
  });

  test("follows a list, and ends at a cycle", () => {
    const [first, next] = at(27).watch("ring").children();
    const [second, back] = next.children();
    expect([first.text, second.text, back.problem.en, back.children]).toEqual([
      "1",
      "2",
      "a cycle: shown above",
      undefined,
    ]);
  });
});

describe("the call stack", () => {
  const calls = (report: string) => report.split("\n").map((line) => line.replace(/^#\d+ +|a=[^,]*, /g, ""));

  test("has each call's arguments, line and variables, and is left by out in both directions", () => {
    const { run } = at("9 if n == 1");
    expect(calls(run("stack"))).toEqual([
      "sum(n=1)  a.c:9",
      "sum(n=2)  a.c:11",
      "sum(n=3)  a.c:11",
      "main()  a.c:26",
    ]);
    expect(run("print #3 few[1]", "print #1 n")).toBe("few[1] = 6  (int)\nn = 2  (int)");
    expect(run("out -1", "print n")).toMatch(/a\.c:11.*n = 2/s);
    expect(run("out", "stack")).toMatch(/\n#0 {2}main\(\) {2}a\.c:27$/);
  });

  test("tells apart calls that have no variables, and next steps over them", () => {
    const source = "int n = 2;\nvoid f(void) {\nif (n--) f();\nelse n = 7; }\nmain() {\nf();\nn = 0; }";
    expect(calls(at(4, source).run("stack"))).toEqual([
      "f()  a.c:4",
      "f()  a.c:3",
      "f()  a.c:3",
      "main()  a.c:6",
    ]);
    expect(at(6, source).run("next")).toContain("a.c:7");
  });

  test("is unwound by longjmp", () => {
    const source =
      "#include <setjmp.h>\njmp_buf b; void f(int n) { if (n) f(n - 1); longjmp(b, 1); }\nmain() { if (!setjmp(b)) f(3);\nreturn 0; }";
    expect(at(4, source).run("stack")).toBe("#0  main()  a.c:4");
  });

  test("of a deep recursion shows no value that has left RAM", () => {
    const { run } = at(2, "void f(long n) { if (n < 60000) f(n + 1); else\nreturn; }\nmain() { f(0); }");
    expect(run("stack")).toMatch(/^#0 {2}f\(n=60000\).*and 59,902 more calls$/s);
    expect(run("print #60000 n")).toBe("n = 0  (long)");
    expect(run("print #20000 n")).toContain("too far up the stack");
  });

  test("is the same on a new branch", () => {
    const { run } = monitorFor(
      compile("#include <conio.h>\nvoid f(int n) { getch(); }\nmain() { f(4); }", { name: "a.c" }),
    );
    run("frame 30", "back 10", "o 3ce 0");
    expect(run("stack")).toBe("#0  f(n=4)  a.c:2\n#1  main()  a.c:3");
  });
});

describe("the last change", () => {
  test.each([
    ["total", "from 0 to 600000", 22],
    ["flags.low", "from 1 to 3", 23],
    ["table[30]", "from 0 to 900", 21],
    ["ring->next->value * 2", "from 0 to 4", 18],
    ["i", "from 250 to 18", 26],
  ])("of %s is at its line", (text, change, line) => {
    expect(at(27).run(`last ${text}`)).toMatch(new RegExp(`${change}\\..*a\\.c:${line} `, "s"));
  });

  test("goes further back each time", () => {
    const { run } = at(27);
    run("last i");
    expect(run("last i", "last i")).toMatch(/from 249 to 250.*from 248 to 249/s);
  });

  test("of a parameter is its call, and a global's first value is none", () => {
    const { run } = at("9 if n == 2");
    expect(run("last turns")).toBe("turns has not changed since the program began.");
    expect(run("last n")).toMatch(/n has been 2 since this call began.*a\.c:8/s);
  });
});

test("a condition is checked as it is set, and one that cannot be tested stops the run", () => {
  const { run } = at(20);
  expect(run("break line 21 if j > 1")).toContain("! there is no j here");
  expect(run("break line 21 if i % 100 == 7", "go", "go", "print i")).toMatch(/i = 107 /);
  expect(run("rewind", "print i")).toMatch(/i = 7 /);
  expect(run("break line 21 if *none", "go")).toContain("line a.c:21 if *none (null pointer)");
});

test("a closing brace is not the next function's first line", () => {
  const program = compile(SOURCE, { name: "a.c" });
  expect([8, 12, 14].map((line) => statementLine(program, "a.c", line))).toEqual([9, undefined, 15]);
});

test("the cursor goes back to main, past any breakpoint", () => {
  const { session, run } = monitorFor(compile(SOURCE, { name: "a.c" }));
  run("frame 60", "break line 7");
  finish(session.goToMain());
  expect(run("stack")).toBe("#0  main()  a.c:15");
});

test("a crash is told in both languages", () => {
  const { session, run } = monitorFor(compile("int zero; main() { return 1 / zero; }"));
  run("go");
  expect(describeStop(session, undefined).zh).toMatch(/^程序崩溃了：.*零/);
});

test("tracing calls and the heap changes no tick", () => {
  const program = compile(SOURCE);
  const { session, run } = monitorFor(program);
  run("go");
  const plain = start(program);
  plain.runToTick(session.machine.reached);
  expect([plain.ticks, plain.exit]).toEqual([session.machine.ticks, session.machine.exit]);
  expect(Buffer.compare(plain.hardware.ram, session.machine.hardware.ram)).toBe(0);
});
