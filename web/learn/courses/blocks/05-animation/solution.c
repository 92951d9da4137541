/* Falling blocks, step 5: a piece falls. */
#include <conio.h>
#include <dos.h>
#include <graphics.h>
#include <stdio.h>

enum { ROWS = 21, COLS = 12 }; /* with the floor and walls */
enum { EMPTY = BLACK, WALL = DARKGRAY };
enum { CELL = 20, X0 = 200, Y0 = 30 }; /* in pixels */

struct piece {
  int colour, size; /* its box is size by size */
  char shape[4][5]; /* '#' is a block */
  int row, col;     /* the box's corner */
};

struct piece pieces[7] = {
  {LIGHTRED, 3, {"...", "###", "#.."}},
  {LIGHTBLUE, 3, {"...", "###", "..#"}},
  {LIGHTGREEN, 3, {"...", ".##", "##."}},
  {WHITE, 3, {"...", "##.", ".##"}},
  {LIGHTCYAN, 4, {"....", "####", "....", "...."}},
  {YELLOW, 4, {"....", ".##.", ".##.", "...."}},
  {LIGHTMAGENTA, 3, {"...", "###", ".#."}}
};

int well[ROWS][COLS]; /* each cell's colour */
struct piece piece;
int dealt; /* pieces so far */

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
  draw_block(X0 + col * CELL, Y0 + row * CELL, colour);
}

void draw_well(void) {
  int row, col;
  for (row = 0; row < ROWS; row++)
    for (col = 0; col < COLS; col++)
      draw_cell(row, col, well[row][col]);
}

void draw_piece(struct piece *p, int colour) {
  int r, c;
  for (r = 0; r < p->size; r++)
    for (c = 0; c < p->size; c++)
      if (p->shape[r][c] == '#')
        draw_cell(p->row + r, p->col + c, colour);
}

void draw_screen(void) {
  cleardevice();
  panel(470, 30, 609, 179);
  label(540, 42, 2, LIGHTCYAN, "NEXT");
  label(100, 40, 2, LIGHTCYAN, "FALLING");
  label(100, 64, 3, YELLOW, "BLOCKS");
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

void deal(void) {
  piece = pieces[dealt++ % 7];
  piece.row = 0;
  piece.col = 4;
}

void move(int down, int across) {
  draw_piece(&piece, EMPTY);
  piece.row += down;
  piece.col += across;
  draw_piece(&piece, piece.colour); /* @draw */
}

void play(void) {
  deal();
  draw_piece(&piece, piece.colour);
  while (!kbhit()) {
    delay(500); /* @wait */
    if (piece.row < 17)
      move(1, 0);
    else {
      draw_well();
      deal();
      draw_piece(&piece, piece.colour);
    }
  }
}

int main(void) {
  int driver = VGA, mode = VGAHI;
  initgraph(&driver, &mode, "C:\\TC\\BGI");
  build_well();
  draw_screen();
  play();
  closegraph();
  return 0;
}
