/** `mode12h/testing`. Importing it adds its matchers to vitest's `expect`. */

import { expect } from "vitest";
import { toHaveDrawnText, toHavePlayed } from "./output-matchers.ts";
import { toMatchScreen } from "./to-match-screen.ts";

export { captureOutput } from "./output.ts";
export { runUntil } from "./run-until.ts";

declare module "vitest" {
  // biome-ignore lint/suspicious/noExplicitAny: the parameter must be declared as vitest declares it
  interface Matchers<T = any> {
    /** Compares a machine's screen with a PNG in `__screens__`, or at a path that ends in `.png`. */
    toMatchScreen(name?: string): T;
    /** Whether `captureOutput` heard these pitches, in hertz, one after the other. */
    toHavePlayed(pitches: readonly number[]): T;
    /** Whether `captureOutput` saw a text that contains the string, or matches the expression. */
    toHaveDrawnText(text: string | RegExp): T;
  }
}

expect.extend({ toHaveDrawnText, toHavePlayed, toMatchScreen });
