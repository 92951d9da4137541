#include "kernel.h"

I a[3000];

L work(void) {
  I i, j, t, n;
  U r = 1;
  for (n = 0; n < 10; n++) {
    for (i = 0; i < 3000; i++) {
      r = r * 25173u + 13849u;
      a[i] = r >> 1;
    }
    for (i = 0; i < 2999; i++)
      for (j = 0; j < 2999 - i; j++)
        if (a[j] > a[j + 1]) {
          t = a[j];
          a[j] = a[j + 1];
          a[j + 1] = t;
        }
  }
  return a[1500];
}
