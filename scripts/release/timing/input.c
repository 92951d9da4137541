/* The keyboard and the mouse: their services, and the handlers of their interrupts. */
#include <bios.h>
#include "handlers.h"

#define MOUSE_IRQ 0x0d

char line[40] = { 30 };
int n;

/* A handler that takes long makes `delay` late, by how its idling is cut into steps. */
void interrupt slow(void)
{
  int i;
  old();
  for (i = 0; i < 50; i++) inportb(0x61);
}

void delay_under_slow_handler(void)
{
  old = getvect(MOUSE_IRQ);
  setvect(MOUSE_IRQ, slow);
  outportb(0x21, inportb(0x21) | 1);
  delay_with_timer(0x34, 2, 1000, "delay(1000), with a slow handler and a rate too fast to idle in");
  outportb(0x21, inportb(0x21) & ~1);
  setvect(MOUSE_IRQ, old);
}

/* Puts keys in the BIOS's ring, in place of those that were there. */
void type(const char *keys)
{
  disable();
  poke(0x40, 0x1a, peek(0x40, 0x1c));
  for (; *keys; keys++) call(0x16, 0x0500, 0, *keys, 0);
  enable();
}

void mouse_in_mode(int mode)
{
  note(mode, "is the mode");
  TIME(VIDEO(mode, 0, 0, 0));
  TIME(MOUSE(0x00, 0, 0, 0));
  TIME(MOUSE(0x01, 0, 0, 0));
  TIME(MOUSE(0x03, 0, 0, 0));
  TIME(MOUSE(0x04, 0, 100, 100));
  TIME(MOUSE(0x05, 0, 0, 0));
  TIME(MOUSE(0x06, 0, 0, 0));
  TIME(MOUSE(0x07, 0, 0, 639));
  TIME(MOUSE(0x08, 0, 0, 199));
  TIME(MOUSE(0x09, 0, 0, BLOCK));
  TIME(MOUSE(0x0a, 0, 0x77ff, 0x7700));
  TIME(MOUSE(0x0b, 0, 0, 0));
  TIME(MOUSE(0x0c, 0, 0, 0));
  TIME(MOUSE(0x0f, 0, 8, 16));
  TIME(MOUSE(0x14, 0, 0, 0));
  TIME(MOUSE(0x24, 0, 0, 0));
  TIME(MOUSE(0x02, 0, 0, 0));
  TIME(MOUSE(0x10, 0, 0, 0));
  TIME(MOUSE(0x21, 0, 0, 0));
}

int main(void)
{
  start();
  handler(0x09, "INT 09h");
  VIDEO(0x12, 0, 0, 0);
  MOUSE(0x01, 0, 0, 0);
  handler(MOUSE_IRQ, "the mouse's interrupt");
  VIDEO(0x03, 0, 0, 0);
  handler(MOUSE_IRQ, "the mouse's interrupt on a text screen");
  delay_under_slow_handler();
  mouse_in_mode(0x12);
  mouse_in_mode(0x13);
  mouse_in_mode(0x03);
  type("");
  TIME(kbhit());
  TIME(bioskey(1));
  TIME(bioskey(2); bioskey(2));
  TIME(call(0x16, 0x0100, 0, 0, 0));
  TIME(call(0x16, 0x0200, 0, 0, 0));
  TIME(call(0x16, 0x0305, 0x010b, 0, 0));
  TIME(call(0x16, 0x1200, 0, 0, 0));
  TIME(DOS(0x0b00, 0, 0, 0));
  /* The second time, a poll finds nothing new. */
  TIME(call(0x16, 0x0100, 0, 0, 0));
  TIME(call(0x16, 0x0200, 0, 0, 0));
  TIME(call(0x16, 0x1200, 0, 0, 0));
  TIME(DOS(0x0b00, 0, 0, 0));
  TIME(MOUSE(0x03, 0, 0, 0); MOUSE(0x03, 0, 0, 0));
  TIME(DOS(0x0600, 0, 0, 0xff));
  type("abcdefghij");
  TIME(kbhit());
  TIME(bioskey(1));
  TIME(bioskey(0));
  TIME(getch());
  TIME(getche());
  TIME(call(0x16, 0x0000, 0, 0, 0));
  TIME(call(0x16, 0x1100, 0, 0, 0));
  TIME(call(0x16, 0x1000, 0, 0, 0));
  TIME(DOS(0x0100, 0, 0, 0));
  TIME(DOS(0x0700, 0, 0, 0));
  TIME(DOS(0x0800, 0, 0, 0));
  TIME(DOS(0x0c00, 0, 0, 0));
  TIME(DOS(0x0200, 0, 0, 'x'));
  block[0] = 'x', block[1] = '$';
  TIME(DOS(0x0900, 0, 0, BLOCK));
  type("one\rtwo\r");
  TIME(DOS(0x0a00, 0, 0, BLOCK));
  TIME(cgets(line));
  type("a line\r42\r");
  TIME(gets(line));
  TIME(scanf("%d", &n));
  TIME(getchar());
  return finish();
}
