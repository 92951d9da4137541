/** How a view opens the debugger. */

import type { Machine } from "../../machine/index.ts";
import type { Position } from "../../tools/debug/index.ts";
import type { Phrase } from "../shared/settings.ts";

export interface LineBreakpoint {
  file: string;
  /** It counts from 1. A line with no statement stands for the next in its function that has one. */
  line: number;
  /** A C expression that must be true. */
  condition?: string;
  enabled: boolean;
}

/** What the user has set, and expects to find again on the next visit. */
export interface Setup {
  breakpoints: readonly LineBreakpoint[];
  watches: readonly string[];
}

export type PanelName =
  | "source"
  | "variables"
  | "stack"
  | "trace"
  | "pixel"
  | "registers"
  | "planes"
  | "palette"
  | "memory"
  | "keyboard"
  | "timers";

/** A point of the run, and what to look at there. */
export interface Spot {
  position: Position;
  panel: PanelName;
  /** A register of the VGA, by its name. */
  register?: string;
  pixel?: { x: number; y: number };
  /** Where the memory panel opens. */
  address?: number;
}

/**
 * The first statement of `main`, a run from the start to a breakpoint, the crash that ended the run, a finding with
 * its `statement`, or a spot.
 */
export type Start = "main" | "run" | "crash" | { tick: number; index: number; finding: Phrase } | Spot;

/** The frame in the past at which the debugger was closed, if it was. */
export interface Bookmark {
  frame?: number;
}

export interface DebuggerOptions {
  machine: Machine;
  title: string;
  /** Without it the debugger opens where the run is, or at `main` if a C program has not begun or is done. */
  start?: Start;
  /** It is written at the close. A debugger that gets it next opens there, if its run is that long. */
  bookmark?: Bookmark;
  setup?: Setup;
  /** Told whenever the user changes it. A breakpoint that found no statement comes back as it was given. */
  onSetup?(setup: Setup): void;
  /** Told whenever another machine becomes the live one, as on a new branch of the run. */
  onMachine(machine: Machine): void;
  /** The user has asked to leave. */
  onClose(): void;
}
