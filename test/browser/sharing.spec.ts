/** Pictures, recordings and links, going out of the page and coming in. */

import { deflateSync } from "node:zlib";
import { chineseFont } from "../../bios/fonts/gb2312.ts";
import { compile } from "../../compiler/index.ts";
import { games } from "../../games/all.ts";
import { boot, replay } from "../../index.ts";
import { checksum } from "../../machine/recording/format.ts";
import { decodePng, encodeLink, formatRecording } from "../../tools/formats/index.ts";
import { resealed } from "../support/machines.ts";
import {
  button,
  canvasDigest,
  digest,
  download,
  expectPicture,
  expectState,
  expectWords,
  item,
  linkTo,
  open,
  pause,
  played,
  recordingOf,
  refreshes,
  share,
  store,
  stored,
  textOf,
} from "./page.ts";
import { expect, test } from "./support.ts";

async function drop(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([name, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], name));
      return transfer;
    },
    [name, content],
  );
  await page.dispatchEvent("body", "dragover", { dataTransfer });
  await expect(page.getByText("Drop a recording")).toBeVisible();
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

test("a run in Chromium is the same picture as a PNG, replayed in Node, and through a link", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "#/russian-diamond");
  for (const key of ["Enter", "ArrowLeft", "ArrowUp", "Enter", "ArrowRight", "Enter", "ArrowDown"]) {
    await page.keyboard.press(key);
    await refreshes(page, 4);
  }
  await pause(page);
  const picture = await canvasDigest(page);
  const recording = await recordingOf(page);
  expect(digest(replay(recording, games["russian-diamond"]).screen().rgba)).toBe(picture);

  const png = await download(page, /PNG/);
  expect(png.name).toMatch(/^russian-diamond-\d+\.png$/);
  expect(digest(decodePng(png.bytes).rgba)).toBe(picture);

  await share(page, /URL/);
  await expect(page.getByText("Link copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const friend = await context.newPage();
  await open(friend, link, "paused");
  expect(await canvasDigest(friend)).toBe(picture);
  expect(await recordingOf(friend)).toEqual(recording);
});

test("a game's Chinese is the same picture as in Node", async ({ page }) => {
  await store(page, { "mode12h:language": item("zh") });
  await open(page, "#/link-up");
  await page.keyboard.press("Enter");
  await refreshes(page, 10);
  await button(page, "暂停").click();
  await expectPicture(page, replay(await recordingOf(page), games["link-up"]));
});

test("the GIF is the last ten seconds, as the browser's own decoder sees it", async ({ page }) => {
  const pc = boot(games["lesson-control"]);
  pc.keyboard.type("{Wait 3000}{Right}{Wait 9000}{Down}{Wait 4000}{Down}");
  pc.runMs(20_000);
  await open(page, linkTo(pc), "paused");
  const gif = await download(page, /GIF/);
  const frames = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
      await decoder.tracks.ready;
      const context = new OffscreenCanvas(640, 480).getContext("2d", { willReadFrequently: true });
      const frames = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        context.drawImage(image, 0, 0);
        const corner = context.getImageData(0, 0, 640, 480).data.indexOf(0xaa) / 4;
        frames.push({
          x: corner % 640,
          y: Math.floor(corner / 640),
          seconds: Math.round(image.duration / 1e6),
        });
      }
      return frames;
    },
    [...gif.bytes],
  );
  expect(frames).toEqual([
    { x: 150, y: 100, seconds: 2 },
    { x: 150, y: 150, seconds: 4 },
    { x: 150, y: 200, seconds: 4 },
  ]);
});

test("a recording opens by picker or drop, and a bad file leaves the game alone", async ({ page }) => {
  await open(page, "#/lesson-keycodes");
  await page.keyboard.press("a");
  const [first, second] = [played(3), played(6)];
  await drop(page, "half.json", formatRecording(first.recording()).slice(0, 200));
  await expect(page.getByRole("alert")).toContainText(
    '"half.json" cannot be opened: the recording is cut short',
  );
  await expectWords(page, "0x1e61");

  const [picker] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open").click()]);
  const buffer = Buffer.from(formatRecording(first.recording()));
  await picker.setFiles({ name: "run.json", mimeType: "application/json", buffer });
  await expectPicture(page, first);
  await drop(page, "other.json", formatRecording(second.recording()));
  await expectPicture(page, second);
  await page.reload();
  await expectPicture(page, second);
});

test("playing on from someone's link never touches your own games or scores", async ({ page }) => {
  const own = played(3);
  const mine = {
    "mode12h:run:russian-diamond": item(own.recording()),
    "mode12h:drive:russian-diamond": item({ "DIAMOND.SCO": btoa("1\r\n2\r\n3\r\n") }),
  };
  await store(page, mine);
  const theirs = played(10);
  expect(theirs.files.size).toBe(1);
  await open(page, linkTo(theirs), "paused");
  await button(page, "Resume").click();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/#\/shared$/);
  await page.reload();
  await expectState(page, "paused");
  expect((await recordingOf(page)).end).toBeGreaterThan(theirs.recording().end);
  await button(page, "Reset").click();
  await expectState(page, "running");
  await page.keyboard.press("Enter");

  await page.goto("#/russian-diamond");
  await expectPicture(page, own);
  expect(await stored(page)).toEqual(mine);
});

test("a broken, edited, newer or oversized link gets a clear message", async ({ page }) => {
  const recording = played(3).recording();
  const links = [
    [encodeLink(recording).slice(0, -30), "cut short or damaged"],
    [encodeLink({ ...recording, end: 5 }), "edited or damaged"],
    [encodeLink({ ...recording, version: 99 }), "newer version"],
    [encodeLink(["<img src=x>"]), "not a mode12h recording"],
    ["A".repeat(1_000_001), "larger than the limit"],
    ["%%%", "cut short or damaged"],
    // Small as a link, and 40 MB unpacked.
    [deflateSync(`"${"x".repeat(40_000_000)}"`).toString("base64url"), "larger than the limit"],
  ];
  for (const [data, message] of links) {
    await page.goto(`#/link/${data}`);
    await expect(page.getByRole("alert")).toHaveText(new RegExp(`^This link cannot be opened: .*${message}`));
  }
});

test("a long replay shows progress, leaves the page alive and can be cancelled", async ({ page }) => {
  // A busy loop, in a recording that claims to go on for 500 hours.
  const source = "main() { for (;;) ; }";
  const pc = boot(compile(source));
  pc.runMs(1);
  const { checksum: _, ...content } = { ...pc.recording(), end: 500 * 3600 * 1_193_182 };
  await page.goto(`#/link/${encodeLink({ ...content, checksum: checksum(content) })}`);
  await expect(page.getByRole("progressbar", { name: "Replaying the run" })).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByRole("alert")).toContainText("cancelled");
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("a link may hold a C program, with Chinese in it", async ({ page }) => {
  const pc = boot(compile('main() { printf("饕餮 %d", 6 * 7); }', { name: "hello.c" }), {
    font: chineseFont,
  });
  pc.runMs(500);
  await open(page, linkTo(pc), "exited");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("hello.c");
  await expect(textOf(page)).toHaveText("饕餮 42");
  await expectPicture(page, pc);
});

test("where the clipboard is refused, the link is shown to be copied by hand", async ({ page }) => {
  await open(page, "#/lesson-keycodes");
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("denied", "NotAllowedError"));
  });
  await share(page, /URL/);
  await expect(page.getByRole("alert").getByRole("textbox")).toHaveValue(
    /^http:\/\/127\.0\.0\.1:\d+\/#\/link\/./,
  );
});

test("a link to C whose last picture differs still opens whole, and says so", async ({ page }) => {
  const pc = boot(compile('main() { puts("Now"); getch(); }'), { files: { "a.txt": "kept" } });
  pc.runMs(100);
  const { program, options, check } = pc.recording();
  await open(
    page,
    `#/link/${encodeLink(resealed(pc.recording(), { check: { ...check, picture: "0" } }))}`,
    "paused",
  );
  await expect(page.getByRole("alert")).toContainText("the last picture differs");
  expect(await recordingOf(page)).toMatchObject({ program, options });
});
