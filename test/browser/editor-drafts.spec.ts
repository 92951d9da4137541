/** Nothing that is typed, pasted, opened or written in the editor is lost. */

import { mkdir, writeFile } from "node:fs/promises";
import {
  draftNames,
  drop,
  file,
  linkTo,
  list,
  notices,
  paste,
  pick,
  save,
  says,
  source,
} from "./editor-page.ts";
import { button, expectState, item, open, screenOf, store, stored, textOf } from "./page.ts";
import { expect, expectAccessible, test } from "./support.ts";

const REPORT = `#include <stdio.h>
main() { char line[80]; FILE *f = fopen("report.txt", "w"); printf("Line?"); gets(line);
  fputs(line, f); fclose(f); getchar(); }`;

test("only a run that the user started changes their files, and the drive is shown as it is", async ({
  page,
}) => {
  const drive = list(page, "Drive C:").getByRole("listitem");
  await open(page, "#/edit");
  await pick(page, file("report.c", REPORT), file("big.dat", "x".repeat(4_100_000)));
  await expect(textOf(page)).toHaveText("Line?");
  await button(page, "Run").click();
  await expect(drive).toHaveText(["BIG.DAT 4,100,000 B", "REPORT.TXT 0 B"]);
  await page.keyboard.type("mine\n");
  await expect(drive.last()).toHaveText("REPORT.TXT 4 B");
  await expectState(page, "running");

  await page.reload();
  await expect(drive).toHaveText(["BIG.DAT 4,100,000 B", "REPORT.TXT 4 B", "REPORT.TXT 0 B, not kept"]);
  expect(String((await save(page, "REPORT.TXT 4 B")).bytes)).toBe("mine");
  await screenOf(page).pressSequentially("second\n");
  await expect(drive.last()).toHaveText("REPORT.TXT 6 B, not kept");
  await button(page, "Keep what it writes").click();
  await expect(drive).toHaveText(["BIG.DAT 4,100,000 B", "REPORT.TXT 6 B"]);
  await button(page, "History").click();
  await expect(page.getByRole("dialog").locator("pre")).toHaveText("mine");
});

test("what a paste replaced can be looked at and restored, also on a narrow phone @both", async ({
  page,
  isMobile,
}) => {
  if (isMobile) await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "#/edit/turtle");
  await paste(page, says("one"));
  await expect(list(page, "Source files")).toHaveText("noname.c");
  await expect(textOf(page)).toHaveText("one");
  await paste(page, says("two"));
  await expect(textOf(page)).toHaveText("two");
  await button(page, "Make it a draft too").click();
  await source(page).press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  await page.reload();

  await button(page, "History").click();
  await expect(list(page, "Earlier states").getByRole("listitem")).toHaveText([/removed.*two/, /paste.*one/]);
  await button(page, /^Before a paste/).click();
  await expect(page.getByRole("dialog").locator("pre")).toContainText('"one"');
  await expectAccessible(page);
  await button(page, "Restore").click();
  await expect(textOf(page)).toHaveText("one");

  const names = await draftNames(page);
  await expect(names).toHaveText(["one", "one (2)"]);
  await button(page, "Rename one (2)").click();
  await page.keyboard.type("Lab 1\n");
  await expect(names).toHaveText(["one", "Lab 1"]);
  await expectAccessible(page);

  const boxes = await page
    .locator(".editor-toolbar > button")
    .evaluateAll((all) =>
      all.map((each) => [each.getBoundingClientRect().toJSON(), each.scrollWidth - each.clientWidth]),
    );
  for (const [i, [{ right }, overflow]] of boxes.entries()) {
    expect(overflow).toBe(0);
    expect(right).toBeLessThanOrEqual(boxes[i + 1]?.[0].left ?? page.viewportSize()?.width);
  }
});

test("a draft outlasts a reload, an example, a file, a link and its own deletion", async ({ page }) => {
  await open(page, "#/edit/bounce");
  await paste(page, says("mine"));
  await expect(textOf(page)).toHaveText("mine");
  await source(page).press("ControlOrMeta+End");
  await page.keyboard.type(" // last");
  await page.reload();
  await expect(source(page)).toContainText("// last");

  await button(page, "Examples").click();
  await button(page, /^A turtle/).click();
  await expect(list(page, "Source files")).toHaveText("turtle.cppturtle.h");
  await page.goto(linkTo('#include <stdio.h>\nmain() { fopen("new", "w"); puts("theirs"); }'));
  await expect(textOf(page)).toHaveText("theirs");
  await page.goto(linkTo(says("cut")).slice(0, -9));
  await expect(notices(page)).toContainText("cut short or damaged");
  await expect(textOf(page)).toHaveText("mine");

  await drop(page, "lab.c", says("dropped"));
  await expect(textOf(page)).toHaveText("dropped");
  const names = await draftNames(page);
  await expect(names).toHaveText(["lab.c", "mine"]);
  await button(page, "Delete mine").click();
  await expect(names).toHaveText(["lab.c"]);
  await page.reload();
  await button(page, "Drafts").click();
  await button(page, /^Deleted in the last 30 days/).click();
  await button(page, "Bring back mine").click();
  await expect(source(page)).toContainText("// last");
});

test("two tabs on one draft each keep their own, and hear of a deletion", async ({ page, context }) => {
  await open(page, "#/edit");
  await paste(page, says("one"));
  await expect(textOf(page)).toHaveText("one");
  const second = await context.newPage();
  await open(second, "#/edit", "exited");
  await source(second).press("ControlOrMeta+a");
  await second.keyboard.insertText(says("two"));
  await expect(notices(page)).toContainText("Another tab changed this draft");
  await page.reload();
  await expect(textOf(page)).toHaveText("one");
  await expect(await draftNames(page)).toHaveText(["one", "two"]);
  await button(page, "Delete two").click();
  await expect(second.getByText("Deleted in another tab")).toBeVisible();
  await source(second).press("Space");
  await expect(second.getByText(/^Kept/)).toBeVisible();
  await expect(await draftNames(second)).toHaveText(["two", "one"]);
});

test("one Open takes a listing and a dropped folder, and all drafts move to another browser", async ({
  page,
  browser,
  baseURL,
}, info) => {
  await open(page, "#/");
  await pick(page, file("listing.txt", says("listed")));
  await expect(textOf(page)).toHaveText("listed");

  const folder = info.outputPath("lab 4");
  await mkdir(`${folder}/data`, { recursive: true });
  await writeFile(`${folder}/main.c`, '#include <stdio.h>\nmain() { putchar(fgetc(fopen("n.dat", "r"))); }');
  await writeFile(`${folder}/data/n.dat`, "7");
  await writeFile(`${folder}/.DS_Store`, "x");
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await devtools.send("Input.dispatchDragEvent", { type, x: 200, y: 300, data });
  await expect(textOf(page)).toHaveText("7");
  await expect(list(page, "Drive C:").getByRole("listitem")).toHaveText(["DATA\\ 1 file", "N.DAT 1 B"]);

  await button(page, "Drafts").click();
  const { name, bytes } = await save(page, "Save all drafts");
  const other = await browser.newPage({ baseURL, locale: "en-US", serviceWorkers: "block" });
  await open(other, "#/");
  await pick(other, file(name, bytes));
  await expect(textOf(other)).toHaveText("7");
  await expect(await draftNames(other)).toHaveText(["lab 4", "listing.c"]);
  const [chooser] = await Promise.all([
    other.waitForEvent("filechooser"),
    button(other, "Open a folder").click(),
  ]);
  await chooser.setFiles(folder);
  await expect(screenOf(other)).toBeFocused();
  await expect(await draftNames(other)).toHaveText(["lab 4 (2)", "lab 4", "listing.c"]);
  await other.close();

  await button(page, "中文").click();
  await pick(page, file("r.json", '{ "format": "mode12h-recording", '));
  await expect(notices(page)).toContainText(/无法打开 .r\.json.：录像不完整[^a-z]*$/);
  await pick(page, file("b.c", says("b")), file("s.json", '{ "format": "mode12h-recording", '));
  await notices(page).getByRole("button", { name: "播放" }).click();
  await expect(notices(page)).toContainText(/无法打开 .s\.json./);
});

test("a damaged draft of version 1 is kept aside, a newer one is left alone, and the rest open", async ({
  page,
}) => {
  const good = { files: [{ name: "a.c", text: says("good") }], pace: 1, delayScale: 1, savedAt: 1 };
  await store(page, {
    "mode12h:draft:a": item(good),
    "mode12h:draft:b": '{"version":1,"da',
    "mode12h:draft:c": item("later", 2),
  });
  await page.addInitScript(() => {
    navigator.storage.persist = async () => true;
  });
  await open(page, "#/edit", "exited");
  await expect(textOf(page)).toHaveText("good");
  await expect(notices(page)).toContainText("damaged");
  await expect(page.getByText("Kept in this browser")).toBeVisible();
  expect(Object.values(await stored(page)).sort()).toEqual(['{"version":1,"da', item("later", 2)].sort());
});

test("with storage full, the draft still outlasts a reload, and the page warns", async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open(page, "#/edit");
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage[`filler${size}`] = "x".repeat(size);
      } catch {}
    }
  });
  await paste(page, says("kept"));
  await expect(page.getByText("Not kept: save it as a file")).toBeVisible();
  await expect(notices(page).getByRole("button", { name: "Save all drafts" })).toBeVisible();
  const warnings: string[] = [];
  page.on("dialog", (dialog) => {
    warnings.push(dialog.type());
    void dialog.accept();
  });
  await page.reload();
  await expect(textOf(page)).toHaveText("kept");
  expect(warnings).toEqual(["beforeunload"]);
});

test("with storage blocked, a draft is still there after an example", async ({ page }) => {
  await page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await open(page, "#/edit");
  await paste(page, says("kept"));
  await expect(page.getByText("Not kept: save it as a file")).toBeVisible();
  await open(page, "#/edit/house");
  await button(page, "Drafts").click();
  await button(page, /^kept/).click();
  await expect(textOf(page)).toHaveText("kept");
});
