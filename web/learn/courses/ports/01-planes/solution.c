#include <conio.h>
#include <dos.h>

unsigned char far *screen = MK_FP(0xA000, 0);

void set_mode(int mode)
{
    union REGS regs;
    regs.x.ax = mode;
    int86(0x10, &regs, &regs);
}

/* 80 by 80 pixels, from byte `column` of each row */
void square(int column, int planes)
{
    unsigned x, y;

    outportb(0x3C4, 2);         /* choose the Map Mask */
    outportb(0x3C5, planes);    /* a bit for each plane */
    for (y = 200; y < 280; y++)
        for (x = 0; x < 10; x++)
            screen[y * 80 + column + x] = 0xFF;
}

int main(void)
{
    set_mode(0x12);
    square(20, 0x01);           /* @blue */
    square(35, 0x02);
    square(50, 0x0E);
    getch();
    set_mode(0x03);
    return 0;
}
