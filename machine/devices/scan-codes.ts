/** What the keys of a 101-key keyboard send in set 1. A key is its make code, with any prefix in the high byte. */

const BREAK = 0x80;
const PREFIXES = [0xe0, 0xe1];
const CTRL_KEYS = [0x1d, 0xe01d];
const ALT_KEYS = [0x38, 0xe038];
const PRINT_SCREEN_KEY = 0xe037;
const SYSTEM_REQUEST_KEY = 0x54;
export const BREAK_KEY = 0xe046;
export const PAUSE_KEY = 0xe11d;

/** The keys that are down, by the bytes sent so far. */
export interface HeldKeys {
  keys: number[];
  prefix: number;
}

export function followByte(held: HeldKeys, byte: number): void {
  const key = (held.prefix << 8) | (byte & ~BREAK);
  held.prefix = PREFIXES.includes(byte) ? byte : 0;
  if (held.prefix) return;
  held.keys = held.keys.filter((other) => other !== key);
  if (!(byte & BREAK)) held.keys.push(key);
}

/** The bytes that a key sends by itself as it goes down or comes up. */
export function keyBytes(key: number, down: boolean): number[] {
  if (key === PAUSE_KEY) return down ? [0xe1, 0x1d, 0x45, 0xe1, 0x9d, 0xc5] : [];
  const code = (key & 0xff) | (down ? 0 : BREAK);
  return key > 0xff ? [key >> 8, code] : [code];
}

/** Pause is Break under Ctrl, and Print Screen is SysReq under Alt. Break, like Pause, sends all as it goes down. */
export function shiftedKeyBytes(key: number, down: boolean, { keys }: HeldKeys): number[] {
  if (key === BREAK_KEY || (key === PAUSE_KEY && holdsAny(keys, CTRL_KEYS))) {
    return down ? [...keyBytes(BREAK_KEY, true), ...keyBytes(BREAK_KEY, false)] : [];
  }
  // A key comes up as what it went down as, whatever Alt has done since.
  const isSystemRequest =
    keys.includes(SYSTEM_REQUEST_KEY) || (holdsAny(keys, ALT_KEYS) && !keys.includes(key));
  return keyBytes(key === PRINT_SCREEN_KEY && isSystemRequest ? SYSTEM_REQUEST_KEY : key, down);
}

function holdsAny(keys: HeldKeys["keys"], shifts: number[]): boolean {
  return shifts.some((shift) => keys.includes(shift));
}
