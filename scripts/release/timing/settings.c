/* The rest of graphics.h, which costs a call and its port reads, and what ports of it have added. */
#include <graphics.h>
#include <winbgim.h>
#include "watch.h"

int driver, mode, x, y;
char rows[8] = { 1, 2, 4, 8, 16, 32, 64, 127 };
struct palettetype palette;
struct arccoordstype coordinates;
struct fillsettingstype fill;
struct linesettingstype lines;
struct textsettingstype text;
struct viewporttype view;

int main(void)
{
  start();
  TIME(detectgraph(&driver, &mode));
  TIME(getmoderange(VGA, &x, &y));
  TIME(setgraphbufsize(4096));
  TIME(registerbgidriver(EGAVGA_driver));
  TIME(registerfarbgidriver(EGAVGA_driver_far));
  TIME(registerbgifont(triplex_font));
  TIME(registerfarbgifont(triplex_font_far));
  TIME(initgraph(&driver, &mode, ""));
  TIME(graphresult());
  TIME(grapherrormsg(0));
  TIME(getdrivername());
  TIME(getmodename(VGAHI));
  TIME(getgraphmode());
  TIME(getmaxmode());
  TIME(getmaxx());
  TIME(getmaxy());
  TIME(setcolor(RED));
  TIME(getcolor());
  TIME(getmaxcolor());
  TIME(setbkcolor(BLUE));
  TIME(getbkcolor());
  TIME(setpalette(1, 4));
  TIME(setrgbpalette(1, 10, 20, 30));
  TIME(getpalettesize());
  TIME(getpalette(&palette));
  TIME(setallpalette(&palette));
  TIME(getdefaultpalette());
  TIME(setviewport(10, 10, 100, 100, 1));
  TIME(getviewsettings(&view));
  TIME(moveto(5, 5));
  TIME(moverel(5, 5));
  TIME(getx());
  TIME(gety());
  TIME(setlinestyle(DASHED_LINE, 0, THICK_WIDTH));
  TIME(getlinesettings(&lines));
  TIME(setwritemode(XOR_PUT));
  TIME(setfillstyle(HATCH_FILL, GREEN));
  TIME(getfillsettings(&fill));
  TIME(setfillpattern(rows, GREEN));
  TIME(getfillpattern(rows));
  TIME(getaspectratio(&x, &y));
  TIME(setaspectratio(x, y));
  TIME(getarccoords(&coordinates));
  TIME(settextstyle(SMALL_FONT, HORIZ_DIR, 4));
  TIME(settextjustify(CENTER_TEXT, TOP_TEXT));
  TIME(setusercharsize(2, 1, 2, 1));
  TIME(gettextsettings(&text));
  TIME(textwidth("Some letters"));
  TIME(textheight("Some letters"));
  TIME(imagesize(0, 0, 9, 9));
  TIME(graphdefaults());
  TIME(restorecrtmode());
  TIME(setgraphmode(VGAMED));
  TIME(setactivepage(1));
  TIME(setvisualpage(1));
  TIME(closegraph());
  TIME(initwindow(640, 480));
  TIME(COLOR(200, 10, 10));
  TIME(swapbuffers());
  TIME(Sleep(3));
  TIME(mousex());
  TIME(mousey());
  TIME(ismouseclick(WM_LBUTTONDOWN));
  TIME(clearmouseclick(WM_LBUTTONDOWN));
  return finish();
}
