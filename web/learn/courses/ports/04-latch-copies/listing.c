#include <conio.h>
#include <dos.h>

#define GRAPHICS  0x3CE
#define MODE      5
#define BIT_MASK  8
#define ROW_BYTES 40
#define HOUSE     (200 * ROW_BYTES) /* just past the screen */

volatile unsigned char far *vram =
  (unsigned char far *)0xA0000000L;
unsigned char unused;

/* Each hex digit is a pixel's colour. */
char *house[10] = {
  "0000000C40088000",
  "00000CCC44488000",
  "000CCCCC44444000",
  "0CCCCCCC44444440",
  "00FFFFFFF7777700",
  "00F33F66F7EE7700",
  "00F33F66F7EE7700",
  "00FFFF66F7777700",
  "AAAAAA77AAAAAAAA",
  "2222222222222222"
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

/* The slow way, once: a pixel at a time, in write mode 2. */
void draw_house(void)
{
  int x, y, digit;
  set_register(GRAPHICS, MODE, 2);
  for (y = 0; y < 10; y++)
    for (x = 0; x < 16; x++) {
      digit = house[y][x];
      set_register(GRAPHICS, BIT_MASK, 0x80 >> (x % 8));
      unused = vram[HOUSE + y * ROW_BYTES + x / 8];
      vram[HOUSE + y * ROW_BYTES + x / 8] =
        digit < 'A' ? digit - '0' : digit - 'A' + 10;
    }
  set_register(GRAPHICS, BIT_MASK, 0xFF);
  set_register(GRAPHICS, MODE, 0);
}

/* The fast way: eight pixels at a time, in write mode 1. */
void copy_house(int to)
{
  int row;
  set_register(GRAPHICS, MODE, 1);
  for (row = 0; row < 10 * ROW_BYTES; row += ROW_BYTES) {
    vram[to + row] = vram[HOUSE + row]; /* @copy */
    vram[to + row + 1] = vram[HOUSE + row + 1];
  }
  set_register(GRAPHICS, MODE, 0);
}

/* Rows 100 to 199 should mirror rows 99 to 0. */
void lake(void)
{
}

int main(void)
{
  int street, left, n;
  set_mode(0x0D);
  draw_house();
  for (street = 1; street < 10; street++) {
    left = street * 10 * ROW_BYTES + 21 - 2 * street;
    for (n = 0; n < 2 * street - 1; n++)
      copy_house(left + 2 * n);
  }
  lake(); /* @lake */
  getch();
  set_mode(3);
  return 0;
}
