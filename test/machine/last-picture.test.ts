import { expect, test } from "vitest";
import { compile } from "../../compiler/index.ts";
import { boot } from "../../index.ts";
import { machineOf } from "../../machine/index.ts";

/** Draws in a mode and waits for a key. Then it wipes that, and an empty screen of the mode too. */
const listing = (ax, bx, drawing) => `#include <dos.h>
#include <conio.h>
void mode(int ax, int bx) { union REGS r; r.x.ax = ax; r.x.bx = bx; int86(0x10, &r, &r); }
int main() {
  mode(${ax}, ${bx}); pokeb(0xa000, 99, 1);
  mode(${ax}, ${bx}); ${drawing} getch();
  mode(${ax}, ${bx}); mode(3, 0); return 0;
}`;

function shownAndKept(ax, bx, drawing) {
  const pc = machineOf(boot(compile(listing(ax, bx, drawing))));
  pc.runUntilIdle();
  const shown = pc.screen();
  pc.keyboard.type(" ");
  pc.runUntilIdle();
  return [shown, pc.wipedPicture()].map(({ rgba }) => Buffer.from(rgba));
}

test.each([
  ["a dot in mode 12h", 0x12, 0, "pokeb(0xa000, 8000, 0x10);"],
  ["a dot in mode 13h", 0x13, 0, "pokeb(0xa000, 8000, 4);"],
  ["a dot in a VESA mode", 0x4f02, 0x101, "pokeb(0xa000, 8000, 4);"],
  [
    "a line as wide as the screen",
    0x12,
    0,
    "{ int x; for (x = 0; x < 80; x++) pokeb(0xa000, 800 + x, 0xff); }",
  ],
])("the picture that a mode set wipes is kept: %s", (_, ax, bx, drawing) => {
  const [shown, kept] = shownAndKept(ax, bx, drawing);
  expect(kept.equals(shown)).toBe(true);
});

test("a mode set that writes Miscellaneous Output as a word keeps the picture too", () => {
  const wipe = "outport(0x3c2, 0x01e3); pokeb(0xa000, 8000, 0);";
  const [, kept] = shownAndKept(0x12, 0, `pokeb(0xa000, 8000, 0x10); ${wipe}`);
  const [drawn] = shownAndKept(0x12, 0, "pokeb(0xa000, 8000, 0x10);");
  expect(kept.equals(drawn)).toBe(true);
});

test("what lies outside the screen is no picture, so the one before it is kept", () => {
  const [, kept] = shownAndKept(0x12, 0, "pokeb(0xa000, 40000u, 0xff);");
  const [earlier] = shownAndKept(0x12, 0, "pokeb(0xa000, 99, 1);");
  expect(kept.equals(earlier)).toBe(true);
});
