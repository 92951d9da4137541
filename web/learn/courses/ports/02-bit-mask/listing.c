#include <conio.h>
#include <dos.h>

#define SEQUENCER 0x3C4
#define MAP_MASK  2
#define GRAPHICS  0x3CE
#define BIT_MASK  8
#define ROW_BYTES 40 /* mode 0Dh is 320 pixels wide */

volatile unsigned char far *vram =
  (unsigned char far *)0xA0000000L;
unsigned char unused; /* we read only to load the latches */

void set_mode(int mode)
{
  union REGS regs;
  regs.x.ax = mode;
  int86(0x10, &regs, &regs); /* call the BIOS */
}

void set_register(int port, int index, int value)
{
  outportb(port, index);
  outportb(port + 1, value);
}

void stripes(void)
{
  int colour, offset = 0;
  for (colour = 1; colour <= 5; colour++) {
    set_register(SEQUENCER, MAP_MASK, colour);
    while (offset < colour * 40 * ROW_BYTES)
      vram[offset++] = 0xFF;
  }
  set_register(SEQUENCER, MAP_MASK, 15);
}

/* One white pixel. */
void plot(int x, int y, int read_first)
{
  int offset = y * ROW_BYTES + x / 8;
  set_register(GRAPHICS, BIT_MASK, 0x80 >> (x % 8));
  if (read_first)
    unused = vram[offset];
  vram[offset] = 0xFF;
}

/* The first "width" pixels of row y, in white. */
void white_row(int y, int width)
{
  int offset = y * ROW_BYTES;
  set_register(GRAPHICS, BIT_MASK, 0xFF);
  for (; width >= 8; width -= 8)
    vram[offset++] = 0xFF;
  /* Now "width" is 0 to 7: the pixels left over. */
}

int main(void)
{
  int y;
  set_mode(0x0D);
  stripes();
  for (y = 0; y < 200; y++)
    plot(100 + y / 2, y, 1); /* @good */
  for (y = 0; y < 200; y++)
    plot(200 + y / 2, y, 0); /* @bad */
  for (y = 0; y < 200; y++)
    white_row(y, y / 2);
  getch();
  set_mode(3);
  return 0;
}
