/* Strings, memory, the heap, numbers and sorting. */
#include <alloc.h>
#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include "watch.h"

char fox[] = "The quick brown fox jumps over the lazy dog";
char a[200], b[200], *p;
int n, sign, list[] = { 5, 3, 9, 1, 7, 2, 8, 6, 4 };
unsigned count = 9;
double real;

int compare(const void *x, const void *y) { return *(const int *)x - *(const int *)y; }

int main(void)
{
  start();
  TIME(memset(a, 'x', 150));
  TIME(setmem(b, 150, 'x'));
  TIME(memcmp(a, b, 150));
  TIME(memicmp(a, b, 150));
  TIME(memcpy(b, fox, 43));
  TIME(memmove(b + 3, b, 70));
  TIME(memmove(b, b + 3, 70));
  TIME(movmem(a, b, 31));
  TIME(movedata(FP_SEG(a), FP_OFF(a), FP_SEG(b), FP_OFF(b), 29));
  TIME(memchr(fox, 'z', 43));
  TIME(memccpy(b, fox, 'j', 43));
  TIME(swab(fox, b, 20));
  TIME(strlen(fox));
  TIME(strcpy(a, fox));
  TIME(stpcpy(b, fox));
  TIME(strcmp(a, b));
  TIME(strncmp(a, b, 11));
  TIME(stricmp(a, b));
  TIME(strnicmp(a, b, 11));
  TIME(strncpy(b, fox, 60));
  TIME(strcat(a, fox));
  TIME(strncat(a, fox, 9));
  TIME(strchr(fox, 'z'));
  TIME(strrchr(fox, 'q'));
  TIME(strstr(fox, "lazy"));
  TIME(strspn(fox, "The quick"));
  TIME(strcspn(fox, "xyz"));
  TIME(strpbrk(fox, "xyz"));
  TIME(strupr(a));
  TIME(strlwr(a));
  TIME(strrev(a));
  TIME(strtok(a, " "));
  TIME(strset(b, '-'));
  TIME(strnset(b, '+', 5));
  TIME(p = strdup(fox));
  TIME(free(p));
  TIME(p = malloc(300));
  TIME(p = realloc(p, 50));
  TIME(free(p));
  TIME(p = calloc(37, 3));
  TIME(free(p));
  TIME(p = farcalloc(1000, 5));
  TIME(farfree(p));
  TIME(sprintf(a, "%d %ld %5.2f %s %c", 12, 345678L, 2.5, fox, 'x'));
  TIME(sscanf("123 4.5 word", "%d %lf %s", &n, &real, a));
  TIME(atoi("12345"));
  TIME(atol("1234567"));
  TIME(atof("12.625"));
  TIME(strtol("7fff rest", &p, 16));
  TIME(strtod("1.5 rest", &p));
  TIME(itoa(12345, a, 10));
  TIME(ltoa(1234567L, a, 2));
  TIME(ultoa(1234567UL, a, 16));
  TIME(ecvt(12.625, 5, &n, &sign));
  TIME(fcvt(12.625, 3, &n, &sign));
  TIME(gcvt(12.625, 5, a));
  TIME(toupper('a'));
  TIME(isalpha('a'));
  TIME(abs(-5));
  TIME(sqrt(2.0));
  TIME(sin(1.0));
  TIME(pow(2.0, 10.0));
  TIME(srand(1));
  TIME(rand());
  TIME(random(10));
  TIME(lfind(&list[4], list, &count, sizeof(int), compare));
  TIME(qsort(list, 9, sizeof(int), compare));
  TIME(bsearch(&list[6], list, 9, sizeof(int), compare));
  return finish();
}
