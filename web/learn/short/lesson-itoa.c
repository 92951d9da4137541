/* outtextxy draws only strings. */
/* So a number goes through itoa first. */
#include <bios.h>
#include <graphics.h>
#include <stdlib.h>

#define ENTER 0x1c0d
#define ESC   0x011b

int main(void)
{
    int driver = DETECT, mode, key;
    int value = 100;
    char text[7];

    initgraph(&driver, &mode, "");
    setcolor(CYAN);
    settextstyle(SANS_SERIF_FONT, HORIZ_DIR, 3);
    settextjustify(LEFT_TEXT, CENTER_TEXT);
    do {
        cleardevice();
        outtextxy(320, 240, itoa(value, text, 10));
        key = bioskey(0);
        if (key == ENTER) value += 100;
    } while (key != ESC);
    closegraph();
    return 0;
}
