/**
 * Text in the 8x8 font (RULES.md section 11).
 *
 * A wide character is 16 pixels square at sizes 1 and 2, 32 at sizes 3 and 4, and so on. It makes its
 * string that high. At odd sizes that is more than the other characters' height, so they come from the
 * 8x16 font, at their usual width.
 */

import { drawBitmap, turned, WIDE, WIDE_SIZE, wideBitmap } from "./bitmap.ts";
import { CENTER_TEXT, VERT_DIR } from "./constants.ts";
import type { Extent, Font, State } from "./state.ts";
import type { Surface } from "./surface.ts";

const CELL = 8;

/** Borland's keeps the side of a cell in a byte, so size 33 is size 1 again. */
function sizeOf(state: State): number {
  return state.settings.bitmapSize & 31 || 1;
}

function wideZoom(size: number): number {
  return (size + 1) >> 1;
}

function measure(state: State, codes: readonly number[]): Extent {
  const size = sizeOf(state);
  const side = WIDE_SIZE * wideZoom(size);
  let wide = 0;
  for (const code of codes) if (code >= WIDE) wide++;
  return { width: wide * side + (codes.length - wide) * CELL * size, height: wide > 0 ? side : CELL * size };
}

function draw(state: State, surface: Surface, codes: readonly number[], x: number, y: number): void {
  const { direction, horiz, vert } = state.settings.text;
  const { width, height } = measure(state, codes);
  const size = sizeOf(state);
  const tall = height !== CELL * size;
  const font = tall ? state.romFonts.tall : state.romFonts.short;
  const vertical = direction === VERT_DIR;
  const nudge = horiz === CENTER_TEXT ? 1 : 0;
  // The corner of the next cell: its top left, or for vertical text just below its bottom left.
  let left = vertical ? x - (height >> nudge) + nudge : x - horiz * (width / 2) + nudge;
  let top = vertical ? y + vert * (width / 2) : y - height + vert * (height / 2);
  if (!vertical && left < 0) return;

  surface.beginInk(state.settings.color, false);
  for (const code of codes) {
    const wide = code >= WIDE;
    const zoomAlong = wide ? wideZoom(size) : size;
    const zoomDown = wide || tall ? wideZoom(size) : size;
    const advance = (wide ? WIDE_SIZE : CELL) * zoomAlong;
    if (vertical) top -= advance;
    const right = left + (vertical ? height : advance) - 1;
    const bottom = top + (vertical ? advance : height) - 1;
    if (surface.inClip(left, top) && surface.inClip(right, bottom)) {
      const bitmap = wide ? wideBitmap(surface.bus, code) : font.bitmap(surface.bus, code);
      if (vertical) drawBitmap(surface, turned(bitmap), left, top, zoomDown, zoomAlong);
      else drawBitmap(surface, bitmap, left, top, zoomAlong, zoomDown);
    }
    if (!vertical) left += advance;
  }
  surface.end();
}

export const defaultFont: Font = { measure, draw };
