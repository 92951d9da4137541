/**
 * How stroke-data.ts spells a glyph: its advance, then the pen's steps from the origin. Steps repeat
 * far more than positions do, so they compress well. A number is one character, and a step two.
 */

export interface Glyph {
  advance: number;
  /** Each is x, y, x, ... relative to the pen on the baseline, with y down. */
  strokes: number[][];
  /** Where the next character starts, if not at the advance. */
  end?: number[];
}

/** A stroke font at size 4. */
export interface Typeface {
  height: number;
  capHeight: number;
  /** The code of the first glyph. */
  first: number;
  glyphs: readonly Glyph[];
}

/** Glyphs are listed from the space on. */
export const FIRST_CODE = 32;
/** Comes before a step that starts a stroke. */
export const PEN_UP = "!";

/** Numbers are counted 0, -1, 1, -2, ... and spelled with the characters from this one on. */
const FIRST_DIGIT = 35;

export function encodeNumber(value: number): string {
  return String.fromCharCode(FIRST_DIGIT + ((value << 1) ^ (value >> 31)));
}

function decodeNumber(text: string, index: number): number {
  const count = text.charCodeAt(index) - FIRST_DIGIT;
  return (count >> 1) ^ -(count & 1);
}

export function decodeGlyph(text: string): Glyph {
  const [advance, ...strokes] = text.split(PEN_UP);
  const pen = [0, 0];
  const follow = (steps: string): number[] =>
    Array.from(steps, (_, index) => {
      pen[index & 1] += decodeNumber(steps, index);
      return pen[index & 1];
    });
  return { advance: decodeNumber(advance, 0), strokes: strokes.map(follow) };
}
