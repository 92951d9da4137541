/** Breakpoints in the editor's gutter, and the ways from there into the debugger. */

import type { Page } from "@playwright/test";
import { linkTo, source } from "./editor-page.ts";
import { button, open, textOf } from "./page.ts";
import { expect, test } from "./support.ts";

const SUMS = `#include <stdio.h>
int i; int main(void) {
  int sum = 0;
  for (i = 0; i < 9; i++)
    sum += i;
  printf("sum %d", sum);
  return 0;
}`;

const dots = (page: Page) => page.locator(".breakpoint-dot:not(.ghost)");
const status = (page: Page) => page.locator(".dbg-status");
const lineNumber = (page: Page, line: number) =>
  page.locator(".cm-lineNumbers").getByText(`${line}`, { exact: true });

test("a breakpoint with a condition moves with its line, outlasts a reload, and stops Run", async ({
  page,
}) => {
  await open(page, linkTo(SUMS), "exited");
  await lineNumber(page, 5).click();
  await button(page, "if…").click();
  await page.keyboard.type("i == 5");
  await page.keyboard.press("Enter");
  await expect(button(page, "if i == 5")).toBeVisible();
  await source(page).press("ControlOrMeta+Home");
  await page.keyboard.press("Enter");
  await expect(page.locator(".cm-line", { has: button(page, "if i == 5") })).toHaveText("sum += i;");

  await page.reload();
  await expect(textOf(page)).toHaveText("sum 36");
  await button(page, "Run").click();
  await expect(status(page)).toContainText("prog.c:6 if i == 5");
  await expect(page.locator(".dbg-variables tr", { hasText: "sum" })).toContainText("10");

  // One that is set in the debugger comes back with it.
  await page.locator(".dbg-gutter").nth(6).click();
  await page.goBack();
  await expect(dots(page)).toHaveCount(2);
  await lineNumber(page, 6).click();
  await page.locator(".cm-line", { hasText: "printf" }).click({ position: { x: 30, y: 8 } });
  await page.keyboard.press("ControlOrMeta+b");
  await expect(dots(page)).toHaveCount(0);
  await page.keyboard.press("F9");
  await expect(textOf(page)).toHaveText("sum 36");
  await expect(status(page)).toHaveCount(0);
});

test("F8 and F7 start at main, and Run stops on its very first statement", async ({ page }) => {
  await open(page, linkTo(SUMS), "exited");
  for (const key of ["F8", "F7"]) {
    await source(page).press(key);
    await expect(status(page)).toContainText("prog.c:3");
    await page.keyboard.press(key);
    await expect(status(page)).toContainText("prog.c:4");
    await page.goBack();
  }
  await page.locator(".cm-line", { hasText: "int sum" }).click();
  await page.keyboard.press("Control+F8");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(status(page)).toContainText("Breakpoint 1: line prog.c:3");
});
