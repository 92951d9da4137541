/** The keyboard as a Windows console program sees it: virtual keys, and `getch`'s prefix of 224. */

import { getVector, type Io, perMachine, setVector, type Task } from "../../machine/io.ts";
import { consoleKeys } from "../conio.ts";
import { Interrupt } from "../services.ts";

// biome-ignore format: a table
export const VIRTUAL_KEYS = {
  VK_LBUTTON: 1, VK_RBUTTON: 2, VK_BACK: 8, VK_TAB: 9, VK_CLEAR: 12, VK_RETURN: 13, VK_SHIFT: 16, VK_CONTROL: 17,
  VK_MENU: 18, VK_CAPITAL: 20, VK_ESCAPE: 27, VK_SPACE: 32, VK_PRIOR: 33, VK_NEXT: 34, VK_END: 35, VK_HOME: 36,
  VK_LEFT: 37, VK_UP: 38, VK_RIGHT: 39, VK_DOWN: 40, VK_INSERT: 45, VK_DELETE: 46,
  VK_NUMPAD0: 96, VK_NUMPAD1: 97, VK_NUMPAD2: 98, VK_NUMPAD3: 99, VK_NUMPAD4: 100, VK_NUMPAD5: 101, VK_NUMPAD6: 102,
  VK_NUMPAD7: 103, VK_NUMPAD8: 104, VK_NUMPAD9: 105, VK_MULTIPLY: 106, VK_ADD: 107, VK_SUBTRACT: 109,
  VK_DECIMAL: 110, VK_DIVIDE: 111, VK_F1: 112, VK_F2: 113, VK_F3: 114, VK_F4: 115, VK_F5: 116, VK_F6: 117,
  VK_F7: 118, VK_F8: 119, VK_F9: 120, VK_F10: 121, VK_F11: 122, VK_F12: 123, VK_NUMLOCK: 144, VK_SCROLL: 145,
  VK_LSHIFT: 160, VK_RSHIFT: 161, VK_LCONTROL: 162, VK_RCONTROL: 163, VK_LMENU: 164, VK_RMENU: 165,
  VK_OEM_1: 186, VK_OEM_PLUS: 187, VK_OEM_COMMA: 188, VK_OEM_MINUS: 189, VK_OEM_PERIOD: 190, VK_OEM_2: 191,
  VK_OEM_3: 192, VK_OEM_4: 219, VK_OEM_5: 220, VK_OEM_6: 221, VK_OEM_7: 222,
} as const;

/** Virtual-key codes from names: a letter or a digit, a `VK_` name without that prefix, or "." for no key. */
function codesOf(names: string): number[] {
  const named: Record<string, number> = VIRTUAL_KEYS;
  return names.split(/\s+/).map((name) => named[`VK_${name}`] ?? (name === "." ? 0 : name.charCodeAt(0)));
}

/** By scan code. */
const KEYS =
  codesOf(`. ESCAPE 1 2 3 4 5 6 7 8 9 0 OEM_MINUS OEM_PLUS BACK TAB Q W E R T Y U I O P OEM_4 OEM_6 RETURN
  LCONTROL A S D F G H J K L OEM_1 OEM_7 OEM_3 LSHIFT OEM_5 Z X C V B N M OEM_COMMA OEM_PERIOD OEM_2 RSHIFT MULTIPLY
  LMENU SPACE CAPITAL F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 NUMLOCK SCROLL
  HOME UP PRIOR SUBTRACT LEFT CLEAR RIGHT ADD END DOWN NEXT INSERT DELETE . . . F11 F12`);
const KEYPAD_START = 0x47;
const UNDER_NUM_LOCK = codesOf(
  "NUMPAD7 NUMPAD8 NUMPAD9 SUBTRACT NUMPAD4 NUMPAD5 NUMPAD6 ADD NUMPAD1 NUMPAD2 NUMPAD3 NUMPAD0 DECIMAL",
);
const VK = VIRTUAL_KEYS;
/** The Shifts that come after E0h are the fake ones round a grey key. */
const AFTER_E0: Record<number, number> = {
  [VK.VK_LCONTROL]: VK.VK_RCONTROL,
  [VK.VK_LMENU]: VK.VK_RMENU,
  [VK.VK_OEM_2]: VK.VK_DIVIDE,
  [VK.VK_LSHIFT]: 0,
  [VK.VK_RSHIFT]: 0,
};
const EITHER: Record<number, number[]> = {
  [VK.VK_SHIFT]: [VK.VK_LSHIFT, VK.VK_RSHIFT],
  [VK.VK_CONTROL]: [VK.VK_LCONTROL, VK.VK_RCONTROL],
  [VK.VK_MENU]: [VK.VK_LMENU, VK.VK_RMENU],
};

const SYSTEM_VECTOR = 0x15;
const KEYBOARD_INTERCEPT = 0x4f;
const Bda = { SHIFT_FLAGS: 0x417, RING_HEAD: 0x41a, RING_TAIL: 0x41c, KEYBOARD_MODE: 0x496 } as const;
const Flag = { NUM_LOCK: 0x20, AFTER_E1: 0x01, AFTER_E0: 0x02, BREAK: 0x80 } as const;
const RING_BYTES = 32;
const GREY = 0xe0;
const State = { DOWN: 0x8000, PRESSED_SINCE: 1 } as const;
/** About what `_kbhit` takes on Windows. Games count its calls to keep time. */
const ASKING_TICKS = 30;

/** Follows every scan code from the BIOS's keyboard intercept, INT 15h function 4Fh, and passes it on. */
export const keyStates = perMachine((io) => {
  /** The virtual key of each key that is held. */
  const held = new Map<number, number>();
  const pressed = new Set<number>();

  function receive(byte: number): void {
    const mode = io.peek(Bda.KEYBOARD_MODE);
    const scan = byte & ~Flag.BREAK;
    if (!KEYS[scan] || mode & Flag.AFTER_E1) return;
    const isGrey = (mode & Flag.AFTER_E0) !== 0;
    const key = isGrey ? (GREY << 8) | scan : scan;
    if (byte & Flag.BREAK) {
      held.delete(key);
      return;
    }
    const digit = io.peek(Bda.SHIFT_FLAGS) & Flag.NUM_LOCK ? UNDER_NUM_LOCK[scan - KEYPAD_START] : undefined;
    const code = (isGrey ? AFTER_E0[KEYS[scan]] : digit) ?? KEYS[scan];
    if (code === 0) return;
    held.set(key, code);
    pressed.add(code);
    // A program that uses GetAsyncKeyState may never read a key. Drop the oldest, or a full ring would beep.
    const isFull = (io.peekw(Bda.RING_TAIL) + 2 - io.peekw(Bda.RING_HEAD)) % RING_BYTES === 0;
    if (isFull) io.int(Interrupt.KEYBOARD, { ax: 0x1000 });
  }

  const next = io.handlerAt(getVector(io, SYSTEM_VECTOR));
  const intercept = io.install((regs) => {
    if (regs.ax >> 8 === KEYBOARD_INTERCEPT) receive(regs.ax & 0xff);
    return next(regs);
  });
  setVector(io, SYSTEM_VECTOR, intercept);

  /** `GetAsyncKeyState`. */
  return function* (code: number): Task<number> {
    yield ASKING_TICKS;
    if (code === VK.VK_LBUTTON || code === VK.VK_RBUTTON)
      return io.int(Interrupt.MOUSE, { ax: 3 }).bx & code ? State.DOWN : 0;
    const codes = EITHER[code] ?? [code];
    const isDown = [...held.values()].some((each) => codes.includes(each));
    const wasPressed = codes.filter((each) => pressed.delete(each)).length > 0;
    return (isDown ? State.DOWN : 0) | (wasPressed ? State.PRESSED_SINCE : 0);
  };
});

/** A grey key, such as an arrow, comes as 224 and then its scan code. */
export function* readKey(io: Io): Task<number> {
  const keys = consoleKeys(io);
  if (keys.hasPushedBack()) return yield* keys.get();
  const { ax } = yield* io.intWait(Interrupt.KEYBOARD, { ax: 0x1000 });
  const [scan, code] = [ax >> 8, ax & 0xff];
  if (code === 0 || (code === GREY && scan !== 0)) keys.unget(scan);
  return code;
}

export function* hasKey(io: Io): Task<boolean> {
  yield ASKING_TICKS;
  return consoleKeys(io).hasPushedBack() || !io.int(Interrupt.KEYBOARD, { ax: 0x1100 }).zf;
}
