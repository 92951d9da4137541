/** The bottom line: the calls under way at the cursor, its latest event, and why it stopped. */

import type { JSX } from "preact";
import {
  ALL_EVENTS,
  callStack,
  describeCall,
  describeEvent,
  describeStatement,
  describeStop,
  Mark,
} from "../../tools/debug/index.ts";
import { t } from "../shared/settings.ts";
import type { PanelProps } from "./parts/tabs.tsx";
import { WORDS } from "./words.ts";

export function StatusBar({ control }: PanelProps): JSX.Element {
  const session = control.now;
  const { call, source, event, events } = session.cursor;
  const mode = control.mode.value;
  const state = mode === "paused" && session.inPast ? "inThePast" : mode;
  const steps = [...(source ? [describeStatement({ source })] : []), ...callStack(call).map(describeCall)];
  const hasEvent = events !== ALL_EVENTS && event.kind !== Mark.ENTER;
  const latest = hasEvent ? describeEvent(event).join("  ").trim() : "";
  const isWaiting = mode === "running" && session.idle;
  const said = control.message.value ?? describeStop(session, isWaiting ? "idle" : undefined);
  const message = said ? t(said) : "";
  // A crash goes on to quote its line, which the source shows already.
  const [firstLine] = message.split("\n");
  return (
    <div class="dbg-status">
      <span class="dbg-state" data-state={state}>
        {t(WORDS[state])}
      </span>
      <p class="dbg-stack">
        {mode === "paused" && steps.map((step) => <span key={step}>{step}</span>)}
        {mode === "paused" && latest && <b>{latest}</b>}
      </p>
      <p class="dbg-message" role="status" title={message}>
        {firstLine}
      </p>
    </div>
  );
}
