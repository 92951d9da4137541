/** The source's side of the lights: it marks the lines behind a pixel, and tells which lines the cursor means. */

import { syntaxTree } from "@codemirror/language";
import { type EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap } from "@codemirror/view";
import { following } from "../code/following.ts";
import type { Workspace } from "../workspace.ts";
import type { Lights } from "./lights.ts";

const WHOLE = /Statement$|^(Declaration|FunctionDefinition)$/;
const SIMPLE = /^(ExpressionStatement|ReturnStatement|Declaration)$/;

/** The lines that are selected. A cursor means all of a statement, loop or function that starts on its line. */
function linesMeant(state: EditorState): [first: number, last: number] {
  const { doc } = state;
  const { from, to } = state.selection.main;
  const line = doc.lineAt(from);
  if (to > line.to) return [line.number, doc.lineAt(to - 1).number];
  let [start, end] = [line.from, line.to];
  syntaxTree(state).iterate({
    from: line.from,
    to: line.to,
    enter(node): void {
      if (node.from >= line.from ? !WHOLE.test(node.name) : !SIMPLE.test(node.name)) return;
      start = Math.min(start, node.from);
      end = Math.max(end, node.to);
    },
  });
  return [doc.lineAt(start).number, doc.lineAt(end).number];
}

const setMarks = StateEffect.define<DecorationSet>();

const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function litLines({ lights, workspace }: { lights: Lights; workspace: Workspace }): Extension {
  /** Each line to mark in the file that is shown, and its class. */
  function marked(): [line: number, kind: string][] {
    const { name } = workspace.shownFile;
    const [links, lines] = [lights.links.value, lights.lines.value];
    if (links) return links.flatMap(({ file, now, role }) => (file === name && now ? [[now, role]] : []));
    if (lines?.file !== name || !lights.lit.value?.count) return [];
    const kind = lines.first === lines.last ? "drew" : "called";
    return Array.from({ length: lines.last - lines.first + 1 }, (_, i) => [lines.first + i, kind]);
  }

  function mark(view: EditorView, lines: [number, string][]): void {
    const { doc } = view.state;
    const ranges = lines
      .filter(([line]) => line <= doc.lines)
      .map(([line, kind]) => Decoration.line({ class: `pixels-line ${kind}` }).range(doc.line(line).from));
    view.dispatch({ effects: setMarks.of(Decoration.set(ranges, true)) });
  }

  function ask({ state }: { state: EditorState }): void {
    const [first, last] = linesMeant(state);
    lights.askLines({ file: workspace.shownFile.name, first, last });
  }

  function seek(view: EditorView, sought: Lights["sought"]["value"]): void {
    const { doc } = view.state;
    // The file's own view is made a moment after it has been chosen.
    const file = workspace.shownFile;
    if (sought?.file !== file.name || doc.toString() !== file.text) return;
    lights.sought.value = undefined;
    const { from, text } = doc.line(sought.line);
    const anchor = from + text.length - text.trimStart().length;
    if (sought.cursor) {
      view.dispatch({ selection: { anchor }, scrollIntoView: true });
      ask(view);
      return;
    }
    // Only the source scrolls: on a phone, the page must stay on the picture.
    const { scrollDOM, documentPadding } = view;
    const tops = marked().map(([line]) => view.lineBlockAt(doc.line(line).from).top + documentPadding.top);
    const room = scrollDOM.clientHeight - 2 * view.defaultLineHeight;
    const fitting = Math.max(...tops) - Math.min(...tops) <= room ? tops : tops.slice(0, 1);
    if (fitting.every((top) => top >= scrollDOM.scrollTop && top <= scrollDOM.scrollTop + room)) return;
    scrollDOM.scrollTop = (Math.max(...fitting) + Math.min(...fitting) - room - view.defaultLineHeight) / 2;
  }

  return [
    marks,
    following(marked, mark),
    following(() => lights.sought.value, seek),
    EditorView.updateListener.of((update) => {
      const isByUser = update.transactions.some((each) => each.isUserEvent("select") || each.docChanged);
      if (isByUser && update.view.hasFocus) ask(update);
    }),
    // A click where the cursor is already makes no transaction.
    EditorView.domEventHandlers({ click: (_, view) => ask(view) }),
    keymap.of([
      {
        key: "Escape",
        run(): boolean {
          lights.clear();
          return false;
        },
      },
    ]),
  ];
}
