/** The sentence that says what a register or a field does, shown while it has the pointer or the focus. */

import { signal } from "@preact/signals";
import type { HTMLAttributes, JSX } from "preact";
import { type Term, termFor } from "../../../tools/debug/index.ts";
import { t } from "../../shared/settings.ts";

const TIP_ID = "dbg-tip";
/** The style sheet's widest tip, with its margin. */
const TIP_WIDTH = 368;
const GAP = 4;

const shown = signal<{ term: Term; element: Element } | undefined>(undefined);

export type Help = Pick<
  HTMLAttributes<HTMLElement>,
  "tabIndex" | "aria-describedby" | "onMouseEnter" | "onMouseLeave" | "onFocus" | "onBlur" | "onKeyDown"
>;

/** The attributes for the element that names it. */
export function help(register: string, field?: string): Help & { "data-help"?: true } {
  const term = termFor(register, field);
  if (!term) return {};
  const show = ({ currentTarget }: { currentTarget: Element }): void => {
    shown.value = { term, element: currentTarget };
  };
  const hide = (): void => {
    shown.value = undefined;
  };
  return {
    "data-help": true,
    tabIndex: 0,
    "aria-describedby": TIP_ID,
    onMouseEnter: show,
    onFocus: show,
    onMouseLeave: hide,
    onBlur: hide,
    onKeyDown: ({ key }) => key === "Escape" && hide(),
  };
}

/** It lies above what it explains, since the hardware's panels are at the foot of the window. */
export function Tip(): JSX.Element {
  const { term, element } = shown.value ?? {};
  if (!term || !element?.isConnected) return <p id={TIP_ID} hidden />;
  const box = element.getBoundingClientRect();
  const left = Math.max(Math.min(box.left, innerWidth - TIP_WIDTH), GAP);
  return (
    <p
      id={TIP_ID}
      class="dbg-tip"
      role="tooltip"
      style={{ left: `${left}px`, bottom: `${innerHeight - box.top + GAP}px` }}
    >
      <b>{term.field ? `${term.register} › ${term.field}` : term.register}</b> {t(term)}
    </p>
  );
}
