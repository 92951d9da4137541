/** The BIOS's keyboard data: the ring of key words and the shift flags. */

import {
  BusEvent,
  CP437,
  type Hardware,
  keyNamed,
  keystrokeFor,
  Memory,
  nameOfKey,
} from "../../machine/index.ts";
import type { TraceEvent } from "./time/reader.ts";

const DATA_SEGMENT = 0x400;
const SHIFT_FLAGS = 0x417;
const RING_START = 0x480;
const RING_END = 0x482;
/** A program may move the ring; no more of it than this is shown. */
const MAX_SLOTS = 64;
/** In place of a character, it tells the grey keys from the keypad's. */
const GREY = 0xe0;

const SHIFT_NAMES = [
  "Right Shift",
  "Left Shift",
  "Ctrl",
  "Alt",
  "Scroll Lock",
  "Num Lock",
  "Caps Lock",
  "Insert",
];
/** By scan code: the keypad's keys when they give no digit. */
const CURSOR_KEYS = [0x47, 0x48, 0x49, 0x4b, 0x4d, 0x4f, 0x50, 0x51, 0x52, 0x53];
/** Runs of words with no character: the first scan code, the last, the modifier and the first key's own code. */
const COMBINATIONS: [number, number, string, number][] = [
  [0x0f, 0x0f, "Shift+", 0x0f],
  [0x10, 0x35, "Alt+", 0x10],
  [0x54, 0x5d, "Shift+", 0x3b],
  [0x5e, 0x67, "Ctrl+", 0x3b],
  [0x68, 0x71, "Alt+", 0x3b],
  [0x73, 0x73, "Ctrl+", 0xe04b],
  [0x74, 0x74, "Ctrl+", 0xe04d],
  [0x78, 0x83, "Alt+", 0x02],
  [0x85, 0x86, "", 0x57],
];

export interface RingSlot {
  /** From 0040:0000. */
  offset: number;
  word: number;
  name: string;
  /** Between the head and the tail: not yet taken. */
  waiting: boolean;
  isHead: boolean;
  isTail: boolean;
}

function wordAt({ ram }: Hardware, address: number): number {
  return ram[address] | (ram[address + 1] << 8);
}

/** The word as `bioskey(0)` gives it, which does not tell the grey keys apart. */
export function plainWord(word: number): number {
  return word > 0xff && (word & 0xff) === GREY ? word & 0xff00 : word;
}

export function nameOfKeyWord(stored: number): string {
  const word = plainWord(stored);
  const scan = word >> 8;
  const code = word & 0xff;
  if (word === 0) return "";
  if (code > 0x20) return `'${CP437[code]}'`;
  if (code === 0x20 || [0x011b, 0x0e08, 0x0f09, 0x1c0d].includes(word)) return nameOfKey(scan);
  if (scan === GREY) return "Enter";
  if (code !== 0) return `Ctrl+${nameOfKey(scan)}`;
  if (CURSOR_KEYS.includes(scan)) return nameOfKey(0xe000 | scan);
  const run = COMBINATIONS.find(([first, last]) => scan >= first && scan <= last);
  return run ? run[2] + nameOfKey(run[3] + scan - run[0]) : nameOfKey(scan);
}

const CHARACTER_KEYS: Record<string, string> = {
  Esc: "\x1b",
  Backspace: "\b",
  Tab: "\t",
  Enter: "\r",
  Space: " ",
};

/** The word of a character, or of a named key pressed alone. It throws for an unknown name. */
export function keyWordFor(name: string): number {
  const key = keyNamed(name);
  const character = name.length === 1 ? name : CHARACTER_KEYS[nameOfKey(key)];
  if (character && keystrokeFor(character)) return (key << 8) | character.charCodeAt(0);
  const moved = COMBINATIONS.find(
    ([first, last, prefix, own]) => !prefix && key >= own && key <= own + last - first,
  );
  return (moved ? moved[0] + key - moved[3] : key & 0xff) << 8;
}

export function keyRing(hardware: Hardware): RingSlot[] {
  const [head, tail, start, end] = [Memory.KEY_HEAD, Memory.KEY_TAIL, RING_START, RING_END].map((address) =>
    wordAt(hardware, address),
  );
  const length = Math.min(Math.max((end - start) >> 1, 0), MAX_SLOTS);
  return Array.from({ length }, (_, slot) => {
    const offset = start + slot * 2;
    const word = wordAt(hardware, DATA_SEGMENT + offset);
    const waiting = head <= tail ? offset >= head && offset < tail : offset >= head || offset < tail;
    return {
      offset,
      word,
      name: nameOfKeyWord(word),
      waiting,
      isHead: offset === head,
      isTail: offset === tail,
    };
  });
}

export function shiftFlags({ ram }: Hardware): { name: string; on: boolean }[] {
  return SHIFT_NAMES.map((name, bit) => ({ name, on: (ram[SHIFT_FLAGS] & (1 << bit)) !== 0 }));
}

/** The word that an event is about to add to the ring, by moving the tail past it. */
export function wordEnteringRing(hardware: Hardware, { kind, a, b }: TraceEvent): number | undefined {
  if (kind !== BusEvent.POKE || a !== Memory.KEY_TAIL) return undefined;
  const tail = wordAt(hardware, Memory.KEY_TAIL);
  const next = tail + 2 >= wordAt(hardware, RING_END) ? wordAt(hardware, RING_START) : tail + 2;
  return b === (next & 0xff) ? wordAt(hardware, DATA_SEGMENT + tail) : undefined;
}
