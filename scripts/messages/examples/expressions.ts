import { aboveMain, CPP, inMain } from "../example.ts";

const POINT = { above: "struct point { int x, y; } a, b, *p = &a;" };
const N = { above: "int n;" };

export const EXPRESSIONS = {
  "type-as-value": inMain("int n = Score;", "Score best = 0;\nint n = best;", {
    above: "typedef int Score;",
  }),
  "unknown-size": inMain(
    "int n = sizeof(struct box);",
    "struct box { int side; };\nint n = sizeof(struct box);",
  ),
  "not-a-structure": inMain("p.x = 1;", "p->x = 1;", POINT),
  "arrow-without-pointer": inMain("a->x = 1;", "a.x = 1;", POINT),
  "not-a-member": inMain("a.X = 1;", "a.x = 1;", POINT),
  "bad-operands": inMain('if (a == b) puts("Same");', 'if (a.x == b.x && a.y == b.y) puts("Same");', POINT),
  "remainder-of-real": inMain("double angle = 400.5 % 360;", "double angle = fmod(400.5, 360);"),
  "stream-direction": inMain('cout >> "Hello";', 'cout << "Hello";', CPP),
  "stream-compared": inMain("int n;\ncin > n;", "int n;\ncin >> n;", { cpp: true }),
  "pointer-compared-with-number": inMain(
    `char key = 'y';\nif (key == "y") puts("Yes");`,
    `char key = 'y';\nif (key == 'y') puts("Yes");`,
  ),
  "dereference-without-pointer": inMain("*n = 1;", "n = 1;", N),
  "no-address": inMain("int *p = &5;", "int five = 5, *p = &five;"),
  "subscript-without-array": inMain("int marks;\nmarks[0] = 70;", "int marks[5];\nmarks[0] = 70;"),
  "subscript-not-integer": inMain('int count[128];\ncount["a"] = 0;', "int count[128];\ncount['a'] = 0;"),
  "array-assigned": inMain('char name[20];\nname = "Ada";', 'char name[20];\nstrcpy(name, "Ada");'),
  "not-assignable": inMain('if (n % 2 = 0) puts("Even");', 'if (n % 2 == 0) puts("Even");', N),
  "const-changed": inMain("const int lives = 3;\nlives--;", "int lives = 3;\nlives--;"),
  "switch-not-integer": inMain(
    "float mark = 7.5;\nswitch (mark) { case 7: break; }",
    "float mark = 7.5;\nswitch ((int)mark) { case 7: break; }",
  ),
  "not-scalar": inMain('if (a) puts("Moved");', 'if (a.x != 0) puts("Moved");', POINT),
  "void-value": inMain("n = clrscr();", "clrscr();", N),
  "cannot-convert": inMain("int x = a;", "int x = a.x;", POINT),
  "pointer-number-mix": inMain('char grade = "A";', "char grade = 'A';"),
  "cast-argument-count": inMain("int n = int(2, 5);", "int n = int(2.5);", CPP),
  "not-a-function": inMain("n = 2(n + 1);", "n = 2 * (n + 1);", N),
  "argument-count": inMain("gotoxy(10);", "gotoxy(10, 5);"),
  "void-argument": inMain('printf("%d", clrscr());', 'clrscr();\nprintf("%d", wherex());'),
  "function-not-called": inMain("clrscr;", "clrscr();"),
  "void-returns-value": aboveMain(
    "void twice(int n) { return 2 * n; }",
    "int twice(int n) { return 2 * n; }",
  ),
  "void-elsewhere": inMain("int n = beep();", "beep();", { files: { "beep.c": "void beep(void) {}" } }),
  "stray-pointer": inMain('char *name;\nstrcpy(name, "Ada");', 'char name[20];\nstrcpy(name, "Ada");'),
};
