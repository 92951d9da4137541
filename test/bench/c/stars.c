/* An animation that never waits. */
#include <graphics.h>
#include <stdlib.h>

struct Star {
  int x, y, speed;
} stars[300];

void move(struct Star *star) {
  putpixel(star->x, star->y, BLACK);
  star->x += star->speed;
  if (star->x >= 640) star->x = 0;
  putpixel(star->x, star->y, WHITE);
}

int main(void) {
  int driver = DETECT, mode, i;
  initgraph(&driver, &mode, "");
  for (i = 0; i < 300; i++) {
    stars[i].x = random(640);
    stars[i].y = random(480);
    stars[i].speed = 1 + random(4);
  }
  for (;;)
    for (i = 0; i < 300; i++) move(&stars[i]);
}
