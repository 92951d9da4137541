/* Counts the turns of loops that wait on the retrace and on the clock, and draws each count as a line. */
#include <bios.h>
#include <dos.h>
#include <graphics.h>

int main(void)
{
  int driver = DETECT, mode, y, turns;
  long tick;
  initgraph(&driver, &mode, "");
  for (y = 0; y < 20; y++) {
    for (turns = 0; inportb(0x3da) & 8; turns++);
    for (; !(inportb(0x3da) & 8); turns++);
    line(0, y, turns % 640, y);
    delay(y);
  }
  for (; y < 30; y++) {
    tick = biostime(0, 0);
    for (turns = 0; biostime(0, 0) == tick; turns++);
    line(0, y, turns, y);
  }
  return 0;
}
