/** A lesson, as a student works through it. What holds for each lesson's own files is tested in Node. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { ROOT } from "../support/command.ts";
import { list, paste, source } from "./editor-page.ts";
import { button, expectState, open, screenOf } from "./page.ts";
import { expect, expectAccessible, test } from "./support.ts";

const PLANES = "#/learn/ports/planes";
const COURSES = join(ROOT, "web/learn/courses");
const read = (name: string) => readFileSync(join(COURSES, "ports/01-planes", name), "utf8");
const verdict = (page: Page) => page.locator(".learn-verdict");
const firstShow = (page: Page) => page.locator(".learn-text .learn-show").first();
const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true });

test("a student reads, asks the debugger, fails, passes, and finds it all again", async ({
  page,
  context,
}) => {
  await page.goto("#/learn");
  const checks = readdirSync(COURSES, { recursive: true }).filter((name) => name.endsWith("check.ts"));
  await expect(page.locator(".learn-course li")).toHaveCount(checks.length);
  await link(page, "Start").first().click();
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await expectState(page, "running");

  await firstShow(page).press("Enter");
  await expect(page.locator("tr.dbg-wanted")).toContainText(/Map Mask\s*01/);
  await expect(page.locator(".dbg-stack")).toContainText("3C5 ← 01");
  await expect(button(page, "Back to the lesson")).toBeFocused();
  await page.goBack();
  await expect(firstShow(page)).toBeFocused();

  await button(page, "set_register").first().click();
  await expect(page.locator(".cm-activeLine")).toContainText("void set_register(");
  await button(page, "Check").click();
  await expect(verdict(page)).toContainText("Not yet.");
  await paste(page, "int main(void) { /* mine */ return 0 }");
  await button(page, "Check").click();
  await expect(verdict(page)).toContainText(/does not compile.*Line 1: /);
  await paste(page, "#include <conio.h>\nint main(void) { /* mine */ return getch(); }");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(screenOf(page)).toBeFocused();

  await firstShow(page).click();
  await expect(page.getByRole("alert")).toContainText("does not get to that point");
  await button(page, "Show it in the lesson's own listing").click();
  await expect(page.locator("tr.dbg-wanted")).toContainText(/Map Mask\s*01/);
  await button(page, "Back to the lesson").click();

  await button(page, "Start over").click();
  await expect(source(page)).toContainText(read("listing.c").split("\n")[0]);
  await page.reload();
  await button(page, "Bring back my edit").click();
  await expect(source(page)).toContainText("mine");

  const other = await context.newPage();
  await other.goto("#/learn");
  await expect(other.getByRole("progressbar").first()).toHaveJSProperty("value", 0);
  await page.bringToFront();
  await button(page, "See the solution").click();
  await expect(page.getByRole("dialog").locator("ins").first()).toBeVisible();
  await button(page, "Put it in the editor").click();
  await button(page, "Check").click();
  await expect(verdict(page)).toContainText("That's it.");
  await expect(other.getByRole("progressbar").first()).toHaveJSProperty("value", 1);
  await expectAccessible(other);
  await other.close();

  await button(page, "Bring back my edit").click();
  await button(page, "Open in the editor").click();
  await expect(page).toHaveURL(/#\/edit\//);
  await expect(list(page, "Source files")).toContainText("planes.c");
  await expect(source(page)).toContainText("mine");
  await button(page, "Drafts").click();
  await expect(page.getByText("Whatever you write, paste or open is kept here")).toBeVisible();

  // A short lesson shows its C, which opens in the editor too.
  await open(page, "#/lesson-control");
  await expect(page.getByRole("region", { name: "The same program in C" })).toContainText("bioskey(0)");
  await button(page, "Open in the editor").click();
  await expect(list(page, "Source files")).toContainText("control.c");
  await expectState(page, "running");
});

test("a lesson fits the window in both languages, and its write path is live @both", async ({ page }) => {
  await open(page, PLANES);
  const after = page.locator(".path-pixels").last();
  await page.getByRole("radiogroup", { name: "Write mode" }).getByRole("radio", { name: "2" }).check();
  await page.getByRole("textbox", { name: "CPU byte, in hex" }).fill("e");
  for (const plane of [0, 1, 2, 3]) {
    const open = button(page, `Map Mask, Plane ${plane}`);
    if ((await open.getAttribute("aria-pressed")) === "false") await open.click();
  }
  await page.getByRole("textbox", { name: "Latches, Plane 1, in hex" }).fill("ff");
  await button(page, "Bit Mask, bit 0").click();
  await expect(after).toHaveText(/14 14 14 14 14 14 14 2/);
  await expectAccessible(page);

  await button(page, "中文").click();
  await expect(page).toHaveTitle(`${/^# (.*)/.exec(read("zh.md"))?.[1]} · mode12h`);
  await expect(after).toHaveText(/写之后\s*14 14 14 14 14 14 14 2/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
});

test("the code opens at the exercise, with comments in the reader's language @phone", async ({ page }) => {
  await open(page, "#/learn/blocks/menu");
  await expect(page.getByRole("heading", { level: 1 })).toBeInViewport();
  await page.locator(".editor-code").scrollIntoViewIfNeeded();
  const line = page.locator(".cm-activeLine");
  await expect(line).toHaveText("/* Exercise: make the choice wrap round. */");
  await expect(line).toBeInViewport();
  await button(page, "中文").click();
  await page.locator(".editor-code").scrollIntoViewIfNeeded();
  await expect(line).toHaveText("/* 练习：让选项首尾相接。 */");
  await source(page).press("End");
  await page.keyboard.press("ArrowLeft");
  await expect(line).toContainText("Exercise:");
});
