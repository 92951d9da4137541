/* Text on the screen, and scrolling in text and graphics modes. */
#include <string.h>
#include "service.h"

char row[81], cells[2000];
struct text_info info;

/* Prints so many letters on the last row, after `before`. The 80th scrolls the screen. */
void last_row(const char *before, int count)
{
  memset(row, 'x', count);
  row[count] = 0;
  gotoxy(1, 25);
  printf("%s%s", before, row);
}

int main(void)
{
  start();
  TIME(clrscr());
  TIME(putchar('a'));
  TIME(puts("A line"));
  TIME(printf("%d and %s\n", 1234, "text"));
  TIME(fputs("More\n", stdout));
  TIME(putch('a'));
  TIME(cputs("Some text"));
  TIME(cprintf("%5d\r\n", 42));
  TIME(last_row("", 79));
  TIME(last_row("", 80));
  TIME(last_row("ab\r", 79));
  TIME(last_row("ab\r", 80));
  TIME(last_row("\n", 79));
  TIME(last_row("\n\n\n", 80));
  TIME(cprintf("a\r\nb\r\n"));
  TIME(gettext(2, 3, 30, 12, cells));
  TIME(puttext(4, 5, 32, 14, cells));
  TIME(movetext(2, 3, 30, 12, 5, 5));
  TIME(window(5, 4, 47, 16));
  TIME(clrscr());
  TIME(insline());
  TIME(delline());
  TIME(clreol());
  TIME(gotoxy(3, 3));
  TIME(wherex());
  TIME(wherey());
  TIME(textcolor(RED));
  TIME(textbackground(BLUE));
  TIME(textattr(0x1e));
  TIME(highvideo());
  TIME(lowvideo());
  TIME(normvideo());
  TIME(gettextinfo(&info));
  TIME(_setcursortype(_NOCURSOR));
  directvideo = 0;
  TIME(cputs("Through the BIOS"));
  TIME(textmode(C40));
  TIME(textmode(C4350));
  TIME(textmode(C80));
  VIDEO(0x0012, 0, 0, 0);
  TIME(printf("On a graphics screen\n"));
  VIDEO(0x0200, 0, 0, 0x1d00);
  TIME(printf("Scrolled\ntwice\n"));
  return finish();
}
