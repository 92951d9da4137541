/** `mode12h/web` in someone else's page. */

import { decodePng } from "../../tools/formats/index.ts";
import { hostPage, takeOverDisplay } from "./host-page.ts";
import { setHidden } from "./page.ts";
import { expect, expectAccessible, test } from "./support.ts";

test("several machines share a page, each with its own keys, and leave no trace", async ({ page }) => {
  await hostPage(
    page,
    '<div id="a" style="width:320px"></div><div id="b" style="width:320px"></div><input aria-label="Name">',
  );
  const before = await page.content();
  await page.evaluate(() => {
    function* echo(io) {
      for (;;) mode12h.stdio(io).printf("%c", yield* mode12h.bios(io).bioskey(0));
    }
    window.players = ["a", "b"].map((id) => mode12h.mount(document.getElementById(id), echo, { title: id }));
  });
  for (const [selector, text] of [
    ["#a .mode12h", "one"],
    ["input", "none"],
    ["#b .mode12h", "two"],
  ]) {
    await page.click(selector);
    await page.keyboard.type(text);
  }
  await expect(page.locator("pre")).toHaveText(["one", "two"]);
  await expect(page.locator("input")).toHaveValue("none");
  await expectAccessible(page);

  const outcome = await page.evaluate(async () => {
    const [a, b] = players;
    const ticks = () => [a.pc.ticks, b.pc.ticks];
    a.remove();
    const start = ticks();
    while (b.pc.ticks === start[1]) await new Promise(requestAnimationFrame);
    const stopped = ticks()[0] === start[0];
    b.pc.files.set("KEPT.TXT", Uint8Array.of(1));
    b.reset();
    const afterReset = { text: b.pc.text().join(""), files: [...b.pc.files.keys()] };
    b.remove();
    return { stopped, afterReset };
  });
  expect(outcome).toEqual({ stopped: true, afterReset: { text: "", files: ["KEPT.TXT"] } });
  expect(await page.content()).toBe(before);
});

test("a machine keeps true speed at any refresh rate, and never races after a stall", async ({ page }) => {
  await hostPage(page);
  await takeOverDisplay(page);
  await page.evaluate(() => {
    window.player = mode12h.mount(document.getElementById("a"), mode12h.boot());
    refresh(0);
  });
  const virtualMs = (count, ms) =>
    page.evaluate(
      ([count, ms]) => {
        const start = player.pc.ticks;
        for (let i = 0; i < count; i++) refresh(ms);
        return Math.round((player.pc.ticks - start) / 1193.182);
      },
      [count, ms],
    );
  for (const hz of [30, 60, 76, 144, 240]) expect(await virtualMs(hz / 2, 1000 / hz), `${hz} Hz`).toBe(500);
  expect(await virtualMs(1, 60_000)).toBe(250);
  await setHidden(page, true);
  expect(await virtualMs(10, 1000)).toBe(0);
  await setHidden(page, false);
  expect(await virtualMs(1, 60_000)).toBe(0);
  expect(await virtualMs(10, 10)).toBe(100);
});

test("a throw, an endless poll and a forgotten yield* are each shown with their cause", async ({ page }) => {
  await hostPage(page);
  await page.evaluate(() => {
    const programs = [
      function* () {
        yield 1000;
        throw new Error("<i>out of cheese</i>");
      },
      function* (io) {
        yield 1000;
        for (;;) io.inb(0x64);
      },
      function* (io) {
        mode12h.dos(io).delay(10);
        yield 1000;
      },
    ];
    window.seen = [];
    const onChange = ({ pc }) => seen.push(pc.status);
    for (const program of programs) mode12h.mount(document.getElementById("a"), program, { onChange });
  });
  await expect(page.getByRole("alert")).toHaveText([
    /<i>out of cheese<\/i>/,
    /without yielding/,
    /delay.*yield\*/s,
  ]);
  expect(await page.evaluate(() => seen)).toEqual(["crashed", "crashed", "crashed"]);
});

test("a mistaken call names its cause and adds nothing", async ({ page }) => {
  await hostPage(page);
  const messages = await page.evaluate(() => {
    const element = document.getElementById("a");
    function* program() {}
    const calls = [
      [null, program],
      [element],
      [element, program, { langauge: "zh" }],
      [element, program, { keys: ["Entr"] }],
    ];
    return calls.map((call) => {
      try {
        return mode12h.mount(...call);
      } catch (error) {
        return error.message;
      }
    });
  });
  expect(messages).toEqual(
    [/needs an element/, /needs a program/, /did you mean language/, /did you mean Enter/].map(
      expect.stringMatching,
    ),
  );
  await expect(page.locator("#a > *")).toHaveCount(0);
});

for (const [width, deviceScaleFactor] of [
  [302, 1],
  [640, 1],
  [640, 2],
  [1000, 1.5],
  [1100, 3],
]) {
  test.describe(`${width} pixels wide at a density of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 1200, height: 900 } });

    test("the picture is 4:3, and its pixels are even and sharp", async ({ page }) => {
      await hostPage(page, `<div id="a" style="width:${width}px"></div>`);
      // A picture that is shrunk needs more room between its lines.
      const gap = width < 640 ? 20 : 4;
      await page.evaluate((gap) => {
        mode12h.mount(document.getElementById("a"), function* (io) {
          const { initgraph, line } = mode12h.graphics(io);
          initgraph();
          for (let x = 1; x < 640; x += gap) line(x, 0, x, 479);
          yield "key";
        });
      }, gap);
      expect(await page.locator("canvas").boundingBox()).toMatchObject({ width, height: (width * 3) / 4 });
      const { rgba, width: across } = decodePng(
        await page.screenshot({ clip: { x: 0, y: 99, width, height: 2 } }),
      );
      const scale = across / 640;
      const row = Array.from({ length: across }, (_, x) => rgba[x * 4] / 255);
      for (let x = 1 + gap; x < 640 - gap; x += gap) {
        const from = x - gap / 4;
        const stripe = row.slice(Math.round(from * scale), Math.round((from + gap) * scale));
        // Each line is as bright as its share of device pixels, with at most one blended pixel on each side.
        expect(Math.abs(stripe.reduce((sum, light) => sum + light) - scale)).toBeLessThan(0.2);
        expect(stripe.filter((light) => light > 0 && light < 1).length).toBeLessThanOrEqual(
          scale % 1 ? 2 : 0,
        );
      }
    });
  });
}
