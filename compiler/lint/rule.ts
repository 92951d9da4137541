/** What a rule is given. */

import type { Place } from "../messages/diagnostics.ts";
import type { Message } from "../messages/table.ts";
import type { Body, Expression, Routine, Statement } from "../tree/tree.ts";
import type { Graph } from "./graph.ts";

/** A function of the program's own. The globals' first values make one too, which has no `routine`. */
export interface Piece {
  routine?: Routine;
  body: Body;
  /** Everything in it, outer ones first. */
  statements: Statement[];
  nodes: Expression[];
  parents: Map<Expression, Expression>;
  graph: Graph;
}

export interface Program {
  pieces: Piece[];
  /** False if parts of it are left out, since they have errors. */
  isWhole: boolean;
  /** The program's own functions that never return. */
  halting: Set<Routine>;
}

export interface Say {
  warn(at: Place, ...message: Message): void;
  /** For what is often meant. */
  note(at: Place, ...message: Message): void;
}

export type Rule = (piece: Piece, say: Say, program: Program) => void;
