import { fromBase64 } from "../../machine/io.ts";

const GLYPH_SIZE = 32;
const RECORD_SIZE = 2 + GLYPH_SIZE;

/**
 * Makes a font for the font card: records of 34 bytes in order of code, each a Unicode value (a little-endian
 * word) and 16 rows of two bytes. The codes are stored apart, as steps from one to the next, to compress well.
 */
export function unpackWideFont(codeSteps: string, glyphs: string): Uint8Array {
  const steps = fromBase64(codeSteps);
  const pictures = fromBase64(glyphs);
  const count = steps.length / 2;
  const font = new Uint8Array(count * RECORD_SIZE);
  for (let i = 0, code = 0; i < count; i++) {
    code += steps[i * 2] | (steps[i * 2 + 1] << 8);
    font[i * RECORD_SIZE] = code;
    font[i * RECORD_SIZE + 1] = code >> 8;
    font.set(pictures.subarray(i * GLYPH_SIZE, (i + 1) * GLYPH_SIZE), i * RECORD_SIZE + 2);
  }
  return font;
}
