#include <conio.h>
#include <dos.h>

#define GRAPHICS   0x3CE
#define MODE       5
#define CRTC       0x3D4
#define START_HIGH 0x0C
#define STATUS     0x3DA
#define IN_RETRACE 0x08
#define ROW_BYTES  40
#define PAGE_0     0x0000
#define PAGE_1     0x2000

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

void wait_for_retrace(void)
{
  while (inportb(STATUS) & IN_RETRACE) {}    /* one ends */
  while (!(inportb(STATUS) & IN_RETRACE)) {} /* one begins */
}

/* x and width are in bytes, y and rows in pixels. */
void box(int page, int x, int y, int width, int rows,
         int colour)
{
  int n, offset = page + y * ROW_BYTES + x;
  for (; rows > 0; rows--, offset += ROW_BYTES)
    for (n = 0; n < width; n++)
      vram[offset + n] = colour;
}

/* A whole picture: the sky wipes out the old block. */
void draw(int page, int time)
{
  int t = time % 48 - 24;
  box(page, 0, 0, ROW_BYTES, 200, BLUE);
  box(page, 0, 176, ROW_BYTES, 24, GREEN);
  box(page, 0, 186, ROW_BYTES, 14, BROWN);
  box(page, 18, 4 + t * t / 4, 4, 28, YELLOW); /* @block */
}

int main(void)
{
  int time, page = PAGE_1;
  set_mode(0x0D);
  set_register(GRAPHICS, MODE, 2);
  for (time = 0; !kbhit(); time++) {
    draw(page, time);
    set_register(CRTC, START_HIGH, page >> 8); /* @flip */
    wait_for_retrace();
  }
  getch();
  set_mode(3);
  return 0;
}
