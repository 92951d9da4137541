/** The words are those of IBM's table for INT 16h. The key codes lesson prints one for each key that it gets. */

import { expect, test, vi } from "vitest";
import { games } from "../../../games/all.ts";
import { boot } from "../../../index.ts";
import { machineOf } from "../../../machine/index.ts";
import { GamepadKeys } from "../../../web/player/gamepad.ts";
import { HostKeyboard } from "../../../web/player/host-keyboard.ts";

/** An event from "Control+Alt+Digit7 {": the modifiers that are down, the key's code, and its `key`. */
function eventOf(text, keyCode = 0) {
  const [, chord, key = chord.split("+").at(-1)] = /^(\S+)(?: (.+))?$/.exec(text);
  const [code, ...down] = chord.split("+").reverse();
  const getModifierState = (name) => down.includes(name);
  const [shiftKey, ctrlKey, altKey, metaKey] = ["Shift", "Control", "Alt", "Meta"].map(getModifierState);
  return { code, key, keyCode, repeat: false, shiftKey, ctrlKey, altKey, metaKey, getModifierState };
}

function lesson(host = {}) {
  const machine = machineOf(boot(games["lesson-keycodes"]));
  const keyboard = new HostKeyboard(() => machine);
  /** `makes` is what the browser's keypress events tell of, if the key is left to it. */
  function press(text, { keyCode = 0, makes = "" } = {}) {
    const event = eventOf(text, keyCode);
    const taken = keyboard.down(event, host);
    if (!taken) for (const key of makes) keyboard.character({ key });
    machine.runMs(20);
    keyboard.up(eventOf(`${event.code} ${event.key}`));
    machine.runMs(50);
    return taken;
  }
  return { machine, keyboard, press, words: () => machine.text().filter(Boolean).join(" ") };
}

test.each([
  ["Alt+KeyX x", "0x2d00"],
  ["Alt+KeyY z", "0x2c00"],
  ["Alt+KeyX ч", "0x2d00"],
  ["Alt+Digit1 &", "0x7800"],
  ["Control+KeyS s", "0x1f13"],
  ["Control+KeyZ Z", "0x2c1a"],
  ["Control+KeyC c", "0x2e03"],
  ["Control+ArrowLeft", "0x7300"],
  ["Control+F1", "0x5e00"],
  ["Shift+F1", "0x5400"],
  ["Alt+F5", "0x6c00"],
  ["NumpadAdd +", "0x4e2b"],
  ["NumpadSubtract -", "0x4a2d"],
  ["NumpadMultiply *", "0x372a"],
  ["NumpadDivide /", "0x352f"],
  ["NumpadEnter Enter", "0x1c0d"],
  ["Numpad8 8", "0x4838"],
  ["Numpad8 ArrowUp", "0x4800"],
  ["NumpadDecimal .", "0x532e"],
  ["NumpadDecimal ,", "0x332c"],
  ["AltGraph+KeyQ @", "0x340"],
  ["Control+Alt+Digit7 {", "0x1a7b"],
  ["Digit2 ě", "0x332"],
  ["KeyW Process", "0x1177"],
])("%s is %s", (key, word) => {
  const { press, words } = lesson();
  expect([press(key), words()]).toEqual([true, word]);
});

test("the keypad follows the host's Num Lock, whatever the machine's is", () => {
  const { machine, press, words } = lesson();
  machine.keyboard.type("{NumLock}");
  machine.runMs(50);
  press("Numpad8 8");
  press("Numpad8 ArrowUp");
  expect(words()).toBe("0x4838 0x4800");
});

test("on a Mac, Option makes a character if the machine has it, and is Alt otherwise", () => {
  const { press, words } = lesson({ isMac: true });
  for (const key of ["Alt+Digit5 [", "Alt+KeyC ç", "Alt+KeyQ œ", "Alt+KeyE Dead", "KeyE e"]) press(key);
  expect(words()).toBe("0x1a5b 0x87 0x1000 0x82");
});

test("the browser keeps what it cannot spare", () => {
  const { press, words } = lesson({ hasSelection: true });
  const chords = [..."lnqrtvwc"].map((letter) => `Control+Key${letter.toUpperCase()} ${letter}`);
  chords.push(
    "Control+BracketRight +",
    "Control+Digit0 0",
    "Control+Shift+KeyI I",
    "Control+Tab",
    "Meta+KeyS s",
  );
  chords.push("Alt+ArrowLeft", "Alt+F4", "Control+Alt+KeyT t", "F5", "F6", "F11", "F12", "Tab", "Shift+Tab");
  expect([chords.filter((chord) => press(chord)), words()]).toEqual([[], ""]);
  expect(["Tab", "Shift+Tab"].map((key) => lesson({ takeTab: true }).press(key))).toEqual([true, false]);
});

test("Alt alone is kept from the menu bar, going down and coming up", () => {
  const { keyboard } = lesson();
  expect([keyboard.down(eventOf("Alt+AltLeft Alt")), keyboard.up(eventOf("AltLeft Alt"))]).toEqual([
    true,
    true,
  ]);
});

test.each([
  // The system applies the dead key.
  ["Quote Dead", 222, "Space  ", "'", "0x2827"],
  ["Quote Dead", 222, "KeyT t", "'t", "0x2827 0x1474"],
  ["Quote Dead", 222, "KeyA a", "~", "0x297e"],
  ["BracketLeft Dead", 221, "KeyE ê", "ê", "0x88"],
  // It does not.
  ["Quote Dead", 222, "Space  ", " ", "0x2827"],
  ["Shift+Quote Dead", 222, "Space  ", "", "0x2822"],
  ["Shift+Quote Dead", 222, "KeyU u", "u", "0x81"],
  ["Quote Dead", 222, "KeyT t", "t", "0x2827 0x1474"],
  ["Backquote Dead", 192, "Space  ", " ", "0x2960"],
  ["Backquote Dead", 220, "Space  ", " ", "0x75e"],
  ["Quote Dead", 222, "Enter", "", "0x1c0d"],
])("%s (%i), then %s which makes %j, is %s", (dead, keyCode, next, makes, expected) => {
  const { press, words } = lesson();
  press(dead, { keyCode });
  press(next, { makes });
  press("KeyA a");
  expect(words()).toBe(`${expected} 0x1e61`);
});

test("pedals, whose axes rest at an end, hold no arrow", () => {
  const { keyboard, machine, words } = lesson();
  const pads = [];
  vi.stubGlobal("navigator", { getGamepads: () => pads });
  const gamepad = new GamepadKeys([]);
  gamepad.poll(keyboard.held);
  pads.push({ mapping: "", axes: [-1, -1], buttons: [] }, { mapping: "standard", axes: [1, 0], buttons: [] });
  gamepad.poll(keyboard.held);
  vi.unstubAllGlobals();
  machine.runMs(100);
  expect(words()).toBe("0x4d00");
});
