import { expect, test } from "vitest";
import { output } from "./run.ts";

/** Prints its letter when it is made, `+` when it is copied, and its capital when it is destroyed. */
const NOISY = `struct N { char c; N(char k = 'n') : c(k) { cout << c; } N(const N &o) { c = o.c; cout << '+'; }
  ~N() { cout << char(c - 32); } };`;

const cases = {
  "a declarator may have spare brackets, and a conversion stays one": [
    "void a() { cout << 'a'; } int b() { return 2; }",
    "void((far *f)()) = a; int((*g)()) = b; f(); cout << (int((*g)()) + int((const int)1));",
    "a3",
  ],
  "several bases are made in order, each with its own members": [
    `${NOISY} struct P { int x; P(int n) : x(n) { cout << 'p'; } int getX() { return x; } ~P() { cout << 'P'; } };
    struct Both : P, public N { int z; Both() : N('q'), P(7), z(9) {} char letter() { return c; } };
    struct More : Both {}; char of(N &n) { return n.c; }`,
    "More m; cout << m.getX() << m.letter() << m.z << of(m) << sizeof m; { N copy = m; } m.N::c = 'r';",
    "pq7q9q5+QRP",
  ],
  "a pointer moves to a later base and back, unless it is null": [
    "struct A { int a; }; struct B { int b; }; struct C : A, B { int c; };",
    `C c, *none = 0; c.a = 1; c.b = 2; c.c = 3; B *b = &c, *nothing = none; B cut = c;
    cout << b->b << ((C *)b)->a << ((C &)*b).c << (b == &c) << (&c == b) << (nothing == 0) << cut.b;`,
    "2131112",
  ],
  "a later base's virtual functions reach the overrider with the right this": [
    `struct Size { int w; }; struct Tag { int t; virtual int tag() { return t; } };
    struct Shape { int s; virtual Size size(int) = 0; virtual int own() { return s; } virtual ~Shape() { cout << 'S'; } };
    struct Box : Tag, Shape { int w; Box() { t = 1; s = 2; w = 3; } Size size(int k) { Size r; r.w = w * k; return r; }
      ~Box() { cout << 'B'; } };
    struct Pad { int p; }; struct Crate : Pad, Box { int tag() { return t + 4; } };`,
    `Crate *c = new Crate; Shape *s = c; Tag *t = c;
    cout << s->size(2).w << c->size(3).w << s->own() << c->own() << t->tag(); delete s;`,
    "69225BS",
  ],
  "objects die in reverse, however their scope is left": [
    `${NOISY} int f() { N a('a'); for (int i = 0; ; i++) { N b('b'); if (i == 0) continue; if (i == 1) break; }
      { N c('c'); goto on; } on: N d('d'); return 1; }`,
    "cout << f();",
    "abBbBcCdDA1",
  ],
  "only the branch that ?: takes has temporaries to destroy": [
    `${NOISY} void use(const N &) { cout << '.'; }`,
    "for (int i = 0; i < 3; i++) use(i == 0 ? N('a') : i == 1 ? N('b') : N('c'));",
    "a.Ab.Bc.C",
  ],
  "a temporary lives as long as the reference to it": [
    NOISY,
    "{ const N &r = N('a'); cout << '.'; } cout << '!';",
    "a.A!",
  ],
  "overloads that differ only in const are told apart": [
    `struct V { int n; int operator[](int) const { return -n; } int &operator[](int) { return n; }
      char kind() { return 'v'; } char kind() const { return 'c'; } };
    char of(const char *) { return 'c'; } char of(char *) { return 'v'; } char to(V &) { return 'v'; } char to(const V &) { return 'c'; }`,
    `V v; const V &c = v; char s[1]; const char *p = s; v[0] = 3;
    cout << c[0] << v.kind() << c.kind() << of(s) << of(p) << to(v) << to(c);`,
    "-3vcvcvc",
  ],
  "a nested class may be defined outside, and a member's access declared": [
    `struct List { struct Node; Node *first; }; struct List::Node { int v; };
    class A { public: int get() { return 7; } }; class B : A { public: A::get; };`,
    "ios::sync_with_stdio(); List l; struct List::Node n = {2}; l.first = &n; B b; cout << l.first->v << b.get();",
    "27",
  ],
  "bases and members are made first and destroyed last": [
    `${NOISY} struct D : N { N m, pair[2]; D() : m('m'), N('b') { cout << '('; } ~D() { cout << ')'; return; } };`,
    "D d;",
    "bmnn()NNMB",
  ],
  "arguments are copied, results are built in place, and temporaries die with their statement": [
    `${NOISY} void take(N) {} void look(const N &) {} N make() { return N('r'); }`,
    "N a('a'); take(a); look('t'); N b = make(); cout << make().c; cout << '.';",
    "a+AtTrrrR.RA",
  ],
  "globals and static locals are made once and destroyed at exit": [
    `${NOISY} N g('g'); void f() { static N s('s'); } void never() { static N x('x'); }`,
    "f(); f(); exit(0);",
    "gsSG",
  ],
  "new[] and delete[] visit every element": [
    NOISY,
    "N *p = new N[3], *q = new N('q'); delete[] p; delete q; q = 0; delete q;",
    "nnnqNNNQ",
  ],
  "an implicit copy copies each member in its own way": [
    `${NOISY} struct Two { N a[2]; int k; };`,
    "Two x; x.k = 4; x.a[1].c = 'z'; Two y = x; cout << y.k;",
    "nn++4ZNZN",
  ],
  "virtual calls follow the object, except while it is built, and slicing keeps the base's": [
    `struct A { A() { say(); } virtual void say() { cout << 'a'; } virtual ~A() {} };
    struct B : A { void say() { cout << 'b'; } }; struct C : B { void say() { B::say(); cout << 'c'; } };`,
    "C c; A &r = c; r.say(); A copy = c; A *p = &copy; p->say(); copy = c; p->say(); r.A::say();",
    "abcaaa",
  ],
  "an abstract base, with results by value": [
    "struct P { int x; }; class S { public: virtual P at(int) const = 0; }; class T : public S { P at(int n) const { P p = {n + 1}; return p; } };",
    "S *all[] = {new T}; cout << all[0]->at(4).x;",
    "5",
  ],
  "operators, as members and as friends": [
    `class V { int x; public: V(int n = 0) { x = n; } V operator+(V o) const { return V(x + o.x); } V operator-() { return -x; }
      V &operator+=(const V &o) { x += o.x; return *this; } V &operator++() { x++; return *this; } V operator++(int) { return x++; }
      int &operator[](int) { return x; } int operator()(int a, int b) { return x * a + b; }
      friend int operator==(V a, V b) { return a.x == b.x; } friend ostream &operator<<(ostream &, const V &); };
    ostream &operator<<(ostream &o, const V &v) { return o << '<' << v.x << '>'; }`,
    "V a = 2, b; b = a + 3; (b += a) += 1; b[0]--; cout << b << -a << (2 == a) << a(10, 1); cout << a++; cout << ++a;",
    "<7><-2>121<2><4>",
  ],
  "a class that owns memory, with its own assignment and a conversion": [
    `class Text { char *s; public: Text(char *t) { s = strdup(t); } Text(const Text &o) { s = strdup(o.s); } ~Text() { *s = '?'; delete s; }
      void operator=(const Text &o) { delete s; s = strdup(o.s); } operator char *() { return s; } };
    struct Box { Text t; Box(char *s) : t(s) {} };`,
    'Box a("one"); { Box b("two"); a = b; } cout << strlen(a.t) << (char *)a.t;',
    "3two",
  ],
  "overloads prefer an exact match, then a promotion": [
    "void f(int) { cout << 'i'; } void f(double) { cout << 'd'; } void f(char) { cout << 'c'; } void f(char *) { cout << 's'; } void f(long) { cout << 'l'; }",
    `short s = 0; f(s); f(1.f); f('x'); f("x"); f(70000); f('x' + 0); void (*p)(double) = f; p(1);`,
    "idcslid",
  ],
  "a program's function may overload one of the library's": [
    "struct P { int x; }; int abs(P p) { return abs(p.x) + 1; }",
    "P p = {-3}; cout << abs(p);",
    "4",
  ],
  "nested types, static members, reference members and anonymous unions": [
    `class A { public: enum Kind { ONE = 1, TWO }; struct In { int v; In(int); }; static int made[2]; int &r; A(int &x) : r(x) { made[ONE]++; }
      Kind kind(); union { int i; char c; }; }; int A::made[2] = {TWO}; A::In::In(int n) { v = n; } A::Kind A::kind() { return TWO; }`,
    "int n = 1; A a(n); a.r = 5; a.i = 65; A::In in(A::TWO); union { long l; int w; }; l = 65539; cout << n << A::made[0] << a.made[1] << in.v << a.kind() << a.c << w;",
    "52122A3",
  ],
  "references as results, and arrays of objects from a list": [
    "int &larger(int &a, int &b) { return a > b ? a : b; } struct P { int x; P(int a = 9, int b = 0) { x = a + b; } };",
    "int a = 1, b = 2; larger(a, b) = 7; P all[3] = {P(1, 2), 4}; int (*grid)[3] = new int[2][3]; grid[1][2] = 8; cout << b << all[0].x << all[1].x << all[2].x << grid[1][2];",
    "73498",
  ],
  "a conversion that gives a reference binds one, and is not a truth value": [
    `struct A { int v; }; struct B { A a; operator A &() { return a; } operator int() { return 0; } }; void set(A &a) { a.v = 3; }`,
    "B b; set(b); cout << b.a.v << !b;",
    "31",
  ],
  "a class may be called std": [
    "class std { public: int get(); }; int std::get() { return 1; }",
    "std s; cout << s.get();",
    "1",
  ],
  "a class may share its name with a library function": [
    "struct abs { int v; int get() { return abs(v) + ::abs(v); } };",
    "struct abs a = {-2}; cout << a.get() << abs(-3);",
    "43",
  ],
  "a prefix step and an assignment are variables": [
    "",
    "int i = 1; ++++i; cout << i; (i = 5)++; cout << i;",
    "36",
  ],
  "a member may be used above its declaration, and a friend class sees inside": [
    "class B; class A { friend class B; int get() { return v; } int v; public: A() { v = 6; } }; class B { public: int of(A &a) { return a.get(); } } b;",
    "A a; cout << b.of(a);",
    "6",
  ],
};

const HEADERS = "#include <iostream.h>\n#include <stdlib.h>\n#include <string.h>\n";

test.each(Object.entries(cases))("%s", (_, [before, body, expected]) => {
  expect(output(`${HEADERS}${before}\nvoid main() {\n${body}\n}`, { name: "test.cpp" })).toBe(expected);
});
