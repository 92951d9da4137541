/** What statements need of the function that they are in. */

import { fail } from "../../messages/diagnostics.ts";
import type { Token } from "../../source/tokenize.ts";
import { sequence } from "../../tree/nodes.ts";
import type { Expression, Statement, Step } from "../../tree/tree.ts";
import type { FunctionContext, Live, Parser } from "../parser.ts";

export function contextOf(p: Parser): FunctionContext {
  return p.context ?? fail(p.peek(), "statement-needs-function");
}

export function emptyStatement(): Statement {
  return { kind: "block", body: [] };
}

export function stepAt(p: Parser, at: Token): Step {
  return { at, visible: contextOf(p).visible };
}

/** The destructor calls for the objects that live here and not there. */
export function cleanupsBetween(here: Live | undefined, there: Live | undefined): Expression[] {
  const staying = new Set<Live>();
  if (here !== there) for (let live = there; live; live = live.outer) staying.add(live);
  const cleanups: Expression[] = [];
  for (let live = here; live && live !== there && !staying.has(live); live = live.outer)
    cleanups.push(live.destroy);
  return cleanups;
}

/** Ends the lives of the objects made since `outer`. */
export function leave(p: Parser, at: Token, outer: Live | undefined): Statement[] {
  const context = contextOf(p);
  const cleanups = cleanupsBetween(context.live, outer);
  context.live = outer;
  return cleanups.length > 0 ? [{ kind: "evaluate", evaluation: { value: sequence(at, cleanups) } }] : [];
}
