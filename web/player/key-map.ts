/** What a key of the host's keyboard means, whatever its layout: printable keys go by their character, others by position. */

import { cp437FromUnicode } from "../../machine/index.ts";

/** As much of a `KeyboardEvent` as says which key it is. */
export type HostKey = Pick<
  KeyboardEvent,
  "code" | "key" | "keyCode" | "repeat" | "shiftKey" | "ctrlKey" | "altKey" | "metaKey" | "getModifierState"
>;

export interface Host {
  /** Give Tab to the program. Shift+Tab always moves the focus. */
  takeTab?: boolean;
  /** Alt is Option, which makes characters. */
  isMac?: boolean;
  /** Ctrl+C is needed to copy it. */
  hasSelection?: boolean;
}

export type Meaning =
  | { kind: "browser" | "dead" }
  /** A key of the machine, with whichever of Shift, Ctrl and Alt are down. */
  | { kind: "key"; name: string }
  /** A key that Num Lock turns from a cursor key to a digit. */
  | { kind: "keypad"; name: string; digit: boolean }
  | { kind: "character"; character: string };

const BROWSER: Meaning = { kind: "browser" };

/** The lock keys are missing: they stay the host's, which has already applied them. */
const SAME_NAME =
  /^(Arrow(Left|Right|Up|Down)|Home|End|Page(Up|Down)|Insert|Delete|Escape|Backspace|Enter|Tab|Pause|F([1-9]|1[0-2]))$/;

/** What the browser cannot spare: its tabs and windows, reloading, the address bar, history, zoom and pasting. */
const KEPT = {
  alone: /^F(5|6|11|12)$/,
  ctrl: /^([lnqrtvw\d=+-]|Keypad(\d|Plus|Minus)|Tab|Escape|Page(Up|Down)|Insert|F[45])$/,
  ctrlShift: /^(.|Delete)$/,
  alt: /^( |Tab|Escape|Arrow(Left|Right)|Home|F4)$/,
};

const KEYPAD_OPERATORS: Record<string, string> = {
  NumpadAdd: "KeypadPlus",
  NumpadSubtract: "KeypadMinus",
  NumpadMultiply: "KeypadMultiply",
  NumpadDivide: "KeypadDivide",
  NumpadEnter: "KeypadEnter",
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

/** For any key but Shift, Ctrl and Alt themselves. */
export function meaningOf(event: HostKey, host: Host = {}): Meaning {
  const { code, key, shiftKey, ctrlKey, altKey } = event;
  if (event.metaKey) return BROWSER;
  if ((ctrlKey || altKey) && !isThirdLevel(event, host)) return chordOf(event, host);
  if (key === "Dead") return { kind: "dead" };
  if (key === "Tab" && (shiftKey || !host.takeTab)) return BROWSER;
  if (code in KEYPAD_OPERATORS) return { kind: "key", name: KEYPAD_OPERATORS[code] };
  const keypad = keypadDigitAt(code);
  // Some layouts have a comma in place of the keypad's point.
  if (keypad && key !== ",") return { kind: "keypad", name: keypad, digit: key.length === 1 };
  const named = namedKey(event);
  if (named) return KEPT.alone.test(named) ? BROWSER : { kind: "key", name: named };
  if (key.length === 1 && isTypable(key)) return { kind: "character", character: key };
  // A letter that code page 437 lacks, or one that an input method hides: take the US key in its place.
  const name = usKeyAt(code);
  return name ? { kind: "key", name } : BROWSER;
}

export function isTypable(character: string): boolean {
  if (character < " ") return "\b\t\n".includes(character);
  return (cp437FromUnicode(character.codePointAt(0) ?? 0) ?? 0) >= 0x20;
}

function chordOf(event: HostKey, { hasSelection }: Host): Meaning {
  const { code, key, shiftKey, ctrlKey, altKey } = event;
  if (ctrlKey && code === "Pause") return { kind: "key", name: "Break" };
  const letter = /^[a-z]$/i.test(key) ? key.toLowerCase() : undefined;
  const name = KEYPAD_OPERATORS[code] ?? keypadDigitAt(code) ?? namedKey(event) ?? letter ?? usKeyAt(code);
  // Ctrl with Alt is the system's.
  if (name === undefined || (ctrlKey && altKey)) return BROWSER;
  const zooms = /^[+=-]$/.test(key);
  const copies = name === "c" && hasSelection;
  const kept = altKey
    ? KEPT.alt.test(name)
    : KEPT.ctrl.test(name) || (shiftKey && KEPT.ctrlShift.test(name)) || zooms || copies;
  return kept ? BROWSER : { kind: "key", name };
}

/** Whether Ctrl and Alt only serve to make a character: AltGr is Ctrl+Alt on Windows, and Option on a Mac. */
function isThirdLevel(event: HostKey, { isMac = false }: Host): boolean {
  const { key, ctrlKey, altKey } = event;
  if (key.length !== 1 && key !== "Dead") return false;
  return event.getModifierState("AltGraph") || (altKey && (ctrlKey ? !/^[a-z\d]$/i.test(key) : isMac));
}

/** A key that the user has remapped is known only by `key`. */
function namedKey({ code, key }: HostKey): string | undefined {
  return [code, key].find((name) => SAME_NAME.test(name));
}

function keypadDigitAt(code: string): string | undefined {
  if (code === "NumpadDecimal") return "KeypadPeriod";
  return /^Numpad\d$/.test(code) ? code.replace("Numpad", "Keypad") : undefined;
}

function usKeyAt(code: string): string | undefined {
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? PUNCTUATION[code];
}
