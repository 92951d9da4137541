/* Waits, polls, clocks, ports and the speaker. A poll that finds nothing new idles. */
#include <bios.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include "handlers.h"

struct date day;
struct time hour;
time_t seconds;
char text[30];

int main(void)
{
  start();
  TIME(delay(0));
  TIME(delay(1));
  TIME(delay(120));
  TIME(sleep(1));
  TIME(usleep(2500));
  TIME(call(0x15, 0x8600, 0, 0, 5000));
  TIME(inportb(0x3da));
  TIME(inport(0x3ce));
  TIME(outportb(0x3ce, 0));
  TIME(outport(0x3ce, 0));
  TIME(peekb(0x40, 0x49));
  TIME(disable(); enable());
  TIME(getvect(0x1c));
  TIME(sound(440));
  TIME(sound(880));
  TIME(nosound());
  TIME(putchar(7));
  TIME(while (inportb(0x61) & 2));
  putchar(7);
  handler(0x08, "INT 08h, while a beep ends");
  TIME(biosequip());
  TIME(biosmemory());
  TIME(call(0x15, 0x8800, 0, 0, 0));
  TIME(DOS(0x3000, 0, 0, 0));
  TIME(DOS(0x351c, 0, 0, 0));
  TIME(DOS(0x3800, 0, 0, BLOCK));
  TIME(biostime(0, 0); biostime(0, 0));
  TIME(clock(); clock());
  TIME(time(&seconds); time(&seconds));
  TIME(gettime(&hour); gettime(&hour));
  TIME(getdate(&day));
  TIME(setdate(&day));
  TIME(randomize());
  TIME(localtime(&seconds));
  TIME(ctime(&seconds));
  TIME(_strdate(text));
  TIME(_strtime(text));
  TIME(call(0x1a, 0x0000, 0, 0, 0); call(0x1a, 0x0000, 0, 0, 0));
  TIME(call(0x1a, 0x0200, 0, 0, 0); call(0x1a, 0x0200, 0, 0, 0));
  TIME(call(0x1a, 0x0300, 0, 0x1230, 0x1500));
  TIME(call(0x1a, 0x0400, 0, 0, 0));
  TIME(call(0x1a, 0x0500, 0, 0x1994, 0x0615));
  TIME(DOS(0x2a00, 0, 0, 0));
  TIME(DOS(0x2b00, 0, 1995, 0x0710));
  TIME(DOS(0x2c00, 0, 0, 0); DOS(0x2c00, 0, 0, 0));
  TIME_BRIEF(DOS(0x2d00, 0, 0x0c00, 0));
  TIME_BRIEF(settime(&hour));
  TIME_BRIEF(stime(&seconds));
  TIME_BRIEF(biostime(1, 1000L));
  delay_with_timer(0x36, 0, 7, "delay(7) with the BIOS's square wave");
  delay_with_timer(0x36, 1193, 7, "delay(7) with a fast square wave");
  delay_with_timer(0x34, 1000, 7, "delay(7) with a fast rate");
  outportb(0x21, inportb(0x21) | 1);
  delay_with_timer(0x34, 2, 7, "delay(7) with a rate too fast to idle in");
  return finish();
}
