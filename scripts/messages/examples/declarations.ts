import { aboveMain, CPP, inMain, whole } from "../example.ts";

const POINT = "struct point { int x, y; };";

export const DECLARATIONS = {
  undeclared: inMain("int count;\ncuont = 1;", "int count;\ncount = 1;"),
  "declared-twice": inMain("int x;\nfloat x;", "int x;\nfloat y;"),
  "defined-twice": aboveMain(
    "void draw(void) {}\nvoid draw(void) {}",
    "void draw(void);\nvoid draw(void) {}",
  ),
  "initialized-twice": aboveMain("int lives = 3;\nint lives = 5;", "int lives = 5;"),
  "conflicting-function": aboveMain(
    "int half(float n);\nfloat half(float n) { return n / 2; }",
    "float half(float n);\nfloat half(float n) { return n / 2; }",
  ),
  "conflicting-variable": aboveMain("extern int score;\nlong score;", "extern long score;\nlong score;"),
  "not-a-type": inMain("int float x;", "float x;"),
  "pointer-to-reference": aboveMain("void reset(int &*p);", "void reset(int *&p);", CPP),
  "bad-result-type": aboveMain("int row(void)[8];", "int *row(void);"),
  "void-parameter": aboveMain("void show(int n, void data);", "void show(int n, void *data);"),
  "incomplete-parameter": aboveMain("void show(struct point p) {}", `${POINT}\nvoid show(struct point p) {}`),
  "void-variable": inMain("void image;", "void *image;"),
  "array-without-size": inMain("char name[];", "char name[20];"),
  "incomplete-variable": inMain("struct point p;", `${POINT}\nstruct point p;`),
  "incomplete-member": aboveMain("struct node { struct node next; };", "struct node { struct node *next; };"),
  "undefined-type": aboveMain(
    "int left(struct point *p) { return p->x; }",
    `${POINT}\nint left(struct point *p) { return p->x; }`,
  ),
  "not-constant": inMain(
    "int n = 0, top = 9;\nswitch (n) { case top: n = 0; }",
    "int n = 0, top = 9;\nif (n == top) n = 0;",
  ),
  "array-size-not-integer": inMain("int marks[2.5];", "int marks[3];"),
  "array-size-not-constant": inMain(
    "int size = 10;\nint marks[size] = {0};",
    "#define SIZE 10\nint marks[SIZE] = {0};",
  ),
  "incomplete-element": aboveMain("void show(int grid[][]);", "void show(int grid[][8]);"),
  "negative-array-size": aboveMain("char dots[200 * 200];", "char dots[200L * 200];"),
  "object-too-large": aboveMain("long dots[640][480];", "char dots[80][60];"),
  "globals-too-large": aboveMain("char huge a[400000L], huge b[400000L];", "char huge a[400000L];"),
  "locals-too-large": inMain("char a[400000L], b[400000L];", "char a[400], b[400];"),
  "bad-bit-field": aboveMain(
    "struct cell { unsigned colour : 20; };",
    "struct cell { unsigned long colour; };",
  ),
  "function-in-structure": aboveMain(
    "struct menu { void delete(void); };",
    "struct menu { void (*delete)(void); };",
  ),
  "member-initializer": aboveMain(
    "struct ball { int x = 0; };",
    "struct ball { int x; ball() { x = 0; } };",
    CPP,
  ),
  "unbound-reference": inMain("int n, &same;", "int n, &same = n;", CPP),
  "array-needs-braces": inMain("int marks[3] = 0;", "int marks[3] = {0};"),
  "too-many-values": inMain("int marks[2] = {70, 82, 91};", "int marks[] = {70, 82, 91};"),
  "values-without-members": aboveMain("struct box {} b = {1};", "struct box { int size; } b = {1};", CPP),
  "string-too-long": inMain('char word[3] = "Hello";', 'char word[] = "Hello";'),
  "no-main": whole("void mian() {}", "void main() {}"),
  "undefined-variable": whole(
    "extern int score;\nvoid main() { score = 0; }",
    "int score;\nvoid main() { score = 0; }",
  ),
  "undefined-function": whole(
    "void draw(void);\nvoid main() { draw(); }",
    "void draw(void) {}\nvoid main() { draw(); }",
  ),
};
