/* A kernel builds under gcc too, with the same sizes of numbers, and prints the same result there. */
#include <stdio.h>
#include <string.h>
#ifdef __GNUC__
#include <stdint.h>
typedef int16_t I;
typedef uint16_t U;
typedef int32_t L;
#else
typedef int I;
typedef unsigned U;
typedef long L;
#endif
#ifndef TIMES
#define TIMES 1
#endif

L work(void);

int main(void) {
  long result = 0, k;
  for (k = 0; k < TIMES; k++) result = work();
  printf("%ld\n", result);
#ifdef __GNUC__
  {
    extern long clock(void);
    printf("%f\n", clock() / 1e6 / TIMES);
  }
#endif
  return 0;
}
