/** The gap between two panels. Dragging it, or the arrow keys, set `--split` on the grid that holds them. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../shared/settings.ts";
import { WORDS } from "../words.ts";

/** In percent of the grid. */
const LEAST = 15;
const KEY_STEP = 2;

export function Splitter({ direction }: { direction: "rows" | "columns" }): JSX.Element {
  const share = useSignal(50);
  const isRows = direction === "rows";

  /** Moves the gap to a point of the window, and then by so many percent. */
  function moveTo(gap: HTMLElement, { x, y }: { x: number; y: number }, more = 0): void {
    const grid = gap.parentElement;
    if (!grid) return;
    const box = grid.getBoundingClientRect();
    const part = isRows ? (y - box.y) / box.height : (x - box.x) / box.width;
    share.value = Math.min(Math.max(part * 100 + more, LEAST), 100 - LEAST);
    grid.style.setProperty("--split", `${share.value}%`);
  }

  return (
    <hr
      class={`dbg-splitter dbg-between-${direction}`}
      tabIndex={0}
      aria-label={t(WORDS.resize)}
      aria-orientation={isRows ? "horizontal" : "vertical"}
      aria-valuenow={Math.round(share.value)}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={(event) => {
        if (event.currentTarget.hasPointerCapture(event.pointerId)) moveTo(event.currentTarget, event);
      }}
      onKeyDown={({ currentTarget, key }) => {
        const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
        if (step) moveTo(currentTarget, currentTarget.getBoundingClientRect(), step * KEY_STEP);
      }}
    />
  );
}
