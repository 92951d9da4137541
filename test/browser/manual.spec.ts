/** The ways in from the home page, and the manual: reading it, searching it, and coming back from it. */

import { linkTo, list, source } from "./editor-page.ts";
import { button, expectState, open, textOf } from "./page.ts";
import { expect, expectAccessible, test } from "./support.ts";

const link = (scope, name) => scope.getByRole("link", { name, exact: true });
// Some pages are very long, and to find something by its role is to work out the role of all that is in scope.
const heading = (page, name) =>
  page.locator(".manual-text :is(h1, h2, h3, h4)").filter({ hasText: new RegExp(`^${name}$`) });
const scrollOf = (page) => page.locator(".manual-text").evaluate(({ scrollTop }) => Math.round(scrollTop));

test("the home page offers three things alike, and the manual is read and searched @both", async ({
  page,
  isMobile,
}) => {
  await open(page, "#/");
  const doors = await page.locator(".doors > *").all();
  await expect(page.locator(".doors b")).toHaveText(["Play", "Write C", "Learn"]);
  for (const door of doors) await expect(door).toBeInViewport({ ratio: 0.99 });
  const boxes = await Promise.all(doors.map((door) => door.boundingBox()));
  for (const { width, height } of boxes)
    expect(width + height).toBeCloseTo(boxes[0].width + boxes[0].height, 0);

  await link(page.getByRole("banner"), "Manual").click();
  await expect(heading(page, "Manual")).toBeVisible();
  await page.keyboard.press("/");
  await page.keyboard.type("floodfill");
  await expect(page.getByRole("option").first()).toContainText("graphics.h");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(heading(page, "floodfill")).toBeInViewport();
  await expect(heading(page, "floodfill")).toBeFocused();
  await expect(page).toHaveTitle("graphics.h · mode12h");

  // Back returns to where the reader was, and not to the heading in the address.
  await page.locator(".manual-text").evaluate((text) => text.scrollBy(0, 300));
  const top = await scrollOf(page);
  if (isMobile) await button(page.locator(".manual-bar"), "Contents").click();
  await link(page.locator("nav[aria-label=Contents]"), "Messages").click();
  await expect(heading(page, "The compiler's messages")).toBeInViewport();
  await button(page.locator("header"), "中文").click();
  await expect(heading(page, "编译器的消息")).toBeInViewport();
  await button(page.locator("header"), "English").click();
  await page.goBack();
  await expect.poll(() => scrollOf(page)).toBe(top);

  await page.locator("[data-anchor=floodfill]").getByRole("button", { name: "Open in the editor" }).click();
  await expect(source(page)).toContainText(/graphics\.h.*initgraph.*floodfill\(/s);

  // A table of four columns is read without scrolling sideways.
  await page.goto("#/manual/debugger/moving");
  const moves = page.locator("[data-anchor=moving] .manual-table");
  expect(await moves.evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(0);
});

test("the editor, its help and the debugger lead into the manual, and wait as they were", async ({
  page,
}) => {
  const program = '#include <stdio.h>\nmain() { int c; while ((c = getch()) != 27) printf("%c", c, 1); }';
  await open(page, linkTo(`#include <conio.h>\n${program}`));
  await page.getByRole("application").press("q");
  await expect(textOf(page)).toHaveText("q");

  await link(list(page, "Problems"), "format-count").click();
  await expect(heading(page, "format-count")).toBeInViewport();
  await expectState(page, "paused");
  await page.keyboard.press("F9");
  await link(page.locator(".manual-bar"), "Back to the editor").click();
  await expectState(page, "running");
  await page.getByRole("application").press("r");
  await expect(textOf(page)).toHaveText("qr");

  await source(page).press("F1");
  const help = page.getByRole("dialog", { name: "Library help" });
  await help.getByRole("searchbox").fill("strrev");
  await link(help, "In the manual").click();
  await expect(page.locator("section:focus-within")).toContainText("strrev");
  await page.goBack();
  await expect(help.getByRole("searchbox")).toHaveValue("strrev");
  await page.keyboard.press("Escape");
  await expect(help).toHaveCount(0);

  await button(page, "Debug").click();
  await page.getByRole("tab", { name: "Breakpoints" }).click();
  await link(page, "Manual: Breakpoints").click();
  await expect(heading(page, "Breakpoints")).toBeInViewport();
  await expectAccessible(page);
  await link(page, "Back to the debugger").click();
  await expect(link(page, "Manual: Breakpoints")).toBeFocused();
});
