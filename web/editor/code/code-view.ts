/** CodeMirror, showing one file at a time. Each file keeps its own cursor and its own undo. */

import { indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { indentUnit } from "@codemirror/language";
import { lintGutter } from "@codemirror/lint";
import { Compartment, EditorState, type Extension, Prec } from "@codemirror/state";
import { EditorView, keymap, placeholder, type ViewUpdate } from "@codemirror/view";
import { basicSetup } from "codemirror";
import type { Diagnostic } from "../../../compiler/index.ts";
import { language, t } from "../../shared/settings.ts";
import type { SourceFile } from "../project.ts";
import { CHINESE_PHRASES, WORDS } from "../words.ts";
import { noteField, rangeOf, spellOut, underline } from "./marks.ts";
import { type HelpCommand, OnDemandHelp } from "./on-demand-help.ts";
import { isStarter, pasteOverStarter, STARTER_CURSOR } from "./starter.ts";
import { theme } from "./theme.ts";

export interface CodeEvents {
  /** `pastedOver` is whether a paste has taken the place of all the text. */
  onEdit(file: SourceFile, pastedOver: boolean): void;
  onCursor(line: number, column: number): void;
  /** The project's files, in which the help looks for names. */
  files(): SourceFile[];
  /** The help has turned to another of them. */
  onShow(name: string): void;
}

const wording = new Compartment();
/** Always the same object: other phrases make CodeMirror start afresh, and forget where it was to scroll. */
const NO_PHRASES = {};

function wordsFor(name: string): Extension {
  return [
    placeholder(t(WORDS.placeholder)),
    EditorState.phrases.of(language.value === "zh" ? CHINESE_PHRASES : NO_PHRASES),
    EditorView.contentAttributes.of({
      "aria-label": t(WORDS.source(name)),
      "aria-description": t(WORDS.leaveSource),
      tabindex: "0",
    }),
  ];
}

export class CodeView {
  private readonly view: EditorView;
  private readonly events: CodeEvents;
  private readonly additions: Extension;
  private readonly states = new Map<string, EditorState>();
  private file: SourceFile | undefined;
  private readonly help = new OnDemandHelp({
    shown: () => this.file?.name ?? "",
    files: () => this.events.files(),
    reveal: (name, from, to) => this.reveal(name, from, to),
  });

  constructor(parent: Element, events: CodeEvents, additions: Extension = []) {
    this.events = events;
    this.additions = additions;
    this.view = new EditorView({ parent });
  }

  show(file: SourceFile): void {
    const { view, states, file: before } = this;
    this.file = file;
    if (before?.name === file.name && before.text === file.text) return;
    if (before) states.set(before.name, view.state);
    // A file that has been renamed is known by its text.
    const kept = [states.get(file.name), before && view.state].find(
      (state) => state?.doc.toString() === file.text,
    );
    // A new text for the same file is a change that Ctrl+Z takes back.
    const changes = { from: 0, to: view.state.doc.length, insert: file.text };
    const replaced = before?.name === file.name ? view.state.update({ changes }).state : undefined;
    view.setState(kept ?? replaced ?? EditorState.create({ doc: file.text, extensions: this.extensions() }));
    if (!kept && isStarter(view.state)) view.dispatch({ selection: { anchor: STARTER_CURSOR } });
    view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main, { y: "center" }) });
    this.followLanguage();
    this.tellCursor(view.state);
  }

  followLanguage(): void {
    this.view.dispatch({ effects: wording.reconfigure(wordsFor(this.file?.name ?? "")) });
  }

  mark(problems: Diagnostic[]): void {
    const own = problems.filter(({ file }) => file === this.file?.name);
    this.view.dispatch(underline(this.view.state, own));
    // The list of problems takes room from the source, and must not hide the line that is being typed.
    if (problems.length > 0 && this.view.hasFocus) this.view.dispatch({ scrollIntoView: true });
  }

  explain(problem: Diagnostic | undefined): void {
    this.view.dispatch(spellOut(this.view.state, problem?.file === this.file?.name ? problem : undefined));
  }

  goTo(place: Pick<Diagnostic, "line" | "column">): void {
    const { from } = rangeOf(this.view.state, place);
    this.view.dispatch({
      selection: { anchor: from },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
  }

  ask(command: HelpCommand): void {
    // On a phone the focus brings up a keyboard, which only completion needs.
    if (command === "complete" || !matchMedia("(pointer: coarse)").matches) this.view.focus();
    void this.help.run(this.view, command);
  }

  focus(): void {
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }

  private reveal(name: string, anchor: number, head: number): void {
    const file =
      name === this.file?.name ? undefined : this.events.files().find((each) => each.name === name);
    if (file) {
      this.show(file);
      this.events.onShow(name);
    }
    this.view.dispatch({
      selection: { anchor, head },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
  }

  private extensions(): Extension {
    return [
      // Ctrl+Enter is the editor's Run, and must not also add a line.
      Prec.highest(keymap.of([{ key: "Mod-Enter", run: () => true }])),
      basicSetup,
      keymap.of([indentWithTab]),
      indentUnit.of("    "),
      cpp(),
      lintGutter(),
      noteField,
      this.additions,
      this.help.extension(),
      pasteOverStarter,
      theme,
      wording.of([]),
      EditorView.updateListener.of((update) => this.updated(update)),
      // A dropped file is opened, not pasted in.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
    ];
  }

  private updated({ changes, docChanged, selectionSet, state, startState, transactions }: ViewUpdate): void {
    if (docChanged || selectionSet) this.tellCursor(state);
    if (!docChanged || !this.file) return;
    this.file = { name: this.file.name, text: state.doc.toString() };
    const pasted = transactions.some((transaction) => transaction.isUserEvent("input.paste"));
    let kept = "";
    if (pasted)
      changes.iterGaps((from, _, length) => {
        kept += startState.sliceDoc(from, from + length);
      });
    this.events.onEdit(this.file, pasted && kept.trim() === "");
  }

  private tellCursor({ doc, selection }: EditorState): void {
    const line = doc.lineAt(selection.main.head);
    this.events.onCursor(line.number, selection.main.head - line.from + 1);
  }
}
