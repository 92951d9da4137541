import { aboveMain, CPP, inMain, type Setting } from "../example.ts";

const given = (above: string): Setting => ({ cpp: true, above });
const BALL = given("struct Ball { int x; void move() { x++; } };");

export const CLASSES = {
  "no-matching-function": inMain(
    "show(1, 2, 3);",
    "show(1, 2);",
    given("void show(int x) {}\nvoid show(int x, int y) {}"),
  ),
  "no-matching-constructor": inMain(
    "Dot d;",
    "Dot d(1, 2);",
    given("struct Dot { Dot(int x) {} Dot(int x, int y) {} };"),
  ),
  "no-constructor": inMain("Ball b(1, 2);", "Ball b;\nb.x = 1;", BALL),
  "list-for-constructor": inMain(
    "Dot d = {1, 2};",
    "Dot d(1, 2);",
    given("struct Dot { int x, y; Dot(int a, int b) { x = a; y = b; } };"),
  ),
  "inaccessible-member": inMain(
    "class Box { int side; } b;\nb.side = 1;",
    "class Box { public: int side; } b;\nb.side = 1;",
    CPP,
  ),
  "not-member-or-base": aboveMain(
    "struct Box { int side; Box() : size(1) {} };",
    "struct Box { int side; Box() : side(1) {} };",
    CPP,
  ),
  "this-outside-method": aboveMain("void stop() { this->x = 0; }", "void stop(Ball &b) { b.x = 0; }", BALL),
  "member-without-object": inMain("Ball::x = 0;", "Ball b;\nb.x = 0;", BALL),
  "method-without-object": inMain("Ball::move();", "Ball b = {0};\nb.move();", BALL),
  "undeclared-method": aboveMain(
    "void Box::grow(float by) {}",
    "void Box::grow(int by) {}",
    given("struct Box { void grow(int by); };"),
  ),
  "not-static-member": aboveMain(
    "struct Box { int count; };\nint Box::count = 0;",
    "struct Box { static int count; };\nint Box::count = 0;",
    CPP,
  ),
  "destructor-name": aboveMain("struct Box { ~box() {} };", "struct Box { ~Box() {} };", CPP),
  "pure-not-virtual": aboveMain(
    "struct Shape { void draw() = 0; };",
    "struct Shape { virtual void draw() = 0; };",
    CPP,
  ),
  "abstract-class": aboveMain(
    "Shape s;",
    "struct Dot : Shape { void draw() {} };\nDot s;",
    given("struct Shape { virtual void draw() = 0; };"),
  ),
  "undefined-base": aboveMain(
    "struct Shape;\nstruct Dot : Shape {};",
    "struct Shape {};\nstruct Dot : Shape {};",
    CPP,
  ),
  "delete-without-pointer": inMain("int *p = new int;\ndelete *p;", "int *p = new int;\ndelete p;", CPP),
};
