#include <conio.h>
#include <graphics.h>
#include <stdio.h>

/* The odd glyphs one by one, codes outside the font, and what each measures. */
char *texts[] = {"AB", "1A", "2A", "3A", "4A", "A4", "5A", "6A", "A A", "A\1B", "A\202\310B", "A\311\377B", "A7"};

int main(void)
{
    static char *names[] = {"MINE.CHR", "base"};
    int driver = VGA, mode = VGAHI, f, i;
    initgraph(&driver, &mode, "");
    for (f = 0; f < 2; f++) {
        int font = installuserfont(names[f]);
        for (i = 0; i < 26; i++) {
            int x = 10 + i % 13 * 44, y = 20 + f * 150 + i / 13 * 60;
            settextstyle(font, i / 13, 4);
            setcolor(WHITE);
            moveto(x, y);
            outtext(texts[i % 13]);
            putpixel(getx(), gety() - 2, GREEN);
            putpixel(x + textwidth(texts[i % 13]), y + textheight(texts[i % 13]), RED);
        }
    }
    getch();
    return 0;
}
