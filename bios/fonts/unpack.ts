const ROWS = 16;
const GLYPH_SIZE = ROWS * 2;
const RECORD_SIZE = 2 + GLYPH_SIZE;

/** The fonts are stored in hexadecimal, which gzips better than base 64 because it keeps bytes whole. */
export function fromHex(text: string): Uint8Array {
  return new Uint8Array(text.length / 2).map((_, i) => Number.parseInt(text.slice(i * 2, i * 2 + 2), 16));
}

/**
 * Makes a font for the font card: records of 34 bytes in order of code, each a Unicode value (a little-endian
 * word) and 16 rows of two bytes. To compress well, the codes are stored apart, as steps from one to the next,
 * and each glyph as its left half and then its right.
 */
export function unpackWideFont(codeSteps: string, glyphs: string): Uint8Array {
  const steps = fromHex(codeSteps);
  const halves = fromHex(glyphs);
  const count = steps.length / 2;
  const font = new Uint8Array(count * RECORD_SIZE);
  for (let i = 0, code = 0; i < count; i++) {
    code += steps[i * 2] | (steps[i * 2 + 1] << 8);
    const record = font.subarray(i * RECORD_SIZE);
    record.set([code, code >> 8]);
    for (let row = 0; row < ROWS; row++) {
      record[2 + row * 2] = halves[i * GLYPH_SIZE + row];
      record[3 + row * 2] = halves[i * GLYPH_SIZE + ROWS + row];
    }
  }
  return font;
}
