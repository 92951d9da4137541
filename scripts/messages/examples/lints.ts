import { aboveMain, inMain } from "../example.ts";

const N = { above: "int n = 5;" };

export const LINTS = {
  "format-type": inMain('float mean = 7.5;\nprintf("%d", mean);', 'float mean = 7.5;\nprintf("%f", mean);'),
  "format-count": inMain('printf("Total: ", n);', 'printf("Total: %d", n);', N),
  "format-unknown": inMain('printf("Total: %D", n);', 'printf("Total: %d", n);', N),
  "address-printed": inMain('printf("Total: %d", &n);', 'printf("Total: %d", n);', N),
  "missing-ampersand": inMain('scanf("%d", n);', 'scanf("%d", &n);', N),
  "scanf-waits": inMain('scanf("%d\\n", &n);', 'scanf("%d", &n);', N),
  "assignment-in-test": inMain('if (n = 1) puts("One");', 'if (n == 1) puts("One");', N),
  "constant-in-test": inMain(
    'if (n == 6 || 7) puts("Weekend");',
    'if (n == 6 || n == 7) puts("Weekend");',
    N,
  ),
  "stray-semicolon": inMain('if (n < 0);\n  puts("Negative");', 'if (n < 0)\n  puts("Negative");', N),
  "chained-comparison": inMain(
    'if (1 <= n <= 12) puts("A month");',
    'if (1 <= n && n <= 12) puts("A month");',
    N,
  ),
  "slash-for-backslash": inMain("putchar('/n');", "putchar('\\n');"),
  "string-comparison": inMain(
    'if (word == "turbo") puts("Welcome");',
    'if (strcmp(word, "turbo") == 0) puts("Welcome");',
    { above: 'char word[20] = "turbo";' },
  ),
  "no-effect": inMain("n + 1;", "n += 1;", N),
  "pointer-stepped": aboveMain("void count(int *n) { *n++; }", "void count(int *n) { (*n)++; }"),
  "missing-return": aboveMain(
    "int sign(int n) {\n  if (n > 0) return 1;\n  if (n < 0) return -1;\n}",
    "int sign(int n) {\n  if (n > 0) return 1;\n  if (n < 0) return -1;\n  return 0;\n}",
  ),
  "unreachable-code": inMain('return 0;\nputs("Done");', 'puts("Done");\nreturn 0;'),
  "used-before-set": inMain(
    "int i, sum;\nfor (i = 1; i <= 5; i++) sum += i;",
    "int i, sum = 0;\nfor (i = 1; i <= 5; i++) sum += i;",
  ),
  "already-freed": inMain(
    "char *text = malloc(80);\nfree(text);\ntext[0] = 0;",
    "char *text = malloc(80);\ntext[0] = 0;\nfree(text);",
  ),
  "constant-overflow": inMain("long pixels = 640 * 480;", "long pixels = 640L * 480;"),
  "comparison-out-of-range": inMain(
    "int i;\nfor (i = 0; i < 40000; i++) {}",
    "long i;\nfor (i = 0; i < 40000; i++) {}",
  ),
  "image-size-in-int": aboveMain(
    "void keep(void) { int size = imagesize(0, 0, 299, 299); }",
    "void keep(void) { unsigned size = imagesize(0, 0, 299, 299); }",
  ),
  "integer-division": inMain(
    "float celsius = 5 / 9 * (n - 32.0);",
    "float celsius = 5.0 / 9 * (n - 32.0);",
    N,
  ),
  "local-address": aboveMain(
    "char *digits(int n) {\n  char text[8];\n  itoa(n, text, 10);\n  return text;\n}",
    "char *digits(int n) {\n  static char text[8];\n  itoa(n, text, 10);\n  return text;\n}",
  ),
  "flat-address": inMain(
    "char far *screen = (char far *)0xB8000L;",
    "char far *screen = (char far *)0xB8000000L;",
  ),
  "index-out-of-range": inMain(
    "int i, squares[10];\nfor (i = 0; i <= 10; i++) squares[i] = i * i;",
    "int i, squares[10];\nfor (i = 0; i < 10; i++) squares[i] = i * i;",
  ),
  "text-too-long": inMain('char word[5];\nstrcpy(word, "Hello");', 'char word[6];\nstrcpy(word, "Hello");'),
  "too-many-points": aboveMain(
    "void draw(void) { fillpoly(6, corners); }",
    "void draw(void) { fillpoly(3, corners); }",
    { above: "int corners[] = {100, 200, 200, 100, 300, 200};" },
  ),
};
