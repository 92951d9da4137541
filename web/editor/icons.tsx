/** The editor's own icons, drawn as the page's are. */

import type { JSX } from "preact";

const PATHS = {
  examples: "M8 4C6.5 2.8 4 2.6 1.8 3v9.5C4 12 6.5 12.3 8 13.5c1.5-1.2 4-1.5 6.2-1V3C12 2.6 9.5 2.8 8 4v9.5",
  drafts: "M5.5 4.5h8v9.7h-8zM2.8 11.5V1.8h8",
  history: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8V8l2.2 1.5",
  new: "M3.5 1.8h5.5l3.5 3.5v9h-9zM8 7v4.4M5.8 9.2h4.4",
  save: "M8 2v8M5 7.3l3 2.9 3-2.9M2.5 11v2.7h11V11",
  link: "M6.8 9.2a2.8 2.8 0 0 0 4 0l2.4-2.4a2.8 2.8 0 0 0-4-4l-.7.7M9.2 6.8a2.8 2.8 0 0 0-4 0L2.8 9.2a2.8 2.8 0 0 0 4 4l.7-.7",
  add: "M8 3v10M3 8h10",
  rename: "M2.5 13.5l.7-3L11 2.7 13.3 5l-7.8 7.8z",
};

export function EditorIcon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
