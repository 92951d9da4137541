/** `toHavePlayed` and `toHaveDrawnText`. A failure shows what was there. */

import type { Output } from "./output.ts";

interface Result {
  pass: boolean;
  message(): string;
}

/** The timer divides by whole numbers, so `sound(4000)` gives 4004 Hz. A semitone is 6%. */
const PITCH_TOLERANCE = 0.01;
const MAX_LISTED = 40;

function outputIn(received: Output, matcher: string): Output {
  if (Array.isArray(received?.tones)) return received;
  throw new TypeError(`${matcher} expects what captureOutput(pc) gave. Call that before the machine runs`);
}

function listed(items: string[], what: string): string {
  if (items.length === 0) return `There were no ${what}.`;
  const which = items.length > MAX_LISTED ? `last ${MAX_LISTED} of ${items.length} ` : "";
  return [`The ${which}${what} were:`, ...items.slice(-MAX_LISTED)].join("\n  ");
}

export function toHavePlayed(received: Output, wanted: readonly number[]): Result {
  const { tones } = outputIn(received, "toHavePlayed");
  if (!Array.isArray(wanted) || wanted.length === 0 || !wanted.every((hz) => hz > 0))
    throw new TypeError("toHavePlayed takes one or more pitches in hertz, without rests, as in [440, 880]");
  const isNear = (hz: number, at: number): boolean => Math.abs(tones[at]?.hz - hz) <= hz * PITCH_TOLERANCE;
  const pass = tones.some((_, start) => wanted.every((hz, i) => isNear(hz, start + i)));
  const heard = tones.map(({ hz, ms }) => `${hz} Hz for ${ms} ms`);
  return {
    pass,
    message: () =>
      `Expected the speaker ${pass ? "not " : ""}to have played ${wanted.join(", ")} Hz. ${listed(heard, "tones")}`,
  };
}

export function toHaveDrawnText(received: Output, wanted: string | RegExp): Result {
  const { texts } = outputIn(received, "toHaveDrawnText");
  const isText = typeof wanted === "string";
  if (isText ? wanted === "" : !(wanted instanceof RegExp))
    throw new TypeError("toHaveDrawnText takes a string that is not empty, or a regular expression");
  const pass = texts.some((text) => (isText ? text.includes(wanted) : text.search(wanted) >= 0));
  const shown = isText ? JSON.stringify(wanted) : String(wanted);
  // A game draws the same words again and again.
  const different = [...new Set(texts.toReversed())].reverse().map((text) => JSON.stringify(text));
  const hint = texts.length === 0 ? " For a text screen, use pc.text()." : "";
  return {
    pass,
    message: () =>
      `Expected ${shown} ${pass ? "not " : ""}to have been drawn. ${listed(different, "texts")}${hint}`,
  };
}
