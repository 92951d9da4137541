/* Measuring what the stopwatch alone cannot: the handlers of interrupts, and `delay` on a changed timer. */
#include "service.h"

void interrupt (*old)();
unsigned long spent;

void interrupt timed(void)
{
  unsigned before = (unsigned)now();
  old();
  spent += (unsigned)now() - before;
}

/* The ticks in the handler of an interrupt, over one second. */
void handler(int number, const char *what)
{
  spent = 0;
  old = getvect(number);
  setvect(number, timed);
  delay(1000);
  setvect(number, old);
  note(spent, what);
}

void set_timer(int control, unsigned period)
{
  outportb(0x43, control);
  outportb(0x40, period & 0xff);
  outportb(0x40, period >> 8);
}

/* `delay` is measured on channel 0, so with that changed, channel 2 has to be the stopwatch. */
void delay_with_timer(int control, unsigned period, int ms, const char *what)
{
  unsigned left;
  set_timer(control, period);
  outportb(0x61, 1);
  outportb(0x43, 0xb4);
  outportb(0x42, 0);
  outportb(0x42, 0);
  delay(ms);
  outportb(0x43, 0x80);
  left = inportb(0x42);
  left |= inportb(0x42) << 8;
  set_timer(0x34, 0);
  note(0 - left, what);
}
