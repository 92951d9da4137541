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

/** Of a warning and a finding about one mistake, the finding stays: it has the values, and leads to the debugger. */
export function withoutRepeats(problems: Diagnostic[]): Diagnostic[] {
  return problems.filter((warning) => !problems.some((found) => repeats(found, warning)));
}
