#include "kernel.h"

volatile I W = 640;

L work(void) {
  L s = 0;
  I x, y, n;
  double a, b, t, cr, ci;
  for (y = 0; y < 480; y++)
    for (x = 0; x < W; x++) {
      cr = x / 213.0 - 2;
      ci = y / 200.0 - 1.2;
      a = b = 0;
      for (n = 0; n < 256 && a * a + b * b < 4; n++) {
        t = a * a - b * b + cr;
        b = 2 * a * b + ci;
        a = t;
      }
      s += n;
    }
  return s / 1000;
}
