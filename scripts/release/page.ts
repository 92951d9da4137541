/** Keeps links and the page's stored data, by using the built page in Chromium as a person would. */

import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import { chromium, expect, type Page } from "@playwright/test";
import { CHROMIUM, CHROMIUM_FLAGS } from "../../test/browser/chromium.ts";
import { file, paste, pick, save } from "../../test/browser/editor-page.ts";
import {
  button,
  expectState,
  item,
  open,
  pause,
  played,
  recordingOf,
  refreshes,
  screenOf,
  share,
  store,
  textOf,
} from "../../test/browser/page.ts";
import { createSiteServer } from "../../tools/cli/serve.ts";
import { encodeProgramLink } from "../../tools/formats/index.ts";
import { keepFile, keepJson } from "./keep-file.ts";

const SHOWS_DATA = `#include <conio.h>
#include <stdio.h>
#include "sum.h"
/* 读取数据，然后回显按键。 */
int main(void)
{
  printf("总和 %ld\\n", sum("BYTES.DAT"));
  for (;;) putchar(getch());
}
`;
const ADDS_UP = `#include <stdio.h>
long sum(const char *name)
{
  FILE *file = fopen(name, "rb");
  long total = 0;
  int c;
  while ((c = fgetc(file)) != EOF) total += c;
  return total;
}
`;
const GREETS = `#include <iostream.h>
#include "name.h"
int main() { cout << "Hello, " << NAME; return 0; }
`;

const DOUBLES = `#include <stdio.h>
int main(int argc, char **argv) { int n; scanf("%d", &n); printf("%s %d", argv[1], 2 * n); return 0; }
`;
/** It arrives by a link, as one from a marking does. */
const WITH_INPUT = {
  main: "twice.c",
  sources: { "twice.c": DOUBLES },
  drive: {},
  options: { args: "twice" },
  keys: "21\n",
  shows: "21 twice 42",
};
const LESSON = { id: "ports/planes", edit: "int main(void) { return 0; } /* 我的 own edit */" };

/** Files have a character for each byte. `shows` is what the program prints. */
const DRAFTS = [
  {
    main: "hello.cpp",
    sources: { "hello.cpp": GREETS, "name.h": '#define NAME "class"\n' },
    drive: {},
    options: { pace: 1, delayScale: 1 },
    shows: "Hello, class",
  },
  {
    main: "data.c",
    sources: { "data.c": SHOWS_DATA, "sum.c": ADDS_UP, "sum.h": "long sum(const char *name);\n" },
    drive: {
      "BYTES.DAT": String.fromCharCode(...Array(256).keys()),
      "NAMES.TXT": "\xd5\xc5\xc8\xfd\r\n", // 张三, in GBK
    },
    options: { pace: 2, delayScale: 0.005 },
    shows: "总和 32640",
  },
];

async function addDraft(
  page: Page,
  { sources, drive, options, shows }: (typeof DRAFTS)[number],
): Promise<void> {
  const files = (given: object, encoding: BufferEncoding) =>
    Object.entries(given).map(([name, text]) => file(name, Buffer.from(text, encoding)));
  await pick(page, ...files(sources, "utf8"), ...files(drive, "latin1"));
  await expect(textOf(page)).toHaveText(shows);
  await page.getByLabel("Speed").selectOption(String(options.pace));
  await page.getByLabel("delay()").selectOption(String(options.delayScale));
  await button(page, "Run").click();
  await expect(textOf(page)).toHaveText(shows);
}

/** The address's fragment, from the clipboard. */
async function copied(page: Page, pattern: RegExp): Promise<string> {
  const read = (): Promise<string> => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).toMatch(pattern);
  const { hash } = new URL(await read());
  await page.evaluate(() => navigator.clipboard.writeText(""));
  return hash;
}

async function play(page: Page, keys: string[]): Promise<unknown> {
  for (const key of keys) {
    await screenOf(page).press(key);
    await refreshes(page, 6);
  }
  await pause(page);
  return recordingOf(page);
}

async function visit(page: Page, folder: string): Promise<void> {
  await open(page, `#/learn/${LESSON.id}`);
  await paste(page, LESSON.edit);

  const { main, options, keys, shows } = WITH_INPUT;
  const files = [{ name: main, text: DOUBLES }];
  const inputLink = `#/edit/${encodeProgramLink({ files, drive: new Map(), delayScale: 1, ...options, keys, keep: true })}`;
  await page.goto(inputLink);
  await expect(textOf(page)).toHaveText(shows, { useInnerText: true });
  for (const draft of DRAFTS) await addDraft(page, draft);
  keepFile(`${folder}/draft.zip`, (await save(page)).bytes);
  await button(page, "Link").click();
  const editorLink = await copied(page, /#\/edit\//);
  await screenOf(page).pressSequentially("ok");
  await expect(textOf(page)).toContainText("ok");
  await share(page, /URL/);
  const cLink = await copied(page, /#\/link\//);

  // Someone else's run is stored once it has been played on.
  await open(page, cLink, "paused");
  const linked = { recording: await recordingOf(page), text: await textOf(page).innerText() };
  await button(page, "Resume").click();
  const shared = { recording: await play(page, ["x"]), text: await textOf(page).innerText() };

  // Scoring takes skill, so the tests' player begins this game. The page then stores it and its score anew.
  await store(page, { "mode12h:run:russian-diamond": item(played(30).recording()) }, "sessionStorage");
  await open(page, "#/russian-diamond", "paused");
  await button(page, "Resume").click();
  const earlier = await play(page, ["ArrowLeft", "ArrowUp"]);
  await button(page, "Reset").click();
  await expectState(page, "running");
  const latest = await play(page, ["Enter", "ArrowRight", "ArrowRight", "Enter", "ArrowDown"]);
  await share(page, /URL/);
  const gameLink = await copied(page, /#\/link\//);

  await page.getByRole("slider").fill("0.25");
  await button(page, "中文").click();
  // Leaving the page has it save what it has not saved yet.
  await store(page, {});

  keepJson(`${folder}/links.json`, { editor: editorLink, input: inputLink, c: cLink, game: gameLink });
  const { origins } = await page.context().storageState({ indexedDB: true });
  keepJson(`${folder}/indexed-db.json`, Object(origins[0]).indexedDB);
  keepJson(
    `${folder}/storage.json`,
    await page.evaluate(() => ({ localStorage: { ...localStorage }, sessionStorage: { ...sessionStorage } })),
  );
  keepJson(`${folder}/contents.json`, {
    language: "zh",
    volume: 0.25,
    drafts: [WITH_INPUT, ...DRAFTS],
    lesson: LESSON,
    earlier,
    latest,
    linked,
    shared,
  });
}

/** It needs the built site: run `npm run build` first. */
export async function keepPage(release: string): Promise<void> {
  const server = createSiteServer(resolve("dist/site"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: CHROMIUM_FLAGS });
  try {
    const page = await browser.newPage({
      baseURL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
      locale: "en-US",
      serviceWorkers: "block",
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await visit(page, `${release}/page`);
  } finally {
    await browser.close();
    server.close().closeAllConnections();
  }
}
