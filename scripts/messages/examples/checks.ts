import { type Example, inMain, type Setting, whole } from "../example.ts";

const GRAPHICS = 'int driver = DETECT, mode;\ninitgraph(&driver, &mode, "");';

function checked(wrong: string, right: string, setting: Setting = {}): Example {
  return inMain(wrong, right, { ...setting, options: { check: true } });
}

function drawing(wrong: string, right: string, above?: string): Example {
  return checked(`${GRAPHICS}\n${wrong}`, `${GRAPHICS}\n${right}`, { above });
}

export const CHECKS = {
  "array-overrun": checked("for (i = 0; i <= 5; i++) a[i] = i;", "for (i = 0; i < 5; i++) a[i] = i;", {
    above: "int a[5], i;",
  }),
  "pointer-overrun": checked(
    "int *a = malloc(10);\na[9] = 1;",
    "int *a = malloc(10 * sizeof(int));\na[9] = 1;",
  ),
  "library-overrun": checked(
    'char word[5];\nstrcpy(word, "hello");',
    'char word[6];\nstrcpy(word, "hello");',
  ),
  "image-overrun": drawing(
    "getimage(0, 0, 40, 60, malloc(imagesize(0, 0, 40, 40)));",
    "getimage(0, 0, 40, 60, malloc(imagesize(0, 0, 40, 60)));",
  ),
  "polygon-overrun": drawing(
    "fillpoly(6, roof);",
    "fillpoly(3, roof);",
    "int roof[] = {100, 200, 200, 100, 300, 200};",
  ),
  "unended-string": checked("char word[] = {'h', 'i'};\nputs(word);", 'char word[] = "hi";\nputs(word);'),
  "unset-read": checked("int count[6];\ncount[2]++;", "int count[6] = {0};\ncount[2]++;"),
  "unset-string": checked('char path[20];\nstrcat(path, "C:");', 'char path[20] = "";\nstrcat(path, "C:");'),
  "unset-points": drawing(
    "{ int p[4]; p[0] = p[1] = p[2] = 90; drawpoly(2, p); }",
    "{ int p[4]; p[0] = p[1] = p[2] = 90; p[3] = 200; drawpoly(2, p); }",
  ),
  "use-after-free": checked(
    'char *s = strdup("hi");\nfree(s);\nputs(s);',
    'char *s = strdup("hi");\nputs(s);\nfree(s);',
  ),
  "use-after-return": checked("keep();\nputs(name);", "keepStatic();\nputs(name);", {
    above:
      'char *name;\nvoid keep(void) { char s[] = "Ann"; name = s; }\nvoid keepStatic(void) { static char s[] = "Ann"; name = s; }',
  }),
  "double-free": checked("char *s = malloc(9);\nfree(s);\nfree(s);", "char *s = malloc(9);\nfree(s);"),
  "free-of-variable": checked("char s[9];\nfree(s);", "char *s = malloc(9);\nfree(s);"),
  "free-inside-block": checked(
    "char *s = malloc(9);\n*s++ = 'a';\nfree(s);",
    "char *s = malloc(9);\ns[0] = 'a';\nfree(s);",
  ),
  "signed-overflow": checked('printf("%d", r * r);', 'printf("%ld", (long)r * r);', {
    above: "int r = 200;",
  }),
  "value-too-large": checked("int seconds = hours * 3600L;", "long seconds = hours * 3600L;", {
    above: "int hours = 24;",
  }),
  "no-value-returned": {
    ...whole(
      'int sign(int n) { if (n) return n / abs(n); }\nvoid main() { printf("%d", sign(0)); }',
      'int sign(int n) { return n ? n / abs(n) : 0; }\nvoid main() { printf("%d", sign(0)); }',
    ),
    options: { check: true },
  },
  "null-file-read": checked(
    'FILE *f = fopen("MAP.DAT", "r");\nputchar(fgetc(f));',
    'FILE *f = fopen("MAP.DAT", "r");\nif (f) putchar(fgetc(f));',
  ),
  "null-text": checked('puts(getenv("PLAYER"));', 'if (getenv("PLAYER")) puts(getenv("PLAYER"));'),
  "scanf-failed": checked(
    'scanf("%d %d", &x, &y);',
    'if (scanf("%d %d", &x, &y) != 2) puts("Two numbers, please");',
    {
      above: "int x, y;",
      keys: "120,90\r",
    },
  ),
  "cin-failed": checked("cin >> age;", 'if (!(cin >> age)) cout << "Digits, please";', {
    cpp: true,
    above: "int age;",
    keys: "ten\r",
  }),
  "flood-leak": drawing(
    "setcolor(RED);\ncircle(320, 240, 80);\nfloodfill(320, 240, WHITE);",
    "setcolor(RED);\ncircle(320, 240, 80);\nfloodfill(320, 240, RED);",
  ),
  "off-screen": drawing("circle(960, 540, 50);", "circle(320, 240, 50);"),
};
