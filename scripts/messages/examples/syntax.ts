import { aboveMain, inMain } from "../example.ts";

const N = { above: "int n;" };

export const SYNTAX = {
  "missing-symbol": inMain('puts("One")\nputs("Two");', 'puts("One");\nputs("Two");'),
  "missing-part": inMain("int n = ;", "int n = 0;"),
  "backwards-comparison": inMain("if (n =< 5) n++;", "if (n <= 5) n++;", N),
  "split-operator": inMain("if (n < = 5) n++;", "if (n <= 5) n++;", N),
  "keyword-as-name": inMain("int default = 1;", "int usual = 1;"),
  "name-in-type": inMain("n = (int n + 1);", "n = (int)(n + 1);", N),
  "unclosed-brace": inMain("if (n == 0) {\n  n++;", "if (n == 0) {\n  n++;\n}", N),
  "extra-brace": aboveMain("void wait(void) { getch(); }\n}", "void wait(void) { getch(); }"),
  "block-outside-function": aboveMain("void wait(void);\n{ getch(); }", "void wait(void)\n{ getch(); }"),
  "statement-outside-function": aboveMain(
    "int one(void) { }\n  return 1;\n}",
    "int one(void) {\n  return 1;\n}",
  ),
  "stray-text": aboveMain("Exercise 3: a moving ball", "/* Exercise 3: a moving ball */"),
  "nested-function": aboveMain(
    "void wait(void) { getch();\nvoid wipe(void) { clrscr(); }",
    "void wait(void) { getch(); }\nvoid wipe(void) { clrscr(); }",
  ),
  "not-a-parameter": aboveMain(
    "int twice(n)\nint m;\n{ return 2 * n; }",
    "int twice(n)\nint n;\n{ return 2 * n; }",
  ),
  "for-needs-semicolons": inMain(
    "for (n = 0; n < 5, n++) putch('*');",
    "for (n = 0; n < 5; n++) putch('*');",
    N,
  ),
  "do-without-while": inMain("do { n++; }", "do { n++; } while (n < 5);", N),
  "else-without-if": inMain(
    'if (n > 0)\n  n--;\n  puts("Taken");\nelse puts("Empty");',
    'if (n > 0) {\n  n--;\n  puts("Taken");\n} else puts("Empty");',
    N,
  ),
  "case-outside-switch": inMain("case 1: n++;", "switch (n) { case 1: n++; }", N),
  "case-with-or": inMain("switch (n) { case 2 || 3: n++; }", "switch (n) { case 2: case 3: n++; }", N),
  "duplicate-case": inMain(
    "switch (n) { case 1: n++; break; case 1: n--; }",
    "switch (n) { case 1: n++; break; case 2: n--; }",
    N,
  ),
  "break-outside-loop": inMain("if (n == 0) break;", "if (n == 0) return 0;", N),
  "continue-outside-loop": inMain(
    "for (n = 0; n < 5; n++) putch('*');\nif (n == 2) continue;",
    "for (n = 0; n < 5; n++) {\n  if (n == 2) continue;\n  putch('*');\n}",
    N,
  ),
  "duplicate-label": inMain("again: n++;\nagain: n--;", "up: n++;\ndown: n--;", N),
  "undefined-label": inMain("goto end;", "goto end;\nend: ;"),
};
