/** The keys of a US keyboard, by name and by the characters printed on them. */

import { BREAK_KEY, PAUSE_KEY } from "../devices/scan-codes.ts";
import { nearest, quote } from "../suggest.ts";

export const LEFT_SHIFT = 0x2a;
export const LEFT_ALT = 0x38;
export const KEYPAD_DIGITS = [0x52, 0x4f, 0x50, 0x51, 0x4b, 0x4c, 0x4d, 0x47, 0x48, 0x49];

const NAMED_KEYS: Record<string, number> = {
  Left: 0xe04b,
  Right: 0xe04d,
  Up: 0xe048,
  Down: 0xe050,
  Home: 0xe047,
  End: 0xe04f,
  PageUp: 0xe049,
  PageDown: 0xe051,
  Insert: 0xe052,
  Delete: 0xe053,
  Esc: 0x01,
  Backspace: 0x0e,
  Tab: 0x0f,
  Enter: 0x1c,
  Space: 0x39,
  Shift: LEFT_SHIFT,
  RightShift: 0x36,
  Ctrl: 0x1d,
  RightCtrl: 0xe01d,
  Alt: LEFT_ALT,
  RightAlt: 0xe038,
  CapsLock: 0x3a,
  NumLock: 0x45,
  ScrollLock: 0x46,
  PrintScreen: 0xe037,
  Pause: PAUSE_KEY,
  Break: BREAK_KEY,
  ...Object.fromEntries(Array.from({ length: 12 }, (_, i) => [`F${i + 1}`, i < 10 ? 0x3b + i : 0x4d + i])),
  ...Object.fromEntries(KEYPAD_DIGITS.map((key, digit) => [`Keypad${digit}`, key])),
  KeypadPeriod: 0x53,
  KeypadPlus: 0x4e,
  KeypadMinus: 0x4a,
  KeypadMultiply: 0x37,
  KeypadDivide: 0xe035,
  KeypadEnter: 0xe01c,
};

/** What a browser, or habit, calls the same keys. */
const ALIASES: Record<string, string> = {
  ArrowLeft: "Left",
  ArrowRight: "Right",
  ArrowUp: "Up",
  ArrowDown: "Down",
  Escape: "Esc",
  Return: "Enter",
  Control: "Ctrl",
  LeftShift: "Shift",
  LeftCtrl: "Ctrl",
  LeftAlt: "Alt",
  PgUp: "PageUp",
  PgDn: "PageDown",
  Ins: "Insert",
  Del: "Delete",
};

export const KEY_NAMES: readonly string[] = Object.keys(NAMED_KEYS);

const BY_NAME = new Map<string, number>([
  ...KEY_NAMES.map((name) => [name.toLowerCase(), NAMED_KEYS[name]] as const),
  ...Object.entries(ALIASES).map(([alias, name]) => [alias.toLowerCase(), NAMED_KEYS[name]] as const),
]);

/** Each run of keys: the first make code, what the keys give alone, and what they give with Shift. */
const ROWS: [number, string, string][] = [
  [0x01, "\x1b1234567890-=\b\t", "\x1b!@#$%^&*()_+\b\t"],
  [0x10, "qwertyuiop[]\r", "QWERTYUIOP{}\r"],
  [0x1e, "asdfghjkl;'`", 'ASDFGHJKL:"~'],
  [0x2b, "\\zxcvbnm,./", "|ZXCVBNM<>?"],
  [0x39, " ", " "],
];

export interface Keystroke {
  key: number;
  shift: boolean;
  /** A name for the key itself, as `keyboard.down` takes it. */
  name: string;
}

/** The key that has this character on it, if one has. */
export function keystrokeFor(character: string): Keystroke | undefined {
  if (character.length !== 1) return undefined;
  for (const [first, plain, shifted] of ROWS) {
    const shift = !plain.includes(character);
    const index = (shift ? shifted : plain).indexOf(character);
    if (index >= 0) return { key: first + index, shift, name: plain[index] };
  }
  return undefined;
}

/** The key with this name, in any case, or with this character on it. */
export function keyNamed(name: string): number {
  const text = String(name);
  const key = BY_NAME.get(text.toLowerCase()) ?? keystrokeFor(text)?.key;
  if (key !== undefined) return key;
  throw new Error(`unknown key ${quote(text)}: did you mean ${nearest(text, KEY_NAMES)}?`);
}

/** A key's name, for showing. */
export function nameOfKey(key: number): string {
  const named = KEY_NAMES.find((name) => NAMED_KEYS[name] === key);
  const row = ROWS.find(([first, plain]) => key >= first && key < first + plain.length);
  return named ?? row?.[1][key - row[0]].toUpperCase() ?? `${key.toString(16)}h`;
}
