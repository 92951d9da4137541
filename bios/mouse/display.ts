/** What the mouse driver needs to know about the video mode. */

import { ClockingMode, type Io, Seq, VgaPort } from "../../machine/io.ts";
import { Data } from "../data-area.ts";
import { currentMode } from "../video/modes.ts";

export interface Display {
  kind: "text" | "planar" | "packed" | "banked" | "other";
  /** The driver's own coordinates, which are 640 wide in every mode but VESA's. */
  width: number;
  height: number;
  /** One pixel, or one character, in those coordinates. */
  cellWidth: number;
  cellHeight: number;
}

export function currentDisplay(io: Io): Display {
  const mode = io.peek(Data.VIDEO_MODE) & 0x7f;
  if (mode <= 3 || mode === 7) {
    const height = (io.peek(Data.LAST_ROW) + 1) * 8;
    return { kind: "text", width: 640, height, cellWidth: mode <= 1 ? 16 : 8, cellHeight: 8 };
  }
  const { memory, columns, lines } = currentMode(io);
  if (memory === "banked")
    return { kind: memory, width: columns * 8, height: lines, cellWidth: 1, cellHeight: 1 };
  const kind = mode === 0x13 ? "packed" : mode >= 0x0d && mode <= 0x12 ? "planar" : "other";
  const height = mode === 0x11 || mode === 0x12 ? 480 : mode === 0x0f || mode === 0x10 ? 350 : 200;
  return { kind, width: 640, height, cellWidth: [4, 5, 0x0d, 0x13].includes(mode) ? 2 : 1, cellHeight: 1 };
}

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** How to find the driver's coordinates for a pixel of the screen. */
export function fromScreen(io: Io, display: Display): (pixel: Point) => Point {
  if (display.kind !== "text") return ({ x, y }) => ({ x: x * display.cellWidth, y });
  const index = io.inb(VgaPort.SEQUENCER_INDEX);
  io.outb(VgaPort.SEQUENCER_INDEX, Seq.CLOCKING_MODE);
  const dots = io.inb(VgaPort.SEQUENCER_DATA) & ClockingMode.EIGHT_DOTS ? 8 : 9;
  io.outb(VgaPort.SEQUENCER_INDEX, index);
  const lines = Math.max(io.peek(Data.CHARACTER_HEIGHT), 1);
  return ({ x, y }) => ({
    x: Math.floor((x * display.cellWidth) / dots),
    y: Math.floor((y * display.cellHeight) / lines),
  });
}

/**
 * A program that draws its own pointer chooses its coordinates by its limits. Limits beyond the screen are
 * spread over it. In a mode 320 wide, limits within 320 count pixels, and not the driver's half pixels.
 */
export function withinLimits({ x, y }: Point, display: Display, limits: Box): Point {
  const { width, height, cellWidth } = display;
  const spread = (at: number, last: number, low: number, high: number): number => {
    const [from, to] = [Math.min(low, 0), Math.max(high, last)];
    return from + Math.floor((at * (to - from)) / last);
  };
  const countsPixels = cellWidth === 2 && limits.left >= 0 && limits.right <= width / 2;
  return {
    x: countsPixels ? x / 2 : spread(x, width - 1, limits.left, limits.right),
    y: spread(y, height - 1, limits.top, limits.bottom),
  };
}
