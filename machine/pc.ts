/** The public face of a machine. */

import type { Exit, Io } from "./io.ts";
import type { Recording } from "./recording/format.ts";
import type { Status } from "./runner.ts";

export interface Picture {
  width: number;
  height: number;
  rgba: Uint8ClampedArray;
}

export interface Screen extends Picture {
  /** A byte a pixel, before the palette. In 15 and 16 bits, its colour cut to 3-3-2 bits. */
  indices: Uint8Array;
  /** In 15 and 16 bits only: each pixel as it is in video memory. */
  words?: Uint16Array;
}

/** The whole value of each pixel. */
export function pixelValues({ words, indices }: Screen): Uint8Array | Uint16Array {
  return words ?? indices;
}

export type MouseButton = "left" | "right" | "middle";

export interface PcKeyboard {
  /**
   * Types ahead without limit. `\r` and `\n` are Enter; `{Left}`, `{F1}`, `{Ctrl+C}` and the like name keys;
   * `{Wait 500}` and `{Click 320 240}` take their turn too; `{{` is a brace.
   */
  type(text: string): void;
  /** Holds a key, named as in `type` or by a character on it. It repeats until `up`. */
  down(key: string): void;
  up(key: string): void;
  /** Raw set-1 bytes. */
  scan(bytes: ArrayLike<number>): void;
}

/** Positions are screen pixels. The button is the left one unless named. */
export interface PcMouse {
  moveTo(x: number, y: number): void;
  down(button?: MouseButton): void;
  up(button?: MouseButton): void;
  click(x: number, y: number, button?: MouseButton): void;
}

export interface Pc {
  runFrames(frames: number): void;
  runMs(ms: number): void;
  /** Runs until the program ends or blocks for a key with none left, for at most `maxMs` (60,000). */
  runUntilIdle(options?: { maxMs?: number }): void;
  readonly status: Status;
  /** Set when the status is "exited". */
  readonly exit: Exit | undefined;
  /** Set when the status is "crashed". */
  readonly error: Error | undefined;
  /** PIT ticks since boot, 1,193,182 a second. */
  readonly ticks: number;
  /** The VGA's frames since boot. */
  readonly frames: number;
  readonly keyboard: PcKeyboard;
  readonly mouse: PcMouse;
  /** The visible page now, with no doubling. */
  screen(): Screen;
  /** The last frame that the beam finished, with each change of a register at its scan line. */
  lastFrame(): Picture;
  /** The rows of a text screen without trailing spaces; none in a graphics mode. */
  text(): string[];
  /** The drive. Names are in upper case. Changes made here are not recorded. */
  readonly files: Map<string, Uint8Array>;
  /** What programs get. Accesses made here are not recorded. */
  readonly io: Io;
  readonly vga: { plane(plane: number): Uint8Array };
  /** The run so far, as plain JSON. */
  recording(): Recording;
}
