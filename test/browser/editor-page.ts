/** Using the editor as a person does. */

import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { linkOf, projectOf } from "../../web/editor/project.ts";
import { button } from "./page.ts";

export const source = (page: Page) => page.locator(".cm-content");
export const list = (page: Page, name: string) => page.getByRole("list", { name, exact: true });
export const notices = (page: Page) => page.locator(".notices");
export const says = (words: string) => `#include <stdio.h>\nint main(void) { printf("${words}"); return 0; }`;
export const linkTo = (text: string) => `#/edit/${linkOf(projectOf([{ name: "prog.c", text }]))}`;
export const file = (name: string, content: string | Uint8Array) => ({
  name,
  mimeType: "",
  buffer: Buffer.from(content),
});

/** Selects all and pastes from the real clipboard, which also runs the listing. */
export async function paste(page: Page, text: string) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await source(page).press("ControlOrMeta+a");
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

export async function pick(page: Page, ...files: ReturnType<typeof file>[]) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, /^(Open|打开)$/).click(),
  ]);
  await chooser.setFiles(files);
}

export async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await source(page).dispatchEvent("drop", { dataTransfer });
}

export async function save(page: Page, name: string | RegExp = "Save") {
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: saved.suggestedFilename(), bytes: await readFile(await saved.path()) };
}

/** Opens the Drafts menu, and gives the names in it. */
export async function draftNames(page: Page) {
  await button(page, "Drafts").click();
  return list(page, "Drafts").locator(".editor-choice > span");
}
