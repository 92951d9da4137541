/**
 * Text in the ten stroke fonts (RULES.md section 12).
 *
 * They have strokes for ASCII. Any other character is its bitmap, enlarged by the whole number that
 * brings it nearest to a third more than the capitals.
 */

import { drawBitmap, turned, WIDE, WIDE_SIZE, wideBitmap } from "./bitmap.ts";
import { CENTER_TEXT, HORIZ_DIR, RIGHT_TEXT } from "./constants.ts";
import { drawLine, THIN_PEN } from "./lines.ts";
import type { Extent, Font, Scale, State } from "./state.ts";
import { STROKE_FONTS } from "./stroke-data.ts";
import { decodeGlyph, FIRST_CODE, type Glyph } from "./stroke-format.ts";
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

/** A font at a size. */
interface Face extends Scale {
  height: number;
  glyphs: readonly Glyph[];
  zoomX: number;
  zoomY: number;
}

const decoded: Glyph[][] = [];

function faceOf(state: State): Face {
  const { font, charsize } = state.settings.text;
  const { height, capHeight, glyphs } = STROKE_FONTS[font - 1];
  const scale = charsize === 0 ? state.userScale : SCALES[Math.min(charsize & 0xffff, SCALES.length) - 1];
  const zoom = (mult: number, div: number): number =>
    Math.max(1, Math.round((4 * capHeight * mult) / (3 * WIDE_SIZE * div)));
  decoded[font] ??= glyphs.split(" ").map(decodeGlyph);
  return {
    ...scale,
    height,
    glyphs: decoded[font],
    zoomX: zoom(scale.multx, scale.divx),
    zoomY: zoom(scale.multy, scale.divy),
  };
}

function bitmapAdvance(face: Face, code: number): number {
  return (code >= WIDE ? WIDE_SIZE : WIDE_SIZE / 2) * face.zoomX;
}

function extentOf(face: Face, codes: readonly number[]): Extent {
  let advances = 0;
  let bitmaps = 0;
  let height = Math.floor((face.height * face.multy) / face.divy);
  for (const code of codes) {
    if (code >= FIRST_BITMAP) bitmaps += bitmapAdvance(face, code);
    else advances += face.glyphs[code - FIRST_CODE]?.advance ?? 0;
    if (code >= WIDE) height = Math.max(height, WIDE_SIZE * face.zoomY);
  }
  return { width: Math.floor((advances * face.multx) / face.divx) + bitmaps, height };
}

/** Draws a character with the pen at (x, y) on the baseline, and returns how far the pen moves. */
function drawStrokes(
  surface: Surface,
  face: Face,
  code: number,
  x: number,
  y: number,
  vertical: boolean,
): number {
  const glyph = face.glyphs[code - FIRST_CODE];
  if (glyph === undefined) return 0;
  for (const stroke of glyph.strokes) {
    let fromX = 0;
    let fromY = 0;
    for (let i = 0; i < stroke.length; i += 2) {
      const u = ((stroke[i] * face.multx) / face.divx) | 0;
      const v = ((stroke[i + 1] * face.multy) / face.divy) | 0;
      const toX = vertical ? x + v : x + u;
      const toY = vertical ? y - u : y + v;
      if (i > 0) drawLine(surface, THIN_PEN, fromX, fromY, toX, toY);
      fromX = toX;
      fromY = toY;
    }
  }
  return ((glyph.advance * face.multx) / face.divx) | 0;
}

function draw(state: State, surface: Surface, codes: readonly number[], x: number, y: number): void {
  const { direction, horiz, vert } = state.settings.text;
  const face = faceOf(state);
  const { width, height } = extentOf(face, codes);
  const vertical = direction !== HORIZ_DIR;
  const across = vertical ? height : width;
  const shift = horiz === CENTER_TEXT ? Math.floor(across / 2) - 1 : horiz === RIGHT_TEXT ? across : 0;
  let penX = x - shift + (vertical ? height : 0);
  let penY = y + Math.floor((vert * (vertical ? width : height)) / 2);

  surface.beginInk(state.settings.color, state.settings.xor);
  for (const code of codes) {
    let advance = bitmapAdvance(face, code);
    if (code < FIRST_BITMAP) {
      advance = drawStrokes(surface, face, code, penX, penY, vertical);
    } else {
      const bitmap =
        code >= WIDE ? wideBitmap(surface.bus, code) : state.romFonts.tall.bitmap(surface.bus, code);
      const ascent = (code >= WIDE ? WIDE_ASCENT : ROM_ASCENT) * face.zoomY - 1;
      if (vertical)
        drawBitmap(surface, turned(bitmap), penX - ascent, penY - advance + 1, face.zoomY, face.zoomX);
      else drawBitmap(surface, bitmap, penX, penY - ascent, face.zoomX, face.zoomY);
    }
    if (vertical) penY -= advance;
    else penX += advance;
  }
  surface.end();
}

export const strokeFont: Font = { measure: (state, codes) => extentOf(faceOf(state), codes), draw };
