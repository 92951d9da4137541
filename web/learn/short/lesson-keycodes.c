/* Every key has a word: its scan code in the high
   byte, and its character in the low one. */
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
