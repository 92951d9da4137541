#include <conio.h>
#include <dos.h>

#define PIT         0x40 /* channel n is at PIT + n */
#define PIT_CONTROL 0x43
#define SQUARE_WAVE 0x36 /* low then high byte, mode 3 */
#define PIT_HZ      1193182L
#define SPEAKER     0x61
#define SOUND_ON    0x03
#define PIC         0x20
#define EOI         0x20
#define TIMER       8    /* the interrupt's number */
#define NOTES       15
#define BEAT        8    /* interrupts for each note */

int tune[NOTES] = { /* in hertz */
  330, 330, 349, 392, 392, 349, 330, 294,
  262, 262, 294, 330, 294, 262, 262
};
volatile int count;
void interrupt (*bios_timer)(void);

void set_period(int channel, unsigned period)
{
  outportb(PIT_CONTROL, channel * 64 + SQUARE_WAVE);
  outportb(PIT + channel, period % 256);
  outportb(PIT + channel, period / 256);
}

void interrupt on_timer(void)
{
  if (count % BEAT == 0 && count < NOTES * BEAT) {
    set_period(2, (unsigned)(PIT_HZ / tune[count / BEAT]));
    outportb(SPEAKER, inportb(SPEAKER) | SOUND_ON); /* @on */
  }
  if (count % BEAT == BEAT - 1)
    outportb(SPEAKER, inportb(SPEAKER) & ~SOUND_ON);
  count++;
  bios_timer(); /* keeps the time, and sends the EOI @chain */
}

int main(void)
{
  int note;
  textmode(C40);
  cprintf("Press a key to play.");
  getch();

  bios_timer = getvect(TIMER);
  setvect(TIMER, on_timer); /* @hook */
  for (note = 0; note < NOTES; note++) { /* main only draws */
    gotoxy(5 + 2 * note, 20 - (tune[note] - 262) / 11);
    textcolor(LIGHTBLUE + note % 7);
    putch(14); /* the sign for two notes */
    while (count < (note + 1) * BEAT)
      delay(10);
  }
  setvect(TIMER, bios_timer);

  gotoxy(1, 23);
  cprintf("The end.");
  getch();
  textmode(C80);
  return 0;
}
