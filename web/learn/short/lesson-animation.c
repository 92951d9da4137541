/* Animation is draw, wait, erase, over and over. */
#include <dos.h>
#include <graphics.h>

int main(void)
{
    int driver = DETECT, mode, at;

    initgraph(&driver, &mode, "");
    for (at = 50; at <= 400; at += 50) {
        setfillstyle(SOLID_FILL, RED);
        bar(at, at, at + 50, at + 50);
        delay(500);
        /* To erase is to draw again in black. */
        setfillstyle(SOLID_FILL, BLACK);
        bar(at, at, at + 50, at + 50);
    }
    closegraph();
    return 0;
}
