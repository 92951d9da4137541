/** Flood fill (RULES.md section 9). Read mode 1 compares eight pixels with a colour in one read. */

import { Gc } from "../../machine/io.ts";
import { clearMarks, mark, nextUnmarked } from "./flood-marks.ts";
import { Access, ALL_PLANES } from "./registers.ts";
import { maskFrom, maskTo, type Surface } from "./surface.ts";

const { COLOUR_COMPARE } = Gc;

/**
 * A front is a run of pixels in a row to look at, and the direction (1 is down) in which the flood reaches it.
 * There are thousands, so each is one number: two bits for the direction, nine for the row and ten for each end.
 */
const frontOf = (left: number, right: number, y: number, direction: number): number =>
  (direction << 29) | (y << 20) | (right << 10) | left;

/** The x of the leftmost of some pixels of the byte that holds x. */
function leftmost(x: number, pixels: number): number {
  return (x & ~7) + Math.clz32(pixels) - 24;
}

function rightmost(x: number, pixels: number): number {
  return leftmost(x, pixels & -pixels);
}

export class Flood {
  private readonly surface: Surface;
  private readonly pattern: Uint8Array;
  private readonly color: number;
  private readonly border: number;
  private readonly fronts: number[] = [];
  /** The spans filled in rows where the pattern is blank. They look unfilled, and would be entered again for ever. */
  private readonly visited = new Set<number>();
  /** What is in Color Compare. */
  private compared = -1;

  constructor(surface: Surface, pattern: Uint8Array, color: number, border: number) {
    this.surface = surface;
    this.pattern = pattern;
    this.color = color & surface.mode.maxColor;
    this.border = border & surface.mode.maxColor;
  }

  fillFrom(x: number, y: number): void {
    const { surface, fronts } = this;
    if (!surface.inClip(x, y)) return;
    surface.beginFill(this.pattern, this.color);
    surface.set(Gc.MODE, Access.DATA | Access.READ_COMPARE);
    surface.set(Gc.COLOUR_DONT_CARE, ALL_PLANES);
    if ((this.matches(this.border, surface.address(x, y)) & (0x80 >> (x & 7))) === 0) {
      const left = this.spanStart(x, y);
      const right = this.spanEnd(x, y);
      clearMarks();
      this.fillSpan(left, right, y);
      this.lookBeside(left, right, y - 1, -1);
      this.lookBeside(left, right, y + 1, 1);
      for (let front = fronts.pop(); front !== undefined; front = fronts.pop()) this.advance(front);
    }
    this.compareWith(this.border);
    surface.end();
  }

  /** Borland's looks past a filled span at all but the clip box's first and last columns, and always at one pixel. */
  private leftToSee(spanLeft: number): number {
    const { clip } = this.surface;
    return Math.min(Math.max(spanLeft, clip.left + 1), clip.right);
  }

  private rightToSee(spanLeft: number, spanRight: number): number {
    return Math.max(this.leftToSee(spanLeft), Math.min(spanRight, this.surface.clip.right - 1));
  }

  /** Makes the front that a filled span gives in row `y`. */
  private lookBeside(spanLeft: number, spanRight: number, y: number, direction: number): void {
    this.lookAt(this.leftToSee(spanLeft), this.rightToSee(spanLeft, spanRight), y, direction);
  }

  private lookAt(left: number, right: number, y: number, direction: number): void {
    const { clip } = this.surface;
    if (left <= right && y >= clip.top && y <= clip.bottom)
      this.fronts.push(frontOf(left, right, y, direction));
  }

  /** Fills each span that the front enters. */
  private advance(front: number): void {
    const first = front & 0x3ff;
    const last = (front >> 10) & 0x3ff;
    const y = (front >> 20) & 0x1ff;
    const direction = front >> 29;
    const blank = this.isBlank(y);
    for (let x = this.nextEntry(first, last, y); x <= last; ) {
      const left = this.spanStart(x, y);
      const right = this.spanEnd(x, y);
      if (!blank || this.isFirstVisit(left, y, direction)) {
        this.fillSpan(left, right, y);
        this.lookBeside(left, right, y + direction, direction);
        if (!blank) this.lookBehind(left, right, y - direction, -direction, first, last);
      }
      x = this.nextEntry(right + 2, last, y);
    }
  }

  private fillSpan(left: number, right: number, y: number): void {
    const { clip } = this.surface;
    this.surface.fillRow(left, right, y);
    // The border pixels at its ends are closed too.
    if (!this.isBlank(y)) mark(Math.max(left - 1, clip.left), Math.min(right + 1, clip.right), y);
  }

  /** The flood came from the pixels `first` to `last` of row `y`. */
  private lookBehind(
    spanLeft: number,
    spanRight: number,
    y: number,
    direction: number,
    first: number,
    last: number,
  ): void {
    const left = this.leftToSee(spanLeft);
    const right = this.rightToSee(spanLeft, spanRight);
    if (this.isBlank(y)) {
      this.lookAt(left, right, y, direction);
    } else {
      // Those are filled, and cannot be entered again.
      this.lookAt(left, Math.min(right, first - 1), y, direction);
      this.lookAt(Math.max(left, last + 1), right, y, direction);
    }
  }

  private isBlank(y: number): boolean {
    return this.color === 0 || this.pattern[y & 7] === 0;
  }

  private isFirstVisit(left: number, y: number, direction: number): boolean {
    const before = this.visited.size;
    return this.visited.add((y * this.surface.mode.width + left + 1) * direction).size > before;
  }

  /** The first pixel of the front from `from` on where the flood may enter, or one beyond the front. */
  private nextEntry(from: number, right: number, y: number): number {
    if (from > right) return from;
    const row = this.surface.address(0, y);
    const blank = this.isBlank(y);
    const pattern = this.pattern[y & 7];
    for (let x = nextUnmarked(from, right, y); x <= right; x = nextUnmarked((x | 7) + 1, right, y)) {
      const address = row + (x >> 3);
      let open = blank ? maskFrom(x) : maskFrom(x) & ~this.alreadyFilled(address, pattern);
      if (open !== 0) open &= ~this.matches(this.border, address);
      if (open !== 0) return leftmost(x, open);
    }
    // A program can see the latches, so a flood ends with them as if it had read every byte.
    if (this.fronts.length === 0) this.surface.bus.peek(row + (right >> 3));
    return right + 1;
  }

  private compareWith(color: number): void {
    if (color !== this.compared) this.surface.set(COLOUR_COMPARE, color);
    this.compared = color;
  }

  /** The pixels of a byte that have a colour. */
  private matches(color: number, address: number): number {
    this.compareWith(color);
    return this.surface.bus.peek(address);
  }

  /** The pixels of a byte that are what the fill would write. */
  private alreadyFilled(address: number, pattern: number): number {
    const filled = this.matches(this.color, address) & pattern;
    return pattern === 0xff ? filled : filled | (this.matches(0, address) & ~pattern);
  }

  private spanStart(from: number, y: number): number {
    const { clip } = this.surface;
    const { peek } = this.surface.bus;
    const row = this.surface.address(0, y);
    const first = clip.left >> 3;
    this.compareWith(this.border);
    let column = from >> 3;
    let border = peek(row + column) & maskTo(from);
    while (border === 0 && column > first) border = peek(row + --column);
    return border === 0 ? clip.left : Math.max(clip.left, rightmost(column << 3, border) + 1);
  }

  /** Call it after `spanStart`, which sets Color Compare. */
  private spanEnd(from: number, y: number): number {
    const { clip } = this.surface;
    const { peek } = this.surface.bus;
    const row = this.surface.address(0, y);
    const last = clip.right >> 3;
    let column = from >> 3;
    let border = peek(row + column) & maskFrom(from);
    while (border === 0 && column < last) border = peek(row + ++column);
    return border === 0 ? clip.right : Math.min(clip.right, leftmost(column << 3, border) - 1);
  }
}
