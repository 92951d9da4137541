/* 300 frames of a plasma, written through a far pointer to mode 13h. gcc writes them to an array. */
#include "kernel.h"

#ifdef __GNUC__
volatile unsigned char screen[64000];
#define setMode(mode)
#else
#include <dos.h>
unsigned char far *screen = (unsigned char far *)0xA0000000L;

void setMode(int mode) {
  union REGS regs;
  regs.x.ax = mode;
  int86(0x10, &regs, &regs);
}
#endif

unsigned char wave[256];

L work(void) {
  I x, y, t;
  U at;
  L sum = 0;
  setMode(0x13);
  for (x = 0; x < 256; x++) wave[x] = (L)x * (255 - x) / 256;
  for (t = 0; t < 300; t++) {
    at = 0;
    for (y = 0; y < 200; y++)
      for (x = 0; x < 320; x++)
        screen[at++] = wave[(x + t) & 255] + wave[(y * 2 + t) & 255] + wave[(x + y - t) & 255];
  }
  for (at = 0; at < 64000u; at++) sum += screen[at];
  setMode(3);
  return sum;
}
