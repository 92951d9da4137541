/* The estimates for lines, curves and areas, with the limits at which they stop growing. */
#include <graphics.h>
#include "watch.h"

int driver = VGA, mode = VGAHI;
int corners[] = { 10, 20, 93, 31, 120, 107, 47, 150, 3, 71, 10, 20 };
char image[2000];

int main(void)
{
  start();
  TIME(initgraph(&driver, &mode, ""));
  TIME(putpixel(5, 5, RED));
  TIME(getpixel(5, 5));
  TIME(line(3, 4, 100, 40));
  TIME(line(40, 200, 30, 7));
  TIME(line(-3000, 9, 3000, 9));
  TIME(linerel(17, -5));
  TIME(lineto(90, 33));
  TIME(lineto(95, 133));
  TIME(rectangle(10, 20, 110, 57));
  TIME(bar(10, 20, 110, 57));
  TIME(bar(110, 57, 10, 20));
  TIME(bar(0, 0, 700, 500));
  TIME(bar3d(10, 20, 110, 57, 13, 1));
  TIME(circle(100, 100, 37));
  TIME(circle(100, 100, 700));
  TIME(arc(100, 100, 10, 100, 37));
  TIME(arc(100, 100, 300, 20, 37));
  TIME(arc(100, 100, 0, 360, 37));
  TIME(arc(100, 100, 0, 400, 37));
  TIME(ellipse(100, 100, 20, 200, 41, 23));
  TIME(fillellipse(100, 100, 41, 23));
  TIME(pieslice(100, 100, 30, 150, 37));
  TIME(sector(100, 100, 30, 250, 41, 23));
  TIME(drawpoly(6, corners));
  TIME(fillpoly(6, corners));
  TIME(fillpoly(4, corners));
  TIME(cleardevice());
  rectangle(10, 10, 30, 30);
  TIME(floodfill(20, 20, WHITE));
  TIME(getimage(3, 5, 43, 35, image));
  TIME(putimage(50, 50, image, XOR_PUT));
  TIME(outtext("Some letters"));
  TIME(outtextxy(10, 200, "A few more of them"));
  settextstyle(TRIPLEX_FONT, HORIZ_DIR, 2);
  TIME(outtextxy(10, 240, "Strokes"));
  setviewport(11, 13, 200, 100, 1);
  TIME(clearviewport());
  TIME(closegraph());
  return finish();
}
