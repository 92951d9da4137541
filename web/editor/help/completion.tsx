/** The list of names while typing. Tab takes one; Enter makes a new line, unless the arrows have been in the list. */

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  closeCompletion,
  completionStatus,
  moveCompletionSelection,
  startCompletion,
} from "@codemirror/autocomplete";
import { type EditorState, Prec, StateEffect, StateField } from "@codemirror/state";
import { type Command, keymap } from "@codemirror/view";
import { Card, mounted } from "./card.tsx";
import { host, isLive, namesIn } from "./host.ts";
import { reference } from "./library/index.ts";
import { type Suggestion, suggest } from "./suggestions.ts";

function optionOf(state: EditorState, { label, kind, meanings, insert }: Suggestion): Completion {
  const [first] = meanings;
  const entry = first && !first.owner && reference.entryOf(first);
  return {
    label,
    type: kind,
    apply: insert,
    detail: entry ? reference.headersOf(entry).at(-1) : undefined,
    info: first && (() => mounted(<Card state={state} meanings={meanings} />)),
  };
}

function source({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  if (!explicit && !isLive(state)) return null;
  const names = namesIn(state);
  const files = state
    .facet(host)
    .files()
    .map(({ name }) => name)
    .filter((name) => name !== names.source.name);
  const found = suggest(reference, names, files, pos, explicit);
  if (!found) return null;
  const { from, to, list } = found;
  const options = list.map((each) => optionOf(state, each));
  return { from, to, options, filter: false, getMatch: () => [0, pos - from] };
}

const browse = StateEffect.define<null>();

/** Whether the user has turned to the list since the last key that they typed. */
const isBrowsing = StateField.define<boolean>({
  create: () => false,
  update: (was, { effects, docChanged, selection }) =>
    effects.some((effect) => effect.is(browse)) || (was && !docChanged && !selection),
});

const browsing =
  (command: Command): Command =>
  (view) => {
    if (!command(view)) return false;
    view.dispatch({ effects: browse.of(null) });
    return true;
  };

export const complete = browsing(startCompletion);

export const completion = [
  isBrowsing,
  autocompletion({ override: [source], interactionDelay: 0, activateOnTypingDelay: 40 }),
  Prec.highest(
    keymap.of([
      // While the list is being made again, a Tab that was meant for it must not indent the line.
      {
        key: "Tab",
        run: (view) =>
          acceptCompletion(view) ||
          (completionStatus(view.state) === "pending" &&
            view.dom.querySelector(".cm-tooltip-autocomplete") !== null),
      },
      { key: "Enter", run: (view) => view.state.field(isBrowsing) && acceptCompletion(view) },
      { key: "ArrowDown", run: browsing(moveCompletionSelection(true)) },
      { key: "ArrowUp", run: browsing(moveCompletionSelection(false)) },
      { key: "Escape", run: closeCompletion },
      // A Chinese input method takes Ctrl+Space for itself.
      { key: "Ctrl-Space", run: complete },
      { key: "Alt-/", run: complete },
    ]),
  ),
];
