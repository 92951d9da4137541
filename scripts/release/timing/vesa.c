/* The port reads of VESA's functions, and of the BIOS and the mouse driver in a banked mode. */
#include "service.h"

int main(void)
{
  start();
  TIME(VIDEO(0x4f00, 0, 0, 0));
  TIME(VIDEO(0x4f01, 0, 0x101, 0));
  TIME(VIDEO(0x4f02, 0x101, 0, 0));
  TIME(VIDEO(0x4f03, 0, 0, 0));
  TIME(VIDEO(0x4f04, 0, 15, 0));
  TIME(VIDEO(0x4f04, BLOCK, 15, 1));
  TIME(VIDEO(0x4f04, BLOCK, 15, 2));
  TIME(VIDEO(0x4f05, 0, 0, 2));
  TIME(VIDEO(0x4f05, 0x100, 0, 0));
  TIME(VIDEO(0x4f06, 0, 800, 0));
  TIME(VIDEO(0x4f06, 1, 0, 0));
  TIME(VIDEO(0x4f07, 0, 8, 8));
  TIME(VIDEO(0x4f07, 1, 0, 0));
  TIME(VIDEO(0x4f07, 0x80, 0, 0));
  TIME(VIDEO(0x0c04, 0, 10, 400));
  TIME(VIDEO(0x0d00, 0, 10, 400));
  TIME(VIDEO(0x0e41, 7, 0, 0));
  TIME(VIDEO(0x0601, 0, 0, 0x0509));
  TIME(MOUSE(0, 0, 0, 0));
  TIME(MOUSE(1, 0, 0, 0));
  TIME(MOUSE(4, 0, 100, 100));
  TIME(MOUSE(2, 0, 0, 0));
  return finish();
}
