/* The calls of Microsoft C's graph.h. */
#include <graph.h>
#include "watch.h"

int main(void)
{
  start();
  TIME(_clearscreen(_GCLEARSCREEN));
  TIME(_settextposition(3, 4));
  TIME(_outtext("Two\nlines"));
  TIME(_setvideomode(_MRES256COLOR));
  TIME(_setbkcolor(0x3f0000L));
  TIME(_setpixel(10, 10));
  TIME(_getpixel(10, 10));
  return finish();
}
