#include "kernel.h"

char f[8191];

L work(void) {
  I i, k, n, c = 0;
  for (n = 0; n < 3000; n++) {
    c = 0;
    for (i = 0; i < 8191; i++) f[i] = 1;
    for (i = 0; i < 8191; i++)
      if (f[i]) {
        for (k = i + i + i + 3; k < 8191; k += i + i + 3) f[k] = 0;
        c++;
      }
  }
  return c;
}
