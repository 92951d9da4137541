/** A short tour of the page in the two engines that the other tests do not use. */

import { expect, test } from "@playwright/test";
import { decodeLink } from "../../../tools/formats/index.ts";
import { load } from "../../../tools/recordings/public.ts";
import { HOW_TO_GET, MISSING } from "../installed.ts";
import { digest } from "../page.ts";
import type { Driver } from "./driver.ts";
import { startFirefox } from "./firefox.ts";
import { startWebKit } from "./webkit.ts";

/** Every digit of the engine's floating point that differed from Node's would move the curve. */
const LISTING = `#include <graphics.h>
#include <math.h>
#include <stdio.h>
int main(void) {
  int driver = DETECT, mode, n, i;
  double x = 0.3;
  printf("How many? ");
  scanf("%d", &n);
  initgraph(&driver, &mode, "");
  for (i = 0; i < n; i++) {
    x = fmod(1000 * (fabs(sin(x)) + exp(x) + pow(x + 1, 1.7) + log(x + 2) + atan(x)), 1);
    setcolor(1 + i % 15);
    lineto(i, x * 479);
  }
  return 0;
}`;

/** Another page, to copy from and to paste into with the real clipboard. */
const notepad = (text = "") =>
  `data:text/html,<textarea>${encodeURIComponent(text.replaceAll("<", "&lt;"))}</textarea>`;

function visitor(browser: Driver) {
  const read = (selector: string, property: string) =>
    browser.evaluate(
      ([selector, property]) => {
        const element = document.querySelector(selector);
        return element?.[property] ?? element?.getAttribute(property) ?? "";
      },
      [selector, property],
    );
  const middleOf = ([selector, words]) => {
    const found = [...document.querySelectorAll(selector)].find(
      (each) =>
        !each.disabled &&
        each.offsetWidth > 0 &&
        (each.getAttribute("aria-label") ?? each.textContent).startsWith(words),
    );
    found?.scrollIntoView({ block: "nearest", behavior: "instant" });
    const box = found?.getBoundingClientRect();
    return box ? [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)] : [];
  };
  return {
    read,
    sees: (selector: string, words: RegExp, property = "textContent") =>
      expect.poll(() => read(selector, property)).toMatch(words),
    /** Waits until the element is there and has stopped moving. */
    async click(selector: string, words = "") {
      let place: number[] = [];
      await expect(async () => {
        const before = place;
        place = await browser.evaluate(middleOf, [selector, words]);
        expect(place, `${selector} ${words}`).toHaveLength(2);
        expect(place).toEqual(before);
      }).toPass({ timeout: 45_000, intervals: [100] });
      await browser.clickAt(place[0], place[1]);
    },
    async press(...chords: string[]) {
      for (const chord of chords) await browser.press(chord);
    },
  };
}

/** The canvas, brought back to the machine's size. */
async function canvasDigest([width, height]) {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  context.imageSmoothingEnabled = false;
  context.drawImage(document.querySelector(".mode12h canvas"), 0, 0, width, height);
  const hash = await crypto.subtle.digest("SHA-256", context.getImageData(0, 0, width, height).data);
  return [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function tour(browser: Driver, site: string) {
  const { read, sees, click, press } = visitor(browser);
  const isIn = (state: string) => sees("main .mode12h", new RegExp(state), "data-state");
  const SCREEN_TEXT = ".mode12h [role=document]";

  /** Takes the run out by its link, and replays it here. */
  async function replayInNode() {
    await click("button", "Share");
    await click("button", "Copy a link");
    await sees(".notices", /Link copied/);
    const shown = await browser.evaluate(canvasDigest, [640, 480]);
    await browser.goto(notepad());
    await click("textarea");
    await press("Control+v");
    await sees("textarea", /#\/link\//, "value");
    const { pc, differs } = await load(decodeLink((await read("textarea", "value")).split("#/link/")[1]));
    expect(differs).toBeUndefined();
    expect(digest(pc.screen().rgba)).toBe(shown);
    return pc;
  }

  await test.step("play, and reload", async () => {
    await browser.goto(`${site}#/russian-diamond`);
    await isIn("running");
    await press("Enter", "ArrowLeft", "ArrowDown", "ArrowDown");
    await expect.poll(() => browser.evaluate(() => "mode12h:run:russian-diamond" in localStorage)).toBe(true);
    await browser.reload();
    await isIn("paused");
  });

  await test.step("the game replays the same in Node", async () => {
    expect((await replayInNode()).recording().program.id).toBe("russian-diamond");
  });

  await test.step("step in the debugger", async () => {
    await browser.goto(`${site}#/russian-diamond/debug`);
    const slider = "input[aria-label='Position in the run']";
    await sees(slider, /^[1-9]\d*$/, "value");
    const frame = Number(await read(slider, "value"));
    await click("button", "Back a frame");
    await sees(slider, new RegExp(`^${frame - 1}$`), "value");
  });

  await test.step("paste and run C, which replays the same in Node", async () => {
    await browser.goto(notepad(LISTING));
    await click("textarea");
    await press("Control+a", "Control+c");
    await browser.goto(`${site}#/edit`);
    await click(".cm-line");
    await press("Control+a", "Control+v");
    await sees(SCREEN_TEXT, /^How many\?\s*$/);
    await click("[role=application]");
    await press("6", "0", "0", "Enter");
    await isIn("exited");
    const { indices } = (await replayInNode()).screen();
    expect(new Set(indices).size).toBe(16);
  });
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(`${name} plays, reloads, steps and runs C, and its recordings replay in Node`, async ({ baseURL }) => {
    test.skip(MISSING.includes(name), HOW_TO_GET[name]);
    const browser = await start();
    try {
      await tour(browser, `${baseURL}`);
    } finally {
      await browser.close();
    }
  });
}
