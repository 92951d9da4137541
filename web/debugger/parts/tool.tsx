/** A small button with an icon, whose tooltip gives its key. */

import type { JSX } from "preact";
import { type Phrase, t } from "../../shared/settings.ts";

/** Strokes on a grid of 16, like the page's own icons. */
const ICONS = {
  run: "M4.5 2.5v11L13 8z",
  pause: "M5.5 3v10M10.5 3v10",
  replay: "M2.5 4v8L8 8zM8.5 4v8L14 8z",
  back: "M10 3.5L5.5 8l4.5 4.5",
  forward: "M6 3.5L10.5 8 6 12.5",
  start: "M3.5 3.5v9M12 3.5L7.5 8l4.5 4.5",
  end: "M12.5 3.5v9M4 3.5L8.5 8 4 12.5",
  rewind: "M13 3.5L8.5 8l4.5 4.5M2 8a2 2 0 1 0 4 0a2 2 0 1 0-4 0M4 8h.01",
  plus: "M3.5 8h9M8 3.5v9",
  minus: "M3.5 8h9",
  close: "M4 4l8 8M12 4l-8 8",
};

interface ToolProps {
  icon: keyof typeof ICONS;
  label: Phrase;
  /** Said in the tooltip in place of the label. */
  hint?: Phrase;
  shortcut?: string;
  /** These two show their label. */
  kind?: "primary" | "text";
  disabled?: boolean;
  onClick(): void;
}

export function Tool({ icon, label, hint, shortcut, kind, disabled, onClick }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class={`dbg-tool dbg-${kind ?? "bare"}`}
      aria-label={t(label)}
      aria-keyshortcuts={shortcut?.replace("Ctrl", "Control")}
      title={t(hint ?? label) + (shortcut ? `   ${shortcut}` : "")}
      disabled={disabled}
      onClick={onClick}
    >
      <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
      {kind && t(label)}
    </button>
  );
}
