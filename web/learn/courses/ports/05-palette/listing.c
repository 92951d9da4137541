#include <conio.h>
#include <dos.h>
#include <string.h>

#define GRAPHICS   0x3CE
#define MODE       5
#define ATTRIBUTE  0x3C0
#define PICTURE_ON 0x20
#define DAC_INDEX  0x3C8
#define DAC_DATA   0x3C9
#define STATUS     0x3DA
#define BAND_BYTES (30 * 80)

unsigned char far *vram = (unsigned char far *)0xA0000000L;

void set_mode(int mode)
{
  union REGS regs;
  regs.x.ax = mode;
  int86(0x10, &regs, &regs); /* call the BIOS */
}

/* Sixteen bands, with the pixel values 0 to 15. */
void bands(void)
{
  unsigned n;
  outportb(GRAPHICS, MODE);
  outportb(GRAPHICS + 1, 2); /* write mode 2 */
  for (n = 0; n < 16; n++)
    _fmemset(vram + n * BAND_BYTES, n, BAND_BYTES);
}

void set_dac(int entry, int red, int green, int blue)
{
  outportb(DAC_INDEX, entry);
  outportb(DAC_DATA, red);
  outportb(DAC_DATA, green);
  outportb(DAC_DATA, blue);
}

void set_palette(int value, int entry)
{
  inportb(STATUS); /* now the port expects an index */
  outportb(ATTRIBUTE, value);
  outportb(ATTRIBUTE, entry);
  outportb(ATTRIBUTE, PICTURE_ON);
}

int main(void)
{
  int n;
  set_mode(0x12);
  bands();
  delay(500);

  /* A sunset, from night blue to gold. */
  for (n = 0; n < 16; n++) {
    set_dac(n, 3 + 4 * n, n * n / 5, 24 - n); /* @sunset */
    delay(50);
  }
  set_palette(6, 6); /* @six */

  getch(); /* @done */
  set_mode(3);
  return 0;
}
