import { createHash } from "node:crypto";
import type { Page } from "@playwright/test";
import { compile } from "../../compiler/index.ts";
import { games } from "../../games/all.ts";
import { boot, type Pc, replay } from "../../index.ts";
import { button, expectState, linkTo, open, played, recordingOf, screenOf } from "./page.ts";
import { expect, expectAccessible, test } from "./support.ts";

const slider = (page: Page) => page.getByRole("slider", { name: "Position in the run" });
const status = (page: Page) => page.locator(".dbg-status");
const terminal = (page: Page) => page.locator(".xterm-rows");
const rows = (page: Page, name: string) => page.getByRole("listbox", { name }).getByRole("option");
const hashOf = (pc: Pc) => createHash("sha256").update(pc.screen().indices).digest("hex");
const showTab = (page: Page, name: string) => page.getByRole("tab", { name }).click();

async function command(page: Page, ...lines: string[]) {
  await page.getByRole("textbox", { name: "Monitor" }).focus();
  for (const line of lines) await page.keyboard.type(`${line}\n`);
}

/** Opens a run made in Node, and takes it into the debugger with one click. */
async function debug(page: Page, pc: Pc) {
  await open(page, linkTo(pc), "paused");
  await button(page, "Debug").click();
  await expect(
    page
      .getByText(/on ISA/)
      .or(page.getByRole("table").first())
      .first(),
  ).toBeVisible();
}

/** The steering lesson: the square is drawn in frame 1, and moves left in frame 11 and down in frame 21. */
function steered(frames: number) {
  const pc = boot(games["lesson-control"]);
  for (let frame = 0; frame < frames; frame++) {
    if (frame === 10) pc.keyboard.type("{Left}");
    if (frame === 20) pc.keyboard.type("{Down}");
    pc.runFrames(1);
  }
  return pc;
}

/** The colour that the debugger's canvas shows for one of the machine's pixels. */
function colourAt(page: Page, x: number, y: number) {
  return screenOf(page)
    .locator("canvas")
    .first()
    .evaluate(
      (canvas: HTMLCanvasElement, [x, y]) => {
        const scale = canvas.width / 640;
        return canvas
          .getContext("2d")
          ?.getImageData(x * scale, y * scale, 1, 1)
          .data.slice(0, 3)
          .join();
      },
      [x, y],
    );
}
const [RED, BLACK] = ["170,0,0", "0,0,0"];

async function clickPixel(page: Page, x: number, y: number) {
  const { width } = (await screenOf(page).boundingBox()) ?? { width: 0 };
  await screenOf(page).click({ position: { x: ((x + 0.5) * width) / 640, y: ((y + 0.5) * width) / 640 } });
}

test("it keeps the run's past, and scrubs and steps through it", async ({ page }) => {
  await debug(page, steered(30));
  await expect(slider(page)).toHaveValue("30");
  await slider(page).fill("11");
  await expect.poll(() => colourAt(page, 60, 120)).toBe(RED);
  await expect(page.getByText("5,100 changed")).toBeVisible();
  await button(page, "Back a frame").click();
  await expect(slider(page)).toHaveValue("10");
  await expect.poll(() => colourAt(page, 60, 120)).toBe(BLACK);

  for (const call of ["bioskey(0)", "setfillstyle(1, 0)", "bar(100, 100, 150, 150)", "setfillstyle(1, 4)"]) {
    await page.keyboard.press("]");
    await expect(status(page)).toContainText(`leave ${call}`);
  }
  await page.keyboard.press(">");
  await expect(status(page)).toContainText("bar(50, 100, 100, 150)out   3C4 ← 02");
  await page.keyboard.press(">");
  await expect(status(page)).toContainText("3C5 ← 0F  Map Mask");
  await page.keyboard.press("<");
  await expect(status(page)).toContainText("3C4 ← 02");

  await page.getByRole("searchbox").fill("in 60");
  await rows(page, "Trace").filter({ hasText: "60 → 4B" }).click();
  await expect(status(page)).toContainText("INT 09h keyboard (IRQ)in    60 → 4B");
});

test("a played key hits a breakpoint on 4b00, and the run goes on from there", async ({ page }) => {
  await page.goto("#/lesson-control/debug");
  await showTab(page, "Breakpoints");
  await page.getByRole("textbox", { name: "Condition" }).fill("4b0g");
  await button(page, "Add").click();
  await expect(page.getByRole("alert").filter({ hasText: "unknown key" })).toBeVisible();
  await page.getByRole("textbox", { name: "Condition" }).fill("0x4b00");
  await button(page, "Add").click();
  await button(page, "Run").click();
  await expect(screenOf(page)).toBeFocused();
  await expect.poll(() => colourAt(page, 120, 120)).toBe(RED);
  await page.keyboard.press("ArrowDown");
  await expect.poll(() => colourAt(page, 120, 170)).toBe(RED);
  await page.keyboard.press("ArrowLeft");
  await expect(status(page)).toContainText("Breakpoint 1: key 4B00 Left");
  expect(await colourAt(page, 60, 170)).toBe(BLACK);
  await showTab(page, "Keyboard");
  await expect(page.locator(".dbg-waiting")).toHaveText(/head4BE0Left/);
  await page.keyboard.press("F9");
  await expect.poll(() => colourAt(page, 60, 170)).toBe(RED);
});

test("a pixel's history lists its writes, explains them and leads to them", async ({ page }) => {
  await debug(page, steered(30));
  await clickPixel(page, 120, 120);
  const writes = rows(page, "Pixel history");
  await expect(writes).toHaveText([
    /^10→0initgraph/,
    "10→4bar(100, 100, 150, 150)",
    "114→0bar(100, 100, 150, 150)",
  ]);
  await writes.nth(1).click();
  await expect(slider(page)).toHaveValue("1");
  await expect(page.getByRole("row", { name: /^After/ })).toHaveText(
    "After 00000000000000001111111100000000",
  );
  // The bar is half painted.
  await expect.poll(() => colourAt(page, 120, 120)).toBe(RED);
  expect(await colourAt(page, 120, 140)).toBe(BLACK);

  await button(page, "Zoom in").click({ clickCount: 3 });
  await screenOf(page).click({ position: { x: 324 + 16, y: 244 } });
  await expect(page.getByRole("spinbutton", { name: "x" })).toHaveValue("122");
});

test("the monitor completes, recalls, hints and agrees with a run in Node", async ({ page }) => {
  await debug(page, steered(30));
  await command(page);
  for (const key of ["b", "a", "c", "Tab", "1", "5", "Enter"]) await page.keyboard.press(key);
  await command(page, "hash");
  await expect(terminal(page)).toContainText(hashOf(steered(15)));
  await expect(slider(page)).toHaveValue("15");
  await command(page, "frme");
  await expect(terminal(page)).toContainText("did you mean frame?");
  for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(slider(page)).toHaveValue("0");
  await command(page, "frame 999999");
  await expect(button(page, "Cancel")).toBeVisible();
  await page.keyboard.press("Control+c");
  await expect(button(page, "Cancel")).toBeHidden();
  expect(Number(await slider(page).inputValue())).toBeLessThan(999_999);
});

test("going on from the past starts a branch, which the page then plays", async ({ page }) => {
  await debug(page, steered(30));
  await slider(page).fill("15");
  await button(page, "Run").click();
  await expect(page.getByRole("combobox", { name: "Branch" })).toHaveValue("1");
  await page.keyboard.press("ArrowUp");
  await expect.poll(() => colourAt(page, 60, 60)).toBe(RED);
  await button(page, "Leave the debugger").click();
  await expectState(page, "paused");
  const { indices } = replay(await recordingOf(page), games["lesson-control"]).screen();
  expect([indices[60 * 640 + 60], indices[170 * 640 + 60]]).toEqual([4, 0]);
});

test("the mouse reaches a program that the debugger runs", async ({ page }) => {
  await page.goto("#/lesson-control/debug");
  await command(page, "frame", "int 33 ax=0", "break port 238", "go");
  await expect(screenOf(page)).toBeFocused();
  await clickPixel(page, 200, 150);
  await expect(status(page)).toContainText("Breakpoint 1");
  await command(page, "delete 1", "frame", "int 33 ax=3");
  await expect(terminal(page)).toContainText("CX=00C8 DX=0096");
});

const LISTING = `#include <graphics.h>
main()
{
  int driver = DETECT, mode, i, key = 0;
  char *note = "<img src=x>";
  initgraph(&driver, &mode, "");
  for (i = 1; i <= 3; i++) {
    setfillstyle(SOLID_FILL, i);
    bar(i * 100, 100, i * 100 + 50, 150);
  }
  key = getch();
  outtextxy(0, 0, note);
  return key / (i - 4);
}`;

test("C is stepped by line, with its variables, and a pixel names its line", async ({ page }) => {
  const pc = boot(compile(LISTING, { name: "bars.c" }));
  pc.runFrames(10);
  await debug(page, pc);
  const line = page.locator(".dbg-source [aria-current=true]");
  const variable = (name: string) =>
    page.getByRole("row").filter({ has: page.getByRole("rowheader", { name, exact: true }) });
  await expect(line).toContainText("getch();");
  await expect(variable("note")).toContainText("<img src=x>");

  await page.keyboard.press("F8");
  await expect(screenOf(page)).toBeFocused();
  await page.keyboard.press("a");
  await expect(line).toContainText("outtextxy");
  await expect(variable("key")).toContainText("97");
  // The machine has crashed already, later in this frame.
  await page.keyboard.press("F9");
  await expect(status(page)).toHaveText(/^Paused.*crashed.*Division by zero: test the divisor first$/);

  await button(page, "Break at line 9").click();
  await button(page, "Back to the last breakpoint").click();
  await expect(variable("i")).toHaveText("i3int");
  await page.keyboard.press("Shift+F8");
  await expect(line).toContainText("setfillstyle");
  await expectAccessible(page);
  await clickPixel(page, 220, 120);
  await expect(rows(page, "Pixel history").last()).toContainText("bars.c:9bar(200, 100, 250, 150)");
});

test("every panel is accessible", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await debug(page, played(10));
  await clickPixel(page, 200, 100);
  await rows(page, "Pixel history").last().click();
  await command(page, "break key 4b00");
  // The test of C has seen to the registers.
  for (const [turn, pair] of ["Planes, Keyboard", "Palette, PIT and PIC", "Memory, Breakpoints"].entries()) {
    for (const name of pair.split(", ")) await showTab(page, name);
    // The rest of the page stays as it was.
    await expectAccessible(page, turn === 0 ? undefined : ".dbg-lower");
  }
});

test("a phone has the same panels, one above the other @phone", async ({ page }) => {
  await debug(page, steered(30));
  await clickPixel(page, 120, 120);
  await expect(rows(page, "Pixel history")).toHaveCount(3);
  expect(await page.locator(".dbg").evaluate((view) => view.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
});
