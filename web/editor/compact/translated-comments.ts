/** Shows comments in the reader's language. One that the cursor or the selection is in shows its real text. */

import { type Extension, Prec } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";

class Translation extends WidgetType {
  readonly text: string;

  constructor(text: string) {
    super();
    this.text = text;
  }

  override eq(other: Translation): boolean {
    return other.text === this.text;
  }

  override toDOM(): HTMLElement {
    return Object.assign(document.createElement("span"), { textContent: this.text });
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

export function translatedComments(translate: (comment: string) => string | undefined): Extension {
  function decorations({ state, viewport }: EditorView): DecorationSet {
    const comments = [...state.sliceDoc(viewport.from, viewport.to).matchAll(/\/\*.*?\*\//g)];
    return Decoration.set(
      comments.flatMap(({ 0: comment, index }) => {
        const from = viewport.from + index;
        const to = from + comment.length;
        const text = translate(comment);
        if (!text || state.selection.ranges.some((range) => range.from < to && range.to > from)) return [];
        return Decoration.replace({ widget: new Translation(text) }).range(from, to);
      }),
    );
  }
  // So placed, it is inside the comment's colour.
  return Prec.highest(EditorView.decorations.of(decorations));
}
