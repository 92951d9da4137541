import { EMPTY_FILL } from "./constants.ts";
import type { Settings } from "./state.ts";
import type { Surface } from "./surface.ts";

/** Fills between lines (x1, y1, x2, y2, x1, ...) by the even-odd rule (RULES.md section 6). */
export function fillPolygon(surface: Surface, { fill, fillRows }: Settings, lines: readonly number[]): void {
  // Other fills write colour 0 for EMPTY_FILL, but Borland's polygons and pies stay hollow.
  if (fill.pattern === EMPTY_FILL) return;
  surface.beginFill(fillRows, fill.color);
  let top = surface.clip.bottom + 1;
  let bottom = surface.clip.top;
  for (let i = 1; i < lines.length; i += 2) {
    top = Math.min(top, lines[i]);
    bottom = Math.max(bottom, lines[i]);
  }
  const crossings = new Int32Array(lines.length / 4);
  for (let y = Math.max(top, surface.clip.top); y < bottom && y <= surface.clip.bottom; y++) {
    let count = 0;
    for (let i = 0; i < lines.length; i += 4) {
      if (lines[i + 1] <= y === lines[i + 3] <= y) continue;
      const upper = lines[i + 1] <= y ? i : i + 2;
      const lower = upper ^ 2;
      const run = (y - lines[upper + 1]) * (lines[lower] - lines[upper]);
      crossings[count++] = lines[upper] + Math.trunc(run / (lines[lower + 1] - lines[upper + 1]));
    }
    if (count > 2) crossings.subarray(0, count).sort();
    for (let i = 1; i < count; i += 2) {
      surface.fillBox(
        Math.min(crossings[i - 1], crossings[i]),
        y,
        Math.max(crossings[i - 1], crossings[i]),
        y,
      );
    }
  }
}
