/** The compiler's messages, put where they belong in the source. */

import { setDiagnostics } from "@codemirror/lint";
import { type EditorState, StateEffect, StateField, type TransactionSpec } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import { type Diagnostic, wordingOf } from "../../../compiler/index.ts";
import { t } from "../../shared/settings.ts";

/** The word or character that a problem is at. */
export function rangeOf(
  state: EditorState,
  { line, column }: Pick<Diagnostic, "line" | "column">,
): { from: number; to: number } {
  const row = state.doc.line(Math.min(Math.max(line, 1), state.doc.lines));
  const from = Math.min(row.from + column - 1, row.to);
  return { from, to: Math.min(Math.max(state.wordAt(from)?.to ?? 0, from + 1), row.to) };
}

/** A line may have changed since it was compiled, and then the message is no longer about it. */
function stillApplies({ doc }: EditorState, { line, text }: Diagnostic): boolean {
  return line >= 1 && line <= doc.lines && doc.line(line).text === text;
}

export function underline(state: EditorState, problems: Diagnostic[]): TransactionSpec {
  const marks = problems
    .filter((problem) => stillApplies(state, problem))
    .map((problem) => ({
      ...rangeOf(state, problem),
      severity: problem.severity === "note" ? ("info" as const) : problem.severity,
      message: t(wordingOf(problem)),
    }));
  return setDiagnostics(state, marks);
}

class Note extends WidgetType {
  private readonly message: string;

  constructor(message: string) {
    super();
    this.message = message;
  }

  toDOM(): HTMLElement {
    const note = document.createElement("div");
    note.className = "editor-note";
    note.appendChild(document.createElement("span")).textContent = this.message;
    return note;
  }
}

const setNote = StateEffect.define<DecorationSet>();

/** The error that stopped a run, spelt out under its line until the next edit. */
export const noteField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (note, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setNote))?.value ?? (docChanged ? Decoration.none : note),
  provide: (field) => EditorView.decorations.from(field),
});

export function spellOut(state: EditorState, problem: Diagnostic | undefined): TransactionSpec {
  if (!problem || !stillApplies(state, problem)) return { effects: setNote.of(Decoration.none) };
  const { from, to } = state.doc.line(problem.line);
  const tint = Decoration.line({ class: "editor-faulty" }).range(from);
  const note = Decoration.widget({ widget: new Note(t(wordingOf(problem))), block: true, side: 1 }).range(to);
  return { effects: setNote.of(Decoration.set([tint, note], true)) };
}
