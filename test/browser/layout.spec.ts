/** The page around a game: what pauses it, and that nothing lies over a control at any size. */

import { button, expectState, open, recordingOf, refreshes, screenOf, textOf } from "./page.ts";
import { expect, expectAccessible, test } from "./support.ts";

/** Every control of the first screenful is inside the window, and a press on any part of it reaches it. */
async function expectControlsFree(page, what) {
  const hidden = () =>
    page.locator(":is(.masthead, .deck) :is(button, a, input, canvas):visible").evaluateAll((controls) =>
      controls.flatMap((control) => {
        const { left, top, width, height } = control.getBoundingClientRect();
        const whole = control.closest(".mode12h") ?? control;
        const isFree = [0.15, 0.85].every((x) =>
          [0.15, 0.85].every((y) =>
            whole.contains(document.elementFromPoint(left + x * width, top + y * height)),
          ),
        );
        return isFree ? [] : control.ariaLabel || control.textContent || control.tagName;
      }),
    );
  await expect.poll(hidden, { message: what }).toEqual([]);
}

async function start(page, id) {
  await open(page, `#/${id}`);
  await page.keyboard.press("Enter");
  await expect.poll(() => page.evaluate((id) => `mode12h:run:${id}` in localStorage, id)).toBe(true);
}

async function resetWithNotice(page) {
  await button(page, "Reset").click();
  await expect(page.getByText("This is a new game")).toBeVisible();
}

test("a notice covers no control, in a window or in full screen", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await start(page, "russian-diamond");
  const box = await screenOf(page).boundingBox();
  await resetWithNotice(page);
  await expectControlsFree(page, "1280x800");
  expect(await screenOf(page).boundingBox()).toEqual(box);
  await expectAccessible(page);
  await button(page, "Full screen").click();
  await expectControlsFree(page, "full-screen");
  await button(page, "Back to the one before").click();
  await expectState(page, "paused");
});

test("on a phone no control is covered, and sideways the picture takes the height @phone", async ({
  page,
}) => {
  await start(page, "link-up");
  const sizes = [
    [375, 553],
    [320, 568],
    [844, 340],
    [667, 320],
  ];
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await expectControlsFree(page, `${width}x${height}`);
    if (width > height) expect((await screenOf(page).boundingBox()).height).toBeGreaterThan(0.95 * height);
  }
  await resetWithNotice(page);
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await expectControlsFree(page, `${width}x${height}-notice`);
  }
  await button(page, "Full screen").tap();
  await expectControlsFree(page, "sideways-full-screen");
});

test("whatever takes the keyboard from a game pauses it, and one key goes on", async ({ page }) => {
  await start(page, "console-tetris");
  const ways = [
    () =>
      button(page, "Share")
        .click()
        .then(() => page.keyboard.press("Escape")),
    () => page.keyboard.press("Tab"),
    () => page.getByRole("heading", { name: "Games" }).click(),
    () => page.getByRole("slider").click(),
  ];
  for (const takeKeyboard of ways) {
    await takeKeyboard();
    await expectState(page, "paused");
    await screenOf(page).focus();
    await page.keyboard.press("x");
    await expectState(page, "running");
  }
  // The on-screen keyboard takes the focus, but its keys are the game's.
  await button(page, "PC keyboard").press("Enter");
  await button(page, "Resume").click();
  await page.locator('.dock [tabindex="0"]').focus();
  await expectState(page, "running");

  const { end } = await recordingOf(page);
  await refreshes(page, 5);
  expect((await recordingOf(page)).end).toBe(end);

  // The game's own pause outlasts a reload, and gets no second one.
  await button(page, "Resume").click();
  await page.keyboard.press("Space");
  await expect(textOf(page)).toContainText(/paused/i);
  await page.reload();
  await expectState(page, "running");
  await expect(textOf(page)).toContainText(/paused/i);
  await page.keyboard.press("x");
  await expect(textOf(page)).not.toContainText(/paused/i);
});

test("a pause hides the tiles of a game against the clock, and earlier games are listed", async ({
  page,
}) => {
  const canvas = page.locator("canvas");
  await start(page, "cross-clear");
  await button(page, "Pause").click();
  await expect(canvas).toHaveCSS("filter", /blur/);
  await resetWithNotice(page);
  await page.keyboard.press("Enter");
  await expect(canvas).toHaveCSS("filter", "none");
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(2);
  await resetWithNotice(page);
  await button(page, "Continue one of 2 earlier games").click();
  await expectAccessible(page);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expectState(page, "paused");
  await expect(button(page, "Continue the earlier game")).toBeVisible();
});
