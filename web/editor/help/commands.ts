/** What F1, F12 and Re-indent do. */

import type { EditorView } from "@codemirror/view";
import { notify } from "../../shared/notices.ts";
import { sameName } from "../project.ts";
import { reindent } from "./c/reindent.ts";
import { isIdentifier } from "./c/tokens.ts";
import { host, namesIn } from "./host.ts";
import { reference } from "./library/index.ts";
import type { Entry } from "./library/table.ts";
import { openWindow } from "./window.tsx";
import { HELP_WORDS } from "./words.ts";

/** The file that the line at a position includes. */
function includedAt({ state }: EditorView, position: number): string | undefined {
  return /^\s*#\s*include\s*[<"]([^>"]+)/.exec(state.doc.lineAt(position).text)?.[1];
}

function entryAt(view: EditorView, position: number): Entry | undefined {
  const header = includedAt(view, position)?.toLowerCase();
  if (header)
    return [...reference.entries.values()].find((entry) => reference.headersOf(entry)[0] === header);
  const [meaning] = namesIn(view.state).meaningsAt(position);
  return meaning && reference.entryOf(meaning);
}

/** The library's name at the cursor, or else the call that the cursor is in, or else a search for an unknown word. */
export function explain(view: EditorView, position = view.state.selection.main.head): void {
  const names = namesIn(view.state);
  const callee = names.callAt(position)?.callees[0];
  const word = names.wordAt(position);
  const unknown = isIdentifier(word) && names.meaningsAt(position).length === 0 ? word?.text : undefined;
  const entry = entryAt(view, position) ?? (callee && reference.entryOf(callee));
  // Beside the editor, so that it goes when the editor does.
  openWindow(view.dom.parentElement ?? document.body, entry ?? unknown ?? "");
}

export function goToDefinition(view: EditorView, position = view.state.selection.main.head): void {
  const { files, reveal } = view.state.facet(host);
  const names = namesIn(view.state);
  const included = includedAt(view, position);
  const header = included && files().find(({ name }) => sameName(name, included));
  const word = names.wordAt(position);
  const meanings = names.meaningsAt(position);
  // From a definition, it goes on to the prototype.
  const here = meanings.findIndex(({ file, from }) => file === names.source.name && from === word?.from);
  const target = meanings[(here + 1) % meanings.length];
  if (header) reveal(header.name, 0, 0);
  else if (entryAt(view, position)) explain(view, position);
  else if (target) reveal(target.file, target.from, target.from + target.name.length);
  else notify(word && isIdentifier(word) ? HELP_WORDS.undeclared(included ?? word.text) : HELP_WORDS.noName);
}

/** The selected lines, or with no selection the whole file. It is one step to undo. */
export function tidyIndents(view: EditorView): void {
  const { doc, selection } = view.state;
  const ranges = selection.ranges.filter(({ empty }) => !empty);
  const isSelected = (at: number): boolean =>
    ranges.some(({ from, to }) => doc.lineAt(from).from <= at && at < to);
  const changes = reindent(doc.toString()).filter(({ from }) => ranges.length === 0 || isSelected(from));
  if (changes.length > 0) view.dispatch({ changes, userEvent: "indent", scrollIntoView: true });
  else notify(HELP_WORDS.indented);
}
