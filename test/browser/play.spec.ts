/** The page itself: programs, the menu, the controls, the picture and the two languages. */

import { compile } from "../../compiler/index.ts";
import { catalogue } from "../../games/index.ts";
import { boot } from "../../index.ts";
import { TICKS_PER_SECOND } from "../../machine/index.ts";
import {
  button,
  canvasDigest,
  chooseInMenu,
  expectState,
  expectTetrisKept,
  expectWords,
  linkTo,
  open,
  pause,
  recordingOf,
  screenOf,
  share,
  startTetris,
  textOf,
} from "./page.ts";
import { expect, expectAccessible, test } from "./support.ts";

/** The columns of Russian Diamond's well that have a solid cell on the canvas. */
function filledColumns(page) {
  return page.locator("canvas").evaluate((canvas) => {
    const scale = canvas.width / 640;
    const isSolid = (row, column) => {
      const [x, y] = [188 + 16 * column + 7, 34 + 16 * row + 7];
      return (
        Math.max(
          ...canvas
            .getContext("2d")
            .getImageData(x * scale, y * scale, 1, 1)
            .data.slice(0, 3),
        ) > 80
      );
    };
    const rows = Array.from({ length: 21 }, (_, row) => row + 4);
    return [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter((column) => rows.some((row) => isSolid(row, column)));
  });
}

test("a game starts, and a key moves its piece on the canvas", async ({ page }) => {
  // With the page's clock stopped, the piece cannot land while a slow computer looks at it.
  await page.clock.install();
  await open(page, "#/russian-diamond");
  await page.clock.pauseAt(Date.now() + 600_000);
  async function press(...keys) {
    for (const key of keys) {
      await page.keyboard.press(key);
      await page.clock.runFor(50);
    }
  }
  await page.clock.runFor(50);
  await press("Enter", ...Array(6).fill("ArrowDown"));
  const before = await filledColumns(page);
  expect(before.length).toBeGreaterThan(0);
  expect(before.length).toBeLessThan(5);
  await press("ArrowLeft");
  expect(await filledColumns(page)).toEqual(before.map((column) => column - 1));
});

test("the bare address boots the menu, a choice has its own address, and the menu comes back", async ({
  page,
}) => {
  await open(page, "./");
  await chooseInMenu(page, "lesson-keycodes");
  await expect(page).toHaveTitle("Key codes · mode12h");
  expect((await recordingOf(page)).program.id).toBe("lesson-keycodes");
  // A link to where the page already is leaves the keys with the screen.
  await page.locator('a[aria-current="page"]').click();
  await expect(screenOf(page)).toBeFocused();

  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(/#\/$/);
  await expect(screenOf(page)).toHaveAccessibleName("Screen: Menu");
  await expect(screenOf(page)).toBeFocused();
  await page.getByRole("link", { name: "Menu", exact: true }).click();
  await expect(screenOf(page)).toBeFocused();
});

test("every program has a picture and its keys, and the page is accessible @both", async ({ page }) => {
  await open(page, "./");
  await expectAccessible(page);
  for (const { id, title } of catalogue) {
    const disk = page.locator(`a[href="#/${id}"]`);
    await expect(disk).toContainText(title.en);
    await disk.scrollIntoViewIfNeeded();
    await expect
      .poll(() => disk.locator("img").evaluate((img: HTMLImageElement) => img.naturalWidth))
      .toBeGreaterThan(0);
  }
  for (const { id, title, keys } of catalogue.filter(({ kind }) => kind === "game")) {
    await page.locator(`a[href="#/${id}"]`).click();
    await expect(screenOf(page)).toHaveAccessibleName(`Screen: ${title.en}`);
    await expect(screenOf(page)).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("definition")).toContainText(keys.map(({ does }) => does.en));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
  }
});

test("an unknown program is named as text, with a way on", async ({ page }) => {
  await page.goto("#/tetris&lt;b");
  await expect(page.getByRole("alert")).toHaveText('There is no program called "tetris&lt;b".');
  await expectAccessible(page);
  await page.getByRole("link", { name: "Go to the menu" }).click();
  await expectState(page, "running");
});

test("a crash stays on the screen with its error @both", async ({ page }) => {
  const source = 'main() { int n = 0; printf("<b>before</b>"); getch(); return 1 / n; }';
  const pc = boot(compile(source, { name: "zero.c" }));
  pc.runMs(100);
  await open(page, linkTo(pc), "paused");
  await button(page, "Resume").click();
  await page.keyboard.press("x");
  await expectState(page, "crashed");
  await expect(page.getByRole("alert")).toContainText(/The program crashed\s+zero\.c:1.*zero/is);
  await expect(page.getByRole("alert")).toContainText("<b>before</b>");
  await expect(textOf(page)).toHaveText("<b>before</b>Divide error");
  await button(page, "Share").click();
  await expectAccessible(page);
  await button(page, "Reset").click();
  await expectState(page, "running");
});

test("pause stops time, a key goes on, and a reset can be undone", async ({ page }) => {
  await open(page, "#/lesson-keycodes");
  await page.keyboard.press("a");
  await expectWords(page, "0x1e61");
  await pause(page);
  const { end } = await recordingOf(page);
  expect((await recordingOf(page)).end).toBe(end);
  await page.keyboard.press("x");
  await page.keyboard.press("b");
  await expectWords(page, "0x1e61 0x3062");

  await button(page, "Reset").click();
  await expectWords(page, "");

  await startTetris(page);
  await button(page, "Reset").click();
  await expect(textOf(page)).toContainText("Instructions");
  await button(page, "Reset").click();
  await button(page, "Back to the one before").click();
  await expectTetrisKept(page);
});

test("the debugger is one click away and loads on demand, and the run comes back from it", async ({
  page,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await open(page, "#/lesson-keycodes");
  await page.keyboard.press("a");
  await expectWords(page, "0x1e61");
  const heavy = () =>
    asked.flatMap((url) => /\b(debugger|editor|compiler|gb2312)-.*\.js/.exec(url)?.[1] ?? []);
  expect(heavy()).toEqual([]);
  await button(page, "Debug").click();
  await expect(page).toHaveURL(/#\/lesson-keycodes\/debug$/);
  await expect(page.locator(".debug-view canvas").first()).toBeVisible();
  expect(heavy()).toEqual(["debugger"]);
  await page.goBack();
  await expectState(page, "paused");
  await page.keyboard.press("x");
  await page.keyboard.press("b");
  await expectWords(page, "0x1e61 0x3062");
});

test("full screen fills the window at 4:3, and lasts into the next program @both", async ({ page }) => {
  await open(page, "#/lesson-control");
  const small = await screenOf(page).boundingBox();
  await button(page, "Full screen").click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  const large = await screenOf(page).boundingBox();
  expect(large.width).toBeGreaterThan(small.width);
  expect(large.width / large.height).toBeCloseTo(4 / 3, 2);
  await expect(screenOf(page)).toBeInViewport({ ratio: 1 });
  await page.evaluate(() => location.assign("#/"));
  await expect(screenOf(page)).toHaveAccessibleName("Screen: Menu");
  await expect(page.getByRole("banner")).toBeHidden();
  await button(page, "Full screen").click();
  await expect(page.getByRole("banner")).toBeVisible();
});

test("a text screen can be copied and read aloud", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await open(page, "#/lesson-keycodes");
  await page.keyboard.press("ArrowLeft");
  await expect(textOf(page)).toMatchAriaSnapshot('- document "Text on the screen": "0x4b00"');
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".mode12h [aria-live]")).toHaveText("0x4d00");
  await share(page, /TXT/);
  await expect.poll(clipboard).toBe("0x4b00\n0x4d00");

  // Columns 2 to 5 of the second row: the unseen text lies over its picture.
  const { x, y, width, height } = await screenOf(page).boundingBox();
  await page.mouse.move(x + (width * 2) / 80, y + (height * 1.5) / 25);
  await page.mouse.down();
  await page.mouse.move(x + (width * 6) / 80, y + (height * 1.5) / 25);
  await page.mouse.up();
  await expect(screenOf(page)).toBeFocused();
  await page.keyboard.press("ControlOrMeta+c");
  await expect.poll(clipboard).toBe("4d00");
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN", timezoneId: "Asia/Shanghai" });

  test("page and machine are Chinese, and a switch never ends a game @both", async ({ page }) => {
    await open(page, "#/console-tetris");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await expect(textOf(page)).toContainText("开始游戏");
    await page.keyboard.press("Enter");
    await expect(textOf(page)).toContainText("得分");
    await button(page, "暂停").click();
    await expectAccessible(page);
    const picture = await canvasDigest(page, { width: 720, height: 400 });

    await button(page, "English").click();
    await expect(button(page, "Resume")).toBeVisible();
    await expect(screenOf(page)).toHaveAccessibleName("Screen: Console Tetris");
    expect(await canvasDigest(page, { width: 720, height: 400 })).toBe(picture);
    const { options, end } = await recordingOf(page);
    expect(end / TICKS_PER_SECOND).toBeGreaterThan(0);
    expect(Math.abs(Date.parse(`${options.date}+08:00`) - Date.now())).toBeLessThan(3_600_000);

    // With nothing to lose, the machine follows at once. The choice outlasts a reload.
    await button(page, "Reset").click();
    await expect(textOf(page)).toContainText("Instructions");
    await page.reload();
    await button(page, "Reset").click();
    await expectState(page, "running");
    await expect(textOf(page)).toContainText("Instructions");
    await button(page, "中文").click();
    await expect(textOf(page)).toContainText("游戏说明");
  });
});
