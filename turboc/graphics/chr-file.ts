/**
 * Borland's stroke font files, `.CHR`. Words have their low byte first.
 *
 * "PK", any text, 1Ah, and then the file's header. The font's header lies where that one says. It is followed by
 * a word for each character (where its steps start), a byte for each (its width), and the steps.
 */

import type { Glyph, Typeface } from "./stroke-format.ts";

const FileHeader = { FONT: 0, NAME: 2, SIZE: 6, VERSION: 8, LEAST_VERSION: 10, LENGTH: 12 } as const;
const FontHeader = {
  MARK: 0,
  COUNT: 1,
  FIRST: 4,
  STEPS: 5,
  TOP: 8,
  BASE: 9,
  BOTTOM: 10,
  LENGTH: 16,
} as const;
/** A step is two bytes, x and y. Each has a number of seven bits, and the two top bits say what to do. */
const Step = { END: 0, SCAN: 1, MOVE: 2, DRAW: 3 } as const;
const END_OF_TEXT = 0x1a;
const STROKED = "+".charCodeAt(0);
const LIBRARY_VERSION = 1;
export const NAME_LENGTH = 4;
/** A font has to fit in a segment. */
export const MAX_FILE_SIZE = 0x10000;

export interface ChrFont extends Typeface {
  name: string;
}

const sevenBits = (byte: number): number => (byte << 25) >> 25;

function readGlyph(file: DataView, at: number, advance: number): Glyph {
  const strokes = [[0, 0]];
  for (; ; at += 2) {
    const [x, y] = [file.getUint8(at), file.getUint8(at + 1)];
    const step = ((x >> 7) << 1) | (y >> 7);
    if (step === Step.END) return { advance, strokes, end: strokes[strokes.length - 1].slice(-2) };
    if (step === Step.MOVE) strokes.push([]);
    if (step !== Step.SCAN) strokes[strokes.length - 1].push(sevenBits(x), -sevenBits(y));
  }
}

function readFont(bytes: Uint8Array): ChrFont | undefined {
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const text = (at: number, length: number): string =>
    String.fromCharCode(...bytes.subarray(at, at + length));
  const word = (at: number): number => file.getUint16(at, true);
  const header = bytes.indexOf(END_OF_TEXT) + 1;
  if (text(0, 2) !== "PK" || header === 0) return undefined;
  if (bytes[header + FileHeader.VERSION] < LIBRARY_VERSION) return undefined;
  if (bytes[header + FileHeader.LEAST_VERSION] > LIBRARY_VERSION) return undefined;

  const font = word(header + FileHeader.FONT);
  const [count, first] = [word(font + FontHeader.COUNT), bytes[font + FontHeader.FIRST]];
  if (bytes[font + FontHeader.MARK] !== STROKED || count > 256) return undefined;
  const [starts, steps] = [font + FontHeader.LENGTH, font + word(font + FontHeader.STEPS)];
  const glyphs = Array.from({ length: count }, (_, index) =>
    readGlyph(file, steps + word(starts + 2 * index), file.getUint8(starts + 2 * count + index)),
  );
  const capHeight = file.getInt8(font + FontHeader.TOP);
  const height = capHeight - file.getInt8(font + FontHeader.BOTTOM);
  const name = text(header + FileHeader.NAME, NAME_LENGTH).replace(/[ \0]+$/, "");
  return { name, height, capHeight, first, glyphs };
}

/** Nothing if the bytes are no font, or one that is cut short. Bytes after its end do no harm. */
export function parseChr(bytes: Uint8Array): ChrFont | undefined {
  try {
    return readFont(bytes);
  } catch (thrown) {
    if (thrown instanceof RangeError) return undefined;
    throw thrown;
  }
}
