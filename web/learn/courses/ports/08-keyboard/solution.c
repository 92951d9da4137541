#include <bios.h>
#include <conio.h>
#include <dos.h>

#define BIOS_DATA 0x40 /* a segment */
#define TAIL      0x1C /* offsets in it */
#define RING      0x1E

#define ESC   0x011B
#define LEFT  0x4B00
#define RIGHT 0x4D00
#define UP    0x4800
#define DOWN  0x5000

/* The ring's 16 words. The one at the tail is green. */
void show_ring(void)
{
  int slot, tail = peek(BIOS_DATA, TAIL);
  gotoxy(1, 3);
  for (slot = RING; slot < RING + 32; slot += 2) {
    textcolor(slot == tail ? LIGHTGREEN : CYAN);
    cprintf("%04X ", peek(BIOS_DATA, slot));
  }
  textcolor(YELLOW);
}

int main(void)
{
  unsigned key = 0;
  int x = 20, y = 15;
  textmode(C40); /* 40 columns of large letters */
  while (key != ESC) {
    clrscr();
    show_ring();
    gotoxy(1, 1);
    cprintf("bioskey(0) = 0x%04X", key);
    gotoxy(x, y);
    putch('@');

    key = bioskey(0);
    if (key == LEFT && x > 1) /* @test */
      x--;
    if (key == RIGHT && x < 39)
      x++;
    if (key == UP && y > 6)
      y--;
    if (key == DOWN && y < 24)
      y++;
  }
  textmode(C80);
  return 0;
}
