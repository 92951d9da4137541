/** Which of the editor and its program gets a key or a paste. */

import { button, screenOf, textOf } from "./page.ts";
import { expect, test } from "./support.ts";

const GREETER = `#include <stdio.h>
int main(void) {
  char name[80];
  for (;;) { printf("Name? "); gets(name); printf("Hello, %s. ", name); }
}
`;

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

test.beforeEach(async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/edit");
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  await paste(page, GREETER);
  await expect(textOf(page)).toContainText("Name?");
});

test("a paste goes only to what had the focus as it began", async ({ page }) => {
  await expect(screenOf(page)).toBeFocused();
  await paste(page, "Ann\n");
  await expect(textOf(page)).toHaveText("Name? Ann Hello, Ann. Name?");
  await expect(page.locator(".cm-content")).not.toContainText("Ann");
  await page.keyboard.press("Control+Enter");
  await expect(textOf(page)).toHaveText("Name?");
});

test("a phone's keyboard composes a word, and Enter clears the field @phone", async ({ page, context }) => {
  await button(page, "Type text").tap();
  const field = page.getByRole("textbox", { name: "Type here" });
  await expect(field).toBeFocused();
  const input = await context.newCDPSession(page);
  for (const text of ["A", "Am", "Ann"])
    await input.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await page.keyboard.press("Enter");
  await expect(field).toHaveValue("");
  await page.keyboard.insertText("Bo");
  // This Enter makes no character, so the form is not submitted.
  await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 13 });
  await expect(textOf(page)).toHaveText("Name? Ann Hello, Ann. Name? Bo Hello, Bo. Name?");
  await expect(field).toHaveValue("");
});
