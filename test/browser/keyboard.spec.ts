/** Keyboards of any layout, and a gamepad. The key codes lesson prints the word of each key it gets. */

import { games } from "../../games/all.ts";
import { replay } from "../../index.ts";
import {
  button,
  expectState,
  expectWords,
  open,
  pause,
  recordingOf,
  refreshes,
  screenOf,
  textOf,
} from "./page.ts";
import { expect, test } from "./support.ts";

const MODIFIER_BITS = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };

/**
 * Presses keys of any layout through the browser's own input, each as `[code, key, more]`: all go down in
 * order and come up in reverse. `more.text` is the character that the system makes. Says whether the page
 * took the last of them from the browser.
 */
async function chord(page, ...keys) {
  const input = await page.context().newCDPSession(page);
  let modifiers = 0;
  async function send(type, [code, key, more]) {
    const bit = MODIFIER_BITS[key] ?? 0;
    modifiers = type === "keyDown" ? modifiers | bit : modifiers & ~bit;
    await input.send("Input.dispatchKeyEvent", { type, code, key, modifiers, ...more });
  }
  await page.evaluate(() => {
    window.onkeydown = (event) => void Object.assign(window, { taken: event.defaultPrevented });
  });
  for (const key of keys) await send("keyDown", key);
  for (const key of keys.toReversed()) await send("keyUp", key);
  await input.detach();
  return page.evaluate(() => window.taken);
}

const SHIFT = ["ShiftLeft", "Shift"];
const CTRL = ["ControlLeft", "Control"];
const ALT = ["AltLeft", "Alt"];
const SHIFT_FLAGS = 0x417;

test.beforeEach(({ page }) => open(page, "#/lesson-keycodes"));

test("German, French and Czech keys arrive as their characters", async ({ page }) => {
  // Windows reports AltGr as Ctrl and Alt.
  const altGr = ["AltRight", "AltGraph"];
  const thirdLevel = { modifiers: MODIFIER_BITS.Control | MODIFIER_BITS.Alt };
  await chord(page, ["KeyY", "z"]);
  await chord(page, SHIFT, ["Digit7", "/"]);
  await chord(page, altGr, ["KeyQ", "@"]);
  await chord(page, CTRL, altGr, ["Digit7", "{", thirdLevel]);
  await chord(page, CTRL, ALT, ["Minus", "\\"]);
  await chord(page, ["Semicolon", "ö"]);
  const german = "0x2c7a 0x352f 0x340 0x1a7b 0x2b5c 0x94";
  await expectWords(page, german);

  await chord(page, ["KeyQ", "a"]);
  await chord(page, SHIFT, ["Digit1", "1"]);
  await chord(page, ["Digit1", "&"]);
  await chord(page, ["BracketLeft", "Dead"]);
  await chord(page, ["KeyE", "ê"]);
  const french = "0x1e61 0x231 0x826 0x88";
  await expectWords(page, `${german} ${french}`);

  // Code page 437 has no ě, so that key is the 2 that a US keyboard has there.
  await chord(page, ["Digit2", "ě"]);
  await chord(page, SHIFT, ["Digit3", "3"]);
  await chord(page, ["Digit1", "+"]);
  await chord(page, ["KeyA", "A"]);
  await expectWords(page, `${german} ${french} 0x332 0x433 0xd2b 0x1e41`);
});

test("a dead key gives its accent, whether or not the system applies it", async ({ page }) => {
  for (const [code, key, text] of [
    ["Space", " ", "'"],
    ["Space", " ", " "],
    ["KeyE", "e", "e"],
  ]) {
    await chord(page, ["Quote", "Dead"]);
    await chord(page, [code, key, { text }]);
  }
  await expectWords(page, "0x2827 0x2827 0x82");
});

test("chords and the keypad reach the program, and Alt stays out of the menu bar", async ({ page }) => {
  await page.evaluate(() => {
    window.onkeyup = (event) => void Object.assign(window, { kept: event.defaultPrevented });
  });
  expect([await chord(page, ALT), await page.evaluate(() => window.kept)]).toEqual([true, true]);
  for (const key of ["Alt+x", "Control+s", "Control+F1", "NumpadAdd"]) await page.keyboard.press(key);
  await expectWords(page, "0x2d00 0x1f13 0x5e00 0x4e2b");
});

test("other keys go by position, also under a Chinese input method", async ({ page }) => {
  // An input method composes only in an editable element.
  expect(await screenOf(page).evaluate((screen) => screen.matches(":read-write"))).toBe(false);
  for (const code of ["KeyW", "Space", "Enter", "ArrowLeft"]) {
    await chord(page, [code, "Process", { windowsVirtualKeyCode: 229 }]);
  }
  await chord(page, ["Numpad8", "ArrowUp"]);
  for (const key of ["F1", "Home", "Backspace", "Control+z"]) await page.keyboard.press(key);
  await expectWords(page, "0x1177 0x3920 0x1c0d 0x4b00 0x4800 0x3b00 0x4700 0xe08 0x2c1a");
});

test("a held key repeats, and every held key is released when the focus goes", async ({ page }) => {
  for (const leave of [
    () => screenOf(page).blur(),
    () => page.evaluate(() => dispatchEvent(new Event("blur"))),
  ]) {
    await screenOf(page).focus();
    const key = (await textOf(page).textContent()) ? ["ArrowRight", "0x4d00"] : ["ArrowLeft", "0x4b00"];
    await page.keyboard.down("Shift");
    await page.keyboard.down(key[0]);
    await expect(textOf(page)).toContainText(`${key[1]} ${key[1]} ${key[1]}`);
    await leave();
    await refreshes(page, 2);
    const pc = replay(await recordingOf(page), games["lesson-keycodes"]);
    pc.runUntilIdle();
    pc.keyboard.type("a");
    pc.runMs(2000);
    expect(pc.text().findLast(Boolean)).toBe("0x1e61");
    expect(pc.io.peek(SHIFT_FLAGS) & 0x0f).toBe(0);
    await page.keyboard.up(key[0]);
    await page.keyboard.up("Shift");
  }
});

test("a release that never comes leaves no key down", async ({ page }) => {
  const input = await page.context().newCDPSession(page);
  const down = (key) => input.send("Input.dispatchKeyEvent", { type: "keyDown", ...key });
  // The system took the release of Ctrl: Ctrl+Left would be 0x7300.
  await down({ code: "ControlLeft", key: "Control", modifiers: MODIFIER_BITS.Control });
  await page.keyboard.press("ArrowLeft");
  await expectWords(page, "0x4b00");

  // The browser's menu took the release of an arrow, which would repeat for ever.
  await down({ code: "ArrowUp", key: "ArrowUp" });
  await expect(textOf(page)).toContainText("0x4b00 0x4800");
  await page.getByRole("heading", { level: 1 }).evaluate((heading) => {
    heading.onmousedown = (event) => event.preventDefault(); // so that the focus stays
  });
  await page.getByRole("heading", { level: 1 }).click({ button: "right" });
  await expect(screenOf(page)).toBeFocused();
  const pc = replay(await recordingOf(page), games["lesson-keycodes"]);
  pc.runMs(100);
  pc.keyboard.type("a");
  pc.runMs(2000);
  expect(pc.text().findLast(Boolean)).toBe("0x1e61");
});

test("shortcuts stay the browser's, Tab leaves, and keys are taken only with the focus", async ({ page }) => {
  const shortcuts = [
    [CTRL, ["KeyR", "r"]],
    [CTRL, ["Equal", "+"]],
    [
      ["MetaLeft", "Meta"],
      ["KeyL", "l"],
    ],
    [ALT, ["ArrowLeft", "ArrowLeft"]],
    [["F5", "F5"]],
    [["F11", "F11"]],
    [["F12", "F12"]],
  ];
  for (const keys of shortcuts) expect(await chord(page, ...keys), JSON.stringify(keys)).toBe(false);
  expect(await chord(page, ["Space", " "])).toBe(true);

  await page.keyboard.press("Tab");
  await expect(button(page, "Pause")).toBeFocused();
  await page.keyboard.press("x");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("y");
  await expectWords(page, "0x3920 0x1579");

  // Checkers has a use for Tab, so there only Shift+Tab leaves.
  await page.goto("#/checkers");
  await expect(screenOf(page)).toHaveAccessibleName(/Checkers/i);
  await page.keyboard.press("Tab");
  await expect(screenOf(page)).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await expect(screenOf(page)).not.toBeFocused();
});

test("pasted text is typed, without what the machine lacks", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("{a中}\r\n"));
  await page.keyboard.press("ControlOrMeta+v");
  await expectWords(page, "0x1a7b 0x1e61 0x1b7d 0x1c0d");
});

test("a gamepad works as arrows and action keys", async ({ page }) => {
  const tap = (pressed, axes = [0, 0]) =>
    page.evaluate(
      async ([pressed, axes]) => {
        const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === pressed }));
        for (const pad of [{ mapping: "standard", buttons, axes }, null]) {
          navigator.getGamepads = () => [null, pad];
          await new Promise(requestAnimationFrame);
        }
      },
      [pressed, axes],
    );
  await refreshes(page, 2);
  for (const index of [14, 12, 0, 2]) await tap(index);
  await tap(-1, [0.9, 0.2]);
  await expectWords(page, "0x4b00 0x4800 0x1c0d 0x3920 0x4d00");
  await pause(page);
  await tap(0);
  await expectState(page, "running");
  await tap(1);
  await expect(page).toHaveURL(/#\/$/);
});
