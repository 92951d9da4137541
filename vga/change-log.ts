/**
 * Remembers at which scan line each register that shapes the picture was changed, for this frame and the last.
 * Here a frame runs from one vertical retrace to the next. Memory is not logged, so there is no tearing.
 */

import type { Timing } from "./crtc.ts";
import type { VgaState } from "./state.ts";

/** Each logged byte has a number: the DAC's come first, and then 32 for each set of registers. */
export const Slot = {
  DAC: 0,
  ATTRIBUTE: 768,
  CRTC: 800,
  SEQUENCER: 832,
  GRAPHICS: 864,
  EXTENSION: 896,
  DAC_MASK: 928,
  ATTRIBUTE_INDEX: 929,
} as const;
const SETS = ["attribute", "crtc", "sequencer", "graphics", "extension"] as const;

/** More than the ISA bus could carry in a frame. */
const MAX_CHANGES = 0x8000;

// A change is one number, since checkpoints copy thousands: its line, its slot and the value that it replaced.
export const lineOf = (change: number): number => change >> 18;
export const slotOf = (change: number): number => (change >> 8) & 0x3ff;

/** Puts a change's value into its register, and gives the change that undoes this. */
export function exchange(state: VgaState, change: number): number {
  const slot = slotOf(change);
  let held: number;
  if (slot >= Slot.DAC_MASK) {
    const name = slot === Slot.DAC_MASK ? "dacMask" : "attributeIndex";
    held = state[name];
    state[name] = change & 0xff;
  } else {
    const inDac = slot < Slot.ATTRIBUTE;
    const bytes = inDac ? state.dac : state[SETS[(slot - Slot.ATTRIBUTE) >> 5]];
    const index = inDac ? slot : slot & 31;
    held = bytes[index];
    bytes[index] = change;
  }
  return (change & ~0xff) | held;
}

/** The lines from the start of the retrace to the top of the picture. */
export function leadIn(raster: Timing): number {
  return Math.max(raster.totalLines - raster.retraceStart, 0);
}

/** A raster position, counted from the retrace. */
export function fromRetrace(raster: Timing, position: number): number {
  return position + leadIn(raster) / raster.totalLines;
}

/** The changes of the frame before `frame`, and those of `frame` so far. */
export function changesAround(state: VgaState, frame: number): [last: number[], current: number[]] {
  if (frame === state.changesFrame) return [state.earlierChanges, state.changes];
  return [frame === state.changesFrame + 1 ? state.changes : [], []];
}

export function logChange(
  state: VgaState,
  raster: Timing,
  position: number,
  slot: number,
  was: number,
): void {
  const at = fromRetrace(raster, position);
  const frame = Math.floor(at);
  if (frame !== state.changesFrame) [state.earlierChanges, state.changes] = changesAround(state, frame);
  state.changesFrame = frame;
  // A write in the blanking after a line belongs to the next line.
  const line = Math.floor((at - frame) * raster.totalLines + Math.max(1 - raster.displayedFraction, 0));
  if (state.changes.push((line << 18) | (slot << 8) | was) > MAX_CHANGES) forgetChanges(state);
}

/** Empties the log, so that frames are drawn from the registers as they are now. */
export function forgetChanges(state: VgaState): void {
  state.changes = [];
  state.earlierChanges = [];
}
