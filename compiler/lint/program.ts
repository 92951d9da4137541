/** Gathers the program's own code for the rules, whether or not `main` reaches it. */

import type { Compilation } from "../front/compilation.ts";
import { type Diagnostic, Limit } from "../messages/diagnostics.ts";
import {
  type Body,
  childrenOf,
  type Expression,
  partsOf,
  type Routine,
  type Statement,
} from "../tree/tree.ts";
import { graphOf, reached } from "./graph.ts";
import type { Piece, Program } from "./rule.ts";

/** How long a chain of functions that only lead to `exit` is followed. */
const HALTING_ROUNDS = 4;

export function programOf({ sound, constants, startUp }: Compilation, errors: Diagnostic[]): Program {
  // Default arguments can multiply without end, and the linker counts only what `main` reaches.
  let nodesLeft: number = Limit.NODES;
  function pieceOf(body: Body, routine?: Routine): Piece[] {
    const statements: Statement[] = [];
    const nodes: Expression[] = [];
    const parents = new Map<Expression, Expression>();
    function expression(node: Expression): void {
      if (--nodesLeft < 0) return;
      nodes.push(node);
      for (const child of childrenOf(node)) {
        parents.set(child, node);
        expression(child);
      }
    }
    function statement(each: Statement): void {
      const parts = partsOf(each);
      statements.push(each);
      parts.expressions.forEach(expression);
      parts.statements.forEach(statement);
    }
    statement(body.statement);
    return nodesLeft < 0 ? [] : [{ routine, body, statements, nodes, parents, graph: graphOf(body) }];
  }

  const hasError = ({ at, body }: Routine): boolean =>
    errors.some(
      ({ file, line }) => file === at.file.name && line >= at.line && line <= (body?.end?.line ?? line),
    );
  const pieces = sound.flatMap((each) => (each.body && !hasError(each) ? pieceOf(each.body, each) : []));
  if (errors.length === 0) {
    const body = [...constants, ...startUp].map(
      (value): Statement => ({ kind: "evaluate", evaluation: { value } }),
    );
    pieces.push(...pieceOf({ parameters: [], locals: [], statement: { kind: "block", body } }));
  }
  return { pieces, isWhole: errors.length === 0 && nodesLeft >= 0, halting: haltingIn(pieces) };
}

function haltingIn(pieces: Piece[]): Set<Routine> {
  const halting = new Set<Routine>();
  for (let round = 0, known = -1; round < HALTING_ROUNDS && known < halting.size; round++) {
    known = halting.size;
    for (const { routine, graph } of pieces)
      if (routine && !reached(graph, halting).has(graph.exit)) halting.add(routine);
  }
  return halting;
}
