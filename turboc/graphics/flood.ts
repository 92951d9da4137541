/** Flood fill (RULES.md section 9). Read mode 1 compares eight pixels with a colour in one read. */

import { Gc } from "../../machine/io.ts";
import { Access, ALL_PLANES } from "./registers.ts";
import { maskFrom, maskTo, type Surface } from "./surface.ts";

const { COLOUR_COMPARE } = Gc;

/** A run of pixels in row `y` to look at, and the direction (1 is down) in which the flood reaches it. */
interface Front {
  left: number;
  right: number;
  y: number;
  direction: number;
}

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
  private readonly fronts: Front[] = [];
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
      surface.fillBox(left, y, right, y);
      this.lookAt(this.frontOf(left, right, y - 1, -1));
      this.lookAt(this.frontOf(left, right, y + 1, 1));
      for (let front = fronts.pop(); front !== undefined; front = fronts.pop()) this.advance(front);
    }
    this.compareWith(this.border);
    surface.end();
  }

  /**
   * The front that a filled span makes in row `y`. Borland's leaves out the clip box's first and last
   * columns, but always looks at one pixel.
   */
  private frontOf(spanLeft: number, spanRight: number, y: number, direction: number): Front {
    const { clip } = this.surface;
    const left = Math.min(Math.max(spanLeft, clip.left + 1), clip.right);
    return { left, right: Math.max(left, Math.min(spanRight, clip.right - 1)), y, direction };
  }

  private lookAt(front: Front): void {
    const { clip } = this.surface;
    if (front.left <= front.right && front.y >= clip.top && front.y <= clip.bottom) this.fronts.push(front);
  }

  /** Fills each span that the front enters. */
  private advance(front: Front): void {
    const { y, direction } = front;
    const blank = this.isBlank(y);
    for (let x = this.nextEntry(front.left, front); x <= front.right; ) {
      const left = this.spanStart(x, y);
      const right = this.spanEnd(x, y);
      if (!blank || this.isFirstVisit(left, y, direction)) {
        this.surface.fillBox(left, y, right, y);
        this.lookAt(this.frontOf(left, right, y + direction, direction));
        if (!blank) this.lookBehind(this.frontOf(left, right, y - direction, -direction), front);
      }
      x = this.nextEntry(right + 2, front);
    }
  }

  private lookBehind(behind: Front, came: Front): void {
    const { left, right, y, direction } = behind;
    if (this.isBlank(y)) {
      this.lookAt(behind);
    } else {
      // The pixels that the flood came from are filled, and cannot be entered again.
      this.lookAt({ left, right: Math.min(right, came.left - 1), y, direction });
      this.lookAt({ left: Math.max(left, came.right + 1), right, y, direction });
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
  private nextEntry(from: number, { right, y }: Front): number {
    const row = this.surface.address(0, y);
    const blank = this.isBlank(y);
    const pattern = this.pattern[y & 7];
    for (let x = from, mask = maskFrom(from); x <= right; x = (x | 7) + 1, mask = 0xff) {
      const address = row + (x >> 3);
      // Long runs are filled ones, and asking that first crosses them without a port write.
      let open = blank ? mask : mask & ~this.alreadyFilled(address, pattern);
      if (open !== 0) open &= ~this.matches(this.border, address);
      if (open !== 0) return leftmost(x, open);
    }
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
    const { bus, clip } = this.surface;
    const row = this.surface.address(0, y);
    this.compareWith(this.border);
    for (let x = from, mask = maskTo(from); x >= clip.left; x = (x & ~7) - 1, mask = 0xff) {
      const border = bus.peek(row + (x >> 3)) & mask;
      if (border !== 0) return Math.max(clip.left, rightmost(x, border) + 1);
    }
    return clip.left;
  }

  private spanEnd(from: number, y: number): number {
    const { bus, clip } = this.surface;
    const row = this.surface.address(0, y);
    this.compareWith(this.border);
    for (let x = from, mask = maskFrom(from); x <= clip.right; x = (x | 7) + 1, mask = 0xff) {
      const border = bus.peek(row + (x >> 3)) & mask;
      if (border !== 0) return Math.min(clip.right, leftmost(x, border) - 1);
    }
    return clip.right;
  }
}
