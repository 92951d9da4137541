/** The function's parameters, above a call that is being typed. */

import { type EditorState, StateEffect, StateField } from "@codemirror/state";
import { EditorView, keymap, showTooltip, type Tooltip } from "@codemirror/view";
import type { JSX } from "preact";
import type { Call } from "./c/names.ts";
import { Code, mounted } from "./card.tsx";
import { isLive, namesIn } from "./host.ts";

function Signature({ callees: [{ text, name, parameters = [] }], argument }: Call): JSX.Element {
  const current = parameters.at(-1) === "..." ? Math.min(argument, parameters.length - 1) : argument;
  const list = parameters.map((each, i) => [
    i > 0 && ", ",
    i === current && each !== "void" ? <mark key={each}>{each}</mark> : <Code key={each} text={each} />,
  ]);
  return (
    <code class="help-signature">
      <Code text={text.slice(0, text.search(/\s*\((?!\*)/))} name={name} />({list})
    </code>
  );
}

function tooltipAt(state: EditorState): Tooltip | null {
  const { head, empty } = state.selection.main;
  const call = empty && isLive(state) && namesIn(state).callAt(head);
  return call ? { pos: call.from, above: true, create: () => mounted(<Signature {...call} />) } : null;
}

const hide = StateEffect.define<null>();

/** Typing brings it up, and it stays for as long as the cursor is in a call. */
const shown = StateField.define<Tooltip | null>({
  create: () => null,
  update(tooltip, change) {
    if (change.effects.some((effect) => effect.is(hide))) return null;
    const follows = tooltip && (change.docChanged || change.selection);
    return follows || change.isUserEvent("input.type") ? tooltipAt(change.state) : tooltip;
  },
  provide: (field) => showTooltip.from(field),
});

function dismiss(view: EditorView): boolean {
  if (view.state.field(shown)) view.dispatch({ effects: hide.of(null) });
  // Esc has other work too: it lets Tab leave the source.
  return false;
}

export const signature = [
  shown,
  keymap.of([{ key: "Escape", run: dismiss }]),
  EditorView.focusChangeEffect.of((_, focusing) => (focusing ? null : hide.of(null))),
];
