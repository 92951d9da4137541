import { inMain, whole } from "../example.ts";

const GRAPHICS = 'int driver = DETECT, mode;\ninitgraph(&driver, &mode, "");';
const videoMode = (registers: string): string => `${registers}\ngeninterrupt(0x10);`;
const handler = (body: string): string =>
  `#include <conio.h>\n#include <dos.h>\nlong n;\nvoid interrupt handle() { ${body} }\nvoid main() { setvect(0x60, handle); geninterrupt(0x60); }`;
const timer = (body: string): string =>
  `#include <conio.h>\n#include <dos.h>\nint ticks;\nvoid interrupt tick() { ${body} }\nvoid main() { setvect(0x1C, tick); for (;;) delay(100); }`;
const shape = (constructorBody: string): string =>
  `struct Shape {\n  Shape() { ${constructorBody} }\n  void show() { draw(); }\n  virtual void draw() = 0;\n};\nstruct Dot : Shape { void draw() {} };\nvoid main() { Dot dot; dot.show(); }`;

const VESA_MODE = videoMode("_BX = 0x117;\n_AX = 0x4F02;");
const eachWait = (wait: string): string =>
  `int red;\nfor (red = 0; red < 64; red++) {\n  ${wait}\n  outportb(0x3C8, 0);\n  outportb(0x3C9, red);\n  outportb(0x3C9, 0);\n  outportb(0x3C9, 0);\n}`;

export const RUNNING = {
  "division-by-zero": inMain(
    'int n = 0;\nprintf("%d", 100 / n);',
    'int n = 0;\nif (n != 0) printf("%d", 100 / n);',
  ),
  "null-pointer": inMain(
    "struct node *p = NULL;\np = p->next;",
    "struct node *p = NULL;\nif (p != NULL) p = p->next;",
    { above: "struct node { struct node *next; };" },
  ),
  "console-too-small": inMain(
    'system("mode con cols=120 lines=30");',
    'system("mode con cols=90 lines=30");',
    { above: "#include <windows.h>" },
  ),
  "null-function-pointer": inMain("void (*act)(void) = NULL;\nact();", "void (*act)(void) = clrscr;\nact();"),
  "null-argument": inMain("getdate(0);", "struct date today;\ngetdate(&today);"),
  "null-file": inMain(
    'FILE *f = fopen("NONE.TXT", "r+");\nfputs("Hello", f);',
    'FILE *f = fopen("NONE.TXT", "r+");\nif (f != NULL) fputs("Hello", f);',
  ),
  "null-given-memory": inMain(
    'char *name = NULL;\nstrcpy(name, "Ada");',
    'char name[20];\nstrcpy(name, "Ada");',
  ),
  "scanf-needs-address": inMain('int n = 5;\nscanf("%d", n);', 'int n = 5;\nscanf("%d", &n);', {
    keys: "7\r",
  }),
  "stack-overflow": whole(
    "int sum(int n) { return n + sum(n - 1); }\nvoid main() { sum(5); }",
    "int sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }\nvoid main() { sum(5); }",
    { seconds: 60 },
  ),
  "endless-interrupt": whole(timer("for (;;) delay(1000);"), timer("ticks++;"), { seconds: 20 }),
  "recursive-interrupt": whole(handler("geninterrupt(0x60);"), handler("n++;")),
  "wait-in-interrupt": whole(timer("getch();"), timer("ticks++;")),
  "pure-virtual-called": whole(shape("show();"), shape(""), { cpp: true }),
  "longjmp-without-setjmp": inMain("longjmp(start, 1);", "if (setjmp(start) == 0) longjmp(start, 1);", {
    above: "#include <setjmp.h>\njmp_buf start;",
  }),
  "graphics-not-initialized": inMain("circle(320, 240, 50);", `${GRAPHICS}\ncircle(320, 240, 50);`),
  "missing-file": inMain(
    'if (!fopen("MAP.DAT", "r")) exit(1);',
    'if (!fopen("MAP.DAT", "r")) puts("Starting with an empty map");',
  ),
  "missing-driver": inMain(
    'int driver = installuserdriver("SVGA256", NULL), mode = 2;\ninitgraph(&driver, &mode, "");',
    GRAPHICS,
  ),
  "initgraph-failed": inMain(
    'int driver = VGA, mode = 7;\ninitgraph(&driver, &mode, "");',
    'int driver = VGA, mode = VGAHI;\ninitgraph(&driver, &mode, "");',
  ),
  "graphics-after-failure": inMain(
    'int driver = VGA, mode = 7;\ninitgraph(&driver, &mode, "");\ncircle(320, 240, 50);',
    `${GRAPHICS}\ncircle(320, 240, 50);`,
  ),
  "missing-video-mode": inMain(videoMode("_AX = 0x5F;"), videoMode("_AX = 0x13;")),
  "missing-vesa-mode": inMain(videoMode("_BX = 0x11B;\n_AX = 0x4F02;"), VESA_MODE),
  "missing-vesa": inMain(videoMode("_AX = 0x4F0A;"), videoMode("_AX = 0x4F03;")),
  "missing-vesa-linear": inMain(videoMode("_BX = 0x4117;\n_AX = 0x4F02;"), VESA_MODE),
  "slow-raster": inMain(
    eachWait("while (inportb(0x3DA) & 1);\n  while (!(inportb(0x3DA) & 1));"),
    eachWait("while (inportb(0x3DA) & 8);\n  while (!(inportb(0x3DA) & 8));"),
  ),
  "missing-font": inMain(
    `${GRAPHICS}\nsettextstyle(installuserfont("MINE.CHR"), HORIZ_DIR, 4);`,
    `${GRAPHICS}\nsettextstyle(GOTHIC_FONT, HORIZ_DIR, 4);`,
  ),
  "missing-font-number": inMain(
    `${GRAPHICS}\nsettextstyle(25, HORIZ_DIR, 4);`,
    `${GRAPHICS}\nsettextstyle(GOTHIC_FONT, HORIZ_DIR, 4);`,
  ),
};
