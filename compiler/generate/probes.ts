/**
 * The seam between the generator and the checks. Each method is handed a piece of code, and gives code of the same
 * value and cost. These give it back as it is, so an unchecked program has no trace of them.
 */

import type { CheckPlan } from "../runtime/checks/plan.ts";
import type { Expression, Node, Routine } from "../tree/tree.ts";

export interface Probes {
  /** The variables that they need in each function. */
  readonly locals: readonly string[];
  /** Statements for a function whose frame has just been made, and for one that runs into its closing brace. */
  entry(routine: Routine): string;
  fallingOff(routine: Routine): string;
  /** A statement to go with each mark for the debugger. */
  step(): string;
  /** The address that a pointer leads to. `write` makes it from the pointer, before any subscript. */
  followed(node: Node<"dereference">, pointer: string, write: (pointer: string) => string): string;
  index(node: Node<"element">, index: string): string;
  /** The address of a scalar that is about to be loaded. */
  read(node: Expression, address: string): string;
  /** The steps to take once a scalar has been stored straight in RAM. */
  written(address: string, size: number): string[];
  /** An integer operation before it wraps, or nothing if the generator's own code will do. */
  arithmetic(node: Node<"binary">, left: string, right: string): string | undefined;
  /** A value before it is converted. */
  narrowed(node: Expression & { operand: Expression }, operand: string): string;
  argument(call: Node<"call">, node: Expression, value: string): string;
  /** The steps to take once a call's arguments are ready, and then its result, if the function is written in C. */
  calling(node: Node<"call">): string[];
  returned(result: string): string;
  /** What the run needs, once all code has been written. */
  plan(natives: Routine[]): CheckPlan | undefined;
}

export const NO_PROBES: Probes = {
  locals: [],
  entry: () => "",
  fallingOff: () => "",
  step: () => "",
  followed: (_node, pointer, write) => write(pointer),
  index: (_node, index) => index,
  read: (_node, address) => address,
  written: () => [],
  arithmetic: () => undefined,
  narrowed: (_node, operand) => operand,
  argument: (_call, _node, value) => value,
  calling: () => [],
  returned: (result) => result,
  plan: () => undefined,
};
