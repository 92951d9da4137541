/** embed.js on somebody else's page. Neither origin sends CORS headers. */

import { createServer } from "node:http";
import { compile } from "../../compiler/index.ts";
import { boot } from "../../index.ts";
import { draftNames } from "./editor-page.ts";
import { button, linkTo, open, share, textOf } from "./page.ts";
import { test as base, expect } from "./support.ts";

const test = base.extend({
  /** Serves files from a second origin, and opens the page among them. */
  async article({ page }, use) {
    const files = new Map();
    const server = createServer(({ url }, response) => {
      if (files.get(url) instanceof URL)
        return response.writeHead(302, { location: files.get(url).href }).end();
      const type = url === "/" ? "text/html; charset=utf-8" : "text/plain";
      response.writeHead(files.has(url) ? 200 : 404, { "content-type": type }).end(files.get(url) ?? "No.");
    });
    await new Promise((done) => server.listen(0, "127.0.0.1", done));
    await use((body, others = {}) => {
      const head = '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">';
      files.set("/", `<!doctype html><html lang="en">${head}<title>Article</title>${body}`);
      for (const [name, content] of Object.entries(others)) files.set(name, content);
      return page.goto(`http://127.0.0.1:${server.address().port}/`);
    });
    server.close().closeAllConnections();
  },
});

const inside = (page, id) => page.locator(`#${id}`).frameLocator("iframe");

async function expectAllInSight(frame) {
  const overflow = await frame
    .locator("main")
    .evaluate((main) => [main.scrollWidth - main.clientWidth, main.scrollHeight - main.clientHeight]);
  expect(overflow).toEqual([0, 0]);
}

const ARTICLE = `<style>div, iframe, button { display: none !important } body { margin: 0 }</style>
  <input autofocus aria-label="Search">
  <mode12h-editor id="first" style="display: block">
    <script type="text/x-c">
      #include <stdio.h>
      main() {
        printf("%d", 1 < 2 && 6 * 7);
        getch();
      }
    </script>
  </mode12h-editor>
  <p style="height: 3000px"></p>
  <mode12h-player id="second" src="hello.c" lang="zh-CN"></mode12h-player>`;

/** It prints 你好, in GBK. */
const HELLO = Buffer.from('main() { printf("\xc4\xe3\xba\xc3%c", getch()); getch(); }', "latin1");

test.describe("with service workers allowed", () => {
  test.use({ serviceWorkers: "allow" });

  test("two listings share an article, and leave it and the reader's data alone", async ({
    page,
    article,
    baseURL,
    context,
  }) => {
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await article(`<script src="${baseURL}embed.js"></script>${ARTICLE}`, { "/hello.c": HELLO });
    const [first, second] = [inside(page, "first"), inside(page, "second")];
    await expect(textOf(first)).toHaveText("1");
    await expect(first.locator(".cm-line").nth(2)).toHaveJSProperty(
      "textContent",
      '  printf("%d", 1 < 2 && 6 * 7);',
    );
    expect(await page.locator("#first").boundingBox()).toMatchObject({ width: 700, height: 500 });
    await expectAllInSight(first);
    await expect(page.getByLabel("Search")).toBeFocused();
    expect(await page.evaluate(() => scrollY)).toBe(0);
    expect(page.frames()).toHaveLength(2);
    expect(asked.filter((url) => url.endsWith("hello.c"))).toEqual([]);

    await first.locator(".cm-content").fill('main() { printf("mine"); getch(); }');
    await button(first, "Run").click();
    await expect(textOf(first)).toHaveText("mine");
    await expect(first.locator(".embed-text")).toHaveText("mine");
    await expect(first.locator(".embed-text")).toBeInViewport({ ratio: 1 });
    await expect(first.getByText("Your changes go when this tab closes")).toBeVisible();
    await page.reload();
    await expect(textOf(first)).toHaveText("mine");

    await page.locator("#second").scrollIntoViewIfNeeded();
    await expect(button(second, "暂停")).toBeEnabled();
    await second.getByRole("application").click();
    await page.keyboard.press("x");
    await expect(textOf(second)).toHaveText("你好x");
    await expectAllInSight(second);
    const stored = await second.locator("main").evaluate(async () => ({
      items: Object.keys(localStorage),
      databases: await indexedDB.databases(),
      workers: (await navigator.serviceWorker.getRegistrations()).length,
    }));
    expect(stored).toEqual({ items: [], databases: [], workers: 0 });

    await page.locator("#first").scrollIntoViewIfNeeded();
    // As in Safari, a tab opens only while the click is being handled.
    await first.locator("main").evaluate(() => {
      const { open } = window;
      window.open = (...args) => (window.event?.type === "click" ? open(...args) : null);
    });
    const [full] = await Promise.all([context.waitForEvent("page"), button(first, "Full editor").click()]);
    await expect(full.locator(".cm-content")).toContainText('"mine"');
    // It is a draft, although nothing was typed there.
    await expect(await draftNames(full)).toHaveText(["mine"]);
    await full.close();
    await button(first, "Start over").click();
    await expect(textOf(first)).toHaveText("1");
    const [plain] = await Promise.all([context.waitForEvent("page"), button(first, "Full editor").click()]);
    await expect(textOf(plain)).toHaveText("1");
    await expect(await draftNames(plain)).toHaveText(["mine"]);
  });
});

test("two editors of one listing each keep their own edits, also where the site has moved", async ({
  page,
  article,
  baseURL,
}) => {
  const editor =
    '<mode12h-editor style="height: 300px"><script type="text/x-c">main() {}</script></mode12h-editor>';
  await article(
    `<script src="old/embed.js"></script><div id="a">${editor}</div><div id="b">${editor}</div>`,
    {
      "/old/embed.js": new URL("embed.js", baseURL),
      "/old/": new URL(baseURL),
    },
  );
  const codeIn = (id) => inside(page, id).locator(".cm-content");
  for (const id of ["a", "b"]) await codeIn(id).fill(`main() {} /* ${id} */`);
  await page.reload();
  for (const id of ["a", "b"]) await expect(codeIn(id)).toHaveText(`main() {} /* ${id} */`);
});

test("an element may come, change and go, and says what is wrong with it", async ({
  page,
  article,
  baseURL,
  complaints,
}) => {
  await article(`<script src="${baseURL}embed.js"></script>`);
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("mode12h-player"), { id: "a" })),
  );
  const [element, alert] = [page.locator("#a"), inside(page, "a").getByRole("alert")];
  await expect(alert).toContainText("has no listing");
  await element.evaluate((a) => a.setAttribute("src", "gone.c"));
  await expect(alert).toHaveText("gone.c cannot be loaded: its server answered 404, not found.");
  expect(complaints.splice(0)).toEqual([expect.stringContaining("404")]);
  await element.evaluate((a) => {
    a.removeAttribute("src");
    a.setAttribute("program", "linkup");
  });
  await expect(alert).toContainText(/no program "linkup".*link-up/);
  await element.evaluate((a) => {
    a.removeAttribute("program");
    a.innerHTML = '<script type="text/x-c">\nmain() {\n  x = 1;\n}</script>';
  });
  await expect(alert).toContainText(/noname\.c:2.*'x'/s);
  await element.evaluate((a) => a.remove());
  await expect.poll(() => page.frames().length).toBe(1);
});

test("Share's snippets work as they are pasted, on a phone @phone", async ({ page, article, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  async function snippet() {
    await share(page, /HTML/);
    await expect(page.getByText("Snippet copied")).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  }
  await open(page, "#/console-tetris");
  const game = await snippet();
  const program = compile('main(int n, char **v) { printf("<!--<script></script>%s", v[1]); getch(); }', {
    args: "hi",
  });
  const pc = boot(program, { files: { "level.dat": "1" } });
  pc.runMs(100);
  await page.goto("about:blank");
  await open(page, linkTo(pc), "paused");
  const listing = await snippet();
  await expect(page.getByRole("alert")).toContainText("will not find LEVEL.DAT");

  await article(`<section id="game">${game}</section><section id="listing">${listing}</section>`);
  await expect(textOf(inside(page, "game"))).toContainText("Instructions");
  await button(inside(page, "game"), /^Enter/).tap();
  await expect(textOf(inside(page, "game"))).toContainText(/next/i);
  await page.locator("#listing").scrollIntoViewIfNeeded();
  await expect(textOf(inside(page, "listing"))).toHaveText("<!--<script></script>hi");
  for (const id of ["game", "listing"]) await expectAllInSight(inside(page, id));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
