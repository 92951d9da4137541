/** A picture as ink on a background, so that two can be compared whatever their colours. */

import type { Screen } from "../../machine/index.ts";

/** Rounding a vertex the other way moves a line by one pixel, and breaking a tie the other way by one more. */
export const REACH = 2;

export const Mark = {
  INK: 1,
  /** Ink beside another colour: a line, or the rim of an area. */
  EDGE: 2,
} as const;

export interface Figure {
  /** Of the canvas that it is compared on, which may be larger than its screen. */
  width: number;
  height: number;
  marks: Uint8Array;
  /** The places that have ink, in order. */
  inked: number[];
  background: number;
  /** Whether something was drawn all over to make the background. */
  isPainted: boolean;
}

export function coloursOf({ rgba }: Screen): Int32Array {
  return new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
}

/** A place that has the commonest colour. A sample of the pixels is enough to find that. */
function backgroundAt({ indices }: Screen): number {
  const counts = new Uint32Array(256);
  let best = 0;
  for (let at = 0; at < indices.length; at += 7) if (++counts[indices[at]] > counts[indices[best]]) best = at;
  return best;
}

export function figureOf(screen: Screen, width = screen.width, height = screen.height): Figure {
  const colours = coloursOf(screen);
  const place = backgroundAt(screen);
  const background = colours[place];
  const marks = new Uint8Array(width * height);
  const inked: number[] = [];
  const row = screen.width;
  for (let at = 0; at < colours.length; at++) {
    const colour = colours[at];
    if (colour === background) continue;
    const x = at % row;
    const isInside =
      x > 0 &&
      x < row - 1 &&
      colours[at - 1] === colour &&
      colours[at + 1] === colour &&
      colours[at - row] === colour &&
      colours[at + row] === colour;
    const onCanvas = ((at - x) / row) * width + x;
    marks[onCanvas] = isInside ? Mark.INK : Mark.INK | Mark.EDGE;
    inked.push(onCanvas);
  }
  return { width, height, marks, inked, background, isPainted: screen.indices[place] !== 0 };
}

/** Whether a mark lies within `reach` pixels of a place, across, down or diagonally. */
export function hasNear({ width, height, marks }: Figure, at: number, mark: number, reach: number): boolean {
  if (marks[at] & mark) return true;
  const x = at % width;
  const y = (at - x) / width;
  for (let row = Math.max(y - reach, 0); row <= Math.min(y + reach, height - 1); row++)
    for (let column = Math.max(x - reach, 0); column <= Math.min(x + reach, width - 1); column++)
      if (marks[row * width + column] & mark) return true;
  return false;
}
