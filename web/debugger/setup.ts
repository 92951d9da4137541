/** Carries a view's breakpoints and watches into a session, and the user's changes back. */

import { effect } from "@preact/signals";
import { statementLine } from "../../tools/debug/index.ts";
import type { Controller } from "./controller.ts";
import type { DebuggerOptions, LineBreakpoint, Setup } from "./options.ts";

/** It gives a function that ends the reports. */
export function followSetup(control: Controller, { setup, onSetup }: DebuggerOptions): () => void {
  const { breakpoints, machine } = control.session;
  const unplaced: LineBreakpoint[] = [];
  for (const given of setup?.breakpoints ?? []) {
    const { file, condition, enabled } = given;
    const line = statementLine(machine.program, file, given.line);
    if (line) breakpoints.add({ kind: "line", file, line, test: condition || undefined }).enabled = enabled;
    else unplaced.push(given);
  }
  control.watches.value = setup?.watches ?? [];

  function current(): Setup {
    const placed = control.now.breakpoints.list.flatMap(({ condition: at, enabled }) =>
      at.kind === "line" ? [{ file: at.file, line: at.line, condition: at.test, enabled }] : [],
    );
    return { breakpoints: [...placed, ...unplaced], watches: control.watches.value };
  }

  let told = JSON.stringify(current());
  return effect(() => {
    const now = current();
    if (JSON.stringify(now) === told) return;
    told = JSON.stringify(now);
    onSetup?.(now);
  });
}
