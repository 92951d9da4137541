/**
 * Text in the stroke fonts (RULES.md section 12).
 *
 * The built-in ones have strokes for ASCII. Any other character is its bitmap, enlarged by the whole number that
 * brings it nearest to a third more than the capitals.
 */

import { drawBitmap, turned, WIDE, WIDE_SIZE, wideBitmap } from "./bitmap.ts";
import { CENTER_TEXT, HORIZ_DIR, RIGHT_TEXT } from "./constants.ts";
import type { FontTable } from "./font-table.ts";
import { drawLine, THIN_PEN } from "./lines.ts";
import type { Extent, Font, Scale, State } from "./state.ts";
import type { Glyph, Typeface } from "./stroke-format.ts";
import type { Surface } from "./surface.ts";

/** Sizes 1 to 10. */
const SCALES: Scale[] = /* @__PURE__ */ [
  [3, 5],
  [2, 3],
  [3, 4],
  [1, 1],
  [4, 3],
  [5, 3],
  [2, 1],
  [5, 2],
  [3, 1],
  [4, 1],
].map(([mult, div]) => ({ multx: mult, divx: div, multy: mult, divy: div }));

const FIRST_BITMAP = 128;
/** The rows of a bitmap down to the baseline: a wide character's, and one from the 8x16 font. */
const WIDE_ASCENT = 14;
const ROM_ASCENT = 12;
const NO_GLYPH: Glyph = { advance: 0, strokes: [] };

/** A font at a size. */
interface Face extends Scale, Typeface {
  zoomX: number;
  zoomY: number;
}

function faceOf(state: State, typeface: Typeface): Face {
  const { charsize } = state.settings.text;
  const scale = charsize === 0 ? state.userScale : SCALES[Math.min(charsize & 0xffff, SCALES.length) - 1];
  const zoom = (mult: number, div: number): number =>
    Math.max(1, Math.round((4 * typeface.capHeight * mult) / (3 * WIDE_SIZE * div)));
  return {
    ...scale,
    ...typeface,
    zoomX: zoom(scale.multx, scale.divx),
    zoomY: zoom(scale.multy, scale.divy),
  };
}

/** A font from a file has only its own glyphs for code page 437, as in Borland's library. */
function isBitmap(face: Face, code: number): boolean {
  return code >= ("name" in face ? WIDE : FIRST_BITMAP);
}

function bitmapAdvance(face: Face, code: number): number {
  return (code >= WIDE ? WIDE_SIZE : WIDE_SIZE / 2) * face.zoomX;
}

function extentOf(face: Face, codes: readonly number[]): Extent {
  let advances = 0;
  let bitmaps = 0;
  let height = Math.floor((face.height * face.multy) / face.divy);
  for (const code of codes) {
    if (isBitmap(face, code)) bitmaps += bitmapAdvance(face, code);
    else advances += face.glyphs[code - face.first]?.advance ?? 0;
    if (code >= WIDE) height = Math.max(height, WIDE_SIZE * face.zoomY);
  }
  return { width: Math.floor((advances * face.multx) / face.divx) + bitmaps, height };
}

type Offset = [right: number, down: number];

function scaled(face: Face, x: number, y: number, vertical: boolean): Offset {
  const u = ((x * face.multx) / face.divx) | 0;
  const v = ((y * face.multy) / face.divy) | 0;
  return vertical ? [v, -u] : [u, v];
}

/** Draws a character with the pen at (x, y) on the baseline, and returns how far the pen moves. */
function drawStrokes(
  surface: Surface,
  face: Face,
  glyph: Glyph,
  x: number,
  y: number,
  vertical: boolean,
): Offset {
  for (const stroke of glyph.strokes) {
    let from: Offset = [0, 0];
    for (let i = 0; i < stroke.length; i += 2) {
      const to = scaled(face, stroke[i], stroke[i + 1], vertical);
      if (i > 0) drawLine(surface, THIN_PEN, x + from[0], y + from[1], x + to[0], y + to[1]);
      from = to;
    }
  }
  const [endX, endY] = glyph.end ?? [glyph.advance, 0];
  // In vertical text, a pen that ends off the baseline goes on from the other side of it.
  return scaled(face, endX, vertical ? -endY : endY, vertical);
}

/** The same for a character that has no strokes. */
function drawEnlarged(
  state: State,
  surface: Surface,
  face: Face,
  code: number,
  x: number,
  y: number,
): Offset {
  const advance = bitmapAdvance(face, code);
  const bitmap = code >= WIDE ? wideBitmap(surface.bus, code) : state.romFonts.tall.bitmap(surface.bus, code);
  const ascent = (code >= WIDE ? WIDE_ASCENT : ROM_ASCENT) * face.zoomY - 1;
  if (state.settings.text.direction === HORIZ_DIR) {
    drawBitmap(surface, bitmap, x, y - ascent, face.zoomX, face.zoomY);
    return [advance, 0];
  }
  drawBitmap(surface, turned(bitmap), x - ascent, y - advance + 1, face.zoomY, face.zoomX);
  return [0, -advance];
}

function draw(
  state: State,
  surface: Surface,
  face: Face,
  codes: readonly number[],
  x: number,
  y: number,
): void {
  const { direction, horiz, vert } = state.settings.text;
  const { width, height } = extentOf(face, codes);
  const vertical = direction !== HORIZ_DIR;
  const across = vertical ? height : width;
  const shift = horiz === CENTER_TEXT ? Math.floor(across / 2) - 1 : horiz === RIGHT_TEXT ? across : 0;
  let penX = x - shift + (vertical ? height : 0);
  let penY = y + Math.floor((vert * (vertical ? width : height)) / 2);

  surface.beginInk(state.settings.color, state.settings.xor);
  for (const code of codes) {
    const glyph = face.glyphs[code - face.first] ?? NO_GLYPH;
    const [right, down] = isBitmap(face, code)
      ? drawEnlarged(state, surface, face, code, penX, penY)
      : drawStrokes(surface, face, glyph, penX, penY, vertical);
    penX += right;
    penY += down;
  }
  surface.end();
}

/** Whichever font the table has selected. */
export function strokeFont(table: FontTable): Font {
  const face = (state: State): Face => faceOf(state, table.face as Typeface);
  return {
    measure: (state, codes) => extentOf(face(state), codes),
    draw: (state, surface, codes, x, y) => draw(state, surface, face(state), codes, x, y),
  };
}
