/** How a view sets up the compact editor. */

import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { DebuggerOptions } from "../../debugger/index.ts";

/** What the host's own parts can ask of it. */
export interface Controls {
  /** Runs the text as it is now, and leaves the focus where it is. */
  run(): void;
  /** The rows of the screen as it is now, if that is a text screen. */
  rows(): string[];
}

export type DebugRequest = Pick<DebuggerOptions, "machine" | "start" | "onMachine">;

export interface CompactOptions {
  name: string;
  /** A change from outside is a step that Ctrl+Z takes back. */
  text: ReadonlySignal<string>;
  onEdit(text: string): void;
  /** The pace that a text asks for, if any. */
  paceOf?(text: string): number | undefined;
  /** The compiler's other options. */
  running?: { delayScale?: number; args?: string };
  /** The line that is in view at first, and after each change from outside. */
  startLine?: number;
  /** What to show in the place of a comment, if anything. The text stays as it is. */
  translate?(comment: string): string | undefined;
  /** A line to put the cursor on. Give a new object each time. */
  sought?: ReadonlySignal<{ line: number } | undefined>;
  /** Buttons beside Run. */
  Tools?: FunctionComponent<Controls>;
  /** What goes under the picture. */
  Aside?: FunctionComponent<Controls>;
  /** Without it there is no way to the debugger. */
  onDebug?(request: DebugRequest): void;
  /** While it is true, the machine stands still and is the host's. */
  away?: ReadonlySignal<boolean>;
}
