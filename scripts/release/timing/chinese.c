/* Chinese text, whose characters are two bytes each and need cells of eight dots. */
#include <graphics.h>
#include "watch.h"

int driver = DETECT, mode;

int main(void)
{
  start();
  TIME(printf("方块\n"));
  TIME(cputs("游戏, again"));
  initgraph(&driver, &mode, "");
  TIME(outtextxy(10, 100, "方块 and letters"));
  TIME(printf("游戏\n"));
  closegraph();
  return finish();
}
