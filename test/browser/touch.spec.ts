import { catalogue, menuEntry } from "../../games/index.ts";
import { replay } from "../../index.ts";
import { machineOf } from "../../machine/index.ts";
import { button, expectWords, open, recordingOf, screenOf, textOf } from "./page.ts";
import { expect, expectAccessible, test } from "./support.ts";

const touchKey = (page, key) => page.locator(`[data-key="${key}"]`);

test("keys on the screen are pressed and held, and text can be typed @phone", async ({ page, context }) => {
  await open(page, "#/lesson-keycodes");
  for (const key of ["Left", "Enter"]) await touchKey(page, key).tap();
  await expectWords(page, "0x4b00 0x1c0d");

  await button(page, "Type text").tap();
  await expect(page.getByRole("textbox")).toBeFocused();
  // A phone's keyboard reports no keys, and may correct what it has written.
  await page.keyboard.insertText("Ab");
  await page.getByRole("textbox").fill("Ac");
  await page.keyboard.press("Enter");
  await expectWords(page, "0x4b00 0x1c0d 0x1e41 0x3062 0xe08 0x2e63 0x1c0d");
  await expect(page.getByRole("textbox")).toBeEmpty();
  await expectAccessible(page);

  const touch = await context.newCDPSession(page);
  const { x, y } = await touchKey(page, "Down").boundingBox();
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 9, y: y + 9 }] });
  await expect(textOf(page)).toContainText("0x5000 0x5000 0x5000");
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await touchKey(page, "Space").tap();
  await expect(textOf(page)).toHaveText(/0x5000\s+0x3920$/);
});

test("each game's own keys are within reach, upright and on its side @phone", async ({ page }) => {
  for (const size of [
    { width: 360, height: 640 },
    { width: 780, height: 360 },
  ]) {
    await page.setViewportSize(size);
    for (const { id, title, touchKeys } of catalogue.filter(({ kind }) => kind === "game")) {
      await page.goto(`#/${id}`);
      await expect(page.locator("main").getByRole("application")).toHaveAccessibleName(`Screen: ${title.en}`);
      const boxes = await page.locator("[data-key], canvas").evaluateAll((elements) =>
        elements.map((element) => ({
          key: element.dataset.key,
          ...element.getBoundingClientRect().toJSON(),
        })),
      );
      expect(boxes.flatMap(({ key }) => key ?? []).sort()).toEqual(touchKeys.toSorted());
      for (const { key, left, right, bottom, width, height } of boxes) {
        const fits =
          left >= 0 && right <= size.width && bottom <= size.height && Math.min(width, height) >= 44;
        expect(fits, `${id}'s ${key ?? "screen"} at ${size.width}`).toBe(true);
      }
    }
  }
});

test("a swipe over the screen scrolls the page, and clicks nothing @phone", async ({ page, context }) => {
  await open(page, "./");
  const touch = await context.newCDPSession(page);
  const { x, y } = await screenOf(page).boundingBox();
  for (const down of [200, 170, 130, 90, 50]) {
    const type = down === 200 ? "touchStart" : "touchMove";
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + 80, y: y + down }] });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  const { inputs } = machineOf(replay(await recordingOf(page), await menuEntry.load()));
  expect(inputs.log.filter(({ kind }) => kind === "press")).toEqual([]);
});

test("a tap or a click is the mouse @both", async ({ page, isMobile }) => {
  await open(page, "./");
  const { x, y, width, height } = await screenOf(page).boundingBox();
  const device = isMobile ? page.touchscreen.tap.bind(page.touchscreen) : page.mouse.click.bind(page.mouse);
  const pressAt = (column, row) => device(x + (width * column) / 640, y + (height * row) / 480);
  // A press on the logo skips the power-on screen, and the list ignores it. Then its second row.
  await pressAt(440, 30);
  await pressAt(130, 95);
  await expect(page).toHaveURL(new RegExp(`#/${catalogue[1].id}$`));
  await expect(page.locator("[data-key]").first()).toBeVisible({ visible: isMobile });
});
