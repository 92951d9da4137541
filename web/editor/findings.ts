/** Adds what is found while a program runs to the editor's problems, as it comes. */

import { computed, effect, type Signal } from "@preact/signals";
import { type Diagnostic, findingsOf, repeats } from "../../compiler/index.ts";
import { journalOf, type Machine } from "../../machine/index.ts";

/** `machine` reads a signal. */
export function followFindings(problems: Signal<Diagnostic[]>, machine: () => Machine | undefined): void {
  const current = computed(machine);
  effect(() => {
    const followed = current.value;
    if (!followed) return;
    const journal = journalOf(followed.io);
    journal.onEntry = () => {
      const others = problems.peek().filter((problem) => !("tick" in problem));
      problems.value = [...others, ...findingsOf(followed)];
    };
    // A machine that goes on from the past has some already.
    journal.onEntry();
    return () => {
      journal.onEntry = undefined;
    };
  });
}

/** These name a mistake's cause. A run sees only its effect: of `scanf("%d", n)`, that `n` has no value. */
const NAME_THE_CAUSE = ["missing-ampersand", "format-type", "format-unknown"];

/** Of a warning and a finding about one mistake, the finding stays, with its values, unless the warning says more. */
export function withoutRepeats(problems: Diagnostic[]): Diagnostic[] {
  const repeated = problems.flatMap((warning) =>
    problems
      .filter((found) => repeats(found, warning))
      .map((found) =>
        NAME_THE_CAUSE.includes(warning.code) && found.severity !== "error" ? found : warning,
      ),
  );
  return problems.filter((problem) => !repeated.includes(problem));
}
