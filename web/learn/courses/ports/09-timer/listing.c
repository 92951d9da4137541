#include <conio.h>
#include <dos.h>

#define CHANNEL_2    0x42
#define PIT_CONTROL  0x43
#define LATCH_2      0x80 /* hold channel 2's count */
#define COUNT_DOWN_2 0xB4 /* channel 2: two bytes, mode 2 */
#define SPEAKER      0x61
#define GATE         0x01
#define CONNECT      0x02
#define TICKS_PER_MS 1193

void start_stopwatch(void)
{
  outportb(SPEAKER, (inportb(SPEAKER) | GATE) & ~CONNECT);
  outportb(PIT_CONTROL, COUNT_DOWN_2);
  outportb(CHANNEL_2, 0); /* a period of 0 means 65,536 */
  outportb(CHANNEL_2, 0);
}

unsigned read_count(void)
{
  unsigned low, high;
  outportb(PIT_CONTROL, LATCH_2);
  low = inportb(CHANNEL_2);
  high = inportb(CHANNEL_2); /* @read */
  return high * 256 + low;
}

/* Our own delay. It is right only up to 54 ms. */
void my_delay(unsigned ms)
{
  unsigned ticks = ms * TICKS_PER_MS;
  unsigned start = read_count();
  while (start - read_count() < ticks) {}
}

int main(void)
{
  unsigned ms, start, ticks, n;
  textmode(C40);
  start_stopwatch();
  for (ms = 10; ms <= 80; ms += 10) {
    start = read_count();
    delay(ms); /* @delay */
    ticks = start - read_count();
    cprintf("delay(%u) %5u ", ms, ticks); /* @print */
    for (n = 0; n < ticks / 2900; n++)
      putch(219); /* a solid block */
    cprintf("\r\n\n");
  }

  cprintf("One second: tick... ");
  my_delay(1000);
  cprintf("tock\r\nA quarter:  ding... ");
  my_delay(250);
  cprintf("dong");
  getch();
  textmode(C80);
  return 0;
}
