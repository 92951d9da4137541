/** INT 16h: reads the ring and the shift flags. */

import { type Handler, type Io, Port, type Registers, type Switches, type Task } from "../../machine/io.ts";
import { Data } from "../data-area.ts";
import { byAh, type Functions, high, low, setAl, word } from "../services.ts";
import { Held, KeyboardMode, Shift, updateLights } from "./flags.ts";
import { dropKey, firstKey, storeKey } from "./ring.ts";
import { ENHANCED_ONLY, GREY } from "./words.ts";

const LAST_84_KEY_CODE = 0x84;
const SET_TYPEMATIC = 0xf3;
const DEFAULT_TYPEMATIC = 0x2b;
/** No segment has more words: a ring that a program has damaged may otherwise never come to its tail. */
const MAX_RING_WORDS = 0x8000;

/** What a reader makes of a stored word; undefined if it throws the word away. */
type View = (key: number) => number | undefined;

const enhancedView: View = (key) =>
  high(key) !== 0 && low(key) === ENHANCED_ONLY ? word(high(key), 0) : key;

/** Functions 00h and 01h show only what the 84-key keyboard could have given. */
const classicView: View = (key) => {
  if (high(key) === 0) return key;
  if (high(key) === GREY) return word(low(key) === 0x2f ? 0x35 : 0x1c, key);
  if (high(key) > LAST_84_KEY_CODE || low(key) === ENHANCED_ONLY) return undefined;
  return low(key) === GREY ? word(high(key), 0) : key;
};

export function keyServices(io: Io, has: Switches): Handler {
  let typematic = DEFAULT_TYPEMATIC;

  function next(view: View): number | undefined {
    if (has.atKeyboardBios) updateLights(io);
    for (let tries = 0; tries < MAX_RING_WORDS; tries++) {
      const stored = firstKey(io);
      const key = stored === undefined ? undefined : view(stored);
      if (stored === undefined || key !== undefined) return key;
      dropKey(io);
    }
    return undefined;
  }

  function* read(regs: Registers, view: View): Task {
    let key = next(view);
    for (; key === undefined; key = next(view)) yield "key";
    dropKey(io);
    regs.ax = key;
  }

  function check(regs: Registers, view: View): void {
    const key = next(view);
    regs.zf = key === undefined;
    regs.ax = key ?? regs.ax;
  }

  function setTypematic(value: number): void {
    typematic = value;
    io.outb(Port.KEYBOARD_DATA, SET_TYPEMATIC);
    io.outb(Port.KEYBOARD_DATA, value);
  }

  const functions: Functions = {
    0x00: (regs) => read(regs, classicView),
    0x01: (regs) => check(regs, classicView),
    0x02: (regs) => setAl(regs, io.peek(Data.SHIFT_FLAGS)),
    // Typematic: AL=0 restores the default, 5 sets delay BH and rate BL, 6 reads them.
    0x03: (regs) => {
      if (low(regs.ax) === 0) setTypematic(DEFAULT_TYPEMATIC);
      if (low(regs.ax) === 5 && !(regs.bx & ~0x031f)) setTypematic((high(regs.bx) << 5) | low(regs.bx));
      if (low(regs.ax) === 6) regs.bx = word(typematic >> 5, typematic & 0x1f);
    },
    0x05: (regs) => setAl(regs, storeKey(io, regs.cx) ? 0 : 1),
    0x10: (regs) => read(regs, enhancedView),
    0x11: (regs) => check(regs, enhancedView),
    0x12: (regs) => {
      const held = io.peek(Data.HELD_FLAGS);
      const locks = Shift.SCROLL_LOCK | Shift.NUM_LOCK | Shift.CAPS_LOCK;
      const left = held & (Held.LEFT_CTRL | Held.LEFT_ALT | locks);
      const right = io.peek(Data.KEYBOARD_MODE) & (KeyboardMode.RIGHT_CTRL | KeyboardMode.RIGHT_ALT);
      regs.ax = word(left | right | (held & Held.SYSTEM_REQUEST ? 0x80 : 0), io.peek(Data.SHIFT_FLAGS));
    },
  };
  return byAh(functions, () => {});
}
