/** Using the page as a person does, and reading what it shows. */

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { games } from "../../games/all.ts";
import { catalogue } from "../../games/index.ts";
import { boot, type Pc } from "../../index.ts";
import { encodeLink } from "../../tools/formats/index.ts";
import { playFor } from "../games/support/play.ts";
import { expect } from "./support.ts";

export const screenOf = (page: Page) => page.getByRole("application");
export const textOf = (page: Page) => page.locator(".mode12h").getByRole("document");
export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

export function expectState(page: Page, state: "running" | "paused" | "exited" | "crashed") {
  return expect(page.locator("main .mode12h")).toHaveAttribute("data-state", state);
}

/** Opens an address, and waits until the whole page is there with its machine in that state. */
export async function open(
  page: Page,
  address: string,
  state: Parameters<typeof expectState>[1] = "running",
) {
  await page.goto(address);
  await expectState(page, state);
}

/** The lines that the key codes lesson has printed. */
export function expectWords(page: Page, words: string) {
  return expect(textOf(page)).toHaveText(words);
}

/** Console Tetris shows the next piece only once a game has begun. */
export async function startTetris(page: Page, site = "") {
  await open(page, `${site}#/console-tetris`);
  await expect(textOf(page)).toContainText("Instructions");
  await page.keyboard.press("Enter");
  await expect(textOf(page)).toContainText(/next/i);
}

export async function expectTetrisKept(page: Page) {
  await expectState(page, "paused");
  await expect(textOf(page)).toContainText(/next/i);
}

export async function pause(page: Page) {
  await button(page, "Pause").click();
  await expectState(page, "paused");
}

/** Presses a program's number in the menu. An X goes first: it skips the power-on screen, and the list ignores it. */
export async function chooseInMenu(page: Page, id: string) {
  const number = catalogue.findIndex((entry) => entry.id === id) + 1;
  await expect(screenOf(page)).toHaveAccessibleName("Screen: Menu");
  await page.keyboard.press("x");
  await page.keyboard.press(String(number));
  await expect(page).toHaveURL(new RegExp(`#/${id}$`));
  await expect(screenOf(page)).toHaveAccessibleName(`Screen: ${catalogue[number - 1].title.en}`);
}

/** Chooses a way from the Share menu. */
export async function share(page: Page, way: RegExp) {
  await button(page, /^(Share|分享)$/).click();
  await button(page, way).click();
}

export async function download(page: Page, way: RegExp) {
  const [file] = await Promise.all([page.waitForEvent("download"), share(page, way)]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

export async function recordingOf(page: Page) {
  return JSON.parse(String((await download(page, /JSON/)).bytes));
}

export const digest = (rgba: Uint8ClampedArray) => createHash("sha256").update(rgba).digest("hex");

/** A digest of the canvas, brought back to the machine's size. */
export function canvasDigest(page: Page, { width, height } = { width: 640, height: 480 }) {
  return page.locator(".mode12h canvas").evaluate(
    async (canvas: HTMLCanvasElement, [width, height]) => {
      const context = new OffscreenCanvas(width, height).getContext(
        "2d",
      ) as OffscreenCanvasRenderingContext2D;
      context.imageSmoothingEnabled = false;
      context.drawImage(canvas, 0, 0, width, height);
      const hash = await crypto.subtle.digest("SHA-256", context.getImageData(0, 0, width, height).data);
      return [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    },
    [width, height],
  );
}

export async function expectPicture(page: Page, pc: Pc) {
  const screen = pc.screen();
  await expect.poll(() => canvasDigest(page, screen)).toBe(digest(screen.rgba));
}

/** A game of Russian Diamond, played in Node. */
export function played(seconds: number) {
  const pc = boot(games["russian-diamond"]);
  playFor["russian-diamond"](pc, seconds);
  return pc;
}

export const linkTo = (pc: Pc) => `#/link/${encodeLink(pc.recording())}`;

export const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }) as Record<string, string>);

const NO_ICON = '<link rel="icon" href="data:,">';

/** Leaves items in storage as an earlier visit would have. */
export async function store(page: Page, items: Record<string, string>, area = "localStorage") {
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: NO_ICON }));
  await page.goto("blank");
  await page.evaluate(([items, area]) => void Object.assign(window[area], items), [items, area] as const);
}

export const item = (data: unknown, version = 1) => JSON.stringify({ version, data });

/** A headless browser never hides a tab, so the page is told that it has. */
export function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Waits for so many refreshes of the display. */
export function refreshes(page: Page, count: number) {
  return page.evaluate(async (count) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
  }, count);
}
