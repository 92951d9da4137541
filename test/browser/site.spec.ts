/** The built site on a plain file server: its weight, any path, offline, and a new version. */

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { catalogue } from "../../games/index.ts";
import {
  button,
  expectState,
  expectTetrisKept,
  expectWords,
  open,
  screenOf,
  startTetris,
  textOf,
} from "./page.ts";
import { SITE } from "./serve-site.ts";
import { test as base, expect } from "./support.ts";

const PATH = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const FIRST_FRAME_BYTES = 115_000;

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async site({}, use) {
    const names = readdirSync(SITE, { recursive: true }).filter((name) => extname(name));
    const files = new Map(names.map((name) => [name.replaceAll(sep, "/"), readFileSync(join(SITE, name))]));
    const server = createServer(({ url }, response) => {
      const name = url.startsWith(PATH) ? url.slice(PATH.length).split("?")[0] || "index.html" : "";
      response.writeHead(files.has(name) ? 200 : 404, {
        "content-type": TYPES[extname(name)] ?? "image/png",
      });
      response.end(files.get(name));
    });
    await new Promise((done) => server.listen(0, "127.0.0.1", done));
    const stop = () => server.close().closeAllConnections();
    await use({ url: `http://127.0.0.1:${server.address().port}${PATH}`, files, stop });
    stop();
  },
});

test("the first frame of the menu and of every game needs at most 115 kB gzipped", async ({ page, site }) => {
  for (const id of ["", ...catalogue.filter(({ kind }) => kind === "game").map(({ id }) => id)]) {
    await page.goto("about:blank");
    await open(page, `${site.url}#/${id}`);
    const asked = await page.evaluate(() => {
      const [{ startTime }] = performance.getEntriesByName("first frame");
      return performance
        .getEntriesByType("resource")
        .flatMap((file) => (file.startTime < startTime ? file.name : []));
    });
    const names = ["index.html", ...asked.map((url) => url.slice(site.url.length))];
    const bytes = names.reduce((sum, name) => sum + gzipSync(site.files.get(name), { level: 9 }).length, 0);
    test.info().annotations.push({ type: id || "menu", description: `${bytes} bytes` });
    expect.soft(bytes, `${id || "menu"}: ${names.join(" ")}`).toBeLessThanOrEqual(FIRST_FRAME_BYTES);
  }
});

test("the site carries the terms of its fonts and libraries", ({ site }) => {
  expect(String(site.files.get("notices.txt"))).toMatch(/MIT.*Open Font License/is);
  expect(String(site.files.get("libraries.txt"))).toMatch(/codemirror.*xterm.*preact/s);
});

test("a program is playable before the rest of the page has come, and goes on in it", async ({ page }) => {
  let arrive = () => {};
  const arrived = new Promise((resolve) => {
    arrive = resolve;
  });
  await page.route("**/start-*.js", (route) => arrived.then(() => route.continue()));
  await page.goto("#/console-tetris", { waitUntil: "commit" });
  await expect(screenOf(page)).toBeFocused();
  await page.keyboard.press("2");
  await expect(textOf(page)).toContainText("goes back");
  await expect(page.getByRole("banner")).toHaveCount(0);
  const box = await screenOf(page).boundingBox();
  arrive();
  await expectState(page, "running");
  await expect(textOf(page)).toContainText("goes back");
  await page.keyboard.press("x");
  await expect(textOf(page)).not.toContainText("goes back");
  expect(await screenOf(page).boundingBox()).toEqual(box);
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  const installed = (page) =>
    page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

  test("after one visit under a sub-path, all of it works with the server gone", async ({ page, site }) => {
    await open(page, site.url);
    await installed(page);
    site.stop();
    await page.goto("about:blank");
    await open(page, `${site.url}#/lesson-keycodes`);
    await page.keyboard.press("a");
    await expectWords(page, "0x1e61");
    await button(page, "Share").click();
    await Promise.all([page.waitForEvent("download"), button(page, /PNG/).click()]);
    const picture = page.locator("img").first();
    await picture.scrollIntoViewIfNeeded();
    await expect(picture).toHaveJSProperty("naturalWidth", 640);
    await page.goto(`${site.url}#/manual/page`);
    await expect(page.locator(".manual img")).toHaveJSProperty("naturalWidth", 1366);
  });

  test("it picks up a new version, and keeps the game through it", async ({ page, site }) => {
    await startTetris(page, site.url);
    await button(page, "Pause").click();
    await installed(page);
    const meta = page.locator("meta[name=version]");
    const version = await meta.getAttribute("content");
    for (const name of ["index.html", "service-worker.js"]) {
      site.files.set(name, String(site.files.get(name)).replaceAll(version, "next"));
    }
    // The page looks for one whenever the user comes back to its tab.
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(page.getByText("A new version is ready")).toBeVisible();
    site.stop();
    await button(page, "Reload").click();
    await expect(meta).toHaveAttribute("content", "next");
    await expectTetrisKept(page);
  });
});
