/** Lets a part of CodeMirror follow signals. */

import type { Extension } from "@codemirror/state";
import { type EditorView, ViewPlugin } from "@codemirror/view";
import { effect } from "@preact/signals";

/** Calls `apply` with what `read` gives, at first and whenever that may have changed. */
export function following<Value>(
  read: () => Value,
  apply: (view: EditorView, value: Value) => void,
): Extension {
  return ViewPlugin.define((view) => {
    let turn = 0;
    const stop = effect(() => {
      const value = read();
      const mine = ++turn;
      // Deferred, since CodeMirror refuses a transaction in the middle of another. Only the latest is
      // applied.
      queueMicrotask(() => mine === turn && apply(view, value));
    });
    return {
      destroy(): void {
        turn++;
        stop();
      },
    };
  });
}
