#include <conio.h>
#include <dos.h>

#define GRAPHICS         0x3CE
#define SET_RESET        0
#define ENABLE_SET_RESET 1
#define MODE             5
#define ROW_BYTES        40

volatile unsigned char far *vram =
  (unsigned char far *)0xA0000000L;
unsigned char unused;
unsigned char heart[8] = { /* a byte for each row */
  0x00, 0x6C, 0xFE, 0xFE, 0xFE, 0x7C, 0x38, 0x10
};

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

/* Write mode 0, with the colour in Set/Reset. */
void sky(void)
{
  int offset;
  set_register(GRAPHICS, SET_RESET, BLUE);
  set_register(GRAPHICS, ENABLE_SET_RESET, 15);
  for (offset = 0; offset < 200 * ROW_BYTES; offset++)
    vram[offset] = 0; /* any byte would do */
  set_register(GRAPHICS, ENABLE_SET_RESET, 0);
}

/* Write mode 2: the byte is the colour. */
void ribbon(void)
{
  int y, column;
  set_register(GRAPHICS, MODE, 2);
  for (y = 60; y < 140; y++)
    for (column = 0; column < ROW_BYTES; column++)
      vram[y * ROW_BYTES + column] =
        GREEN + (column / 2 + y / 20) % 4;
  set_register(GRAPHICS, MODE, 0);
}

/* Plain write mode 0: a 1 is white and a 0 is black. */
void hearts(void)
{
  int n, row, offset;
  for (n = 0; n < 18; n++)
    for (row = 0; row < 8; row++) {
      offset = (10 + n * 10 + row) * ROW_BYTES + 2 + n * 2;
      vram[offset] = heart[row];
    }
}

int main(void)
{
  set_mode(0x0D);
  sky();    /* @sky */
  ribbon(); /* @ribbon */
  hearts(); /* @hearts */
  getch();
  set_mode(3);
  return 0;
}
