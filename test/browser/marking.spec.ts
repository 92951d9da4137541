/** The report of `batch`, opened from the disk as a teacher opens it. */

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { source } from "./editor-page.ts";
import { button, expectState, screenOf, textOf } from "./page.ts";
import { expect, test } from "./support.ts";

const COMMAND = join(import.meta.dirname, "../../dist/command/mode12h.js");
const adds = (sign) => `#include <stdio.h>
int main(void) {
  int typed, kept;
  scanf("%d", &typed);
  fscanf(fopen("n.dat", "r"), "%d", &kept);
  fclose(fopen("out.dat", "w"));
  printf("Result: %d", typed ${sign} kept);
  return 0;
}`;

test("the report filters by verdict, shows where, and opens a run in the editor", async ({
  page,
  baseURL,
  complaints,
}, info) => {
  const cwd = info.outputPath();
  for (const folder of ["class", "data"]) mkdirSync(join(cwd, folder), { recursive: true });
  const files = {
    "answer.c": adds("+"),
    "class/ann.c": adds("+"),
    "class/bo.c": adds("-"),
    "data/n.dat": "8",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const words = "batch class --reference answer.c --keys 50\\r --drive data --timeout 0 --out out --editor";
  execFileSync(process.execPath, [COMMAND, ...words.split(" "), baseURL], { cwd, stdio: "pipe" });

  const report = pathToFileURL(join(cwd, "out")).href;
  await page.goto(`${report}/index.html`);
  await page.getByText("different 1").click();
  const rows = page.locator(".student > summary").filter({ visible: true });
  await expect(rows).toHaveText([/bo.*"42" where the reference prints "58"/s]);
  await rows.click();
  await expect(page.locator("mark").filter({ visible: true })).toHaveText(["Result: 42", "Result: 58"]);

  await page.goto(await page.getByRole("link", { name: "Open in the editor" }).getAttribute("href"));
  await expect(source(page)).toContainText("typed - kept");
  await expect(textOf(page)).toContainText("Result: 42");
  // It has written a file, but the user has typed nothing, so it is no draft.
  await expect(button(page, /^OUT.DAT.*not kept/)).toBeVisible();
  expect(await page.evaluate(() => location.hash)).toContain("#/edit/");

  // The input is shown, and serves for stepping and for a fix, also after a reload, until it is deleted.
  await expect(page.getByRole("textbox", { name: "The input" })).toHaveValue("50↵");
  await source(page).press("F8");
  const line = page.locator(".dbg-source [aria-current=true]");
  await expect(line).toContainText("&typed");
  await page.keyboard.press("F8");
  await expect(line).toContainText("&kept");
  await page.goBack();
  await source(page).fill(adds("+"));
  await button(page, "Run").click();
  await expect(textOf(page)).toContainText("Result: 58");
  await page.reload();
  await expect(textOf(page)).toContainText("Result: 58");
  await button(page, "Delete the input").click();
  await expectState(page, "running");
  await expect(screenOf(page)).toBeFocused();
  await page.keyboard.type("1\n");
  await expect(textOf(page)).toContainText("Result: 9");
  await page.reload();
  await expectState(page, "running");
  await expect(page.getByRole("textbox", { name: "The input" })).toBeHidden();
  // The report may ask for its own files, and for nothing else.
  expect(complaints.splice(0).filter((complaint) => !complaint.startsWith(`asked for ${report}/`))).toEqual(
    [],
  );
});
