/** The host's keyboard, whatever its layout: printable keys go by their character, the others by position. */

import { cp437FromUnicode, type Machine } from "../../machine/index.ts";
import { HeldKeys, type InputTarget } from "./held-keys.ts";

/** F5, F6, F11 and F12 stay the browser's. The lock keys stay the host's, which has already applied them. */
const SAME_NAME =
  /^(Arrow(Left|Right|Up|Down)|Home|End|Page(Up|Down)|Insert|Delete|Escape|Backspace|Enter|Tab|F([1-47-9]|10))$/;

const MODIFIER_OF_CODE: Record<string, string> = {
  ShiftLeft: "Shift",
  ShiftRight: "RightShift",
  ControlLeft: "Ctrl",
  ControlRight: "RightCtrl",
  AltLeft: "Alt",
  AltRight: "RightAlt",
};

const PUNCTUATION: Record<string, string> = {
  Space: " ",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Backquote: "`",
  Comma: ",",
  Period: ".",
  Slash: "/",
};

/** A recording keeps all that is pasted, so a paste is cut off here. */
const MAX_PASTE = 65_536;

export interface KeyboardOptions {
  /** Give Tab to the program. Shift+Tab always moves the focus. */
  takeTab?: boolean;
  /** Stops the listening. */
  signal: AbortSignal;
}

/**
 * Sends the keys pressed in `element`, which must be focusable and must not be editable:
 * input methods then leave the keys alone. Every key is released when the focus goes.
 */
export function captureKeyboard(
  element: HTMLElement,
  target: InputTarget,
  { takeTab = false, signal }: KeyboardOptions,
): HeldKeys {
  const held = new HeldKeys(target);

  /** Says whether the key was taken from the browser. */
  function press(event: KeyboardEvent, machine: Machine): boolean {
    const { code, key, repeat } = event;
    const holder = holderOf(event);
    if (key === "AltGraph" || event.metaKey) {
      // Windows sends a Ctrl ahead of AltGr, and macOS sends no releases while Command is down.
      held.releaseAll();
      return false;
    }
    if (code in MODIFIER_OF_CODE) {
      held.hold(holder, MODIFIER_OF_CODE[code]);
      return false;
    }
    // DOS's end of input, which no browser uses outside a text field.
    if (event.ctrlKey && !event.altKey && key === "z") {
      if (!repeat) machine.keyboard.type("{Ctrl+Z}");
      return true;
    }
    if (isBrowserKey(event, takeTab)) return false;
    const named = namedKey(event);
    // The machine's own keyboard repeats a held key, so the host's repeats are dropped.
    if (named) {
      if (!repeat) held.hold(holder, named);
      return true;
    }
    if (key.length === 1 && key <= "~") return repeat || held.holdCharacter(holder, key);
    if (key.length === 1 && isTypable(key)) {
      typeText(machine, key);
      return true;
    }
    // A letter that code page 437 lacks, or one that an input method hides: take the US key in its place.
    const printed = key === "Dead" ? undefined : usKeyAt(code);
    if (printed && !repeat) held.hold(holder, printed);
    return printed !== undefined;
  }

  /** A shortcut of the system can swallow a modifier's release, and Windows sends one for both Shifts. */
  function releaseLostModifiers(event: KeyboardEvent): void {
    for (const code in MODIFIER_OF_CODE) {
      if (!event.getModifierState(code.replace(/Left|Right/, ""))) held.release(code);
    }
  }

  function keyUp(event: KeyboardEvent): void {
    held.release(holderOf(event));
    releaseLostModifiers(event);
  }

  function keyDown(event: KeyboardEvent): void {
    releaseLostModifiers(event);
    const machine = target();
    if (machine && !event.defaultPrevented && press(event, machine)) event.preventDefault();
  }

  function paste(event: ClipboardEvent): void {
    const machine = target();
    if (!machine || document.activeElement !== element) return;
    held.releaseAll();
    typeText(machine, event.clipboardData?.getData("text/plain").slice(0, MAX_PASTE) ?? "");
  }

  element.addEventListener("keydown", keyDown, { signal });
  element.addEventListener("keyup", keyUp, { signal });
  element.addEventListener("blur", () => held.releaseAll(), { signal });
  window.addEventListener("blur", () => held.releaseAll(), { signal });
  // The browser's menu takes the releases, and the focus stays where it is.
  window.addEventListener("contextmenu", (event) => event.defaultPrevented || held.releaseAll(), { signal });
  document.addEventListener("paste", paste, { signal });
  signal.addEventListener("abort", () => held.releaseAll());
  return held;
}

/** Whether a key press is one that the program would get, rather than a modifier or a shortcut. */
export function isProgramKey(event: KeyboardEvent): boolean {
  if (isBrowserKey(event, false)) return false;
  return event.key.length === 1 || namedKey(event) !== undefined || usKeyAt(event.code) !== undefined;
}

/** Types the characters that the machine has, and leaves out the rest. */
export function typeText(machine: Machine, text: string): void {
  const typable = [...text].filter(isTypable).join("");
  if (typable) machine.keyboard.type(typable.replaceAll("{", "{{"));
}

export function isTypable(character: string): boolean {
  if (character < " ") return "\b\t\n".includes(character);
  return (cp437FromUnicode(character.codePointAt(0) ?? 0) ?? 0) >= 0x20;
}

function holderOf({ code, key }: KeyboardEvent): string {
  return code || key.toLowerCase(); // on-screen keyboards give no code
}

function isBrowserKey(event: KeyboardEvent, takeTab: boolean): boolean {
  const { key, ctrlKey, altKey } = event;
  if (event.metaKey) return true;
  if (key === "Tab" && (event.shiftKey || !takeTab)) return true;
  if (key.length !== 1) return ctrlKey || altKey;
  // AltGr is Ctrl+Alt on Windows and Option on a Mac.
  const thirdLevel =
    event.getModifierState("AltGraph") ||
    (altKey && (ctrlKey ? !/[a-z\d]/i.test(key) : navigator.platform.startsWith("Mac")));
  return (ctrlKey || altKey) && !thirdLevel;
}

/** The keypad's arrows, and keys that the user has remapped, are known only by `key`. */
function namedKey({ code, key }: KeyboardEvent): string | undefined {
  return [code, key].find((name) => SAME_NAME.test(name));
}

function usKeyAt(code: string): string | undefined {
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? PUNCTUATION[code];
}
