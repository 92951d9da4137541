/**
 * Pixels, boxes and spans on the planes, in screen coordinates.
 *
 * A program may change any register between two calls, so each call sets all that it relies on
 * (`beginInk`, `beginFill`) and leaves them as the BIOS does (`end`).
 */

import { Alu, Gc, type Io, Memory, Seq, VgaPort } from "../../machine/io.ts";
import type { Mode } from "./modes.ts";
import { Access, ALL_PLANES } from "./registers.ts";

export type Bus = Pick<Io, "inb" | "outb" | "outw" | "peek" | "poke" | "fill">;

/** All four edges are inside the box. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const PLANE_SIZE = 0x10000;
// Copied for speed: they are used for every pixel.
const { GRAPHICS_INDEX } = VgaPort;
const { BIT_MASK, DATA_ROTATE, ENABLE_SET_RESET, MODE, READ_MAP, SET_RESET } = Gc;
const NO_PATTERN = new Uint8Array(8);

/** The pixels of x's byte from x on. */
export function maskFrom(x: number): number {
  return 0xff >> (x & 7);
}

/** The pixels of x's byte up to x. */
export function maskTo(x: number): number {
  return (0x7f80 >> (x & 7)) & 0xff;
}

export class Surface {
  readonly bus: Bus;
  readonly mode: Mode;
  /** Bytes in a row. */
  readonly pitch: number;
  readonly bounds: Box;
  clip: Box;
  /** The address of the active page. */
  private base: number = Memory.VIDEO;
  private pattern: Uint8Array = NO_PATTERN;

  constructor(bus: Bus, mode: Mode) {
    this.bus = bus;
    this.mode = mode;
    this.pitch = mode.width >> 3;
    this.bounds = { left: 0, top: 0, right: mode.width - 1, bottom: mode.height - 1 };
    this.clip = this.bounds;
  }

  pageOffset(page: number): number {
    return (page * (PLANE_SIZE / this.mode.pages)) | 0;
  }

  selectPage(page: number): void {
    this.base = Memory.VIDEO + this.pageOffset(page);
  }

  address(x: number, y: number): number {
    return this.base + y * this.pitch + (x >> 3);
  }

  inClip(x: number, y: number): boolean {
    const { clip } = this;
    return x >= clip.left && x <= clip.right && y >= clip.top && y <= clip.bottom;
  }

  /** Writes a register of the Graphics Controller. */
  set(index: number, value: number): void {
    this.bus.outw(GRAPHICS_INDEX, (value << 8) | index);
  }

  enablePlanes(planes: number): void {
    this.bus.outw(VgaPort.SEQUENCER_INDEX, (planes << 8) | Seq.MAP_MASK);
  }

  begin(access: number, alu: number): void {
    this.enablePlanes(ALL_PLANES);
    this.set(MODE, access);
    this.set(DATA_ROTATE, alu);
  }

  end(): void {
    this.set(MODE, Access.DATA);
    this.set(ENABLE_SET_RESET, 0);
    this.set(DATA_ROTATE, Alu.REPLACE);
    this.set(BIT_MASK, 0xff);
  }

  /** Changes part of a byte. The read loads the latches, which supply the pixels that are masked off. */
  modify(address: number, value: number): void {
    this.bus.peek(address);
    this.bus.poke(address, value);
  }

  putPixel(x: number, y: number, color: number): void {
    if (!this.inClip(x, y)) return;
    this.begin(Access.COLOR, Alu.REPLACE);
    this.set(BIT_MASK, 0x80 >> (x & 7));
    this.modify(this.address(x, y), color & this.mode.maxColor);
    this.set(BIT_MASK, 0xff);
    this.set(MODE, Access.DATA);
  }

  getPixel(x: number, y: number): number {
    if (x < 0 || y < 0 || x > this.bounds.right || y > this.bounds.bottom) return 0;
    const address = this.address(x, y);
    let color = 0;
    this.set(MODE, Access.DATA);
    for (let plane = 3; plane >= 0; plane--) {
      this.set(READ_MAP, plane);
      color = (color << 1) | ((this.bus.peek(address) >> (7 - (x & 7))) & 1);
    }
    return color;
  }

  /** Write mode 3: Set/Reset holds the colour and a written byte picks the pixels, with no port in between. */
  beginInk(color: number, xor: boolean): void {
    this.begin(Access.MASK, xor ? Alu.XOR : Alu.REPLACE);
    this.set(SET_RESET, color & this.mode.maxColor);
    this.set(BIT_MASK, 0xff);
  }

  inkPixel(x: number, y: number): void {
    if (this.inClip(x, y)) this.modify(this.address(x, y), 0x80 >> (x & 7));
  }

  /** Inks the part of a box that is in the clip box. */
  inkBox(left: number, top: number, right: number, bottom: number): void {
    const { clip, pitch } = this;
    const x1 = Math.max(left, clip.left);
    const x2 = Math.min(right, clip.right);
    const y1 = Math.max(top, clip.top);
    const y2 = Math.min(bottom, clip.bottom);
    if (x1 > x2) return;
    const last = (x2 >> 3) - (x1 >> 3);
    for (let y = y1, row = this.address(x1, y1); y <= y2; y++, row += pitch) {
      let mask = maskFrom(x1);
      for (let column = 0; column < last; column++, mask = 0xff) this.modify(row + column, mask);
      this.modify(row + last, mask & maskTo(x2));
    }
  }

  /**
   * Write mode 0, one pass for both colours of a pattern: the colour's planes take the pattern
   * from the CPU, and Set/Reset clears the others.
   */
  beginFill(pattern: Uint8Array, color: number): void {
    this.begin(Access.DATA, Alu.REPLACE);
    this.set(SET_RESET, color & this.mode.maxColor);
    this.set(ENABLE_SET_RESET, ~(color & this.mode.maxColor) & ALL_PLANES);
    this.pattern = pattern;
  }

  /** Fills the part of a box that is in the clip box: its ragged edges under the Bit Mask, then whole bytes. */
  fillBox(left: number, top: number, right: number, bottom: number): void {
    const { clip, pitch, pattern } = this;
    let x1 = Math.max(left, clip.left);
    let x2 = Math.min(right, clip.right);
    const y1 = Math.max(top, clip.top);
    const y2 = Math.min(bottom, clip.bottom);
    if (x1 > x2 || y1 > y2) return;
    if (x1 >> 3 === x2 >> 3) {
      this.fillColumn(x1, y1, y2, maskFrom(x1) & maskTo(x2));
      return;
    }
    if (maskFrom(x1) !== 0xff) {
      this.fillColumn(x1, y1, y2, maskFrom(x1));
      x1 += 8;
    }
    if (maskTo(x2) !== 0xff) {
      this.fillColumn(x2, y1, y2, maskTo(x2));
      x2 -= 8;
    }
    const count = (x2 >> 3) - (x1 >> 3) + 1;
    if (count === 0) return;
    this.set(BIT_MASK, 0xff);
    for (let y = y1, row = this.address(x1, y1); y <= y2; y++, row += pitch) {
      if (count === 1) this.bus.poke(row, pattern[y & 7]);
      else this.bus.fill(row, count, pattern[y & 7]);
    }
  }

  /** `fillBox` for one row that is known to be in the clip box, as a flood's thousands of spans are. */
  fillRow(left: number, right: number, y: number): void {
    const byte = this.pattern[y & 7];
    let first = this.address(left, y);
    let last = this.address(right, y);
    const head = first === last ? maskFrom(left) & maskTo(right) : maskFrom(left);
    const tail = first === last ? head : maskTo(right);
    if (head !== 0xff || first === last) {
      this.set(BIT_MASK, head);
      this.modify(first++, byte);
    }
    if (tail !== 0xff && first <= last) {
      this.set(BIT_MASK, tail);
      this.modify(last--, byte);
    }
    if (first > last) return;
    this.set(BIT_MASK, 0xff);
    if (first === last) this.bus.poke(first, byte);
    else this.bus.fill(first, last - first + 1, byte);
  }

  private fillColumn(x: number, top: number, bottom: number, mask: number): void {
    const { pitch, pattern } = this;
    this.set(BIT_MASK, mask);
    for (let y = top, address = this.address(x, top); y <= bottom; y++, address += pitch) {
      this.modify(address, pattern[y & 7]);
    }
  }

  /** Writes colour 0 to a box. */
  clearBox({ left, top, right, bottom }: Box): void {
    this.beginFill(NO_PATTERN, 0);
    this.fillBox(left, top, right, bottom);
    this.end();
  }

  /** Writes colour 0 to the active page, whatever the clip box. */
  clearPage(): void {
    this.enablePlanes(ALL_PLANES);
    this.end();
    this.bus.fill(this.base, this.pitch * this.mode.height, 0);
  }
}
