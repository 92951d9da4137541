#include <conio.h>
#include <dos.h>

#define SEQUENCER 0x3C4 /* a port */
#define MAP_MASK  2     /* a register behind it */
#define ROW_BYTES 80    /* 640 pixels, 8 to a byte */

/* Video memory is at the address A000:0000. */
/* A "far" pointer reaches outside the program's memory. */
volatile unsigned char far *vram =
  (unsigned char far *)0xA0000000L;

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

/* Writes the byte "bits" all over a square. */
/* x and size must be multiples of 8. */
void square(int x, int y, int size, int bits)
{
  unsigned row, column;
  for (row = y; row < y + size; row++)
    for (column = x / 8; column < (x + size) / 8; column++)
      vram[row * ROW_BYTES + column] = bits;
}

int main(void)
{
  set_mode(0x12);

  set_register(SEQUENCER, MAP_MASK, 1); /* plane 0 @blue */
  square(144, 64, 208, 0xFF);
  set_register(SEQUENCER, MAP_MASK, 2); /* plane 1 */
  square(288, 96, 208, 0xFF);
  set_register(SEQUENCER, MAP_MASK, 4); /* plane 2 */
  square(208, 208, 208, 0xFF);          /* @red */

  /* The small square */
  set_register(SEQUENCER, MAP_MASK, 8); /* plane 3 */
  square(256, 176, 112, 0xFF);          /* @small */

  getch();
  set_mode(3); /* back to text */
  return 0;
}
