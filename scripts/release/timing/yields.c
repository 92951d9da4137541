/* Where compiled code lets time pass. A fast timer interrupt sees `step` only at those places. */
#include <setjmp.h>
#include "watch.h"

#define STEP step++
#define EIGHT(code) code; code; code; code; code; code; code; code
#define SIXTY_THREE(code) EIGHT(code; code; code; code; code; code; code); code; code; code; code; code; code; code
#define SAMPLE(code) { step = seen = 0; for (i = 0; i < 1500; i += weight) { code; } note(seen, #code); }

volatile unsigned step, seen;
int i, weight;
jmp_buf back;

void interrupt look(void) { seen = seen * 31 + step; }

void leaf(void) { STEP; }
void straight(void) { EIGHT(STEP); }
/* A function that sets off up to 64 calls, with itself, never lets time pass. */
void calls_64(void) { SIXTY_THREE(leaf()); }
void calls_65(void) { SIXTY_THREE(leaf()); leaf(); }
void loops(void) { int k; STEP; for (k = 0; k < 3; k++) STEP; }
void tests_last(void) { int k = 0; do STEP; while (++k < 3); }
void jumps(void) { int k = 0; again: STEP; STEP; if (++k < 3) goto again; STEP; }
void recurses(int k) { STEP; if (k > 0) recurses(k - 1); STEP; }
void addressed(void) { STEP; STEP; }
void (*pointer)(void) = addressed;
void library(void) { STEP; peekb(0x40, 0x49); STEP; }
void waits(void) { STEP; inportb(0x61); STEP; }
void lands(void) { if (setjmp(back) == 0) { STEP; longjmp(back, 1); } STEP; }

int main(void)
{
  void interrupt (*old)() = getvect(0x1c);
  start();
  outportb(0x43, 0x34);
  outportb(0x40, 1000 & 0xff);
  outportb(0x40, 1000 >> 8);
  setvect(0x1c, look);
  weight = 1;
  SAMPLE(STEP);
  SAMPLE(STEP; STEP; STEP);
  SAMPLE(STEP; leaf(); STEP);
  SAMPLE(STEP; peekb(0x40, 0x49); STEP);
  SAMPLE(STEP; if (peekb(0x40, 0x49)) STEP);
  SAMPLE(straight());
  SAMPLE(loops());
  SAMPLE(tests_last());
  SAMPLE(jumps());
  SAMPLE(recurses(2));
  SAMPLE(STEP; pointer());
  SAMPLE(library());
  SAMPLE(waits());
  SAMPLE(lands());
  weight = 20;
  SAMPLE(calls_64());
  SAMPLE(calls_65());
  setvect(0x1c, old);
  return finish();
}
