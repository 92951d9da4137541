import type { ComponentChildren, JSX } from "preact";
import { type Phrase, t } from "../shared/settings.ts";

/** A small button that shows only its icon. */
export function IconButton(props: {
  label: Phrase;
  onClick(): void;
  children: ComponentChildren;
}): JSX.Element {
  const label = t(props.label);
  return (
    <button type="button" class="editor-icon-button" title={label} aria-label={label} onClick={props.onClick}>
      {props.children}
    </button>
  );
}
