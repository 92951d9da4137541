/** The one rule for pointers that point nowhere: one to plain data is given memory when it is followed. */

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { headers } from "../../compiler/headers/index.ts";
import { compile, findingsOf } from "../../compiler/index.ts";
import { check } from "../support/machines.ts";
import { outputOf, runC, screens } from "./headers/run.ts";
import { output, run } from "./run.ts";

describe("every kind of pointer, with every way to fill it", () => {
  // What goes above main, what goes in it, and the pointer.
  const POINTERS = [
    ["", "char *s;", "s"],
    ["", "char *s = NULL;", "s"],
    ["char *s;", "", "s"],
    ["", "static char *s;", "s"],
    ["struct { char *n; } a;", "", "a.n"],
    ["", "char *rows[3]; int i = 1;", "rows[i]"],
    ["struct P { char *n; };", "struct P *p = calloc(1, sizeof(struct P));", "p->n"],
  ];
  const HELPERS = `void put(char *to) { char *p = to; *p++ = '4'; *p++ = '2'; }
    char *relay(char *to) { put(to); return to; }`;
  test.each([
    'strcpy(P, "42")',
    'strncpy(P, "42", 9)',
    'strcat(P, "42")',
    'memcpy(P, "42", 3)',
    'sprintf(P, "%d", 42)',
    "ultoa(42, P, 10)",
    'sscanf("42", "%s", P)',
    'sscanf("4 2", "%c %c", &P[0], P + 1)',
    "gets(P)",
    "P[0] = '4', *(P + 1) = '2'",
    "put(P)",
    "relay(P)",
    'strcpy(rand() >= 0 ? P : NULL, "42")',
    'char *copy; strcpy(copy = P, "42")',
  ])("%s", (fill) => {
    for (const [above, local, pointer] of POINTERS) {
      const body = `${local} ${`${fill}; printf("[%s]", P);`.replaceAll("P", pointer)}`;
      const shown = outputOf("stdio stdlib string", `${above}\n${HELPERS}\n---\n${body}`, { keys: "42\r" });
      expect(shown.split("\n").at(-1), body).toBe("[42]");
    }
  });
});

screens(
  "stdio stdlib string iostream",
  [
    [
      "each pointer gets memory of its own",
      `struct Pupil { char *name, *town; } a, b;
       ---
       char *rows[2], *count = NULL; int i = 0;
       gets(a.name); scanf("%s", b.name); cin >> a.town;
       strcpy(rows[i++], "x"); sprintf(rows[i++], "y"); itoa(i, count, 10);
       cout << a.name << b.name << a.town << rows[0] << rows[1] << count;`,
      "Al\nBo\nUr\nAlBoUrxy2",
      "Al\rBo\rUr\r",
    ],
    [
      "references and this lead back to the pointer",
      `struct Point { int x, y; void set(int n) { y = n; } };
       ---
       static Point *p, *q; static int *list;
       cin >> p->y >> list[3]; q->set(9);
       cout << p->y << list[3] << q->y << p->x;`,
      "7 8\n7890",
      "7 8\r",
    ],
  ],
  "T.CPP",
);

screens("stdio stdlib string conio alloc", [
  [
    "a stray far pointer leaves the vector table alone",
    `char far *s, far *table = 0; int was = table[0];
    s[0] = was + 1; printf("%d %d", s[0] - was, table[0] == was);`,
    "1 1",
  ],
  [
    "a stray pointer may be kept, compared and returned before it is filled",
    `struct { char *n; } r;
    char *made(void) { char *s; return s; }
    ---
    char *s; int *a, *p, *end, turns = 0;
    r.n = s; if (s) strcpy(s, "hi");
    for (p = a, end = a + 5; p < end; p++) turns++;
    printf("%s %d %s", r.n, turns, strcpy(made(), "x"));`,
    "hi 5 x",
  ],
  [
    "a stray pointer keeps its text from call to call",
    `void add(void) { char *s; printf("%s ", strcat(s, "a")); }
    ---
    add(); add();`,
    "a aa",
  ],
  [
    "two in one call",
    'int *a = NULL, *b = NULL; sscanf("1 2", "%d %d", a, b); printf("%d %d", *a, *b);',
    "1 2",
  ],
  [
    "reading finds zeros",
    'static int *n; static char *s, *t; printf("%d %d %d", *n, strlen(s), atoi(t));',
    "0 0 0",
  ],
  ["a result points into the new memory", 'char *s = NULL; printf("%d", (int)(stpcpy(s, "abc") - s));', "3"],
  [
    "a copy that was made before shares the memory",
    'char *s = NULL, *copy; copy = s; strcpy(s, "a"); printf("%s", copy);',
    "a",
  ],
  [
    "a copy does not share what the original was given by the program",
    'char *name = NULL, *last; last = name; name = "new"; printf("%d", strlen(last));',
    "0",
  ],
  [
    "a function that is called at every frame does not use up the heap",
    `struct P { char *name; } first;
     void show(int n) { char *s = NULL; itoa(n, s, 10); if (atoi(s) != n) printf("wrong"); }
     ---
     int i; strcpy(first.name, "kept");
     for (i = 0; i < 3000; i++) show(i);
     printf("%s %d", first.name, farcoreleft() > 200000L);`,
    "kept 1",
  ],
  [
    "structures that are filled one by one and copied keep their text",
    `struct P { char *name; } all[200];
     void add(int n) { struct P p; itoa(n, p.name, 10); all[n] = p; }
     ---
     int i; for (i = 0; i < 200; i++) add(i);
     printf("%s %s", all[0].name, all[199].name);`,
    "0 199",
  ],
  [
    "free leaves the memory alone",
    'char *s, *other; strcpy(s, "a"); free(s); other = malloc(9); strcpy(other, "b"); printf("%s", s);',
    "a",
  ],
  [
    "arithmetic alone gives nothing",
    `struct S { int a; long b; };
     ---
     struct S *s = NULL; double *d = NULL; d++;
     printf("%ld %ld %d", (long)&s->b, (long)d, s == NULL);`,
    "2 8 1",
  ],
  ["null text prints as nothing", 'printf(0); cputs(NULL); printf("a"); puts(NULL); printf("b");', "a\nb"],
]);

test.each(["void *sprites[2];", "char *sprites[2];", "void far *sprites[2];"])(
  "getimage fills %s",
  (array) => {
    const body = `int driver = DETECT, mode, seen; ${array}
    initgraph(&driver, &mode, ""); putpixel(200, 200, RED);
    getimage(0, 0, 200, 200, sprites[1]); getimage(0, 0, 9, 9, sprites[0]);
    putimage(100, 100, sprites[1], COPY_PUT);
    seen = getpixel(300, 300); closegraph(); printf("%d", seen);`;
    expect(outputOf("graphics stdio", body)).toBe("4");
  },
);

describe("a pointer to a link", () => {
  const LIST = "struct L { struct { int n; } in; struct L *next; } one, *head;\n";

  test.each(["struct L *p;", "struct L *p = NULL;", "static struct L *p;"])(
    "%s is given memory by a store",
    (local) => {
      const pc = run(`${LIST} show(struct L *l) { printf("%d %d", l->in.n, l->next == &one); }
      main() { ${local} p->in.n = 7; p->next = &one; show(p); }`);
      expect(pc.text()[0]).toBe("7 1");
      expect(findingsOf(pc).map(({ code }) => code)).toEqual(["null-given-memory"]);
    },
  );

  test.each(["return head->in.n;", "head->in.n++;", "one.next->in.n = 1;"])(
    "%s stops the program",
    (code) => {
      expect(run(`${LIST} main() { ${code} }`).error.diagnostic.code).toBe("null-pointer");
    },
  );
});

test.each(["names", "map.rows"])(
  "a table of pointers, %s, is given memory by a store and not by a read",
  (table) => {
    const above = "char **names; main() { struct { char **rows; } map; int i;";
    const pc = run(
      `${above} for (i = 0; i < 2; i++) ${table}[i] = "ab" + i; printf("%s %s", ${table}[0], ${table}[1]); }`,
    );
    expect(pc.text()[0]).toBe("ab b");
    expect(findingsOf(pc).map(({ code }) => code)).toEqual(["null-given-memory"]);
    expect(run(`${above} puts(${table}[0]); }`).error.diagnostic.code).toBe("null-pointer");
  },
);

test("a null pointer stops the program when the heap has nothing to give", () => {
  const pc = runC("alloc", "char *s = NULL; while (malloc(500)); *s = 1;");
  expect(pc.error.diagnostic.code).toBe("null-pointer");
});

describe("a correct program is untouched", () => {
  test("a global that is never assigned is null, and gets no warning", () => {
    const source = `#include <stdio.h>
      char *title; void *image;
      int main(void) { if (title) puts(title); printf("%d%d", title == NULL, !image); return 0; }`;
    expect(output(source)).toBe("11");
    expect(compile(source).warnings).toEqual([]);
  });

  test("no library function gives memory where a plain NULL would have done", () => {
    const prototypes = Object.entries(headers).flatMap(([header, { calls, tasks }]) =>
      Object.keys({ ...calls, ...tasks }).map((prototype) => [header, prototype]),
    );
    let compared = 0;
    for (const [header, prototype] of prototypes) {
      const [, result, name, list] = /^(.*?)(\w+)\((.*)\)( __\w+)?$/.exec(prototype);
      const parameters = list.replace(/\(const.*\)|, \.\.\..*/, "").split(",");
      if (/^(__|_f|longjmp)/.test(name)) continue;
      for (const [tried, parameter] of parameters.entries()) {
        if (!/^[^*(]*\*\w/.test(parameter)) continue;
        const outcome = (pointer) => {
          const args = parameters.map((each, i) =>
            i === tried
              ? pointer
              : /\*\w/.test(each)
                ? "room"
                : /COORD \w/.test(each)
                  ? "*(COORD *)room"
                  : "0",
          );
          const call = `${result.trim() === "void" ? "" : "result = (long)"}${name}(${args})`;
          const pc = run(
            `#include <${header}>\nchar space[200]; main() { void *room = space, *null = 0; long result = 0;
             ${call}; printf("%ld %d", result, null == 0); }`,
            { name: "T.C", maxMs: 20 },
          );
          return pc.status === "exited" ? pc.text().join("").trim() : undefined;
        };
        const plain = outcome("0");
        if (plain === undefined) continue;
        expect(outcome("null"), `${prototype}: ${parameter}`).toBe(plain);
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(40);
  });

  // A model in which a pointer is the name of a buffer, or null. It shares nothing with the compiler.
  const POINTERS = ["global", "kept", "local", "record.name", "rows[1]", "box->name"];
  const pointer = fc.constantFrom(...POINTERS);
  const word = fc.constantFrom("", "a", "bc");
  const step = (arbitraries, code, effect = () => "") =>
    fc
      .tuple(...arbitraries)
      .map((args) => ({ code: code(...args), effect: (state) => effect(state, ...args) }));
  const point = (state, p, buffer) => {
    state.at[p] = buffer;
  };
  const write = (state, p, text) => {
    if (state.at[p]) state.text[state.at[p]] = text;
  };
  const STEPS = fc.oneof(
    step(
      [pointer],
      (p) => `${p} = NULL;`,
      (state, p) => point(state, p, null),
    ),
    step([pointer, fc.constantFrom("one", "two")], (p, to) => `${p} = ${to};`, point),
    step(
      [pointer, pointer, fc.constantFrom("P", "same(P)", "(char *)(void *)P", "P ? P : NULL")],
      (p, q, form) => `${p} = ${form.replaceAll("P", q)};`,
      (state, p, q) => point(state, p, state.at[q]),
    ),
    step(
      [
        pointer,
        word,
        fc.constantFrom(
          "if (P) strcpy(P, W);",
          "if (P != NULL) sprintf(P, W);",
          "fill(P, W);",
          "relay(P, W);",
          "call(P, W);",
          "P && strcpy(P, W);",
        ),
      ],
      (p, text, form) => form.replaceAll("P", p).replace("W", `"${text}"`),
      write,
    ),
    step(
      [pointer],
      (p) => `printf("%d", ${p} ? (int)strlen(${p}) : 9);`,
      ({ at, text }, p) => (at[p] ? text[at[p]].length : 9),
    ),
    step(
      [pointer, pointer],
      (p, q) => `printf("%d", ${p} == ${q});`,
      ({ at }, p, q) => Number(at[p] === at[q]),
    ),
    step(
      [pointer],
      (p) => `printf("%d", isNull(${p}));`,
      ({ at }, p) => Number(!at[p]),
    ),
    step([pointer], (p) => `if (!${p}) free(${p});`),
    step([pointer], (p) => `if (!${p}) free(realloc(${p}, 4));`),
    step([pointer], (p) => `if (!${p}) { strtok(spare, ","); strtok(${p}, ","); }`),
    step([pointer], (p) => `if (!${p}) snprintf(${p}, 0, "%d", 12);`),
    step([pointer], (p) => `fwrite(${p}, 1, 0, stdout); sprintf(scrap, "%p", ${p});`),
    step([], () => 'time(when); strtol("1", end, 10);'),
  );

  test("generated programs that keep, pass, test and free null pointers", () => {
    check(150, fc.array(STEPS, { minLength: 5, maxLength: 30 }), (steps) => {
      const source = `#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <time.h>\n#include <alloc.h>
        struct Pupil { char *name; } record, other;
        char *global, one[4], two[4], spare[4], scrap[20], **end; time_t *when;
        char *same(char *p) { return p; }
        int isNull(const char *p) { return p == NULL; }
        void fill(char *to, const char *from) { char *p = to; if (p) while ((*p++ = *from++) != 0); }
        void relay(char *to, const char *from) { fill(to, from); }
        int main(void) {
          static char *kept; char *local = NULL, *rows[2] = { NULL, NULL }; struct Pupil *box = &other;
          void (*call)(char *, const char *) = fill;
          unsigned long left = coreleft();
          ${steps.map(({ code }) => code).join("\n")}
          printf("|${"%d".repeat(POINTERS.length)}|%s|%s|", ${POINTERS.map((p) => `!${p}`)}, one, two);
          printf("%d", !when && !end && left == coreleft());
          return 0;
        }`;
      const state = { at: Object.fromEntries(POINTERS.map((p) => [p, null])), text: { one: "", two: "" } };
      const printed = steps.map(({ effect }) => effect(state) ?? "").join("");
      const nulls = POINTERS.map((p) => Number(!state.at[p])).join("");
      expect(output(source, { name: "a.c" })).toBe(
        `${printed}|${nulls}|${state.text.one}|${state.text.two}|1`,
      );
      expect(compile(source, { name: "a.c" }).warnings).toEqual([]);
    });
  });
});
