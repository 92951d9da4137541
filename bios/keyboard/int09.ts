/** INT 09h: turns the byte at port 60h into shift flags, or a word in the ring. */

import { END_OF_INTERRUPT, type Io, Port, type Switches } from "../../machine/io.ts";
import { beep } from "../beep.ts";
import { Data } from "../data-area.ts";
import { high, low, Vector, word } from "../services.ts";
import { Held, KeyboardMode, Leds, Shift, updateLights } from "./flags.ts";
import { emptyRing, storeKey } from "./ring.ts";
import { GREY, keyWord } from "./words.ts";

const Scan = {
  CTRL: 0x1d,
  LEFT_SHIFT: 0x2a,
  RIGHT_SHIFT: 0x36,
  PRINT_SCREEN: 0x37,
  ALT: 0x38,
  CAPS_LOCK: 0x3a,
  NUM_LOCK: 0x45,
  SCROLL_LOCK: 0x46,
  INSERT: 0x52,
  SYSTEM_REQUEST: 0x54,
} as const;
const Byte = { BREAK: 0x80, E0: 0xe0, E1: 0xe1, ACKNOWLEDGE: 0xfa, RESEND: 0xfe, OVERRUN: 0xff } as const;
const KEYBOARD_INTERCEPT = 0x4f;
const SystemRequest = { DOWN: 0x8500, UP: 0x8501 } as const;
/** Tab, Space and the keypad's - and +. Like the grey keys, they do not cancel a number being typed with Alt. */
const BESIDE_ALT_NUMBER = [0x0f, 0x39, 0x4a, 0x4e];
const KEYPAD_DIGITS = [0x52, 0x4f, 0x50, 0x51, 0x4b, 0x4c, 0x4d, 0x47, 0x48, 0x49];
const PREFIXES = KeyboardMode.AFTER_E0 | KeyboardMode.AFTER_E1;

export function keyboardInterrupt(io: Io, has: Switches): () => void {
  function setBits(address: number, bits: number, on: boolean): void {
    const value = io.peek(address);
    io.poke(address, on ? value | bits : value & ~bits);
  }

  function store(key: number): void {
    if (!storeKey(io, key)) beep(io);
  }

  /** Ctrl and Alt are on while either of their two keys is held. */
  function pairedShift(flag: number, left: number, right: number, isRight: boolean, down: boolean): void {
    if (isRight) setBits(Data.KEYBOARD_MODE, right, down);
    else setBits(Data.HELD_FLAGS, left, down);
    const held = (io.peek(Data.HELD_FLAGS) & left) | (io.peek(Data.KEYBOARD_MODE) & right);
    setBits(Data.SHIFT_FLAGS, flag, held !== 0);
  }

  /** A lock toggles when its key goes down, and not again while it repeats. Says whether it toggled. */
  function lock(flag: number, down: boolean): boolean {
    if (has.atKeyboardBios && down && io.peek(Data.SHIFT_FLAGS) & Shift.CTRL) return false;
    const toggles = down && !(io.peek(Data.HELD_FLAGS) & flag);
    setBits(Data.HELD_FLAGS, flag, down);
    if (!toggles) return false;
    const flags = io.peek(Data.SHIFT_FLAGS) ^ flag;
    io.poke(Data.SHIFT_FLAGS, flags);
    if (!has.atKeyboardBios) io.poke(Data.LEDS, (flags >> 4) & Leds.LIGHTS);
    return true;
  }

  function altReleased(): void {
    const code = io.peek(Data.ALT_KEYPAD);
    io.poke(Data.ALT_KEYPAD, 0);
    if (code !== 0) store(code);
  }

  function controlBreak(): void {
    emptyRing(io);
    io.poke(Data.BREAK, 0x80);
    io.int(Vector.BREAK);
    store(0);
  }

  function systemRequest(down: boolean): void {
    const repeats = down && io.peek(Data.HELD_FLAGS) & Held.SYSTEM_REQUEST;
    setBits(Data.HELD_FLAGS, Held.SYSTEM_REQUEST, down);
    if (has.atKeyboardBios && !repeats)
      io.int(Vector.SYSTEM, { ax: down ? SystemRequest.DOWN : SystemRequest.UP });
  }

  function ordinaryKey(scan: number, afterE0: boolean): void {
    const flags = io.peek(Data.SHIFT_FLAGS);
    const keepsNumber = has.atKeyboardBios && (afterE0 ? KEYPAD_DIGITS : BESIDE_ALT_NUMBER).includes(scan);
    if (flags & Shift.ALT && !keepsNumber) {
      const digit = afterE0 ? -1 : KEYPAD_DIGITS.indexOf(scan);
      io.poke(Data.ALT_KEYPAD, digit < 0 ? 0 : io.peek(Data.ALT_KEYPAD) * 10 + digit);
    }
    const key = keyWord(scan, afterE0, flags);
    const isInsert = high(key) === Scan.INSERT && (low(key) === 0 || low(key) === GREY);
    if (isInsert && !lock(Shift.INSERT, true)) return;
    if (key !== 0) store(key);
    else if (afterE0 && scan === Scan.PRINT_SCREEN) io.int(Vector.PRINT_SCREEN);
  }

  function key(scan: number, down: boolean, afterE0: boolean): void {
    switch (scan) {
      case Scan.LEFT_SHIFT:
      case Scan.RIGHT_SHIFT:
        // After E0h it is a fake Shift, which the keyboard wraps round a grey key.
        if (afterE0) break;
        setBits(Data.SHIFT_FLAGS, scan === Scan.LEFT_SHIFT ? Shift.LEFT_SHIFT : Shift.RIGHT_SHIFT, down);
        break;
      case Scan.CTRL:
        pairedShift(Shift.CTRL, Held.LEFT_CTRL, KeyboardMode.RIGHT_CTRL, afterE0, down);
        break;
      case Scan.ALT:
        pairedShift(Shift.ALT, Held.LEFT_ALT, KeyboardMode.RIGHT_ALT, afterE0, down);
        if (!down) altReleased();
        break;
      case Scan.CAPS_LOCK:
        lock(Shift.CAPS_LOCK, down);
        break;
      case Scan.NUM_LOCK:
        lock(Shift.NUM_LOCK, down);
        break;
      case Scan.SCROLL_LOCK:
        if (!afterE0) lock(Shift.SCROLL_LOCK, down);
        else if (down) controlBreak();
        break;
      case Scan.SYSTEM_REQUEST:
        systemRequest(down);
        break;
      default:
        if (down) ordinaryKey(scan, afterE0);
        else if (scan === Scan.INSERT) lock(Shift.INSERT, false);
    }
  }

  function receive(byte: number): void {
    if (byte === Byte.ACKNOWLEDGE || byte === Byte.RESEND) {
      if (has.atKeyboardBios)
        setBits(Data.LEDS, byte === Byte.RESEND ? Leds.RESEND : Leds.ACKNOWLEDGED, true);
      return;
    }
    if (byte === Byte.OVERRUN && has.atKeyboardBios) beep(io);
    const mode = io.peek(Data.KEYBOARD_MODE);
    const scan = byte & ~Byte.BREAK;
    // Pause is E1h, then Ctrl's code and Num Lock's, and must press neither.
    const inPause = (mode & KeyboardMode.AFTER_E1) !== 0;
    let prefix = 0;
    if (byte === Byte.E0) prefix = KeyboardMode.AFTER_E0;
    else if (byte === Byte.E1 || (inPause && scan === Scan.CTRL)) prefix = KeyboardMode.AFTER_E1;
    io.poke(Data.KEYBOARD_MODE, (mode & ~PREFIXES) | prefix);
    if (prefix === 0 && !inPause) key(scan, !(byte & Byte.BREAK), (mode & KeyboardMode.AFTER_E0) !== 0);
  }

  return () => {
    const byte = io.inb(Port.KEYBOARD_DATA);
    const passed = io.int(Vector.SYSTEM, { ax: word(KEYBOARD_INTERCEPT, byte), cf: true });
    if (passed.cf) receive(low(passed.ax));
    if (has.atKeyboardBios) updateLights(io);
    io.outb(Port.PIC_COMMAND, END_OF_INTERRUPT);
  };
}
