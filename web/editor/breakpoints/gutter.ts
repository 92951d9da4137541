/** Breakpoints in the source: a dot in the gutter, and the condition at the end of the line. */

import { type Extension, Prec, RangeSet, StateEffect, StateField, type Text } from "@codemirror/state";
import {
  type BlockInfo,
  Decoration,
  EditorView,
  GutterMarker,
  gutter,
  keymap,
  lineNumbers,
  showDialog,
  WidgetType,
} from "@codemirror/view";
import { statementLine } from "../../../tools/debug/index.ts";
import { t } from "../../shared/settings.ts";
import { following } from "../code/following.ts";
import { followLines } from "../follow-lines.ts";
import type { PaneProps } from "../props.ts";
import { breakpointAt, withBreakpoint } from "./list.ts";
import { BREAKPOINT_WORDS as WORDS } from "./words.ts";

/** A breakpoint as it is shown. */
interface Shown {
  line: number;
  look: "plain" | "conditional" | "idle";
  title: string;
  label: string;
}

class Dot extends GutterMarker {
  private readonly look: string;
  private readonly title: string;

  constructor(look: string, title: string) {
    super();
    this.look = look;
    this.title = title;
  }

  override eq({ look, title }: Dot): boolean {
    return look === this.look && title === this.title;
  }

  override toDOM(): Node {
    const className = `breakpoint-dot ${this.look}`;
    return Object.assign(document.createElement("span"), { className, title: this.title });
  }
}

class Condition extends WidgetType {
  private readonly shown: Shown;
  private readonly edit: (view: EditorView, line: number) => void;

  constructor(shown: Shown, edit: Condition["edit"]) {
    super();
    this.shown = shown;
    this.edit = edit;
  }

  override eq({ shown }: Condition): boolean {
    return shown.label === this.shown.label && shown.look === this.shown.look;
  }

  toDOM(view: EditorView): HTMLElement {
    const button = document.createElement("button");
    const className = `breakpoint-condition ${this.shown.look}`;
    Object.assign(button, { type: "button", tabIndex: -1, className, title: t(WORDS.conditionHint) });
    // The style sheet shows it, so that it is no part of the source's text.
    button.setAttribute("aria-label", this.shown.label);
    button.onclick = (): void => this.edit(view, view.state.doc.lineAt(view.posAtDOM(button)).number);
    return button;
  }
}

interface Marks {
  dots: RangeSet<GutterMarker>;
  conditions: RangeSet<Decoration>;
}

const setMarks = StateEffect.define<Marks>();

const marks = StateField.define<Marks>({
  create: () => ({ dots: RangeSet.empty, conditions: Decoration.none }),
  update: ({ dots, conditions }, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? {
      dots: dots.map(changes),
      conditions: conditions.map(changes),
    },
  provide: (field) => EditorView.decorations.from(field, ({ conditions }) => conditions),
});

export function breakpointGutter({ workspace, runner, debugging }: PaneProps): Extension {
  function shown(): Shown[] {
    const { breakpoints = [], files } = workspace.project.value;
    const run = runner.run.value;
    const program = run?.files === files ? run.machine.program : undefined;
    const own = breakpoints.filter(({ file }) => file === workspace.shownFile.name);
    return own.map(({ file, line, condition, enabled }) => {
      const isLost = program !== undefined && statementLine(program, file, line) === undefined;
      const test = condition && t(WORDS.condition(condition));
      const title = t(!enabled ? WORDS.off : isLost ? WORDS.unreachable : WORDS.stops);
      return {
        line,
        look: isLost || !enabled ? "idle" : condition ? "conditional" : "plain",
        title: test ? `${test}\n${title}` : title,
        label: isLost ? t(WORDS.unreachable) : test || t(WORDS.addCondition),
      };
    });
  }

  function marksOf(doc: Text, all: Shown[]): Marks {
    const here = all.filter(({ line }) => line <= doc.lines).sort((a, b) => a.line - b.line);
    const widget = (each: Shown): Decoration =>
      Decoration.widget({ widget: new Condition(each, edit), side: 1 });
    return {
      dots: RangeSet.of(here.map(({ line, look, title }) => new Dot(look, title).range(doc.line(line).from))),
      conditions: Decoration.set(here.map((each) => widget(each).range(doc.line(each.line).to))),
    };
  }

  function put(file: string, line: number, setting: { condition?: string } | undefined): void {
    workspace.change({ breakpoints: withBreakpoint(workspace.project.peek(), file, line, setting) });
  }

  function toggle(_: EditorView, line: number): void {
    const file = workspace.shownFile.name;
    const old = breakpointAt(workspace.project.peek(), file, line);
    put(file, line, old?.enabled ? undefined : { condition: old?.condition });
  }

  async function edit(view: EditorView, line: number): Promise<void> {
    const file = workspace.shownFile.name;
    const { doc } = view.state;
    const value = breakpointAt(workspace.project.peek(), file, line)?.condition ?? "";
    const dialog = showDialog(view, {
      class: "breakpoint-dialog",
      label: t(WORDS.ask(line)),
      submitLabel: t(WORDS.done),
      focus: true,
      input: {
        name: "condition",
        value,
        placeholder: t(WORDS.example),
        autocomplete: "off",
        autocapitalize: "off",
      },
    });
    // Scroll, so that the dialog does not cover the breakpoint's line.
    view.dispatch({ effects: EditorView.scrollIntoView(doc.line(line).from, { yMargin: 24 }) });
    const form = await dialog.result;
    if (!form) return;
    const condition = String(new FormData(form).get("condition")).trim() || undefined;
    // The source can be edited while the dialog is open, so find where the line is now.
    const now = followLines(doc.toString(), view.state.doc.toString()).get(line);
    if (now) put(file, now, { condition });
  }

  type Action = (view: EditorView, line: number) => void;
  const atPointer =
    (action: Action) =>
    (view: EditorView, block: BlockInfo, event: Event): boolean => {
      event.preventDefault();
      action(view, view.state.doc.lineAt(block.from).number);
      return true;
    };
  const atCursor =
    (action: Action) =>
    (view: EditorView): boolean => {
      action(view, view.state.doc.lineAt(view.state.selection.main.head).number);
      return true;
    };
  function step(): boolean {
    void debugging.launch("main");
    return true;
  }

  const domEventHandlers = { click: atPointer(toggle), contextmenu: atPointer(edit) };
  return [
    marks,
    following(shown, (view, all) => view.dispatch({ effects: setMarks.of(marksOf(view.state.doc, all)) })),
    lineNumbers({ domEventHandlers }),
    Prec.high([
      gutter({
        class: "breakpoint-gutter",
        markers: ({ state }) => state.field(marks).dots,
        lineMarker: (_, __, others) => (others.length > 0 ? null : new Dot("ghost", t(WORDS.set))),
        lineMarkerChange: ({ transactions }) => transactions.some(({ reconfigured }) => reconfigured),
        domEventHandlers,
      }),
      keymap.of([
        { key: "Mod-b", run: atCursor(toggle), shift: atCursor(edit) },
        // Turbo C's own key.
        { key: "Ctrl-F8", run: atCursor(toggle) },
        // CodeMirror would take it to go to the next problem.
        { key: "F8", run: step },
      ]),
    ]),
  ];
}
