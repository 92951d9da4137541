/**
 * Outside a text field, some systems do not apply a dead key, and no browser says which accent it has.
 * The accent is then taken from the key's place on the common layouts.
 */

import { type HostKey, isTypable } from "./key-map.ts";

/** Without Shift, and with it. */
const ACCENTS_AT: Record<string, string> = {
  // US-International
  Quote: "'\"",
  Backquote: "`~",
  Digit6: "^^",
  // German, French and Nordic
  Equal: "'`",
  BracketLeft: '^"',
  BracketRight: '"^',
  // With Option on a Mac
  KeyE: "''",
  KeyI: "^^",
  KeyN: "~~",
  KeyU: '""',
};
/** The `keyCode` of the key left of 1 where that is a grave accent. A German layout has a circumflex there. */
const GRAVE_KEY = 192;

const COMBINING: Record<string, string> = {
  "`": "\u0300",
  "'": "\u0301",
  "^": "\u0302",
  "~": "\u0303",
  '"': "\u0308",
};

/** Empty if it is not known. */
export function accentOf({ code, keyCode, shiftKey, altKey }: HostKey): string {
  if (code === "Backquote" && !shiftKey && !altKey && keyCode !== GRAVE_KEY) return "^";
  return ACCENTS_AT[code]?.[shiftKey ? 1 : 0] ?? "";
}

/** What to type for the first character that the host gives after a dead key. */
export function withAccent(accent: string, character: string): string {
  // A system that has applied the dead key gives an accented letter, or the accent itself.
  if (!accent || !/[a-z\d ]/i.test(character)) return character;
  if (character === " ") return accent;
  const accented = (character + COMBINING[accent]).normalize();
  return accented.length === 1 && isTypable(accented) ? accented : accent + character;
}
