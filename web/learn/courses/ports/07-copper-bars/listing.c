/* Counting scan lines takes a fast PC: @pace 10 */
#include <conio.h>
#include <dos.h>

#define DAC_INDEX  0x3C8
#define DAC_DATA   0x3C9
#define STATUS     0x3DA
#define IN_BLANK   0x01
#define IN_RETRACE 0x08
#define LINES      480

unsigned char glow[LINES]; /* each line's brightness */

void set_mode(int mode)
{
  union REGS regs;
  regs.x.ax = mode;
  int86(0x10, &regs, &regs); /* call the BIOS */
}

/* Three bars of 64 lines, brightest in the middle. */
void place_bars(int time)
{
  int line, bar, t;
  for (line = 0; line < LINES; line++)
    glow[line] = 0;
  for (bar = 0; bar < 3; bar++) {
    t = (time + bar * 24) % 144 - 72;
    for (line = 0; line < 64; line++)
      glow[8 + t * t / 16 + line] =
        line < 32 ? 2 * line : 127 - 2 * line;
  }
}

void paint_frame(void)
{
  int line;
  disable(); /* an interrupt would make us miss lines */
  for (line = 0; line < LINES; line++) {
    outportb(DAC_INDEX, 0);
    outportb(DAC_DATA, glow[line]);     /* red @red */
    outportb(DAC_DATA, glow[line] / 2); /* green */
    outportb(DAC_DATA, glow[line] / 4); /* blue @blue */
    while (inportb(STATUS) & IN_BLANK) {}    /* line begins */
    while (!(inportb(STATUS) & IN_BLANK)) {} /* line ends */
  }
  enable();
}

int main(void)
{
  int time;
  set_mode(0x12);
  for (time = 0; !kbhit(); time++) {
    while (!(inportb(STATUS) & IN_RETRACE)) {}
    place_bars(time);
    paint_frame(); /* @frame */
  }
  getch();
  set_mode(3);
  return 0;
}
