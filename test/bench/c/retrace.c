/* A ball that keeps time by the vertical retrace. */
#include <dos.h>
#include <graphics.h>

int main(void) {
  int driver = DETECT, mode, x = 0;
  initgraph(&driver, &mode, "");
  for (;;) {
    setcolor(BLACK);
    circle(x, 240, 10);
    x = (x + 2) % 640;
    setcolor(WHITE);
    circle(x, 240, 10);
    while (inportb(0x3da) & 8);
    while (!(inportb(0x3da) & 8));
  }
}
