/** An ordinary Firefox. Playwright needs a build of its own, so Puppeteer drives this one, over WebDriver BiDi. */

import { launch } from "puppeteer-core";
import { FIREFOX } from "../installed.ts";
import type { Driver } from "./driver.ts";

export async function startFirefox(): Promise<Driver> {
  const browser = await launch({
    browser: "firefox",
    executablePath: FIREFOX,
    timeout: 120_000,
    defaultViewport: { width: 1366, height: 768 },
    // The site's address is a number, so only Firefox's own services would look up a name.
    extraPrefsFirefox: { "network.dns.disabled": true, "network.proxy.type": 0 },
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, argument) => page.evaluate(script, argument),
    clickAt: (x, y) => page.mouse.click(x, y),
    async press(chord) {
      const keys = chord.split("+");
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.reverse()) await page.keyboard.up(key);
    },
    close: () => browser.close(),
  };
}
