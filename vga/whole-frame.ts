/** Draws a frame a scan line at a time, with the registers as they were when the beam came to each. */

import { exchange, leadIn, lineOf, Slot, slotOf } from "./change-log.ts";
import { splitLine, type Timing } from "./crtc.ts";
import { bytePanning, type Layout, layout, panningOf, rowOffset } from "./layout.ts";
import { Crtc, Ext, MaximumScanLine, ROW_SCAN } from "./registers.ts";
import { type Picture, rowPainter } from "./scan-out.ts";
import { shownStart } from "./start-address.ts";
import type { VgaState } from "./state.ts";

const START_SLOTS = [
  Slot.CRTC + Crtc.START_ADDRESS,
  Slot.CRTC + Crtc.START_ADDRESS + 1,
  Slot.EXTENSION + Ext.START_HIGH,
];

/** The registers that a frame uses for an effect: they change within its picture, and more than once. */
export function effectSlots(changes: number[], raster: Timing): Set<number> {
  const top = leadIn(raster);
  const [once, twice, within] = [new Set<number>(), new Set<number>(), new Set<number>()];
  for (const change of changes) {
    const slot = slotOf(change);
    (once.has(slot) ? twice : once).add(slot);
    if (lineOf(change) > top && lineOf(change) < top + raster.displayedLines) within.add(slot);
  }
  return new Set([...within].filter((slot) => twice.has(slot) && !START_SLOTS.includes(slot)));
}

/** The frame in which `changes` were made. `since` are the changes after it, and `now` is where they led. */
export function wholeFrame(
  now: VgaState,
  raster: Timing,
  frame: number,
  changes: number[],
  since: number[],
): Picture {
  const state = { ...now };
  for (const name of ["dac", "attribute", "crtc", "sequencer", "graphics", "extension"] as const)
    state[name] = now[name].slice();
  const undo = (list: number[]): number[] => [...list].reverse().map((change) => exchange(state, change));
  undo(since);
  /** The frame's changes in reverse order, so that the next one to apply is at the end. */
  const pending = undo(changes);

  const rows: { pixels: Uint32Array; shape: Layout }[] = [];
  let paint: ReturnType<typeof rowPainter> | undefined;
  let shape = layout(state);
  // The CRTC took the Start Address as the retrace began.
  let [address, rowScan, isRepeat, isBelow] = [shownStart(state), 0, false, false];
  for (let scanLine = 0; scanLine < raster.displayedLines; scanLine++) {
    while (pending.length > 0 && lineOf(pending[pending.length - 1]) <= leadIn(raster) + scanLine) {
      exchange(state, pending.pop() ?? 0);
      paint = undefined;
    }
    if (!paint) shape = layout(state);
    paint ??= rowPainter(state, shape, frame);
    if (scanLine === 0) rowScan = state.crtc[Crtc.PRESET_ROW_SCAN] & ROW_SCAN;
    if (scanLine === splitLine(state.crtc)) [address, rowScan, isRepeat, isBelow] = [0, 0, false, true];
    const pixels = new Uint32Array(shape.width);
    const panning = panningOf(state, shape, isBelow);
    paint({ address: address + bytePanning(state, isBelow), rowScan, panning }, pixels, 0);
    rows.push({ pixels, shape });

    // The counters go on from where they are, so a new Offset or row height moves only what is below it.
    const maximum = state.crtc[Crtc.MAXIMUM_SCAN_LINE];
    isRepeat = !isRepeat && (maximum & MaximumScanLine.DOUBLE_SCAN) !== 0;
    if (isRepeat) continue;
    if (rowScan === (maximum & ROW_SCAN)) [address, rowScan] = [address + rowOffset(state), 0];
    else rowScan = (rowScan + 1) & ROW_SCAN;
  }
  return assemble(rows);
}

/** The picture has the finest grain of any of its lines, and coarser ones are stretched to it. */
function assemble(rows: { pixels: Uint32Array; shape: Layout }[]): Picture {
  const width = Math.max(...rows.map(({ shape }) => shape.width));
  const step = Math.min(...rows.map(({ shape }) => shape.scanLinesPerPixel));
  const height = Math.max(1, Math.floor(rows.length / step));
  const out = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    const { pixels } = rows[y * step];
    if (pixels.length === width) out.set(pixels, y * width);
    else for (let x = 0; x < width; x++) out[y * width + x] = pixels[Math.floor((x * pixels.length) / width)];
  }
  return { width, height, rgba: new Uint8ClampedArray(out.buffer) };
}
