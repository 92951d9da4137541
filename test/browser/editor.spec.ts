import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { unzipSync, zipSync } from "fflate";
import { chineseFont } from "../../bios/fonts/gb2312.ts";
import { compile, compileSource } from "../../compiler/index.ts";
import { boot, replay } from "../../index.ts";
import { decodePng, formatRecording } from "../../tools/formats/index.ts";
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
import { button, download, expectPicture, expectState, open, recordingOf, screenOf, textOf } from "./page.ts";
import { expect, expectAccessible, test } from "./support.ts";

function idle(text: string, options = {}) {
  const pc = boot(compile(text), options);
  pc.runUntilIdle();
  return pc;
}

test("the first example runs, and its picture outlasts closegraph() @both", async ({ page }) => {
  const house = idle(await readFile("web/editor/examples/house.c", "utf8"));
  await open(page, "#/edit");
  await expectPicture(page, house);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
  await button(page, "Run").click();
  await expect(screenOf(page)).toBeFocused();
  await expect(screenOf(page)).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Space");
  await expect(page.getByRole("img", { name: "The program's last picture" })).toBeVisible();
  const { rgba } = decodePng((await download(page, /PNG/)).bytes);
  expect(Buffer.from(rgba).equals(Buffer.from(house.screen().rgba))).toBe(true);
  expect(String((await download(page, /GIF/)).bytes.subarray(0, 6))).toBe("GIF89a");
  const recording = await recordingOf(page);
  expect(replay(recording, compileSource(recording.program.source)).status).toBe("exited");
  await button(page, "Drafts").click();
  await expect(list(page, "Drafts")).toContainText("Whatever you write");
});

test("a program that waits after closegraph() shows its last picture, and says so", async ({ page }) => {
  const drawing = `#include <graphics.h>
    main() { int d = 0, m; initgraph(&d, &m, ""); circle(99, 99, 50);`;
  await open(page, linkTo(`${drawing} closegraph(); getch(); printf("Bye"); getch(); }`));
  await expect(page.getByText("Waiting for a key on a blank screen")).toBeVisible();
  const { rgba } = decodePng((await download(page, /PNG/)).bytes);
  expect(Buffer.from(rgba).equals(Buffer.from(idle(`${drawing} getch(); }`).screen().rgba))).toBe(true);
  await screenOf(page).press("Space");
  await expect(textOf(page)).toHaveText("Bye");
  await expect(page.getByRole("img", { name: "The program's last picture" })).toBeHidden();
});

test("errors and warnings are shown at their line and column, in either language @both", async ({ page }) => {
  await open(page, "#/edit");
  await paste(page, "int main(void)\n{\n  return 1 + tally;\n}");
  await expect(list(page, "Problems")).toHaveText(/^Error noname\.c:3:14 .*'tally'/);
  await expect(page.locator(".cm-lintRange-error")).toHaveText("tally");
  await expect(source(page)).toBeFocused();
  await expect(page.getByText("Line 3, column 14", { exact: true })).toBeAttached();
  await expectAccessible(page);

  await page.keyboard.insertText('0 * puts("<img src=x>") * RED; // ');
  await expect(list(page, "Problems")).toHaveText(/^Warning noname\.c:3:/);
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(textOf(page)).toHaveText("<img src=x>");
  await expect(page.getByText("Ended with code 1.")).toBeVisible();

  await button(page, "中文").click();
  await expect(list(page, "问题")).toHaveText(/^警告/);
  await expect(page.getByRole("textbox", { name: "noname.c 的源代码" })).toContainText("tally");
  await expectState(page, "exited");
  await button(page, "示例").click();
  await expectAccessible(page);
});

test("all of a program's errors are listed and marked, in the page's language", async ({ page }) => {
  await open(page, "#/edit");
  await paste(page, "int main(void)\n{\n  int total = 0\n  total = toatl + 1;\n  break;\n}");
  await expect(page.locator(".cm-lintRange-error")).toHaveText(["total", "toatl", "break"]);
  await expect(list(page, "Problems").getByRole("listitem")).toHaveText([
    /; is missing/,
    /did you mean 'total'/,
    /outside any loop/,
  ]);
  await button(page, "中文").click();
  await expect(list(page, "问题").getByRole("listitem")).toHaveText([
    /缺少 ;/,
    /是不是想写 'total'/,
    /不在任何循环/,
  ]);
  await expect(page.locator(".editor-note")).toHaveText(/缺少 ;/);
});

test("a run-time error is shown at its line, in its own file", async ({ page }) => {
  await open(page, "#/edit");
  await pick(
    page,
    file("share.c", "int share(int n)\n{\n  return 100 / n;\n}"),
    file("share.h", "int share(int n);"),
    file("main.c", '#include "share.h"\nint main(void) { return share(0); }'),
  );
  await expectState(page, "crashed");
  await expect(list(page, "Problems")).toHaveText(/share\.c:3:.*zero/);
  await expect(page.locator(".editor-faulty")).toHaveText("return 100 / n;");
  await button(page, /Division by zero.*Show in the debugger/).click();
  await expect(page.locator(".dbg-source [aria-current=true]")).toContainText("return 100 / n;");
  await expect(page.locator(".dbg-call")).toHaveText([/share.*0/, "main()"]);
});

test("an endless loop leaves the page usable", async ({ page }) => {
  await open(page, linkTo('#include <stdio.h>\nmain() { puts("spinning"); for (;;); }'));
  await expect(textOf(page)).toHaveText("spinning");
  await paste(page, says("free"));
  await expect(textOf(page)).toHaveText("free");
});

test("very long delays bring an offer, and a link keeps the options", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const slow =
    '#include <dos.h>\n#include <stdio.h>\nmain() { int i; for (i = 0; i < 25; i++) delay(5000); puts("fell"); }';
  await open(page, linkTo(slow));
  await button(page, "Shorten them").click();
  await expect(textOf(page)).toHaveText("fell");
  await page.getByLabel("Speed").selectOption("2");
  await button(page, "Link").click();
  await expect(notices(page)).toContainText("Link copied");
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(page.getByText("From a link")).toBeVisible();
  await expectState(page, "exited");
  expect((await recordingOf(page)).program.source.options).toEqual({ pace: 2, delayScale: 0.005 });
});

test("a GBK file opens as Chinese, and only then is the large font loaded", async ({ page }) => {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await open(page, "#/edit");
  expect(asked.filter((url) => /gb2312|debugger/.test(url))).toEqual([]);
  const text =
    '#include <graphics.h>\r\nmain() { int d = 0, m; initgraph(&d, &m, ""); outtextxy(9, 9, "饕餮"); }';
  await pick(page, file("HAN.C", Buffer.from(text.replace("饕餮", "\xf7\xd2\xf7\xd1"), "latin1")));
  await expectPicture(page, idle(text, { font: chineseFont }));
  expect(asked.filter((url) => /gb2312/.test(url))).toHaveLength(1);
  expect(await save(page)).toEqual({ name: "HAN.C", bytes: Buffer.from(text.replace("\r", "")) });
});

test("arguments and folders reach the program, outlast a reload, and leave as a ZIP when no link holds them", async ({
  page,
}) => {
  const program = `#include <stdio.h>
    main(int argc, char **argv) { if (argc > 1) putchar(fgetc(fopen(argv[1], "r"))); }`;
  const many = Array.from({ length: 1000 }, (_, i) => [`b/${i}.dat`, Buffer.from("b")]);
  const noise = createHash("shake128", { outputLength: 1_500_000 }).digest();
  const files = { "main.c": Buffer.from(program), "a/7.dat": Buffer.from("a"), "a/noise": noise };
  await open(page, "#/edit");
  await pick(page, file("p.zip", Buffer.from(zipSync({ ...files, ...Object.fromEntries(many) }))));
  const drive = list(page, "Drive C:").getByRole("listitem");
  await expect(drive).toHaveText(["A\\ 2 files", "B\\ 1,000 files"]);
  await drive.last().getByRole("button").first().click();
  await expect(drive).toHaveCount(62);
  await button(page, "Show all 1,000").click();
  await expect(drive).toHaveCount(1001);
  await page.getByLabel("Arguments").fill("b\\7.dat");
  await page.keyboard.press("Enter");
  await expect(textOf(page)).toHaveText("b");
  await page.reload();
  await expect(textOf(page)).toHaveText("b");
  await button(page, "Share").click();
  await page.getByText("Copy a link to this frame").click();
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save the project as a ZIP").click(),
  ]);
  expect(Object.keys(unzipSync(await readFile(await saved.path())))).toContain("A/7.DAT");
});

test("a dropped data file is on the drive, and what the program writes stays there", async ({ page }) => {
  const count = `#include <stdio.h>
    main() { int n = 0; FILE *f = fopen("n.dat", "r");
      if (!f) return puts("none");
      fscanf(f, "%d", &n); fclose(f); printf("%d", n); fprintf(fopen("n.dat", "w"), "%d", n + 1); }`;
  await open(page, linkTo(count), "exited");
  await drop(page, "n.dat", "41");
  await expect(list(page, "Drive C:")).toHaveText("N.DAT 2 B");
  await page.keyboard.press("F9");
  await expect(textOf(page)).toHaveText("41");
  await page.reload();
  await expect(textOf(page)).toHaveText("42");
  const zipped = Object.entries(unzipSync((await save(page)).bytes)).slice(0, -1);
  expect(zipped.map(([name, bytes]) => [name, String(Buffer.from(bytes))])).toEqual([
    ["prog.c", count],
    ["N.DAT", "42"],
  ]);
});

test("files are added, renamed, deleted and brought back, and unusable ones are named", async ({ page }) => {
  await open(page, "#/edit");
  await paste(page, '#include <stdio.h>\n#include "word.h"\nmain() { puts(WORD); }');
  await button(page, "Add a source file or header").click();
  await page.keyboard.type("wort\n");
  await page.keyboard.insertText('#define WORD "first"');
  await button(page, "Rename wort.h").click();
  await page.keyboard.type("word\n");
  await button(page, "Delete word.h").click();
  await button(page, "Undo").click();
  await button(page, "Run").click();
  await expect(textOf(page)).toHaveText("first");

  await pick(
    page,
    file("WORD.H", '#define WORD "second"'),
    file("a.c", "MZ\x90\0\x03"),
    file("big.h", "x".repeat(5e6)),
  );
  await expect(notices(page)).toContainText(/a\.c.* is not a text file.*big\.h.* 4 MB.*is in History/);
  await button(page, "Run").click();
  await expect(textOf(page)).toHaveText("second");
  await expect(await draftNames(page)).toHaveCount(1);
});

test("a recording's source opens with its options and its drive, even if no link holds them", async ({
  page,
}) => {
  const text = '#include <stdio.h>\nmain() { putchar(fgetc(fopen("a.dat", "r"))); }';
  const options = { pace: 2, delayScale: 0.005 };
  for (const [letter, size] of [
    ["x", 0],
    ["y", 800_000],
  ] as const) {
    const noise = createHash("shake128", { outputLength: size }).digest();
    const files = { "A.DAT": Buffer.concat([Buffer.from(letter), noise]) };
    const pc = boot(compile(text, options), { files });
    pc.runUntilIdle();
    await open(page, "#/");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open").click()]);
    await chooser.setFiles(file("run.json", formatRecording(pc.recording())));
    await button(page, "Open the source in the editor").click();
    await expect(source(page)).toContainText("a.dat");
    await expect(textOf(page)).toHaveText(letter);
    await expect(page.getByLabel("Speed")).toHaveValue("2");
    await expect(page.getByLabel("delay()")).toHaveValue("0.005");
  }
});

test("the debugger gets the run with its past, and gives it back", async ({ page }) => {
  const echo = "#include <stdio.h>\n#include <conio.h>\nmain() { for (;;) putchar(getch()); }";
  await open(page, linkTo(echo));
  await screenOf(page).press("a");
  await expect(textOf(page)).toHaveText("a");
  await button(page, "Debug").click();
  await expect(source(page)).toBeHidden();
  await button(page, "Leave the debugger").click();
  await screenOf(page).press("b");
  await expect(textOf(page)).toHaveText("ab");
});

test("the last picture is still there after a visit to another branch", async ({ page }) => {
  const text = `#include <graphics.h>
    main() { int d = 0, m; initgraph(&d, &m, ""); circle(99, 99, 50); delay(100); closegraph(); }`;
  await open(page, linkTo(text), "exited");
  await button(page, "Debug").click();
  await page.getByRole("textbox", { name: "Monitor" }).focus();
  await page.keyboard.type("goto 2\nkey a\nbranch 1\nq\n");
  await expect(page.getByRole("img", { name: "The program's last picture" })).toBeVisible();
});

test.describe("after a visit to the menu alone", () => {
  test.use({ serviceWorkers: "allow" });

  test("the editor and the large font work offline", async ({ page, context }) => {
    await open(page, "#/");
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.goto("about:blank");
    await context.setOffline(true);
    await open(page, "#/edit/poem");
    await expectPicture(
      page,
      idle(await readFile("web/editor/examples/poem.c", "utf8"), { font: chineseFont }),
    );
  });
});
