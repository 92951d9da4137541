#include "kernel.h"

char a[100], b[100];

L work(void) {
  L s = 0, n;
  I i, m;
  char c;
  for (n = 0; n < 300000L; n++) {
    strcpy(a, "the quick brown fox jumps ");
    a[0] = 97 + (I)(n & 15);
    strcpy(b, a);
    strcat(a, "over the lazy dog");
    m = strlen(a);
    for (i = 0; i < m / 2; i++) {
      c = a[i];
      a[i] = a[m - 1 - i];
      a[m - 1 - i] = c;
    }
    if (strcmp(a, b) > 0) s++;
    s += strchr(a, 113) - a;
  }
  return s;
}
