/** Keys as INT 16h words. */
import { getVector, type Io, Memory, setVector, type Task } from "../../machine/io.ts";
import { bios } from "../../turboc/index.ts";

export const Key = {
  LEFT: 0x4b00,
  RIGHT: 0x4d00,
  UP: 0x4800,
  DOWN: 0x5000,
  HOME: 0x4700,
  END: 0x4f00,
  W: 0x1177,
  A: 0x1e61,
  S: 0x1f73,
  D: 0x2064,
  SPACE: 0x3920,
  ENTER: 0x1c0d,
  ESC: 0x011b,
  TAB: 0x0f09,
  BACKSPACE: 0x0e08,
} as const;

/** By key, the step that each arrow stands for. */
export const ARROW_STEPS: Readonly<Record<number, { down: number; across: number } | undefined>> = {
  [Key.LEFT]: { down: 0, across: -1 },
  [Key.RIGHT]: { down: 0, across: 1 },
  [Key.UP]: { down: -1, across: 0 },
  [Key.DOWN]: { down: 1, across: 0 },
};

export interface KeyPress {
  type: "key";
  /** The INT 16h word. */
  key: number;
  /** The character in lower case, or "" for a key that has none. */
  char: string;
}

const INTERCEPT_VECTOR = 0x15;
const KEYBOARD_INTERCEPT = 0x4f;
const RELEASED = 0x80;

/** The release of a key that no keyboard has. */
const NO_KEY = RELEASED;

export const ARROWS: readonly number[] = [Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN];

/**
 * Makes the keys that steer repeat at a pace fit for play, and no others: held down, those would drop
 * piece after piece, flick a pause on and off, or run through screen after screen.
 */
export function setRepeat(io: Io, repeating: readonly number[]): void {
  // INT 16h AH=03h: BH=0 is the shortest delay (250 ms), BL=2 is 24 repeats a second.
  io.int(0x16, { ax: 0x0305, bx: 0x0002 });

  const held = new Array<boolean>(RELEASED).fill(false);
  const biosService = io.handlerAt(getVector(io, INTERCEPT_VECTOR));
  // INT 09h offers each byte to INT 15h first, and goes on with the one that comes back in AL.
  const intercept = io.install((regs) => {
    if (regs.ax >> 8 !== KEYBOARD_INTERCEPT) return biosService(regs);
    const scan = regs.ax & 0xff & ~RELEASED;
    const down = (regs.ax & RELEASED) === 0;
    // Dropping the byte instead would leave an E0h before it to spoil the next key.
    if (down && held[scan] && !repeating.some((word) => word >> 8 === scan))
      regs.ax = (KEYBOARD_INTERCEPT << 8) | NO_KEY;
    held[scan] = down;
  });
  setVector(io, INTERCEPT_VECTOR, intercept);
}

/** A look at the ring's head and tail, which costs far less than asking the BIOS on every beat. */
export function keyWaiting(io: Io): boolean {
  return io.peek(Memory.KEY_HEAD) !== io.peek(Memory.KEY_TAIL);
}

/** Takes a key's word, or gives 0: the ring may hold only keys that the older services skip, such as F11. */
export type KeyReader = (io: Io) => Task<number>;

export function* readWithBioskey(io: Io): Task<number> {
  const { bioskey } = bios(io);
  return (yield* bioskey(1)) === 0 ? 0 : (yield* bioskey(0)) & 0xffff;
}

export function keyPress(key: number): KeyPress | undefined {
  if (key === 0) return undefined;
  const code = key & 0xff;
  return {
    type: "key",
    key,
    char: code >= 0x20 && code < 0x7f ? String.fromCharCode(code).toLowerCase() : "",
  };
}

export function dropKeys(io: Io): void {
  io.pokew(Memory.KEY_HEAD, io.peekw(Memory.KEY_TAIL));
}
