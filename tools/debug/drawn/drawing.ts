/** A picture that knows which line of C drew each of its pixels. */

import { NO_STROKE, type SourceLine, type Strokes } from "./strokes.ts";

export interface Pixels {
  /** A byte for each pixel of the picture, row by row: 1 for those that belong. */
  mask: Uint8Array;
  count: number;
}

export interface Authors {
  /** The line that put the pixel on the screen, then its callers out to `main`. Empty if none did. */
  chain: readonly SourceLine[];
  /** If that line copied it from memory: the same for the line that had written it there. */
  origin: readonly SourceLine[];
}

export class Drawing {
  private readonly width: number;
  private readonly owners: Int32Array;
  private readonly strokes: Strokes;

  constructor(width: number, owners: Int32Array, strokes: Strokes) {
    this.width = width;
    this.owners = owners;
    this.strokes = strokes;
  }

  authorsAt(x: number, y: number): Authors {
    const { strokes } = this;
    const stroke = this.owners[y * this.width + x] ?? NO_STROKE;
    return { chain: strokes.chainOf(stroke), origin: strokes.chainOf(strokes.originOf(stroke)) };
  }

  /** What is still to be seen of all that some lines drew, by themselves or through the functions that they called. */
  pixelsOf(isWanted: (line: SourceLine) => boolean): Pixels {
    const { strokes } = this;
    const has = (stroke: number): boolean => strokes.chainOf(stroke).some(isWanted);
    return this.select((stroke) => has(stroke) || has(strokes.originOf(stroke)));
  }

  /** All that was drawn by the same line as this pixel, through the same calls. */
  pixelsLike(x: number, y: number): Pixels {
    const wanted = this.owners[y * this.width + x];
    return this.select((stroke) => stroke === wanted && stroke !== NO_STROKE);
  }

  private select(belongs: (stroke: number) => boolean): Pixels {
    const chosen = Uint8Array.from({ length: this.strokes.count }, (_, stroke) => Number(belongs(stroke)));
    const mask = new Uint8Array(this.owners.length);
    let count = 0;
    for (let i = 0; i < mask.length; i++) {
      mask[i] = chosen[this.owners[i]];
      count += mask[i];
    }
    return { mask, count };
  }
}
