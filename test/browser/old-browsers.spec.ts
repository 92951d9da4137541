/** Chrome 109 and Firefox 115 get the whole page, and an older browser is told that it does not. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "../../compiler/index.ts";
import { boot } from "../../index.ts";
import { lackingInScripts, lackingInStyles } from "./compatibility.ts";
import { linkTo, open, screenOf, textOf } from "./page.ts";
import { SITE } from "./serve-site.ts";
import { expect, test } from "./support.ts";

/** What the site may use although one of the two lacks it, by the reason. */
const ALLOWED = {
  "web/page/fallbacks.ts supplies it": [".toReversed()", ".toSorted()", ".toSpliced()", ".with()"],
  "the code looks for it first": [
    ...["navigator.keyboard", "navigator.userActivation", "navigator.scheduling", "Symbol.dispose"],
    ...[".captureStackTrace()", "Error.captureStackTrace", ".getComposedRanges()", ".moveBefore()"],
    ...[".toHex()", "Uint8Array.fromHex"],
  ],
  "setting it does no harm where nothing reads it": ["Error.stackTraceLimit"],
  "it is a library's own name": ["onMouseWheel", "onScrollEnd"],
  "the page only looks plainer without it": [
    ...["scrollbar-color", "scrollbar-width", "text-size-adjust"],
    ...["-webkit-tap-highlight-color", "-webkit-touch-callout"],
  ],
};

function built(extension) {
  const names = readdirSync(SITE, { recursive: true }).filter((name) => name.endsWith(extension));
  return names.map((name) => readFileSync(join(SITE, name), "utf8"));
}

test("the built site uses nothing that the oldest browsers lack", () => {
  const [, inlined] = /<style>(.*)<\/style>/s.exec(built("index.html")[0]);
  const used = [
    ...lackingInScripts(built(".js")),
    ...lackingInStyles([inlined, ...built(".css")].join("\n")),
  ];
  const allowed = Object.values(ALLOWED).flat();
  expect(
    used.filter((name) => !allowed.includes(name)),
    "give each a fallback, and list it in ALLOWED",
  ).toEqual([]);
});

test("the check finds each kind of use", () => {
  const script = `Promise.withResolvers(); AbortSignal.any([]); new CloseWatcher(); e.showPopover(); s.isSubsetOf(t);
    h("ul", { popover: "auto", onBeforeToggle: f }); list.findLast(f); new ResizeObserver(f);`;
  expect(lackingInScripts([script]).join(" ")).toBe(
    ".isSubsetOf() .showPopover() .withResolvers() AbortSignal.any CloseWatcher Promise.withResolvers onBeforeToggle popover",
  );
  const sheet = `a:has(b) { color: color-mix(in srgb, red, blue); grid-template-columns: subgrid; & b { height: 1lh } }
    @starting-style { a:is(b) { field-sizing: content; height: 1dvh } } @supports (top: 0) { a:popover-open {} }`;
  expect(lackingInStyles(sheet).join(", ")).toBe(
    ":has, @starting-style, color-mix(), field-sizing, grid-template-columns: subgrid, lh, nesting",
  );
});

test("with no copying methods, as in Chrome 109, a game runs and C compiles", async ({ page }) => {
  await page.addInitScript(() => {
    for (const prototype of [Array.prototype, Object.getPrototypeOf(Uint8Array.prototype)])
      for (const name of ["with", "toSorted", "toReversed", "toSpliced"]) delete prototype[name];
  });
  await open(page, "#/checkers");
  const copies = await page.evaluate(() => {
    const list = Object.freeze([3, 10, 2]);
    const typed = Uint8Array.from(list).toSorted();
    return [list.with(-1, 0), list.toSorted(), list.toReversed(), list.toSpliced(1), [...typed]].join(" ");
  });
  expect(copies).toBe("3,10,0 10,2,3 2,10,3 3 2,3,10");
  const pc = boot(compile('#define TWICE(n) (n, 2 * n)\nmain() { printf("%d", TWICE(21)); getch(); }'));
  pc.runMs(100);
  await page.goto(linkTo(pc));
  await expect(textOf(page)).toHaveText("42");
});

test("an older browser is told so, in both languages", async ({ page }) => {
  await page.addInitScript(() => {
    CSS.supports = () => false;
  });
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText(/too old.*Chrome.*109.*Firefox 115.*浏览器/s);
  await expect(screenOf(page)).toHaveCount(0);
});
