/* Phrase mode with conio.h: windows, colours and the speaker. */
#include <conio.h>
#include <dos.h>
#include <stdlib.h>

void panel(int left, int top, int right, int bottom, int colour)
{
    window(left, top, right, bottom);
    textbackground(colour);
    clrscr();
}

void say(int colour, char *text, int hertz)
{
    textcolor(colour);
    cprintf("  %s\r\n", text);
    sound(hertz);
    delay(80);
    nosound();
}

int main(void)
{
    char typed[8] = { 4 };    /* cgets reads the room from here */
    int secret, guess, tries = 0;

    randomize();
    secret = 1 + random(100);

    panel(1, 1, 80, 25, BLUE);
    panel(19, 5, 66, 22, BLACK);
    panel(17, 4, 64, 21, LIGHTGRAY);
    textcolor(BLACK);
    gotoxy(7, 2);
    cputs("I have a number from 1 to 100. Guess!");
    panel(20, 7, 61, 20, BLACK);

    do {
        textcolor(WHITE);
        cprintf(" Guess %d: ", ++tries);
        guess = atoi(cgets(typed));
        if (guess < secret) say(LIGHTCYAN, "Higher", 330);
        if (guess > secret) say(LIGHTRED, "Lower", 220);
    } while (guess != secret);

    say(LIGHTGREEN, "That's it!", 880);
    return 0;
}
