/* Calls to the BIOS, DOS and the mouse driver, with a block of memory at both DS:DX and ES:DX. */
#include "watch.h"

struct REGPACK regs;
unsigned char block[1024];

unsigned call(int vector, unsigned ax, unsigned bx, unsigned cx, unsigned dx)
{
  regs.r_ax = ax;
  regs.r_bx = bx;
  regs.r_cx = cx;
  regs.r_dx = dx;
  regs.r_ds = regs.r_es = FP_SEG(block);
  regs.r_bp = regs.r_si = regs.r_di = FP_OFF(block);
  intr(vector, &regs);
  return regs.r_ax;
}

#define BLOCK FP_OFF(block)
#define VIDEO(ax, bx, cx, dx) call(0x10, ax, bx, cx, dx)
#define DOS(ax, bx, cx, dx) call(0x21, ax, bx, cx, dx)
#define MOUSE(ax, bx, cx, dx) call(0x33, ax, bx, cx, dx)
