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
  undo: "M5.5 3.5l-3 3 3 3M2.5 6.5h7a3.25 3.25 0 0 1 0 6.5H7",
  restart: "M3 2.5v3.5h3.5M3.3 6A5 5 0 1 1 3 9",
  chip: "M4.5 4.5h7v7h-7zM6.5 2v2.5M9.5 2v2.5M6.5 11.5V14M9.5 11.5V14M2 6.5h2.5M2 9.5h2.5M11.5 6.5H14M11.5 9.5H14",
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
  pressed?: boolean;
  onClick(): void;
}

export function Tool({
  icon,
  label,
  hint,
  shortcut,
  kind,
  disabled,
  pressed,
  onClick,
}: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class={`dbg-tool dbg-${kind ?? "bare"}`}
      aria-label={t(label)}
      aria-keyshortcuts={shortcut?.replace("Ctrl", "Control")}
      title={t(hint ?? label) + (shortcut ? `   ${shortcut}` : "")}
      aria-pressed={pressed}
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
