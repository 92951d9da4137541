import type { JSX } from "preact";
import { OnDemand } from "../shared/on-demand.tsx";
import type { CompactOptions } from "./compact/options.ts";
import type { EditorOptions } from "./mount-editor.ts";

/** The editor, filling the window under the masthead. It opens once: give it a new key to open it again. */
export function EditorView(options: EditorOptions): JSX.Element {
  return (
    <OnDemand
      class="editor-view"
      load={() => import("./mount-editor.ts")}
      open={({ mountEditor }, element) => mountEditor(element, options).close}
    />
  );
}

/**
 * One file's code with its picture, filling its parent. It stores nothing and leaves the address alone. As
 * with `EditorView`, give it a new key to open it again.
 */
export function CompactEditor(options: CompactOptions): JSX.Element {
  return (
    <OnDemand
      class="compact-view"
      load={() => import("./compact/compact-editor.tsx")}
      open={({ mountCompact }, element) => mountCompact(element, options)}
    />
  );
}
