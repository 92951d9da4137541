/** The speaker, heard through a context that renders into memory instead of a sound card. */

import { hostPage, takeOverDisplay } from "./host-page.ts";
import { button, expectState, refreshes, screenOf } from "./page.ts";
import { expect, test } from "./support.ts";

const RATE = 48_000;

test("sound starts at the first gesture, and the volume is kept @both", async ({ page, isMobile }) => {
  await page.addInitScript(() => {
    const RealContext = AudioContext;
    window.AudioContext = class extends RealContext {
      ear = new AnalyserNode(this, { fftSize: 32_768 });
      constructor() {
        super();
        window.audio = this;
        this.ear.connect(super.destination);
      }
      get destination() {
        return this.ear;
      }
    };
    window.loudness = () => {
      const samples = new Float32Array(32_768);
      audio.ear.getFloatTimeDomainData(samples);
      return Math.max(...samples);
    };
    // The analyser holds two thirds of a second, so these looks overlap.
    setInterval(() => {
      if (window.audio) window.peak = Math.max(window.peak, loudness());
    }, 100);
  });
  // Playwright's own looks at a page count as gestures, so until the first key the page reports on itself.
  await page.addInitScript(() => {
    const look = () =>
      document.querySelector("main canvas") ? console.log(`audio: ${window.audio}`) : setTimeout(look, 20);
    look();
  });
  const report = page.waitForEvent("console", (message) => message.text().startsWith("audio"));
  await page.goto("#/russian-diamond");
  expect((await report).text()).toBe("audio: undefined");
  const pressEnter = () =>
    isMobile ? page.locator('[data-key="Enter"]').tap() : screenOf(page).press("Enter");
  /** The loudest sample from the drop of a piece until a second later. */
  async function dropPiece() {
    await page.evaluate(() => {
      window.peak = 0;
    });
    await pressEnter();
    await refreshes(page, 60);
    return page.evaluate(() => Math.max(peak, loudness()));
  }
  // The first Enter starts the game, and with it the sound card.
  await pressEnter();
  await page.waitForFunction(() => window.audio?.currentTime > 0);
  expect(await dropPiece()).toBeGreaterThan(0.05);

  await page.getByRole("slider", { name: "Volume" }).fill("0.4");
  await button(page, "Mute").click();
  await page.waitForFunction(() => loudness() < 1e-4);
  expect(await dropPiece()).toBeLessThan(1e-4);
  await button(page, "Mute").click();
  await page.reload();
  await expectState(page, "paused");
  await expect(page.getByRole("slider", { name: "Volume" })).toHaveValue("0.4");
});

test("a tone has its pitch and no gaps, and a pause or a rewind makes no click", async ({ page }) => {
  await hostPage(page);
  await takeOverDisplay(page);
  await page.evaluate((rate) => {
    window.audio = new OfflineAudioContext(1, rate * 2, rate);
    Object.defineProperty(audio, "state", { value: "running" });
    window.AudioContext = new Proxy(AudioContext, { construct: () => audio });
    window.hum = function* (io) {
      mode12h.dos(io).sound(1000);
      yield* mode12h.dos(io).delay(60_000);
    };
    window.player = mode12h.mount(document.getElementById("a"), hum);
  }, RATE);
  await page.keyboard.press("x");
  const samples: number[] = await page.evaluate(async (rate) => {
    const events = {
      500: () => player.pause(),
      800: () => player.resume(),
      1200: () => player.remove(),
      // An earlier moment of the same run, in the middle of its tone.
      1400() {
        const earlier = mode12h.boot(hum);
        earlier.runMs(100);
        mode12h.mount(document.getElementById("a"), earlier);
      },
    };
    // Refreshes come unevenly, as they do on a busy computer.
    for (let ms = 0, last = 0; ms < 2000; last = ms, ms += ms % 50 === 0 ? 10 : 40) {
      const [now, step] = [ms, ms - last];
      audio.suspend(now / 1000).then(() => {
        events[now]?.();
        refresh(step);
        OfflineAudioContext.prototype.resume.call(audio);
      });
    }
    return [...(await audio.startRendering()).getChannelData(0).subarray(0, rate * 2)];
  }, RATE);

  const perMs = RATE / 1000;
  const peaks = Array.from({ length: 2000 }, (_, ms) =>
    Math.max(...samples.slice(ms * perMs, (ms + 1) * perMs).map(Math.abs)),
  );
  const full = peaks[300];
  expect(full).toBeGreaterThan(0.1);
  for (const [from, to] of [
    [100, 500],
    [900, 1200],
    [1500, 2000],
  ]) {
    expect(Math.min(...peaks.slice(from, to)), `sounding from ${from} ms`).toBeGreaterThan(full * 0.95);
  }
  expect(Math.max(...peaks.slice(550, 800), ...peaks.slice(1250, 1400))).toBeLessThan(full / 100);
  // A click is a step in loudness from one period to the next.
  const steps = peaks.slice(1).map((peak, ms) => Math.abs(peak - peaks[ms]));
  expect(Math.max(...steps)).toBeLessThan(full / 2);
  const tone = samples.slice(100 * perMs, 500 * perMs);
  expect(tone.filter((sample, i) => sample > 0 && tone[i - 1] <= 0).length).toBeCloseTo(400, -0.5);
});
