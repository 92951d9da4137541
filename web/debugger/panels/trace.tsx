/** This frame's events, grouped by call. The call that the cursor is in opens by itself. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { BusEvent } from "../../../machine/index.ts";
import {
  compare,
  describeRow,
  filterRows,
  isVideoMemory,
  Mark,
  type Position,
  placeOnScreen,
  rowHas,
  sourceLines,
  type TraceRow,
} from "../../../tools/debug/index.ts";
import { t } from "../../shared/settings.ts";
import { Rows } from "../parts/rows.tsx";
import type { PanelProps } from "../parts/tabs.tsx";
import { WORDS } from "../words.ts";

const INDENT = 12;
const BEAM_MARKS = { picture: "→", "horizontal blank": "↵", "vertical blank": "↓", retrace: "↑" };

const keyOf = ({ position, depth }: TraceRow): string => `${position.tick} ${position.events} ${depth}`;

function toneOf({ kind, a, call }: TraceRow): string {
  if (kind === Mark.ENTER) return call?.kind ?? "";
  if (kind === Mark.LINE) return "line";
  if (kind > BusEvent.MOVE) return "input";
  return kind <= BusEvent.OUT ? "port" : isVideoMemory(a) ? "video" : "ram";
}

function holds({ position, end }: TraceRow, cursor: Position): boolean {
  return compare(position, cursor) < 0 && (!end || compare(cursor, end) < 0);
}

export function TracePanel({ control }: PanelProps): JSX.Element {
  const filter = useSignal("");
  /** The calls that the user has opened or shut. */
  const toggled = useSignal(new Map<string, boolean>());
  const session = control.now;
  const cursor = session.cursor.position;
  const trace = control.trace.value;
  const words = filter.value.trim();
  const matching = useMemo(
    () => (words ? filterRows(trace?.rows ?? [], words) : (trace?.rows ?? [])),
    [trace, words],
  );

  const frameStart = session.endOfFrame((trace?.frame ?? 0) - 1);
  const open = new Set<TraceRow>();
  const rows = matching.filter((row) => {
    if (row.parent && !open.has(row.parent)) return false;
    if (row.kind !== Mark.ENTER) return true;
    // A call that waits is the background to all the rest, so it starts open. So does one around a match.
    const waits = !row.end || compare(row.position, frameStart) === 0;
    const byItself = waits || holds(row, cursor) || (words !== "" && !rowHas(row, words));
    if (toggled.value.get(keyOf(row)) ?? byItself) open.add(row);
    return true;
  });
  const current = rows.findLastIndex(({ position }) => compare(position, cursor) <= 0);
  const justEnded = rows.findIndex(({ end }) => end && compare(end, cursor) === 0);
  const marked = justEnded >= 0 ? justEnded : current;

  function toggle(row: TraceRow, on: boolean): void {
    toggled.value = new Map(toggled.value).set(keyOf(row), on);
  }

  function keyDown({ key }: KeyboardEvent): void {
    const row = rows[marked];
    if (key === "ArrowRight" && row?.kind === Mark.ENTER) toggle(row, true);
    if (key !== "ArrowLeft" || !row) return;
    const group = open.has(row) ? row : row.parent;
    if (group) toggle(group, false);
  }

  function drawRow(index: number): JSX.Element {
    const row = rows[index];
    const isCall = row.kind === Mark.ENTER;
    const [what, note] = describeRow(row);
    const line = row.kind === Mark.LINE ? row.source : undefined;
    const text = line && sourceLines(session.machine.program, line.file)?.[line.line - 1];
    const place = toneOf(row) === "video" ? placeOnScreen(session.cursor.hardware.vga, row.a) : undefined;
    const isBlock = row.kind === BusEvent.FILL || row.kind === BusEvent.MOVE;
    const twist = (event: Event): void => {
      event.stopPropagation();
      toggle(row, !open.has(row));
    };
    return (
      <>
        <span style={{ width: `${row.depth * INDENT}px` }} />
        <span
          class="dbg-twisty"
          data-open={isCall ? open.has(row) : undefined}
          aria-hidden="true"
          onClick={isCall ? twist : undefined}
        />
        <span class={`dbg-what dbg-tone-${toneOf(row)}`} title={what}>
          {what}
        </span>
        <span class="dbg-note">
          {text?.trim() ?? (place && isBlock ? `first byte: ${place}` : place) ?? note}
        </span>
        {isCall ? (
          <span class="dbg-count">{row.accesses}</span>
        ) : (
          <span class="dbg-count" title={t(WORDS.beam(row.beam))}>
            {BEAM_MARKS[row.beam.phase]}
            {row.beam.line}
          </span>
        )}
      </>
    );
  }

  const why = words ? WORDS.noMatch : WORDS.emptyTrace;
  return (
    <div class="dbg-column">
      <div class="dbg-bar">
        <input
          type="search"
          aria-label={t(WORDS.filter)}
          placeholder={t(WORDS.filter)}
          spellcheck={false}
          value={filter.value}
          onInput={({ currentTarget }) => {
            filter.value = currentTarget.value;
          }}
        />
      </div>
      {rows.length === 0 ? (
        <p class="dbg-empty">{trace && t(why)}</p>
      ) : (
        <Rows
          label={t(WORDS.trace)}
          count={rows.length}
          current={marked}
          row={drawRow}
          rowClass={(index) => (index > current ? "dbg-future" : "")}
          onChoose={(index) =>
            control.seek((!open.has(rows[index]) && rows[index].end) || rows[index].position)
          }
          onKeyDown={keyDown}
        />
      )}
      {trace && (
        <p class="dbg-foot">
          {t(
            WORDS.traceCost(
              trace.accesses,
              trace.isaMs,
              trace.frameMs > 0 ? Math.round((trace.isaMs / trace.frameMs) * 100) : 0,
            ),
          )}
          <span> · {t(WORDS.beam(session.cursor.hardware.vga.beam()))}</span>
          {!trace.complete && <span> · {t(WORDS.partOfTrace)}</span>}
        </p>
      )}
    </div>
  );
}
