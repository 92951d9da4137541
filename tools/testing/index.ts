/** `mode12h/testing`. Importing it adds its matchers to vitest's `expect`. */

import { expect } from "vitest";
import { toHaveDrawnText, toHavePlayed } from "./output-matchers.ts";
import { toMatchScreen } from "./to-match-screen.ts";

export { captureOutput } from "./output.ts";
export { runUntil } from "./run-until.ts";

declare module "vitest" {
  // Its type parameters are left out, since vitest 4 and 5 declare different ones.
  interface Matchers {
    /** Compares a machine's screen with a PNG in `__screens__`, or at a path that ends in `.png`. */
    toMatchScreen(name?: string): void;
    /** Whether `captureOutput` heard these pitches, in hertz, one after the other. */
    toHavePlayed(pitches: readonly number[]): void;
    /** Whether `captureOutput` saw a text that contains the string, or matches the expression. */
    toHaveDrawnText(text: string | RegExp): void;
  }
}

expect.extend({ toHaveDrawnText, toHavePlayed, toMatchScreen });
