/** Waits that were tuned to Turbo C 2.0's `delay`, which runs far too fast on later PCs. */

import type { Linked } from "../link/link.ts";
import { argumentsWithRoles, childrenOf, type Expression, visitExpressions } from "../tree/tree.ts";

/** In milliseconds: longer than anyone would mean. */
const Overlong = { IN_LOOP: 4000, ONCE: 20_000 } as const;

function hasConstantFrom(least: number, node: Expression): boolean {
  if (node.kind === "number") return node.value >= least;
  return node.kind !== "call" && childrenOf(node).some((child) => hasConstantFrom(least, child));
}

export function hasOverlongDelay({ routines }: Linked): boolean {
  let found = false;
  for (const { body } of routines.values()) {
    visitExpressions(body.statement, (node, loops) => {
      const least = loops > 0 ? Overlong.IN_LOOP : Overlong.ONCE;
      for (const [argument, role] of argumentsWithRoles(node))
        found ||= role === "milliseconds" && hasConstantFrom(least, argument);
    });
  }
  return found;
}
