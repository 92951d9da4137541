/** What happened in one frame, grouped by call, and what it would have cost on an ISA bus. */

import { BusEvent, pixelValues, type Screen, TICKS_PER_SECOND, type Work } from "../../machine/index.ts";
import type { Beam } from "../../vga/index.ts";
import { describeCall, describeEvent, describeResult, describeStatement } from "./describe.ts";
import { isVideoMemory } from "./ports.ts";
import type { Call, SourcePlace } from "./time/call.ts";
import { isAccess, Mark } from "./time/chunk.ts";
import { compare, endOfTick, type Position } from "./time/position.ts";
import type { Reader, TraceEvent } from "./time/reader.ts";
import type { Timeline } from "./time/timeline.ts";

/** Of a frame with more, the calls and the other events nearest the cursor are listed. All are counted. */
const MAX_ROWS = 50_000;

export interface TraceRow extends TraceEvent {
  position: Position;
  parent: TraceRow | undefined;
  depth: number;
  beam: Beam;
  source: SourcePlace["source"] | undefined;
  /** For a call: the accesses made within it in this frame, and where it ends if it does so in this frame. */
  accesses: number;
  end: Position | undefined;
}

export interface FrameTrace {
  frame: number;
  rows: TraceRow[];
  /** The stretch in which no row is left out. */
  listed: { from: Position; to: Position };
  complete: boolean;
  accesses: number;
  /** Bytes through a port or to and from video memory. RAM is not on that bus. */
  isaCycles: number;
  /** The time of those cycles, at one tick each. */
  isaMs: number;
  frameMs: number;
  /** The picture as the frame began. */
  before: Screen;
}

function isaCycles({ kind, a, b, c }: TraceEvent): number {
  if (kind <= BusEvent.OUT) return 1;
  const count = kind === BusEvent.FILL ? b : kind === BusEvent.MOVE ? c : 1;
  return (isVideoMemory(a) ? count : 0) + (kind === BusEvent.MOVE && isVideoMemory(b) ? count : 0);
}

const isCall = (row: TraceRow): boolean => row.kind === Mark.ENTER;
const toMs = (ticks: number): number => (ticks * 1000) / TICKS_PER_SECOND;

export function* traceFrame(timeline: Timeline, reader: Reader, cursor: Position): Work<FrameTrace> {
  const frame = timeline.frames.frameAt(cursor.tick);
  const [start, end] = [frame - 1, frame].map((n) => endOfTick(timeline.frames.endOf(n)));
  yield* timeline.seek(reader, start);
  const before = reader.hardware.vga.screen();
  const listed = { from: start, to: timeline.head };
  let rows: TraceRow[] = [];
  let group: TraceRow | undefined;
  let complete = true;
  let isFull = false;
  let accesses = 0;
  let cycles = 0;

  function add(event: TraceEvent, source: TraceRow["source"]): void {
    const { position } = reader;
    const depth = group ? group.depth + 1 : 0;
    const { kind, a, b, c, register, call } = event;
    const row = {
      kind,
      a,
      b,
      c,
      register,
      call,
      position,
      parent: group,
      depth,
      beam: reader.hardware.vga.beam(),
      source,
      accesses: 0,
      end: undefined,
    };
    if (isCall(row)) group = row;
    if (rows.length < (isFull ? MAX_ROWS * 2 : Infinity)) rows.push(row);
    if (isFull || rows.length < MAX_ROWS) return;
    complete = false;
    const middle = rows[MAX_ROWS / 2].position;
    if (compare(middle, cursor) < 0) {
      const calls = rows.slice(0, MAX_ROWS / 2).filter(isCall);
      rows = [...calls.slice(-MAX_ROWS / 4), ...rows.slice(MAX_ROWS / 2)];
      listed.from = middle;
    } else {
      isFull = true;
      listed.to = position;
    }
  }

  function addOpenCalls(call: Call | undefined): void {
    if (!call) return;
    addOpenCalls(call.parent);
    add({ kind: Mark.ENTER, a: 0, b: 0, c: 0, register: -1, call }, call.statement?.source);
  }

  addOpenCalls(reader.call);
  yield* timeline.play(reader, end, (event) => {
    if (isAccess(event.kind)) {
      accesses++;
      cycles += isaCycles(event);
      for (let row = group; row; row = row.parent) row.accesses++;
    }
    // Marks for C's calls, returns and heap get no row: the rows of its lines show enough.
    if (event.kind > Mark.LINE) return false;
    if (event.kind !== Mark.LEAVE) {
      if (!isFull || event.kind === Mark.ENTER) add(event, reader.source);
    } else if (group) {
      group.end = reader.position;
      group = group.parent;
    }
    return false;
  });
  const frameMs = toMs(end.tick - Math.max(start.tick, 0));
  return { frame, rows, listed, complete, accesses, isaCycles: cycles, isaMs: toMs(cycles), frameMs, before };
}

export function describeRow(row: TraceRow): [what: string, note: string] {
  if (row.kind === Mark.LINE && row.source) return [`line  ${describeStatement({ source: row.source })}`, ""];
  return isCall(row) && row.call ? [describeCall(row.call), describeResult(row.call)] : describeEvent(row);
}

/** Whether every word of a filter is in what a row says. */
export function rowHas(row: TraceRow, filter: string): boolean {
  const text = describeRow(row).join(" ").toLowerCase();
  return filter
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** The rows that have the filter's words, each with the calls around it. */
export function filterRows(rows: readonly TraceRow[], filter: string): TraceRow[] {
  const kept = new Set<TraceRow>();
  const matched = new Set<TraceRow>();
  for (const row of rows) {
    // What happens inside a matching call belongs to it.
    if (!(row.parent && matched.has(row.parent)) && !rowHas(row, filter)) continue;
    if (isCall(row)) matched.add(row);
    for (let up: TraceRow | undefined = row; up && !kept.has(up); up = up.parent) kept.add(up);
  }
  return rows.filter((row) => kept.has(row));
}

/** A byte for each pixel, 1 where its value differs. All differ if the picture has another size. */
export function changedPixels(before: Screen, after: Screen): Uint8Array {
  const changed = new Uint8Array(after.indices.length);
  if (before.width !== after.width || before.height !== after.height) return changed.fill(1);
  const [old, values] = [before, after].map(pixelValues);
  for (let i = 0; i < changed.length; i++) changed[i] = old[i] === values[i] ? 0 : 1;
  return changed;
}
