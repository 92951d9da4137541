import { aboveMain, CPP, inMain, whole } from "../example.ts";

const GRAPHICS = 'int driver = DETECT, mode;\ninitgraph(&driver, &mode, "");';

export const DIALECT = {
  "cpp-in-c-file": inMain("int *p = new int;", "int *p = malloc(sizeof(int));"),
  "missing-include": whole("void main() { clrscr(); }", "#include <conio.h>\nvoid main() { clrscr(); }", CPP),
  "missing-include-for-tag": whole(
    "void main() { union REGS r; }",
    "#include <dos.h>\nvoid main() { union REGS r; }",
  ),
  "later-header-name": aboveMain("#include <iomanip>", "#include <iomanip.h>", CPP),
  "std-ignored": inMain('std::cout << "Hello";', 'cout << "Hello";', CPP),
  "not-in-turbo-c": inMain("bool done = false;", "int done = 0;", CPP),
  "spelled-operator": inMain(
    "int x = 5, inside = x > 0 and x < 9;",
    "int x = 5, inside = x > 0 && x < 9;",
    CPP,
  ),
  "nested-comments": inMain(
    '/* puts("Hello"); /* a greeting */ */',
    '#if 0\nputs("Hello"); /* a greeting */\n#endif',
  ),
  "long-long": inMain("long long total = 0;", "long total = 0;"),
  "used-before-declared": aboveMain(
    "void win(void) { score++; }\nint score;",
    "int score;\nvoid win(void) { score++; }",
  ),
  "called-before-declared": whole(
    "void main() { draw(); }\nvoid draw() {}",
    "void draw();\nvoid main() { draw(); }\nvoid draw() {}",
    CPP,
  ),
  "argument-without-prototype": whole(
    "void main() { pay(500); }\npay(long sum) {}",
    "int pay(long sum);\nvoid main() { pay(500); }\npay(long sum) {}",
  ),
  "late-declaration": inMain("clrscr();\nint n = 0;", "int n = 0;\nclrscr();"),
  "declaration-in-for": inMain(
    "for (int i = 0; i < 5; i++) putch('*');",
    "int i;\nfor (i = 0; i < 5; i++) putch('*');",
  ),
  "loop-variable-redeclared": inMain(
    "for (int i = 0; i < 5; i++) putch('*');\nfor (int i = 0; i < 5; i++) putch('-');",
    "for (int i = 0; i < 5; i++) putch('*');\nfor (i = 0; i < 5; i++) putch('-');",
    CPP,
  ),
  "variable-length-array": inMain("int n = 5;\nint marks[n];", "int n = 5;\nint marks[100];"),
  "designated-value": aboveMain("struct Dot d = { .x = 1, .y = 2 };", "struct Dot d = { 1, 2 };", {
    above: "struct Dot { int x, y; };",
  }),
  "cast-needed": inMain("char *text = malloc(80);", "char *text = (char *)malloc(80);", CPP),
  "windows-int": inMain(
    "int score = 0;\nif (score < 50000) score += 100;",
    "long score = 0;\nif (score < 50000L) score += 100;",
    { above: "#include <windows.h>" },
  ),
  "foreign-name": inMain('string name = "Ada";', 'char name[20] = "Ada";', CPP),
  "easyx-initgraph": inMain("initgraph(640, 480);", GRAPHICS),
  "left-out": inMain("char *block = sbrk(80);", "char *block = malloc(80);"),
  "unsupported-asm": inMain('__asm__("movw $3, %ax");', "asm mov ax, 3"),
  "unsupported-template": aboveMain(
    "template <class T> T twice(T n) { return 2 * n; }",
    "int twice(int n) { return 2 * n; }",
    CPP,
  ),
  "unsupported-namespace": aboveMain("namespace game { int score; }", "int game_score;", CPP),
  "unsupported-exception": aboveMain(
    "void check(int n) { if (n < 0) throw n; }",
    "int isValid(int n) { return n >= 0; }",
    CPP,
  ),
  "unsupported-member-pointer": aboveMain("int Dot::*axis = &Dot::x;", "Dot d;\nint *axis = &d.x;", {
    cpp: true,
    above: "struct Dot { int x, y; };",
  }),
  "unsupported-operator-new": aboveMain(
    "struct Dot { void *operator new(unsigned size); };",
    "struct Dot { static Dot *make() { return new Dot; } };",
    CPP,
  ),
  "unsupported-shared-base": aboveMain(
    "struct Both : Pen, Brush {};",
    "struct Both : Pen { Brush brush; };",
    {
      cpp: true,
      above: "struct Tool { int colour; };\nstruct Pen : virtual Tool {};\nstruct Brush : virtual Tool {};",
    },
  ),
};
