/** The links and the stored data of each release open whole. test/releases/README.md says how they were made. */

import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { games } from "../../games/all.ts";
import { replay } from "../../index.ts";
import { releases } from "../support/releases.ts";
import { file, pick, source } from "./editor-page.ts";
import { button, expectPicture, expectState, open, recordingOf, store, textOf } from "./page.ts";
import { expect, test } from "./support.ts";

const GAME = "russian-diamond";

/** The page may give a run back in a later format, but with the same program, drive and inputs. */
async function expectRun(page: Page, { program, options, inputs, end, machine }) {
  await expectState(page, "paused");
  expect(await recordingOf(page)).toMatchObject({ program, options, inputs, end, machine });
  await expect(page.getByRole("alert")).toHaveCount(0);
}

async function expectDraft(page: Page, { sources, drive, options, shows }) {
  await expect(textOf(page)).toHaveText(shows, { useInnerText: true });
  expect((await recordingOf(page)).program.source.options).toMatchObject(options);
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Save").click()]);
  const { "mode12h.json": _, ...zipped } = unzipSync(await readFile(await saved.path()));
  const files = Object.entries(zipped).map(([name, bytes]) => [
    name,
    Buffer.from(bytes).toString(name in drive ? "latin1" : "utf8"),
  ]);
  expect(Object.fromEntries(files)).toEqual({ ...sources, ...drive });
}

for (const { release, json, read, has } of releases) {
  const { drafts, earlier, latest, lesson, linked, shared, volume } = json("page/contents.json");

  test(`the links of ${release} open`, async ({ page }) => {
    const links = json("page/links.json");
    await open(page, links.game, "paused");
    await expectRun(page, latest);
    await expectPicture(page, replay(latest, games[GAME]));

    await page.goto(links.c);
    await expect(textOf(page)).toHaveText(linked.text);
    await expectRun(page, linked.recording);

    await page.goto(links.editor);
    await expectDraft(page, drafts.at(-1));

    if (!links.input) return;
    await page.goto(links.input);
    await expectDraft(page, drafts[0]);
    await pick(page, file("draft.zip", read("page/draft.zip")));
    await expectDraft(page, drafts.at(-1));
  });

  test(`what the page of ${release} stored is all there`, async ({ page, context, baseURL }) => {
    if (has("page/indexed-db.json")) {
      const origin = {
        origin: new URL(baseURL).origin,
        localStorage: [],
        indexedDB: json("page/indexed-db.json"),
      };
      await context.setStorageState({ cookies: [], origins: [origin] });
    }
    const storage = json("page/storage.json");
    for (const area of ["localStorage", "sessionStorage"]) await store(page, storage[area], area);
    await open(page, `#/${GAME}`, "paused");
    await expect(page.locator("html")).toHaveAttribute("lang", /^zh/);
    await expect(page.getByRole("slider")).toHaveValue(String(volume));
    await button(page, "English").click();
    await expectRun(page, latest);

    await button(page, "Continue the earlier game").click();
    await expectPicture(page, replay(earlier, games[GAME]));
    await expectRun(page, earlier);

    // A new game boots with the best scores on its drive.
    await button(page, "Reset").click();
    await expectState(page, "running");
    const scores = JSON.parse(storage.localStorage[`mode12h:drive:${GAME}`]).data;
    expect((await recordingOf(page)).options.files).toEqual(scores);

    await page.goto("#/shared");
    await expect(textOf(page)).toHaveText(shared.text);
    await expectRun(page, shared.recording);

    await page.goto("#/edit");
    await expectDraft(page, drafts.at(-1));
    for (const draft of drafts.slice(0, -1)) {
      await button(page, "Drafts").click();
      await button(page, new RegExp(`^${draft.main}`)).click();
      await expectDraft(page, draft);
    }

    if (!lesson) return;
    await page.goto(`#/learn/${lesson.id}`);
    await expect(source(page)).toHaveText(lesson.edit);
  });
}
