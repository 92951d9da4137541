/* The port reads of INT 10h, in a text mode and in both kinds of graphics mode. */
#include "service.h"

void in_mode(int mode)
{
  note(mode, "is the mode");
  TIME(VIDEO(mode, 0, 0, 0));
  TIME(VIDEO(0x0100, 0, 0x0607, 0));
  TIME(VIDEO(0x0200, 0, 0, 0x0203));
  TIME(VIDEO(0x0300, 0, 0, 0));
  TIME(VIDEO(0x0400, 0, 0, 0));
  TIME(VIDEO(0x0500, 0, 0, 0));
  TIME(VIDEO(0x0601, 0x0700, 0, 0x0509));
  TIME(VIDEO(0x0701, 0x0700, 0, 0x0509));
  TIME(VIDEO(0x0941, 7, 3, 0));
  TIME(VIDEO(0x0a42, 7, 3, 0));
  TIME(VIDEO(0x0800, 0, 0, 0));
  TIME(VIDEO(0x0b00, 1, 0, 0));
  TIME(VIDEO(0x0b00, 0x0101, 0, 0));
  TIME(VIDEO(0x0c04, 0, 10, 10));
  TIME(VIDEO(0x0d00, 0, 10, 10));
  TIME(VIDEO(0x0e41, 7, 0, 0));
  TIME(VIDEO(0x0f00, 0, 0, 0));
  TIME(VIDEO(0x1301, 7, 5, 0x0101));
  TIME(VIDEO(0x1a00, 0, 0, 0));
  TIME(VIDEO(0x1b00, 0, 0, 0));
}

int main(void)
{
  start();
  in_mode(0x13);
  in_mode(0x12);
  TIME(VIDEO(0x1120, 0, 0, 0));
  TIME(VIDEO(0x1121, 0, 16, 30));
  TIME(VIDEO(0x1122, 2, 0, 0));
  TIME(VIDEO(0x1123, 3, 0, 0));
  TIME(VIDEO(0x1124, 2, 0, 0));
  in_mode(0x03);
  TIME(VIDEO(0x1000, 0x0401, 0, 0));
  TIME(VIDEO(0x1001, 0x0100, 0, 0));
  TIME(VIDEO(0x1003, 0, 0, 0));
  TIME(VIDEO(0x1007, 1, 0, 0));
  TIME(VIDEO(0x1008, 0, 0, 0));
  TIME(VIDEO(0x1009, 0, 0, BLOCK));
  TIME(VIDEO(0x1002, 0, 0, BLOCK));
  TIME(VIDEO(0x1010, 1, 0x1020, 0x3000));
  TIME(VIDEO(0x1015, 1, 0, 0));
  TIME(VIDEO(0x1017, 0, 16, BLOCK));
  TIME(VIDEO(0x1012, 0, 16, BLOCK));
  TIME(VIDEO(0x1013, 0x0100, 0, 0));
  TIME(VIDEO(0x1013, 0x0101, 0, 0));
  TIME(VIDEO(0x1018, 0xff, 0, 0));
  TIME(VIDEO(0x1019, 0, 0, 0));
  TIME(VIDEO(0x101a, 0, 0, 0));
  TIME(VIDEO(0x101b, 0, 16, 0));
  TIME(VIDEO(0x1100, 0x1000, 2, 200));
  TIME(VIDEO(0x1101, 0, 0, 0));
  TIME(VIDEO(0x1102, 0, 0, 0));
  TIME(VIDEO(0x1103, 0, 0, 0));
  TIME(VIDEO(0x1104, 0, 0, 0));
  TIME(VIDEO(0x1110, 0x1000, 2, 200));
  TIME(VIDEO(0x1111, 0, 0, 0));
  TIME(VIDEO(0x1112, 0, 0, 0));
  TIME(VIDEO(0x1114, 0, 0, 0));
  TIME(VIDEO(0x1130, 0x0600, 0, 0));
  TIME(VIDEO(0x1200, 0x10, 0, 0));
  TIME(VIDEO(0x1202, 0x30, 0, 0));
  TIME(VIDEO(0x1200, 0x31, 0, 0));
  TIME(VIDEO(0x1200, 0x32, 0, 0));
  TIME(VIDEO(0x1201, 0x33, 0, 0));
  TIME(VIDEO(0x1200, 0x34, 0, 0));
  TIME(VIDEO(0x1200, 0x36, 0, 0));
  TIME(VIDEO(0x0001, 0, 0, 0));
  TIME(VIDEO(0x000d, 0, 0, 0));
  TIME(VIDEO(0x000e, 0, 0, 0));
  TIME(VIDEO(0x0010, 0, 0, 0));
  TIME(VIDEO(0x0011, 0, 0, 0));
  TIME(VIDEO(0x0092, 0, 0, 0));
  return finish();
}
