/** The on-screen keyboard, by mouse, keyboard and finger. */

import { button, expectState, expectWords, open, pause, screenOf } from "./page.ts";
import { expect, expectAccessible, test } from "./support.ts";

const dock = (page) => page.getByRole("region", { name: "PC keyboard" });
const cap = (page, name) => dock(page).getByRole("button", { name, exact: true });

test("it sends what the browser keeps, by mouse and by keyboard, and covers nothing", async ({ page }) => {
  await open(page, "#/lesson-keycodes");
  await button(page, "PC keyboard").click();
  await cap(page, "Ctrl").click();
  await expect(cap(page, "Ctrl")).toHaveAttribute("aria-pressed", "true");
  for (const name of ["w", "F5", "Keypad Plus"]) await cap(page, name).click();
  await page.keyboard.press("a");
  await expectWords(page, "0x1117 0x3f00 0x4e2b 0x1e61");
  const monitor = await page.locator(".monitor").boundingBox();
  expect(monitor.y + monitor.height).toBeLessThanOrEqual((await dock(page).boundingBox()).y);
  await expectAccessible(page);
  await cap(page, "Close the keyboard").click();
  await expect(screenOf(page)).toBeFocused();

  await pause(page);
  await button(page, "PC keyboard").press("Enter");
  await expect(cap(page, "Esc")).toBeFocused();
  for (const key of ["ArrowRight", "Enter", "ArrowLeft", "ArrowDown", "ArrowDown", "Space", "Escape"])
    await page.keyboard.press(key);
  await expectState(page, "running");
  await expectWords(page, "0x1117 0x3f00 0x4e2b 0x1e61 0x3b00 0xf09");
  await expect(button(page, "PC keyboard")).toBeFocused();
  await expect(dock(page)).toBeHidden();
});

test("in the debugger, a key ends the pause and arrives", async ({ page }) => {
  await page.goto("#/lesson-keycodes/debug");
  await page.getByRole("tab", { name: "Breakpoints" }).click();
  await page.getByRole("textbox", { name: "Condition" }).fill("0x4300");
  await button(page, "Add").click();
  await button(page, "PC keyboard").click();
  await cap(page, "F9").click();
  await expect(page.locator(".dbg-status")).toContainText("key 4300");
});

test("a finger reaches the letters and the keypad @phone", async ({ page }) => {
  await open(page, "#/lesson-keycodes");
  await button(page, "Type text").tap();
  await button(page, "PC keyboard").tap();
  for (const name of ["Alt", "x", "Ctrl", "Keypad", "Home"]) await cap(page, name).tap();
  await expectWords(page, "0x2d00 0x7700");
  await expect(page.getByRole("textbox")).not.toBeFocused();
});
