/* A ball that keeps time by counting. */
#include <graphics.h>

int main(void) {
  int driver = DETECT, mode, x = 0, i;
  initgraph(&driver, &mode, "");
  for (;;) {
    setcolor(BLACK);
    circle(x, 240, 10);
    x = (x + 2) % 640;
    setcolor(WHITE);
    circle(x, 240, 10);
    for (i = 0; i < 20000; i++);
  }
}
