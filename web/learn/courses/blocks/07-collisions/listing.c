/* Falling blocks, step 7: pieces collide and land. */
#include <bios.h>
#include <dos.h>
#include <graphics.h>
#include <stdio.h>

enum { ROWS = 21, COLS = 12 }; /* with the floor and walls */
enum { EMPTY = BLACK, WALL = DARKGRAY };
enum { CELL = 20, X0 = 200, Y0 = 30 }; /* in pixels */
enum { ESC = 0x011b, SPACE = 0x3920, LEFT = 0x4b00,
       RIGHT = 0x4d00, DOWN = 0x5000 };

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
struct piece piece, next;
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
  label(100, 40, 2, LIGHTCYAN, "FALLING");
  label(100, 64, 3, YELLOW, "BLOCKS");
  label(100, 380, 2, LIGHTGRAY, "Arrows move");
  label(100, 400, 2, LIGHTGRAY, "Space  drop");
  label(100, 420, 2, LIGHTGRAY, "Esc    stop");
}

/* Draws all that a landing can change. */
void draw_game(void) {
  draw_well();
  draw_piece(&piece, piece.colour);
  panel(470, 30, 609, 179);
  label(540, 42, 2, LIGHTCYAN, "NEXT");
  next.row = 2; /* the grid goes on past the well */
  next.col = 15;
  draw_piece(&next, next.colour);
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
  piece = next;
  piece.row = 0;
  piece.col = 4;
  next = pieces[++dealt % 7];
}

int is_free(int row, int col) {
  return well[row][col] == EMPTY;
}

int fits(struct piece *p) {
  int r, c;
  for (r = 0; r < p->size; r++)
    for (c = 0; c < p->size; c++)
      if (p->shape[r][c] == '#' &&
          !is_free(p->row + r, p->col + c))
        return 0; /* @blocked */
  return 1;
}

/* Makes *p the falling piece, if it fits. */
int try_piece(struct piece *p) {
  if (!fits(p))
    return 0;
  draw_piece(&piece, EMPTY);
  piece = *p;
  draw_piece(&piece, piece.colour);
  return 1;
}

int move(int down, int across) {
  struct piece moved = piece;
  moved.row += down;
  moved.col += across;
  return try_piece(&moved);
}

void land(void) {
  /* Exercise: copy the piece into the well. */
}

void steer(int key) {
  switch (key) {
    case LEFT:  move(0, -1); break;
    case RIGHT: move(0, 1); break;
    case DOWN:  move(1, 0); break;
    case SPACE: while (move(1, 0)) delay(5); break;
  }
}

void play(void) {
  int key, waited = 0;
  next = pieces[0];
  deal();
  draw_game();
  while (fits(&piece)) {
    key = bioskey(1) ? bioskey(0) : 0;
    if (key == ESC)
      return;
    steer(key);
    delay(10);
    if (++waited < 50 && key != SPACE)
      continue;
    waited = 0;
    if (!move(1, 0)) {
      land(); /* @land */
      deal();
      draw_game();
    }
  }
  panel(230, 190, 409, 269);
  label(320, 208, 2, LIGHTRED, "GAME OVER");
  label(320, 244, 2, LIGHTGRAY, "Press Esc");
  while (bioskey(0) != ESC) {}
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
