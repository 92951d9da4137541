#include <conio.h>
#include <graphics.h>

/* Every size in both directions, each with three of the nine justifications. */
int main(void)
{
    int driver = VGA, mode = VGAHI, i, font;
    initgraph(&driver, &mode, "");
    font = installuserfont("MINE");
    for (i = 0; i < 72; i++) {
        int x = 50 + i % 9 * 68, y = 40 + i / 9 * 56;
        settextstyle(font, i / 12 % 2, i % 12);
        settextjustify(i % 9 / 3, (i + i / 9) % 3);
        setcolor(1 + i % 15);
        outtextxy(x, y, "g21Wq");
        putpixel(x + textwidth("g21Wq") / 2, y + textheight("g") / 2, WHITE);
    }
    getch();
    return 0;
}
