/** Nothing lost: scores, games in progress, two tabs, and storage that misbehaves. */

import { games } from "../../games/all.ts";
import { boot, replay } from "../../index.ts";
import { TICKS_PER_SECOND } from "../../machine/index.ts";
import { resealed } from "../support/machines.ts";
import {
  button,
  canvasDigest,
  chooseInMenu,
  expectPicture,
  expectState,
  expectTetrisKept,
  expectWords,
  item,
  open,
  pause,
  played,
  recordingOf,
  refreshes,
  screenOf,
  setHidden,
  startTetris,
  store,
  stored,
} from "./page.ts";
import { expect, expectAccessible, test } from "./support.ts";

const RUN = "mode12h:run:russian-diamond";
const DRIVE = "mode12h:drive:russian-diamond";
const SCORES = "DIAMOND.SCO";

const scoresIn = (bytes) => Buffer.from(bytes).toString().trim().split(/\s+/).map(Number);

test("a reload or a closed tab comes back to the same game, paused where it was", async ({
  page,
  context,
}) => {
  await open(page, "#/russian-diamond");
  for (const key of ["Enter", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await refreshes(page, 5);
  const before = await recordingOf(page);
  // Unpaused, and with a key down: the page has only the moment of leaving to save in.
  await button(page, "Resume").click();
  await page.keyboard.down("ArrowRight");
  await page.reload();
  await page.keyboard.up("ArrowRight");
  await expectState(page, "paused");
  const after = await recordingOf(page);
  expect(after.options).toEqual(before.options);
  expect(after.end).toBeGreaterThanOrEqual(before.end);
  await expectPicture(page, replay(after, games["russian-diamond"]));

  await page.keyboard.press("x");
  await refreshes(page, 5);
  await pause(page);
  const picture = await canvasDigest(page);
  const last = await recordingOf(page);
  const closed = page.waitForEvent("close");
  await page.close({ runBeforeUnload: true });
  await closed;

  const next = await context.newPage();
  await open(next, "./");
  await expect.poll(async () => JSON.parse((await stored(next))[RUN]).data.end).toBe(last.end);
  await next.getByRole("navigation", { name: "Waiting where you left off" }).getByRole("link").click();
  await expectState(next, "paused");
  expect(await canvasDigest(next)).toBe(picture);
  expect(await recordingOf(next)).toEqual(last);
});

test("a key that was down when the game was saved does not stick", async ({ page }) => {
  const pc = boot(games["lesson-keycodes"]);
  pc.keyboard.down("Shift");
  pc.runMs(100);
  await store(page, { "mode12h:run:lesson-keycodes": item(pc.recording()) });
  await open(page, "#/lesson-keycodes", "paused");
  await screenOf(page).click();
  await page.keyboard.press("a");
  await expectWords(page, "0x1e61");
});

test("the boot menu continues a saved game, which outlasts a reset", async ({ page }) => {
  const pc = played(5);
  await store(page, { [RUN]: item(pc.recording()) });
  await open(page, "./");
  await chooseInMenu(page, "russian-diamond");
  await expectState(page, "paused");
  await expectPicture(page, pc);
  await button(page, "Reset").click();
  await expectState(page, "running");
  await button(page, "Continue the earlier game").click();
  await expectPicture(page, pc);
});

for (const [what, change] of [
  ["revision", { program: { id: "russian-diamond", revision: 99 } }],
  ["format", { version: 99 }],
]) {
  test(`a game saved in a later ${what} is left for the page that has it`, async ({ page }) => {
    const newer = item(resealed(played(1).recording(), change));
    await store(page, { [RUN]: newer });
    await open(page, "#/russian-diamond");
    await expect(page.getByRole("alert")).toContainText("newer version");
    await page.keyboard.press("Enter");
    await setHidden(page, true);
    expect(await stored(page)).toEqual({ [RUN]: newer });
  });
}

test("a hidden tab pauses its game and saves it", async ({ page }) => {
  await open(page, "#/russian-diamond");
  await page.keyboard.press("Enter");
  await expect.poll(async () => RUN in (await stored(page))).toBe(true);
  await setHidden(page, true);
  await expectState(page, "paused");
  const { end } = JSON.parse((await stored(page))[RUN]).data;
  await setHidden(page, false);
  await refreshes(page, 5);
  expect((await recordingOf(page)).end).toBe(end);
});

test("best scores persist, and two tabs keep each other's", async ({ page, context }) => {
  const [high, low] = [played(30), played(10)];
  const [[best], [lesser]] = [high, low].map((pc) => scoresIn(pc.files.get(SCORES)));
  expect(best).toBeGreaterThan(lesser);
  const other = await context.newPage();
  // Each tab began its game with no scores. One on Hard was set somewhere else since.
  await store(page, { [DRIVE]: item({ [SCORES]: btoa("0\r\n0\r\n70\r\n") }) });
  for (const [tab, pc] of [
    [page, high],
    [other, low],
  ] as const) {
    // A tab that is behind another gets one refresh a second.
    await tab.bringToFront();
    await store(tab, { [RUN]: item(pc.recording()) }, "sessionStorage");
    await open(tab, "#/russian-diamond", "paused");
    await button(tab, "Resume").click();
    await refreshes(tab, 3);
    await pause(tab);
  }
  await other.reload();
  await page.bringToFront();
  await page.reload();
  await expectState(page, "paused");
  expect((await recordingOf(page)).end).toBeGreaterThan(30 * TICKS_PER_SECOND);

  await other.bringToFront();
  await button(other, "Reset").click();
  await expectState(other, "running");
  const [easy, ...others] = scoresIn(Buffer.from((await recordingOf(other)).options.files[SCORES], "base64"));
  expect(easy).toBeGreaterThanOrEqual(best);
  expect(others).toEqual([0, 70]);
});

test("damaged data is kept aside, and newer data is left alone", async ({ page }) => {
  const cutShort = item(played(2).recording()).slice(0, -20);
  const newer = item({ [SCORES]: "what a later version stores" }, 2);
  await store(page, { [RUN]: cutShort, [DRIVE]: newer, "mode12h:volume": item("loud") });
  await open(page, "#/russian-diamond");
  await expect(page.getByRole("alert").filter({ hasText: "damaged" })).toBeVisible();
  await expect(page.getByRole("alert").filter({ hasText: "newer version" })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect.poll(async () => JSON.parse((await stored(page))[RUN] ?? "{}").version).toBe(1);
  expect(await stored(page)).toMatchObject({
    "mode12h:unreadable:run:russian-diamond:1": cutShort,
    "mode12h:unreadable:volume:1": item("loud"),
    [DRIVE]: newer,
  });
});

test("with storage full the game runs, the page says so, and nothing is overwritten", async ({ page }) => {
  const damaged = "x".repeat(5000);
  await store(page, { "mode12h:run:console-tetris": damaged });
  await page.evaluate(() => {
    for (let size = 1 << 22, n = 0; size >= 1; n++) {
      try {
        localStorage.setItem(`filler${n}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await startTetris(page);
  await expect(page.getByRole("alert").filter({ hasText: "storage is full" })).toBeVisible();
  await page.reload();
  await expectTetrisKept(page);
  expect(await page.evaluate(() => localStorage.getItem("mode12h:run:console-tetris"))).toBe(damaged);
});

test("with storage blocked the game runs, and the page says so", async ({ page }) => {
  await page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("Access is denied for this document.", "SecurityError");
        },
      });
    }
  });
  await startTetris(page);
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  // Within the visit, it is still there to come back to.
  await page.goto("#/lesson-control");
  await expect(screenOf(page)).toHaveAccessibleName(/Control/);
  await page.goBack();
  await expectTetrisKept(page);
});
