import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { chineseFont } from "../../bios/fonts/gb2312.ts";
import { compile, compileSource } from "../../compiler/index.ts";
import { boot, replay } from "../../index.ts";
import { decodePng, formatRecording } from "../../tools/formats/index.ts";
import { linkOf, projectOf } from "../../web/editor/project.ts";
import {
  button,
  download,
  expectPicture,
  expectState,
  item,
  open,
  recordingOf,
  screenOf,
  store,
  stored,
  textOf,
} from "./page.ts";
import { expect, expectAccessible, test } from "./support.ts";

const source = (page: Page) => page.locator(".cm-content");
const list = (page: Page, name: string) => page.getByRole("list", { name, exact: true });
const notices = (page: Page) => page.locator(".notices");
const says = (words: string) => `#include <stdio.h>\nint main(void) { printf("${words}"); return 0; }`;
const linkTo = (text: string) => `#/edit/${linkOf(projectOf([{ name: "prog.c", text }]))}`;
const file = (name: string, content: string | Buffer) => ({
  name,
  mimeType: "",
  buffer: Buffer.from(content),
});

/** Selects all and pastes, which also runs the listing. */
async function paste(page: Page, text: string) {
  await source(page).press("ControlOrMeta+a");
  await source(page).evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

async function pick(page: Page, ...files: ReturnType<typeof file>[]) {
  const opener = page.getByRole("main").getByRole("button", { name: "Open", exact: true });
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), opener.click()]);
  await chooser.setFiles(files);
}

async function drop(page: Page, name: string, text: string) {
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

async function save(page: Page) {
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Save").click()]);
  return { name: saved.suggestedFilename(), bytes: await readFile(await saved.path()) };
}

/** The first file of each stored draft. */
async function drafts(page: Page) {
  const items = Object.entries(await stored(page)).filter(([key]) => key.startsWith("mode12h:draft:"));
  return items.map(([, value]) => JSON.parse(value).data.files[0].text).sort();
}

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
  expect(await stored(page)).toEqual({});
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
  const zipped = Object.entries(unzipSync((await save(page)).bytes));
  expect(zipped.map(([name, bytes]) => [name, String(Buffer.from(bytes))])).toEqual([
    ["N.DAT", "43"],
    ["prog.c", count],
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
    file("big.dat", "x".repeat(5e6)),
  );
  await expect(notices(page)).toContainText(/a\.c.* is not a text file.*big\.dat.* 4 MB.*kept under Drafts/);
  await button(page, "Run").click();
  await expect(textOf(page)).toHaveText("second");
  expect(await drafts(page)).toHaveLength(2);
});

test("a draft outlasts a reload, an example, a file and a link", async ({ page }) => {
  await open(page, "#/edit/bounce");
  await paste(page, says("mine"));
  await source(page).press("ControlOrMeta+End");
  await page.keyboard.insertText(" /* last */");
  await page.reload();
  await expect(source(page)).toContainText("/* last */");
  const before = await stored(page);

  await button(page, "Examples").click();
  await button(page, /^A turtle/).click();
  await expect(list(page, "Source files")).toHaveText("turtle.cppturtle.h");
  await page.goto(linkTo('#include <stdio.h>\nmain() { fopen("new", "w"); puts("theirs"); }'));
  await expect(textOf(page)).toHaveText("theirs");
  await page.goto(linkTo(says("cut")).slice(0, -9));
  await expect(notices(page)).toContainText("cut short or damaged");
  expect(await stored(page)).toEqual(before);

  await drop(page, "lab.c", says("dropped"));
  await expect(textOf(page)).toHaveText("dropped");
  await button(page, "Drafts").click();
  await button(page, "Delete noname.c").click();
  await button(page, "Undo").click();
  await button(page, "Drafts").click();
  await expectAccessible(page);
  await button(page, /^noname\.c/).click();
  await expect(textOf(page)).toHaveText("mine");
});

test("a different listing pasted over a draft leaves that behind, and a revision of it does not", async ({
  page,
}) => {
  await open(page, "#/edit/turtle");
  await paste(page, says("one"));
  await expect(list(page, "Source files")).toHaveText("noname.c");
  await expectState(page, "exited");
  await paste(page, `${says("one")}\nint revised;`);
  await paste(page, says("two"));
  await expect(textOf(page)).toHaveText("two");
  expect(await drafts(page)).toEqual([`${says("one")}\nint revised;`, says("two")]);
});

test("two tabs on one draft each keep their own", async ({ page, context }) => {
  await open(page, "#/edit");
  await paste(page, says("one"));
  const second = await context.newPage();
  await open(second, "#/edit", "exited");
  await source(second).press("ControlOrMeta+a");
  await second.keyboard.insertText(says("two"));
  await expect(notices(page)).toContainText("Another tab changed this draft");
  expect(await drafts(page)).toEqual([says("one"), says("two")]);
  await page.reload();
  await expect(textOf(page)).toHaveText("one");
});

test("a damaged draft is kept aside, a newer one is left alone, and the rest open", async ({ page }) => {
  const good = { files: [{ name: "a.c", text: says("good") }], pace: 1, delayScale: 1, savedAt: 1 };
  await store(page, {
    "mode12h:draft:a": item(good),
    "mode12h:draft:b": '{"version":1,"da',
    "mode12h:draft:c": item("later", 2),
  });
  await open(page, "#/edit", "exited");
  await expect(textOf(page)).toHaveText("good");
  await expect(notices(page)).toContainText("damaged");
  expect(Object.values(await stored(page)).sort()).toEqual(
    [item(good), '{"version":1,"da', item("later", 2)].sort(),
  );
});

test("with storage full, the draft still outlasts a reload, and the page warns", async ({ page }) => {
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
    for (const area of ["localStorage", "sessionStorage"]) {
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
  await button(page, /^noname\.c/).click();
  await expect(textOf(page)).toHaveText("kept");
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
