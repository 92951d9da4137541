/** A font of our own in Borland's format. Its glyphs are scribbles that try each part of the format. */

export const [END, SCAN, MOVE, DRAW] = [0, 1, 2, 3];

/** Each glyph is its width and its steps. The other fields are those of the file's two headers. */
export function chrFile({
  name = "MINE",
  first = 32,
  glyphs = scribbles(first),
  top = 19,
  base = 0,
  bottom = -6,
  headerSize = 128,
} = {}) {
  const word = (value) => [value & 0xff, value >> 8];
  const ascii = (text) => [...text].map((character) => character.charCodeAt(0));
  const step = ([op, x, y]) => [((op & 2) << 6) | (x & 0x7f), ((op & 1) << 7) | (y & 0x7f)];
  const steps = glyphs.map(([, ...each]) => [...each, [END, 0, 0]].flatMap(step));
  const offsets = steps.flatMap((_, index) => word(steps.slice(0, index).flat().length));
  const body = [
    ...[0x2b, ...word(glyphs.length), 0, first, ...word(16 + 3 * glyphs.length), 0, top, base, bottom],
    ...[0, 0, 0, 0, 0, ...offsets, ...glyphs.map(([width]) => width), ...steps.flat()],
  ];
  const header = [...ascii("PK\b\bBGI A font for tests\r\n\0\x1a"), ...word(headerSize), ...ascii(name)];
  header.push(...word(body.length), 1, 0, 1, 0);
  return Uint8Array.from([...header, ...Array(headerSize - header.length).fill(0), ...body]);
}

/** Two strokes and a dot for each code up to 200. */
function scribbles(first) {
  return Array.from({ length: 201 - first }, (_, index) => {
    const code = first + index;
    const width = 9 + (code % 8);
    const point = (n) => [((code * n * 7 + n * n) % (width + 3)) - 2, ((code * n * 5 + n * 11) % 26) - 6];
    const ops = [MOVE, DRAW, DRAW, MOVE, DRAW, DRAW, MOVE];
    const strokes = [...ops.map((op, n) => [op, ...point(n + 1)]), [DRAW, ...point(ops.length)]];
    return [width, ...(ODD_GLYPHS[String.fromCharCode(code)] ?? [...strokes, [MOVE, width, 0]])];
  });
}

// biome-ignore format: a glyph to a line
const ODD_GLYPHS = {
  " ": [[MOVE, 9, 0]],
  // The pen ends short of the width, above the baseline, and on a stroke.
  "1": [[MOVE, 1, 0], [DRAW, 1, 15], [MOVE, 4, 0]],
  "2": [[MOVE, 1, 0], [DRAW, 8, 15], [MOVE, 11, 5]],
  "3": [[MOVE, 1, 0], [DRAW, 1, 15], [DRAW, 7, 11]],
  // No move at the start; no steps; the step that asks for a fill; the ends of the range.
  "4": [[DRAW, 5, 15], [MOVE, 13, 0]],
  "5": [],
  "6": [[MOVE, 0, 0], [DRAW, 5, 15], [DRAW, 10, 0], [DRAW, 0, 0], [SCAN, 3, 7], [DRAW, 12, 9], [MOVE, 15, 0]],
  "7": [[MOVE, -64, -64], [DRAW, 63, 63], [MOVE, 16, 0]],
};
