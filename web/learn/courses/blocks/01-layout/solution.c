/* Falling blocks, step 1: the well, as an array. */
#include <conio.h>
#include <stdio.h>

enum { ROWS = 21, COLS = 12 }; /* with the floor and walls */
enum { EMPTY = 0, WALL = 8 };

int well[ROWS][COLS];

void build_well(void) {
  int row, col;
  for (row = 0; row < ROWS; row++)
    for (col = 0; col < COLS; col++)
      if (col == 0 || col == COLS - 1 || row == ROWS - 1)
        well[row][col] = WALL; /* @wall */
      else
        well[row][col] = EMPTY;
}

void print_well(void) {
  int row, col;
  for (row = 0; row < ROWS; row++) {
    printf("%2d ", row);
    for (col = 0; col < COLS; col++)
      printf(well[row][col] == EMPTY ? " ." : "[]");
    printf("\n");
  }
}

int main(void) {
  textmode(C40); /* 40 columns of large letters */
  build_well();
  print_well(); /* @print */
  getch();
  textmode(C80);
  return 0;
}
