/** What the page draws when the picture is not one moment of a VGA. test/vga has the pictures themselves. */

import { linkOf, projectOf } from "../../web/editor/project.ts";
import { open } from "./page.ts";
import { expect, test } from "./support.ts";

const PROGRAM = `#include <conio.h>
#include <dos.h>
#include <mem.h>
void red(int level) { outportb(0x3c8, 0); outportb(0x3c9, level); outportb(0x3c9, 0); outportb(0x3c9, 0); }
main() {
  int bank;
  _AX = 0x12; geninterrupt(0x10);
  while (!kbhit()) {
    while (!(inportb(0x3da) & 8));
    red(0); delay(6); red(63); delay(6); red(0);
  }
  _BX = 0x117; _AX = 0x4f02; geninterrupt(0x10);
  for (bank = 8; bank < 16; bank++) {
    _DX = bank; _BX = 0; _AX = 0x4f05; geninterrupt(0x10);
    memset(MK_FP(0xa000, 0), 0xe0, 0xffff);
  }
  for (;;) delay(100);
}`;

test("the page shows a copper bar, and then a 16-bit VESA mode", async ({ page }) => {
  await open(page, `#/edit/${linkOf(projectOf([{ name: "main.c", text: PROGRAM }]))}`);
  const canvas = page.locator(".mode12h canvas");
  const topMiddleBottom = () =>
    canvas.evaluate((shown: HTMLCanvasElement) =>
      [0.1, 0.5, 0.9].map((down) =>
        shown
          .getContext("2d")
          .getImageData(shown.width / 2, shown.height * down, 1, 1)
          .data.slice(0, 3)
          .join(),
      ),
    );
  await expect.poll(topMiddleBottom).toEqual(["0,0,0", "255,0,0", "0,0,0"]);
  await canvas.click();
  await page.keyboard.press("Space");
  // E0E0h is red 28 of 31 and green 7 of 63.
  await expect.poll(topMiddleBottom).toEqual(["0,0,0", "231,28,0", "0,0,0"]);
});
