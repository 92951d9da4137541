/** From navigation to a game's picture on the canvas: loopback, no compression, a cold cache. */
import { once } from "node:events";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { createSiteServer } from "../../tools/cli/serve.ts";
import { CHROMIUM, CHROMIUM_FLAGS } from "../browser/chromium.ts";
import { HOW_TO_GET } from "../browser/installed.ts";
import { assemble, CACHE, dosboxConf, JSDOS } from "./peers/setup.ts";
import { median } from "./timing.ts";

/** The bare emulator in a worker, with no player around it, running a guest that paints the screen green. */
const JSDOS_PAGE = `<!doctype html><link rel="icon" href="data:,"><canvas></canvas><script src="emulators.js"></script>
<script type="module">
emulators.pathPrefix = "/";
const canvas = document.querySelector("canvas");
const contents = new Uint8Array(await (await fetch("green.com")).arrayBuffer());
const dosboxConf = ${JSON.stringify(dosboxConf({ core: "auto", cycles: "max" }, ["GREEN.COM"]))};
const ci = await emulators.dosboxWorker([{ dosboxConf, jsdosConf: { version: "8" } }, { path: "GREEN.COM", contents }]);
ci.events().onFrame((rgb) => {
  const image = new ImageData((canvas.width = ci.width()), (canvas.height = ci.height()));
  for (let i = 0, o = 0; i < rgb.length; o++) {
    image.data[o++] = rgb[i++]; image.data[o++] = rgb[i++]; image.data[o++] = rgb[i++]; image.data[o] = 255;
  }
  canvas.getContext("2d").putImageData(image, 0, 0);
});
</script>`;

/** Both pages are watched alike: the row of bricks on the game's title, or the green, lights this strip. */
const WATCH = `(function poll() {
  const canvas = document.querySelector("canvas");
  const strip = canvas?.width >= 640 && canvas.getContext("2d").getImageData(0, canvas.height * 0.93, 64, 1).data;
  if (strip && strip.some((value, i) => i % 4 === 1 && value > 150)) window.firstFrame = performance.now();
  else requestAnimationFrame(poll);
})()`;

function jsdosSite() {
  const folder = join(CACHE, "site");
  mkdirSync(folder, { recursive: true });
  for (const name of ["emulators.js", "wdosbox.js", "wdosbox.wasm"])
    cpSync(join(JSDOS, name), join(folder, name));
  writeFileSync(join(folder, "green.com"), assemble("green.asm"));
  writeFileSync(join(folder, "index.html"), JSDOS_PAGE);
  return folder;
}

async function seconds(browser, folder, fragment) {
  const server = createSiteServer(folder).listen(0, "127.0.0.1");
  await once(server, "listening");
  const times = [];
  for (let run = 0; run < 9; run++) {
    const context = await browser.newContext();
    await context.addInitScript(WATCH);
    const page = await context.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/${fragment}`);
    times.push(await (await page.waitForFunction("window.firstFrame")).jsonValue());
    await context.close();
  }
  server.close();
  return median(times) / 1000;
}

export async function firstFrame(withJsdos) {
  if (!CHROMIUM) return { why: HOW_TO_GET.Chromium };
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: CHROMIUM_FLAGS });
  const ours = await seconds(browser, join(import.meta.dirname, "../../dist/site"), "#/russian-diamond");
  const jsdos = withJsdos ? await seconds(browser, jsdosSite(), "") : undefined;
  await browser.close();
  return { ours, jsdos };
}
