/** What all browser tests share. They wait on what the page shows, never on time. */

import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { CHROMIUM, HOW_TO_GET } from "./installed.ts";

export { expect };

/** A test fails if any of its pages logs an error, throws, or asks anything of another host. */
export const test = base.extend<{ needsChromium: undefined; complaints: string[] }>({
  needsChromium: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use, info) => {
      info.skip(!CHROMIUM, HOW_TO_GET.Chromium);
      await use(undefined);
    },
    { auto: true },
  ],
  /** A test that causes an error on purpose takes it out of this list. */
  complaints: [
    async ({ context }, use) => {
      const complaints: string[] = [];
      context.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
      context.on("weberror", (error) => complaints.push(String(error.error().stack)));
      context.on("request", (request) => {
        const url = request.url();
        if (!/^(data:|(blob:)?http:\/\/127\.0\.0\.1:)/.test(url)) complaints.push(`asked for ${url}`);
      });
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});

export async function expectAccessible(page: Page, part?: string) {
  const axe = new AxeBuilder({ page });
  const { violations } = await (part ? axe.include(part) : axe)
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(grave.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" | ")}`)).toEqual([]);
}
