/* Falling blocks, step 3: from rows and columns to pixels. */
#include <conio.h>
#include <graphics.h>
#include <stdio.h>

enum { ROWS = 21, COLS = 12 }; /* with the floor and walls */
enum { EMPTY = BLACK, WALL = DARKGRAY };
enum { CELL = 20, X0 = 200, Y0 = 30 }; /* in pixels */

int well[ROWS][COLS]; /* each cell's colour */

void label(int x, int y, int size, int colour, char *text) {
  setcolor(colour);
  settextstyle(DEFAULT_FONT, HORIZ_DIR, size);
  settextjustify(CENTER_TEXT, TOP_TEXT);
  outtextxy(x, y, text);
}

void panel(int left, int top, int right, int bottom) {
  setfillstyle(SOLID_FILL, BLACK);
  bar(left, top, right, bottom);
  setcolor(CYAN);
  rectangle(left, top, right, bottom);
}

void draw_block(int x, int y, int colour) {
  int right = x + CELL - 1, bottom = y + CELL - 1;
  setfillstyle(SOLID_FILL, colour);
  bar(x, y, right, bottom);
  if (colour == EMPTY)
    return;
  setcolor(colour == WALL ? LIGHTGRAY : WHITE);
  line(x, y, right, y);
  line(x, y, x, bottom);
  setcolor(colour - 8); /* its dark twin */
  line(x, bottom, right, bottom);
  line(right, y, right, bottom);
  rectangle(x + 4, y + 4, right - 4, bottom - 4);
}

void draw_cell(int row, int col, int colour) {
  /* @cell */
  draw_block(X0 + col * CELL, Y0 + row * CELL, colour);
}

void draw_well(void) {
  int row, col;
  for (row = 0; row < ROWS; row++)
    for (col = 0; col < COLS; col++)
      draw_cell(row, col, well[row][col]);
}

void draw_screen(void) {
  cleardevice();
  panel(470, 30, 609, 179);
  label(540, 42, 2, LIGHTCYAN, "NEXT");
  draw_well();
}

void build_well(void) {
  int row, col;
  for (row = 0; row < ROWS; row++)
    for (col = 0; col < COLS; col++)
      if (col == 0 || col == COLS - 1 || row == ROWS - 1)
        well[row][col] = WALL;
      else
        well[row][col] = EMPTY;
}

int main(void) {
  int driver = VGA, mode = VGAHI;
  initgraph(&driver, &mode, "C:\\TC\\BGI");
  build_well();
  draw_screen();
  getch();
  closegraph();
  return 0;
}
