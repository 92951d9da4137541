/** Lines and paths (RULES.md sections 2 to 4). They draw in the screen's current ink. */

import type { Box, Surface } from "./surface.ts";

export interface Pen {
  /** Pixel i of a line is drawn if bit i mod 16 is set. */
  pattern: number;
  thick: boolean;
}

export const SOLID = 0xffff;
export const THIN_PEN: Pen = { pattern: SOLID, thick: false };
export const THICK_PEN: Pen = { pattern: SOLID, thick: true };

const LEFT = 1;
const RIGHT = 2;
const ABOVE = 4;
const BELOW = 8;

/** A line that grazes a corner can be moved to and fro for ever, and Borland's is. Others need 6 moves at most. */
const MAX_CLIP_MOVES = 8;
/** Borland's keeps dx and dy in 16 bits, and draws nothing when they overflow. */
const MAX_EXTENT = 32767;

export function drawLine(surface: Surface, pen: Pen, x1: number, y1: number, x2: number, y2: number): void {
  clipLine(surface, pen.pattern, x1, y1, x2, y2);
  if (!pen.thick) return;
  const dy = Math.abs(x2 - x1) >= Math.abs(y2 - y1) ? 1 : 0;
  const dx = 1 - dy;
  clipLine(surface, pen.pattern, x1 - dx, y1 - dy, x2 - dx, y2 - dy);
  clipLine(surface, pen.pattern, x1 + dx, y1 + dy, x2 + dx, y2 + dy);
}

/** Draws lines given as x1, y1, x2, y2, x1, ... */
export function drawLines(surface: Surface, pen: Pen, lines: readonly number[]): void {
  for (let i = 0; i < lines.length; i += 4)
    drawLine(surface, pen, lines[i], lines[i + 1], lines[i + 2], lines[i + 3]);
}

/**
 * The lines through points given as x, y, x, ... A return to the starting point ends a sub-path, and
 * the next point starts another. `close` joins an open end to the very first point.
 */
export function pathLines(points: readonly number[], close: boolean): number[] {
  const lines: number[] = [];
  let start = -1;
  let moved = false;
  for (let i = 0; i < points.length; i += 2) {
    if (start < 0) {
      start = i;
      moved = false;
      continue;
    }
    const atStart = points[i] === points[start] && points[i + 1] === points[start + 1];
    if (atStart && !moved) continue;
    moved = true;
    lines.push(points[i - 2], points[i - 1], points[i], points[i + 1]);
    if (atStart) start = -1;
  }
  if (close && start >= 0) lines.push(...points.slice(-2), points[0], points[1]);
  return lines;
}

function outcode(clip: Box, x: number, y: number): number {
  return (
    (x < clip.left ? LEFT : x > clip.right ? RIGHT : 0) | (y < clip.top ? ABOVE : y > clip.bottom ? BELOW : 0)
  );
}

/** Cohen-Sutherland with the slope of the whole line; what is left is drawn as a new line. */
function clipLine(surface: Surface, pattern: number, x1: number, y1: number, x2: number, y2: number): void {
  const { clip } = surface;
  const dx = x2 - x1;
  const dy = y2 - y1;
  if (Math.abs(dx) > MAX_EXTENT || Math.abs(dy) > MAX_EXTENT) return;
  for (let moves = 0; moves <= MAX_CLIP_MOVES; moves++) {
    const first = outcode(clip, x1, y1);
    const second = outcode(clip, x2, y2);
    if (first & second) return;
    const code = first || second;
    if (code === 0) {
      if (y1 > y2) plotLine(surface, pattern, x2, y2, x1, y1);
      else plotLine(surface, pattern, x1, y1, x2, y2);
      return;
    }
    let x = first ? x1 : x2;
    let y = first ? y1 : y2;
    if (code & (LEFT | RIGHT)) {
      const edge = code & LEFT ? clip.left : clip.right;
      y += (((edge - x) * dy) / dx) | 0;
      x = edge;
    } else {
      const edge = code & ABOVE ? clip.top : clip.bottom;
      x += (((edge - y) * dx) / dy) | 0;
      y = edge;
    }
    if (first) {
      x1 = x;
      y1 = y;
    } else {
      x2 = x;
      y2 = y;
    }
  }
}

/** Bresenham's line, downwards. The pixels that share a byte are written together. */
function plotLine(surface: Surface, pattern: number, x1: number, y1: number, x2: number, y2: number): void {
  const { bus, pitch } = surface;
  const width = Math.abs(x2 - x1);
  const height = y2 - y1;
  if (pattern === SOLID && (width === 0 || height === 0)) {
    surface.inkBox(Math.min(x1, x2), y1, Math.max(x1, x2), y2);
    return;
  }
  const step = x2 < x1 ? -1 : 1;
  const major = Math.max(width, height);
  // Both axes keep an error term, and step when it turns positive; the major one does so every time.
  let errorX = -major;
  let errorY = -major;
  let x = x1;
  let row = surface.address(0, y1);
  let address = row + (x >> 3);
  let mask = 0;
  for (let i = 0; i <= major; i++) {
    mask |= (((pattern >> (i & 15)) & 1) << 7) >> (x & 7);
    errorX += 2 * width;
    errorY += 2 * height;
    // All ones for a step, else 0: a branch here would be mispredicted at every other pixel.
    const across = ~errorX >> 31;
    const down = ~errorY >> 31;
    x += step & across;
    row += pitch & down;
    errorX -= (2 * major) & across;
    errorY -= (2 * major) & down;
    const next = row + (x >> 3);
    if (next === address && i < major) continue;
    if (mask !== 0) {
      bus.peek(address);
      bus.poke(address, mask);
    }
    address = next;
    mask = 0;
  }
}
