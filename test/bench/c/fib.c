#include "kernel.h"

volatile I N = 33;

L fib(I n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }

L work(void) { return fib(N); }
