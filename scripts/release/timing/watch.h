/* A stopwatch on the timer's channel 0. Each TIME adds a line to TIMES.TXT: the ticks, then the code. */
#include <conio.h>
#include <dos.h>
#include <stdio.h>

FILE *times;
unsigned long began, overhead, total;

unsigned long now(void)
{
  unsigned wraps, count;
  outportb(0x43, 0x00);
  wraps = peek(0x40, 0x6c);
  count = inportb(0x40);
  count |= inportb(0x40) << 8;
  return ((unsigned long)wraps << 16) + (unsigned)(0 - count);
}

void note(unsigned long value, const char *what)
{
  total += value;
  fprintf(times, "%8lu %s\n", value, what);
}

#define TIME(code) { began = now(); code; note(now() - began - overhead, #code); }
/* For code that sets the BIOS's count of wraps. It has to take fewer than 65,536 ticks. */
#define TIME_BRIEF(code) { began = now(); code; note((now() - began - overhead) & 0xffffL, #code); }

void start(void)
{
  times = fopen("TIMES.TXT", "w");
  outportb(0x43, 0x34); /* Mode 2 counts down in ones. */
  outportb(0x40, 0);
  outportb(0x40, 0);
  delay(1);
  began = now();
  overhead = now() - began;
  note(overhead, "the stopwatch itself");
}

/* The last picture shows the sum of all lines. */
int finish(void)
{
  static union REGS mode;
  fclose(times);
  mode.x.ax = 3;
  int86(0x10, &mode, &mode);
  printf("%lu", total);
  return 0;
}
