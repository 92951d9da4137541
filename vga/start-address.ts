/**
 * The CRTC takes a new Start Address only at the next vertical retrace. Smooth scrolling relies on that:
 * it sets the address, waits for the retrace and then sets the panning, and the two must show together.
 *
 * A program that does not wait expects its new page in the next picture, so the old address is shown only
 * while a program is polling for that retrace.
 */

import { addressRegister, type Timing } from "./crtc.ts";
import { Crtc, Ext } from "./registers.ts";
import type { VgaState } from "./state.ts";

/** After this many reads of Input Status 1, a program is polling. It would need fewer just to reset the flip-flop. */
const POLLING = 8;

function startAddress({ crtc, extension }: VgaState): number {
  return (extension[Ext.START_HIGH] << 16) | addressRegister(crtc, Crtc.START_ADDRESS);
}

/** Call it before either byte of Start Address is written, with the raster's position in frames. */
export function holdStart(state: VgaState, raster: Timing, position: number): void {
  if (position < state.heldUntil) return;
  const frame = Math.floor(position);
  const retraceEnd = (raster.retraceStart + raster.retraceLines) / raster.totalLines;
  state.heldStart = startAddress(state);
  state.heldUntil = frame + (position - frame < retraceEnd ? 0 : 1) + raster.retraceStart / raster.totalLines;
  state.statusReads = 0;
}

export function countStatusRead(state: VgaState, position: number): void {
  state.statusReads = position < state.heldUntil ? Math.min(state.statusReads + 1, POLLING) : 0;
}

/** Shows the new Start Address at once. A program that sets the panning before the retrace is not waiting for it. */
export function releaseStart(state: VgaState): void {
  state.heldUntil = 0;
  state.statusReads = 0;
}

/** The state to make a picture from: a program may have stopped polling before the retrace came. */
export function stateAt(state: VgaState, position: number): VgaState {
  return state.statusReads === POLLING && position >= state.heldUntil ? { ...state, statusReads: 0 } : state;
}

export function shownStart(state: VgaState): number {
  return state.statusReads === POLLING ? state.heldStart : startAddress(state);
}
