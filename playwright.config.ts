/** Browser tests, on the built site. MODE12H_SITE and MODE12H_PORT choose its folder and its port. */

import { defineConfig } from "@playwright/test";
import { CHROMIUM, CHROMIUM_FLAGS } from "./test/browser/chromium.ts";
import { freePort } from "./test/browser/free-port.ts";
import { HOW_TO_GET, MISSING } from "./test/browser/installed.ts";

for (const name of MISSING) {
  if (process.env.CI === "true") throw new Error(`CI needs ${name}. ${HOW_TO_GET[name]}`);
  if (!process.env.TEST_WORKER_INDEX)
    console.warn(`The tests in ${name} are skipped, since it was not found. ${HOW_TO_GET[name]}`);
}

// Workers read this file again, and get the port from the environment.
process.env.MODE12H_PORT ??= String(await freePort());
const port = process.env.MODE12H_PORT;

export default defineConfig({
  testDir: "test/browser",
  testMatch: "*.spec.ts",
  outputDir: `test-results/${port}`,
  reporter: "list",
  workers: 2,
  forbidOnly: true,
  // No test is timed; the limits only end a hang, even on a slow or busy computer.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    locale: "en-US",
    // The worker copies the whole site at each first visit. The tests that are about it let it in.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: CHROMIUM,
      args: CHROMIUM_FLAGS,
    },
  },
  // A test runs on a desktop, unless it is tagged @phone or @both. @both is for layout and touch.
  projects: [
    { name: "desktop", grepInvert: /@phone/, use: { viewport: { width: 1366, height: 768 } } },
    {
      name: "phone",
      grep: /@phone|@both/,
      use: { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
    },
  ],
  globalSetup: "./test/browser/serve-site.ts",
});
