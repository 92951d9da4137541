/** Where a figure lies on its screen, and the axes or frame that a student has drawn round it. */

import { type Figure, hasNear, Mark, REACH } from "./figure.ts";

/** Two axes and a frame, all thick, take this many rows. More are a hatching or an area. */
const MOST_GUIDES = 9;
/** A line that shares more pixels than this with the reference's outline is an edge of it that has run on. */
const MOST_CROSSINGS = 12;
/** A close-up is this much larger than what it shows, and at least this part of the screen's width. */
const CLOSE_UP = { MARGIN: 1.25, LEAST: 1 / 8 };

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A part of the screen, with the screen's proportions, in fractions of its width and height. */
export interface CloseUp {
  left: number;
  top: number;
  size: number;
}

/** The places are in order, and there is at least one. */
export function boxOf(places: number[], width: number): Box {
  let [left, right] = [width, 0];
  for (const at of places) [left, right] = [Math.min(left, at % width), Math.max(right, at % width)];
  const [top, bottom] = [places[0], places[places.length - 1]].map((at) => Math.floor(at / width));
  return { left, top, right, bottom };
}

/** It shows all the ink of these figures, which have one canvas. */
export function closeUpOf(...figures: Figure[]): CloseUp | undefined {
  const [{ width, height }] = figures;
  const boxes = figures.filter(({ inked }) => inked.length > 0).map(({ inked }) => boxOf(inked, width));
  if (boxes.length === 0) return undefined;
  const across = boxes.flatMap(({ left, right }) => [left / width, right / width]);
  const down = boxes.flatMap(({ top, bottom }) => [top / height, bottom / height]);
  const span = (ends: number[]): number => Math.max(...ends) - Math.min(...ends);
  const size = Math.max(CLOSE_UP.LEAST, CLOSE_UP.MARGIN * Math.max(span(across), span(down)));
  const start = (ends: number[]): number =>
    Math.min(Math.max(Math.min(...ends) - (size - span(ends)) / 2, 0), 1 - size);
  return size < 1 ? { left: start(across), top: start(down), size } : undefined;
}

/** Those of the `extra` places that are axes or a frame: level and upright lines across half the screen or more. */
export function guidesAmong(extra: number[], { width, height, inked, marks }: Figure): Set<number> {
  if (extra.length < (width + height) / 2) return new Set();
  const outline = inked.filter((at) => marks[at] & Mark.EDGE);
  const rowOf = (at: number): number => Math.floor(at / width);
  const columnOf = (at: number): number => at % width;
  const linesOf = (lineOf: (at: number) => number, length: number): number[] => {
    const [own, shared] = [extra, outline].map((places) => {
      const counts = new Uint16Array(Math.max(width, height));
      for (const at of places) counts[lineOf(at)]++;
      return counts;
    });
    return [...own.keys()].filter((line) => own[line] >= length / 2 && shared[line] <= MOST_CROSSINGS);
  };
  const [rows, columns] = [linesOf(rowOf, width), linesOf(columnOf, height)];
  if ([rows, columns].some(({ length }) => length === 0 || length > MOST_GUIDES)) return new Set();
  const isBy = (lines: number[], line: number): boolean =>
    lines.some((each) => Math.abs(each - line) <= REACH);
  return new Set(extra.filter((at) => isBy(rows, rowOf(at)) || isBy(columns, columnOf(at))));
}

/** If the student's `ink` is the reference's figure in another place or upside down, the words that say so. */
export function misplacement(expected: Figure, actual: Figure, ink: number[]): string | undefined {
  const { width } = expected;
  if (ink.length === 0 || expected.inked.length === 0) return undefined;
  const [from, to] = [boxOf(expected.inked, width), boxOf(ink, width)];
  const [right, down] = [to.left - from.left, to.top - from.top];
  if (Math.abs(to.right - from.right - right) > REACH || Math.abs(to.bottom - from.bottom - down) > REACH)
    return undefined;
  const fits = (isFlipped: boolean): boolean => {
    const lands = (places: number[], source: Box, target: Box, figure: Figure): boolean =>
      places.every((at) => {
        const below = Math.floor(at / width) - source.top;
        const y = isFlipped ? target.bottom - below : target.top + below;
        return hasNear(figure, y * width + (at % width) - source.left + target.left, Mark.INK, REACH);
      });
    return lands(expected.inked, from, to, actual) && lands(ink, to, from, expected);
  };
  const isFlipped = !fits(false);
  if (isFlipped && !fits(true)) return undefined;
  const ways = [
    isFlipped && "upside down",
    Math.abs(right) >= REACH && `${Math.abs(right)} pixels too far ${right > 0 ? "right" : "left"}`,
    Math.abs(down) >= REACH && `${Math.abs(down)} pixels too ${down > 0 ? "low" : "high"}`,
  ];
  return ways.filter(Boolean).join(" and ") || undefined;
}
