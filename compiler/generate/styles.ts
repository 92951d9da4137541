/** How each function is written and called. */

import type { Linked } from "../link/link.ts";
import type { Routine } from "../tree/tree.ts";

/**
 * A `plain` function is short and never pauses. A `nested` one may pause. A `driven` one may recurse too, so
 * its caller makes room for it on the stack.
 */
export type Style = "plain" | "nested" | "driven";

/** The longest chain of `nested` calls, each link of which is on JavaScript's stack. */
const MAX_NESTING = 64;
/** The most calls that a plain function may set off, since no time passes until it returns. */
const MAX_PLAIN_CALLS = 64;

/** Works up from the functions that call no others. Those that it never gets to can reach a recursion. */
export function stylesOf({ routines, addressed, start, finish }: Linked): Map<Routine, Style> {
  const nodes = new Map(
    [...routines].map(([routine, { callees, mustYield }]) => {
      const mayPause = mustYield || addressed.has(routine) || routine === start || routine === finish;
      return [
        routine,
        {
          routine,
          callers: [] as Routine[],
          unknown: callees.length,
          height: 0,
          calls: mayPause ? Infinity : 1,
        },
      ];
    }),
  );
  for (const [routine, { callees }] of routines)
    for (const callee of callees) nodes.get(callee)?.callers.push(routine);
  const styles = new Map<Routine, Style>([...routines.keys()].map((routine) => [routine, "driven"]));
  const known = [...nodes.values()].filter(({ unknown }) => unknown === 0);
  for (const { routine, callers, height, calls } of known) {
    if (height <= MAX_NESTING) styles.set(routine, calls <= MAX_PLAIN_CALLS ? "plain" : "nested");
    for (const caller of callers.flatMap((each) => nodes.get(each) ?? [])) {
      caller.height = Math.max(caller.height, height + 1);
      caller.calls += calls;
      if (--caller.unknown === 0) known.push(caller);
    }
  }
  return styles;
}
