/** What the generator hands to a run. */

import type { SourcePosition } from "../../machine/io.ts";
import type { Place } from "../messages/diagnostics.ts";
import type { Code } from "../messages/table.ts";
import type { Runtime } from "./native.ts";
import type { StackPlan } from "./stack.ts";

/**
 * The copies of a program's code: one that reaches RAM directly, one that also tells a debugger where it is whenever
 * it pauses, and one that marks every statement and makes every access on the bus.
 */
export type Copy = "direct" | "marked" | "bus";

/** A function whose address is taken, by its number. `place` is that of its name. */
export interface Addressed {
  routine: number;
  parameters: number;
  isInterrupt: boolean;
  place: number;
}

/** What the generator made, apart from the code. */
export interface Image {
  /** The places that errors can name. The code refers to them, and to the next three, by index. */
  places: Place[];
  positions: SourcePosition[];
  /** The starts and ends of calls, for the debugger. */
  edges: SourcePosition[];
  blocks: Uint8Array[];
  natives: ((c: Runtime) => unknown)[];
  addressed: Addressed[];
  /** The numbers of the functions that set up the globals and call `main`, and that destroy the globals. */
  start: number;
  finish: number;
  literals: [address: number, bytes: Uint8Array][];
  libraryVariables: Map<string, number>;
  /** The calls whose failure leads straight to the end of the program. */
  deadEnds: Set<Place>;
  nowarn: ReadonlySet<Code>;
  heap: { start: number; end: number };
  stack: StackPlan;
  hasAssembly: boolean;
  chinese: boolean;
  isForWindows: boolean;
  argv: Uint8Array[];
  pace: number;
  delayScale: number;
}
