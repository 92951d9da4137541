/* An animation that takes no key and writes no file: only its picture tells how far it has come. */
#include <conio.h>
#include <dos.h>
#include <graphics.h>

int main(void)
{
  int driver = DETECT, mode, x = 50, speed = 7;
  initgraph(&driver, &mode, "");
  while (!kbhit()) {
    cleardevice();
    circle(x, 200, 30);
    setfillstyle(SOLID_FILL, RED);
    floodfill(x, 200, WHITE);
    outtextxy(0, 0, "Press a key");
    x += speed;
    if (x > 600 || x < 40) speed = -speed;
    delay(20);
  }
  return 0;
}
