/* Every key has a word of two bytes. */
/* High: its scan code. Low: its character. */
#include <bios.h>
#include <stdio.h>

#define ESC 0x011b

int main(void)
{
    int key;

    do {
        key = bioskey(0);   /* waits for a key */
        printf("0x%x\n", key);
    } while (key != ESC);
    return 0;
}
