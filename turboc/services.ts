/** What the library's modules share in calling the BIOS and DOS. */

import { type Io, Memory, type Task } from "../machine/io.ts";

export const Interrupt = {
  VIDEO: 0x10,
  KEYBOARD: 0x16,
  CLOCK: 0x1a,
  DOS: 0x21,
  MOUSE: 0x33,
  GRAPHICS_FONT: 0x43,
} as const;

/** Where names and data wait for a service. All lie in segment 0, so an address is also an offset. */
export const Scratch = {
  NAME: Memory.LIBRARY,
  OTHER_NAME: Memory.LIBRARY + 0x100,
  GLYPH: Memory.LIBRARY + 0x200,
  DATA: Memory.LIBRARY + 0x1000,
  DATA_SIZE: 0x1000,
} as const;

/** Stores the low byte of each character. */
export function pokeBytes(io: Io, address: number, bytes: string): void {
  for (let i = 0; i < bytes.length; i++) io.poke(address + i, bytes.charCodeAt(i) & 0xff);
}

/** A string with a character for each byte. */
export function peekBytes(io: Io, address: number, count: number): string {
  let bytes = "";
  for (let i = 0; i < count; i++) bytes += String.fromCharCode(io.peek(address + i));
  return bytes;
}

/** Reads a value. If it is still `stale`, idles and reads once more, so that a polling loop is cheap. */
export function* poll<Value>(io: Io, read: () => Value, stale: Value): Task<Value> {
  const value = read();
  if (value !== stale) return value;
  yield io.pollTicks();
  return read();
}

/** A `poll` for which the value that it gave last time is the stale one. */
export function poller<Value>(io: Io, read: () => Value): () => Task<Value> {
  let last: Value | undefined;
  return function* (): Task<Value> {
    last = (yield* poll<Value | undefined>(io, read, last)) as Value;
    return last;
  };
}

/** Runs a task that has nothing to wait for. */
export function finish<Result>(task: Task<Result>): Result {
  const step = task.next();
  if (!step.done) throw new Error("A call that cannot wait tried to read the keyboard");
  return step.value;
}
