#include <conio.h>
#include <graphics.h>

/* The user's sizes, in a viewport that clips, with a line style and a write mode set. */
int main(void)
{
    int driver = VGA, mode = VGAHI, i;
    initgraph(&driver, &mode, "");
    setviewport(20, 30, 600, 440, 1);
    setlinestyle(DASHED_LINE, 0, THICK_WIDTH);
    for (i = 0; i < 54; i++) {
        int x = i % 9 * 70, y = i / 9 * 80;
        settextstyle(installuserfont(i % 5 ? "MINE" : "BASE"), i % 2, 4);
        setusercharsize(1 + i % 7, 2 + i % 3, 1 + i % 5, 1 + i % 4);
        settextjustify(i % 3, i / 3 % 3);
        setwritemode(i % 4 == 3);
        setcolor(1 + i % 15);
        outtextxy(x, y, "k3Z2m");
        putpixel(x + textwidth("k3Z2m") / 2, y + textheight("k") / 2, WHITE);
    }
    getch();
    return 0;
}
