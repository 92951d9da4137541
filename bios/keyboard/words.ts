/** The word that each key of the 101-key keyboard puts in the ring, by shift state. */

import { word } from "../services.ts";
import { Shift } from "./flags.ts";

/** In the low byte: a word that the 84-key functions must not return. INT 16h AH=10h shows it as 0. */
export const ENHANCED_ONLY = 0xf0;
/** In the low byte: a grey key, not its twin on the keypad. In the high byte: the keypad's Enter or /. */
export const GREY = 0xe0;
const NONE = 0;

type KeyWords = [plain: number, shift: number, ctrl: number, alt: number];

const KEYS = new Map<number, KeyWords>([
  [0x01, [0x011b, 0x011b, 0x011b, 0x01f0]], // Esc
  [0x0e, [0x0e08, 0x0e08, 0x0e7f, 0x0ef0]], // Backspace
  [0x0f, [0x0f09, 0x0f00, 0x9400, 0xa500]], // Tab
  [0x1c, [0x1c0d, 0x1c0d, 0x1c0a, 0x1cf0]], // Enter
  [0x37, [0x372a, 0x372a, 0x9600, 0x37f0]], // keypad *
  [0x39, [0x3920, 0x3920, 0x3920, 0x3920]], // Space
  [0x47, [0x4700, 0x4737, 0x7700, NONE]], // keypad 7, Home
  [0x48, [0x4800, 0x4838, 0x8d00, NONE]],
  [0x49, [0x4900, 0x4939, 0x8400, NONE]],
  [0x4a, [0x4a2d, 0x4a2d, 0x8e00, 0x4af0]], // keypad -
  [0x4b, [0x4b00, 0x4b34, 0x7300, NONE]],
  [0x4c, [0x4cf0, 0x4c35, 0x8f00, NONE]],
  [0x4d, [0x4d00, 0x4d36, 0x7400, NONE]],
  [0x4e, [0x4e2b, 0x4e2b, 0x9000, 0x4ef0]], // keypad +
  [0x4f, [0x4f00, 0x4f31, 0x7500, NONE]],
  [0x50, [0x5000, 0x5032, 0x9100, NONE]],
  [0x51, [0x5100, 0x5133, 0x7600, NONE]],
  [0x52, [0x5200, 0x5230, 0x9200, NONE]], // keypad 0, Insert
  [0x53, [0x5300, 0x532e, 0x9300, NONE]], // keypad ., Delete
  [0x56, [0x565c, 0x567c, NONE, NONE]], // the 102nd key
  [0x57, [0x8500, 0x8700, 0x8900, 0x8b00]], // F11
  [0x58, [0x8600, 0x8800, 0x8a00, 0x8c00]], // F12
]);

/** The keys that follow an E0h. */
const GREY_KEYS = new Map<number, KeyWords>([
  [0x1c, [0xe00d, 0xe00d, 0xe00a, 0xa600]], // keypad Enter
  [0x35, [0xe02f, 0xe02f, 0x9500, 0xa400]], // keypad /
  [0x37, [NONE, NONE, 0x7200, NONE]], // Print Screen
]);

/** Each run of character keys: the first scan code, the characters alone, and with Shift. */
const CHARACTER_ROWS: [number, string, string][] = [
  [0x02, "1234567890-=", "!@#$%^&*()_+"],
  [0x10, "qwertyuiop[]", "QWERTYUIOP{}"],
  [0x1e, "asdfghjkl;'`", 'ASDFGHJKL:"~'],
  [0x2b, "\\zxcvbnm,./", "|ZXCVBNM<>?"],
];
const LETTER_KEYS = new Set<number>();

for (const [first, plain, shifted] of CHARACTER_ROWS) {
  for (let i = 0; i < plain.length; i++) {
    const scan = first + i;
    const isLetter = /[a-z]/.test(plain[i]);
    // Ctrl gives a control code for the key that has one of the characters from @ to _.
    const control = /[@-_]/.exec(plain[i] + shifted[i])?.[0].charCodeAt(0);
    const alt = first === 0x02 ? word(0x78 + i, 0) : word(scan, isLetter ? 0 : ENHANCED_ONLY);
    const ctrl = control === undefined ? NONE : word(scan, control & 0x1f);
    KEYS.set(scan, [word(scan, plain.charCodeAt(i)), word(scan, shifted.charCodeAt(i)), ctrl, alt]);
    if (isLetter) LETTER_KEYS.add(scan);
  }
}
for (let i = 0; i < 10; i++) {
  KEYS.set(0x3b + i, [word(0x3b + i, 0), word(0x54 + i, 0), word(0x5e + i, 0), word(0x68 + i, 0)]); // F1-F10
}
for (const scan of [0x47, 0x48, 0x49, 0x4b, 0x4d, 0x4f, 0x50, 0x51, 0x52, 0x53]) {
  const ctrl = KEYS.get(scan)?.[2] ?? NONE;
  GREY_KEYS.set(scan, [word(scan, GREY), word(scan, GREY), ctrl | GREY, word(scan + 0x50, 0)]);
}

/** The word for a make code, or 0 if it has none. Alt outranks Ctrl, which outranks Shift. */
export function keyWord(scan: number, afterE0: boolean, flags: number): number {
  const words = (afterE0 ? GREY_KEYS : KEYS).get(scan);
  if (!words) return NONE;
  if (flags & Shift.ALT) return words[3];
  if (flags & Shift.CTRL) return words[2];
  const shifted = (flags & (Shift.LEFT_SHIFT | Shift.RIGHT_SHIFT)) !== 0;
  const isKeypad = scan >= 0x47 && scan <= 0x53;
  const lock = LETTER_KEYS.has(scan) ? Shift.CAPS_LOCK : isKeypad ? Shift.NUM_LOCK : 0;
  return words[shifted === ((flags & lock) !== 0) ? 0 : 1];
}
