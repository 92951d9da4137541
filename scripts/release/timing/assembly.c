/* Inline assembly. An instruction takes a fraction of a tick, so each is timed 32 times over. */
#include "watch.h"

#define FOUR(...) __VA_ARGS__ __VA_ARGS__ __VA_ARGS__ __VA_ARGS__
#define MANY(...) FOUR(FOUR(__VA_ARGS__ __VA_ARGS__))
#define EACH(...) { asm { push ds; pop es; mov si, offset room; mov di, si; mov bx, si; mov cx, 1; mov dx, 0 } \
  began = now(); MANY(__VA_ARGS__) note(now() - began - overhead, #__VA_ARGS__); }

char room[600];
int word = 1, limits[2] = { -32767, 32767 };
unsigned seen;
char far *pointer = room;
void nothing(void) {}

int main(void)
{
  start();
  EACH(asm { mov ax, bx })
  EACH(asm { add ax, word })
  EACH(asm { shl ax, 1; shr ax, 1; sar ax, 1; rol ax, 1; ror ax, 1; rcl ax, 1; rcr ax, 1 })
  EACH(asm { shld ax, dx, 1; shrd ax, dx, 1; movzx ax, cl; movsx ax, cl; setz al })
  EACH(asm { xchg ax, dx; xlat; cbw; cwd; bound cx, limits })
  EACH(asm { mul cx; imul cx })
  EACH(asm { mov ax, 9; div cx; idiv cx })
  EACH(asm { lds ax, pointer; les ax, pointer; lfs ax, pointer; lgs ax, pointer })
  EACH(asm { aaa; aas; daa; das; aam; aad })
  EACH(asm { lahf; sahf; clc; stc; cmc; std; cld })
  EACH(asm { pusha; popa; push ax; pop ax })
  EACH(asm { pushf; cli; popf; sti })
  EACH(asm { in al, 61h; out 61h, al })
  EACH(asm { mov dx, 80h; insb; outsb })
  EACH(asm { movsb; cmpsb; lodsb; stosb; scasb })
  EACH(asm { mov cx, 4; rep movsb; mov cx, 3; rep stosw; mov cx, 2; rep lodsb })
  EACH(asm { mov di, si; mov cx, 4; repe cmpsb; mov cx, 1; repe scasb })
  EACH(asm { mov dx, 80h; mov cx, 2; rep insb; mov cx, 3; rep outsb })
  EACH(asm { call nothing })
  EACH(asm { int 11h })
  EACH(asm { jmp $+2; jcxz $+2 })
  EACH(asm { loop $+2; loope $+2; loopne $+2 })
  began = now();
  asm { mov cx, 20000; again: dec cx; jnz again }
  note(now() - began - overhead, "a loop of 20,000 turns");
  /* These two see where time passes: at a jump that is taken, and before a port is read. */
  asm { mov ax, 40h; mov es, ax; xor bx, bx; mov cx, 40000 }
  asm { watch: mul cl; add bx, es:[6Ch]; loop watch }
  asm mov seen, bx
  note(seen, "the BIOS's count of wraps, summed in a loop");
  asm { mul cx; mul cx; mul cx; in al, 40h; mov ah, al; in al, 40h; mov seen, ax }
  note(seen, "the timer, read after three multiplications");
  return finish();
}
