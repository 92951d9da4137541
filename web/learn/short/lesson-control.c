/* Wait for a key, erase, move, and draw again. */
#include <bios.h>
#include <graphics.h>

#define LEFT  0x4b00
#define RIGHT 0x4d00
#define UP    0x4800
#define DOWN  0x5000
#define ESC   0x011b

int main(void)
{
    int driver = DETECT, mode, key;
    int x = 100, y = 100;

    initgraph(&driver, &mode, "");
    do {
        setfillstyle(SOLID_FILL, RED);
        bar(x, y, x + 50, y + 50);
        key = bioskey(0);
        setfillstyle(SOLID_FILL, BLACK);
        bar(x, y, x + 50, y + 50);
        if (key == LEFT && x > 0) x -= 50;
        if (key == RIGHT && x < 600) x += 50;
        if (key == UP && y > 0) y -= 50;
        if (key == DOWN && y < 450) y += 50;
    } while (key != ESC);
    closegraph();
    return 0;
}
