/** The lights between the picture and the source. test/tools/debug/drawn.test.ts has who drew what. */

import type { Page } from "@playwright/test";
import { linkOf, projectOf } from "../../web/editor/project.ts";
import { linkTo, source } from "./editor-page.ts";
import { button, expectState, open, pause, textOf } from "./page.ts";
import { expect, test } from "./support.ts";

const MAIN = `#include <graphics.h>
#include <conio.h>
void house(int x);
int main(void) {
  int driver = DETECT, mode, x;
  initgraph(&driver, &mode, "");
  house(100);
  for (x = 300; x < 500; x += 100)
    house(x);
  line(0, 400,
       639, 400);
  getch();
  closegraph();
}`;
const HOUSE = `#include <graphics.h>
void house(int x) {
  setfillstyle(SOLID_FILL, RED);
  bar(x, 200, x + 49, 239);
}`;
const STREET = `#/edit/${linkOf(
  projectOf([
    { name: "main.c", text: MAIN },
    { name: "house.c", text: HOUSE },
  ]),
)}`;

const answer = (page: Page) => page.getByRole("region", { name: "Who drew what" });
const tag = (page: Page) => page.locator(".pixels-tag");
const litLines = (page: Page) => page.locator(".pixels-line");
const line = (page: Page, text: string) => page.locator(".cm-line", { hasText: text });

/** Where in the window a pixel of the picture is. */
async function place(
  page: Page,
  x: number,
  y: number,
  [width, height] = [640, 480],
): Promise<[number, number]> {
  const picture = page.locator(".pixels-overlay");
  await picture.scrollIntoViewIfNeeded();
  const box = await picture.boundingBox();
  return [box.x + ((x + 0.5) * box.width) / width, box.y + ((y + 0.5) * box.height) / height];
}

/** For each pixel, whether the veil leaves it clear. */
function areLit(page: Page, ...pixels: [number, number][]) {
  return page.locator(".pixels-veil").evaluate((canvas: HTMLCanvasElement, pixels) => {
    return pixels.map(([x, y]) => canvas.getContext("2d").getImageData(x, y, 1, 1).data[3] === 0);
  }, pixels);
}

test("pixels and lines light each other, across files and edits, and after closegraph", async ({ page }) => {
  await open(page, STREET);
  await expect(answer(page)).toContainText("Click the picture");
  await page.mouse.move(...(await place(page, 110, 210)));
  await expect(tag(page)).toHaveText("x 110, y 210 4 RED");

  await page.mouse.click(...(await place(page, 110, 210)));
  await expect(answer(page)).toContainText(/drawn by house.c:4 bar.*called from main.c:7 house\(100\)/);
  await expect(litLines(page)).toHaveText(["bar(x, 200, x + 49, 239);"]);
  expect(await areLit(page, [149, 239], [150, 239], [310, 210])).toEqual([true, false, false]);
  await button(page, /^main.c:7/).click();
  await expect(litLines(page)).toHaveText(["house(100);"]);

  await line(page, "for (x").click();
  await expect(answer(page)).toHaveText("Lines 8 to 9 drew 4,000 pixels of this screen.");
  expect(await areLit(page, [110, 210], [310, 210], [410, 210])).toEqual([false, true, true]);
  for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowDown");
  await expect(answer(page)).toHaveText("Lines 10 to 11 drew 640 pixels of this screen.");
  await page.keyboard.press("Escape");
  await expect(page.locator(".pixels-veil")).toHaveCount(0);

  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.press("Enter");
  await page.mouse.click(...(await place(page, 50, 402)));
  await expect(answer(page)).toContainText("x 50, y 400 drawn by line 11");
  await expect(litLines(page)).toHaveText(["line(0, 400,"]);

  // The clicks have left the program waiting, and given it the keyboard.
  await page.keyboard.press("Enter");
  await expectState(page, "exited");
  await line(page, "house(100)").click();
  await expect(answer(page)).toHaveText("Line 8 drew 2,000 pixels of this screen.");
  await page.keyboard.press("ControlOrMeta+Shift+k");
  await page.mouse.click(...(await place(page, 110, 210)));
  await expect(answer(page)).toContainText("called from changed since this run");
});

test("a program with a mouse keeps its clicks until it is paused, and a question leaves it paused", async ({
  page,
}) => {
  const program = `#include <dos.h>
#include <stdio.h>
int main(void) {
  union REGS r;
  int clicks = 0;
  for (;;) {
    printf("\\r%d clicks", clicks);
    do { r.x.ax = 5; r.x.bx = 0; int86(0x33, &r, &r); delay(10); } while (r.x.bx == 0);
    clicks += r.x.bx;
  }
}`;
  await open(page, linkTo(program));
  await expect(textOf(page)).toHaveText("0 clicks");
  const at = await place(page, 2.5, 0, [80, 25]);
  await page.mouse.click(at[0] + 2, at[1]);
  await expect(textOf(page)).toHaveText("1 clicks");
  await expect(tag(page)).toHaveText("column 4, row 1 7 LIGHTGRAY 0 BLACK");
  await expect(litLines(page)).toHaveCount(0);

  await pause(page);
  await page.mouse.click(...at);
  await expect(litLines(page)).toContainText(["printf"]);
  await expectState(page, "paused");
  await page.keyboard.press("a");
  await expectState(page, "running");
  await expect(litLines(page)).toHaveCount(0);
  await expect(textOf(page)).toHaveText("1 clicks");
});

test("a finger reads a pixel and finds a thin line, in a program that polls for a key @phone", async ({
  page,
}) => {
  await open(page, linkTo(`${MAIN.replace("getch();", "while (!kbhit());")}\n${HOUSE}`));
  await expect(answer(page)).toContainText("Click the picture");
  await page.touchscreen.tap(...(await place(page, 320, 388)));
  await expect(answer(page)).toContainText(/y 400 drawn by line 10/);
  await expect(tag(page)).toContainText("0 BLACK");
  await expect(answer(page)).toBeInViewport();
  await expect(source(page)).not.toBeFocused();
});
