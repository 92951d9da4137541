/**
 * The CRT controller's registers (ports 3D4h and 3D5h, or 3B4h and 3B5h) and the raster they describe.
 * Blanking and horizontal retrace only place the picture on a monitor, so they have no effect here.
 */

import {
  ClockingMode,
  Crtc,
  CrtcMode,
  Ext,
  ExtendedMode,
  Gc,
  InputStatus,
  MiscOutput,
  Overflow,
  RetraceEnd,
  Seq,
} from "./registers.ts";
import { planeByte, type VgaState } from "./state.ts";

export function readCrtc(state: VgaState): number {
  if (state.crtcIndex === Crtc.LATCH) return planeByte(state.latches, state.graphics[Gc.READ_MAP]);
  if (state.crtcIndex === Crtc.ATTRIBUTE_TOGGLE) return state.attributeFlipFlop << 7;
  return state.crtc[state.crtcIndex] ?? 0;
}

export function writeCrtc({ crtc, crtcIndex: index }: VgaState, byte: number): void {
  if (index >= crtc.length) return;
  let writable = 0xff;
  if (index <= Crtc.OVERFLOW && crtc[Crtc.VERTICAL_RETRACE_END] & RetraceEnd.PROTECT) {
    writable = index === Crtc.OVERFLOW ? Overflow.LINE_COMPARE_8 : 0;
  }
  crtc[index] = (byte & writable) | (crtc[index] & ~writable);
}

/** Start Address or Cursor Location: two registers, the high byte first. */
export function addressRegister(crtc: Uint8Array, index: number): number {
  return (crtc[index] << 8) | crtc[index + 1];
}

/** A vertical register, with its bits 8 and 9 from where the Overflow register keeps them. */
function tenBits(crtc: Uint8Array, index: number, bit8: number, bit9: number): number {
  const overflow = crtc[Crtc.OVERFLOW];
  return crtc[index] | (((overflow >> bit8) & 1) << 8) | (((overflow >> bit9) & 1) << 9);
}

/** The vertical counter can step on every second scan line. */
function scanLines(crtc: Uint8Array, count: number): number {
  return crtc[Crtc.MODE_CONTROL] & CrtcMode.LINES_BY_2 ? count * 2 : count;
}

export function displayedLines(crtc: Uint8Array): number {
  return scanLines(crtc, tenBits(crtc, Crtc.VERTICAL_DISPLAY_END, 1, 6) + 1);
}

/** The first scan line of a split screen's lower part: the one after Line Compare. */
export function splitLine(crtc: Uint8Array): number {
  const bit8 = (crtc[Crtc.OVERFLOW] >> 4) & 1;
  const bit9 = (crtc[Crtc.MAXIMUM_SCAN_LINE] >> 6) & 1;
  return scanLines(crtc, (crtc[Crtc.LINE_COMPARE] | (bit8 << 8) | (bit9 << 9)) + 1);
}

export function dotsPerCharacter(state: VgaState): number {
  return state.sequencer[Seq.CLOCKING_MODE] & ClockingMode.EIGHT_DOTS ? 8 : 9;
}

export interface Timing {
  frameSeconds: number;
  totalLines: number;
  displayedLines: number;
  /** The part of each scan line that shows pixels. */
  displayedFraction: number;
  retraceStart: number;
  retraceLines: number;
}

/** No monitor would follow a raster outside these rates, and the machine's frames must keep a sane length. */
const SLOWEST_HZ = 20;
const FASTEST_HZ = 200;
/** By the Clock field of Extended Mode. Its other values leave the choice to Miscellaneous Output. */
const EXTENDED_CLOCKS = [0, 40_000_000, 65_000_000];

export function timing(state: VgaState): Timing {
  const { crtc } = state;
  const crystal =
    EXTENDED_CLOCKS[(state.extension[Ext.MODE] & ExtendedMode.CLOCK) >> 2] ||
    (state.miscOutput & MiscOutput.CLOCK_28_MHZ ? 28_322_000 : 25_175_000);
  const dotClock = state.sequencer[Seq.CLOCKING_MODE] & ClockingMode.HALF_CLOCK ? crystal / 2 : crystal;
  const characters = crtc[Crtc.HORIZONTAL_TOTAL] + 5;
  const totalLines = scanLines(crtc, tenBits(crtc, Crtc.VERTICAL_TOTAL, 0, 5) + 2);
  const seconds = (characters * dotsPerCharacter(state) * totalLines) / dotClock;
  const retraceStart = tenBits(crtc, Crtc.VERTICAL_RETRACE_START, 2, 7);
  // Retrace ends when the counter's low four bits next match.
  const retraceCount = (crtc[Crtc.VERTICAL_RETRACE_END] - retraceStart) & RetraceEnd.LINE || 16;
  return {
    frameSeconds: Math.min(Math.max(seconds, 1 / FASTEST_HZ), 1 / SLOWEST_HZ),
    totalLines,
    displayedLines: displayedLines(crtc),
    displayedFraction: (crtc[Crtc.HORIZONTAL_DISPLAY_END] + 1) / characters,
    retraceStart: scanLines(crtc, retraceStart),
    retraceLines: scanLines(crtc, retraceCount),
  };
}

export interface Beam {
  /** The scan line, from 0 at the top of the picture. */
  line: number;
  phase: "picture" | "horizontal blank" | "vertical blank" | "retrace";
}

/** Input Status 1 when the raster is at `position`, in frames. */
export function rasterStatus(raster: Timing, position: number): number {
  const line = (position - Math.floor(position)) * raster.totalLines;
  if (line >= raster.retraceStart && line < raster.retraceStart + raster.retraceLines) {
    return InputStatus.VERTICAL_RETRACE | InputStatus.DISPLAY_DISABLED;
  }
  const displaying = line < raster.displayedLines && line - Math.floor(line) < raster.displayedFraction;
  return displaying ? 0 : InputStatus.DISPLAY_DISABLED;
}

export function beamAt(raster: Timing, position: number): Beam {
  const line = Math.floor((position - Math.floor(position)) * raster.totalLines);
  const status = rasterStatus(raster, position);
  if (status & InputStatus.VERTICAL_RETRACE) return { line, phase: "retrace" };
  if (line >= raster.displayedLines) return { line, phase: "vertical blank" };
  return { line, phase: status ? "horizontal blank" : "picture" };
}
