/* Statements, loops, calls and copies. */
#include <setjmp.h>
#include <stdarg.h>
#include "watch.h"

struct record { char bytes[101]; } one, other;
int i, n;
long wide = 7;
double real = 1.5;
jmp_buf back;

void nothing(void) {}
int twice(int x) { return x + x; }
int depth(int x) { if (x == 0) return 0; return depth(x - 1) + 1; }
void declare(void) { int unset; int set = 1, too = 2; unset = set + too; n = unset; }
void initialise(void) { char text[77] = "abc"; int list[9] = { 1, 2 }; n = text[0] + list[0]; }
void keep(void) { static int calls = 5; calls++; }
int take(struct record given) { return given.bytes[0]; }
struct record give(void) { return one; }
int second(int first, ...) { va_list rest; int x; va_start(rest, first); x = va_arg(rest, int); va_end(rest); return x; }
void jump(void) { int k = 0; again: if (++k < 9) goto again; }
void enter(void) { int k = 0; goto inside; while (k < 9) { n++; inside: k++; } }
void cases(int k) { switch (k) { case 0: if (n) { case 1: n++; } n++; } }
void leave(void) { longjmp(back, 1); }
void land(void) { if (setjmp(back) == 0) leave(); }
int (*pointer)(int) = twice;

int main(void)
{
  start();
  TIME(n = 1);
  TIME(n = 1; n = 2; n = 3);
  TIME(wide = wide * 1000 / 3 % 77);
  TIME(real = real * real / 3);
  TIME(n = n ? 4 : 5);
  TIME(if (n == 4) n = 5);
  TIME(if (n == 0) n = 1; else if (n == 1) n = 2; else n = 3);
  TIME(switch (n) { case 1: n = 0; break; case 3: n = 4; default: n++; });
  TIME(for (i = 0; i < 100; i++));
  TIME(for (i = 0; i < 100; i++) { if (i & 1) continue; if (i == 50) break; });
  TIME(i = 0; while (i < 100) i++);
  TIME(i = 0; do i++; while (i < 100));
  TIME(nothing());
  TIME(n = twice(twice(1)));
  TIME(n = pointer(1));
  TIME(n = depth(40));
  TIME(declare());
  TIME(initialise());
  TIME(keep());
  TIME(one = other);
  TIME(n = take(one));
  TIME(other = give());
  TIME(n = second(1, 2, 3));
  TIME(jump());
  TIME(enter());
  TIME(cases(0));
  TIME(cases(1));
  TIME(land());
  return finish();
}
