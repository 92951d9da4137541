/**
 * conio's way to the screen: a window, an attribute and direct writes to B800:0000.
 *
 * Like Borland's, it learns of a mode only from `textmode`. After `initgraph` it still believes in
 * 80x25 text, so its writes are not seen and its BIOS calls paint the picture.
 */

import { cp437FromUnicode, type Io, perMachine } from "../../machine/io.ts";
import { Interrupt } from "../services.ts";
import { glyphNumber, teletype } from "./teletype.ts";
import { type Cursor, getCursor, isTextMode, setCursor, TEXT_MEMORY, VideoData } from "./video.ts";
import { wideCells } from "./wide-cells.ts";

export const LASTMODE = -1;
export const BW40 = 0;
export const C40 = 1;
export const BW80 = 2;
export const C80 = 3;
export const MONO = 7;
export const C4350 = 64;

export const NORMAL_ATTRIBUTE = 0x07;
const SPACE = 0x20;

/** Cells counted from 0, both corners included. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export class TextWindow {
  box: Box = { left: 0, top: 0, right: 79, bottom: 24 };
  attribute = NORMAL_ATTRIBUTE;
  mode: number = C80;
  width = 80;
  height = 25;
  /** `directvideo`. Without it, characters go through the BIOS and show on a graphics screen too. */
  isDirect = true;
  /** `_wscroll`. Without it, text that reaches the right edge starts the same row again. */
  wraps = true;
  private readonly io: Io;
  /**
   * The wide characters in each buffer that `read` returned. By the time it is restored, their codes may show
   * others.
   */
  private readonly savedParts = new WeakMap<Uint8Array, (number | undefined)[]>();

  constructor(io: Io) {
    this.io = io;
    if (isTextMode(io)) this.measure();
  }

  setMode(wanted: number): void {
    const { io } = this;
    const mode = wanted === LASTMODE ? this.mode : wanted;
    this.measure();
    if (mode !== this.mode) {
      io.int(Interrupt.VIDEO, { ax: mode === C4350 || mode === MONO ? C80 : mode & 0xff });
      if (mode === C4350) io.int(Interrupt.VIDEO, { ax: 0x1112 });
      this.measure();
    }
    this.attribute = NORMAL_ATTRIBUTE;
  }

  /** The box with these corners, counted from 1, if it lies on the screen. */
  boxAt(left: number, top: number, right: number, bottom: number): Box | undefined {
    const fits = left >= 1 && top >= 1 && right <= this.width && bottom <= this.height;
    if (!fits || left > right || top > bottom) return undefined;
    return { left: left - 1, top: top - 1, right: right - 1, bottom: bottom - 1 };
  }

  write(text: string): void {
    const { io, box } = this;
    const at = getCursor(io);
    for (const character of text) {
      const unicode = glyphNumber(character);
      const code = cp437FromUnicode(unicode);
      if (character === "\x07") io.int(Interrupt.VIDEO, { ax: 0x0e07 });
      else if (character === "\b") this.advance(at, at.x > box.left ? -1 : 0, 0);
      else if (character === "\r") this.advance(at, box.left - at.x, 0);
      else if (character === "\n") this.advance(at, 0, 1);
      else if (code !== undefined) {
        this.putNarrow(at.x, at.y, code);
        this.advance(at, 1, 0);
      } else {
        if (at.x === box.right) {
          this.putNarrow(at.x, at.y, SPACE);
          this.advance(at, 1, 0);
        }
        if (at.x < box.right) this.putWide(at.x, at.y, unicode);
        this.advance(at, 2, 0);
      }
    }
    setCursor(io, at.x, at.y);
  }

  /** Moves on, wrapping and scrolling at the window's edges. */
  private advance(at: Cursor, columns: number, rows: number): void {
    const { box } = this;
    at.x += columns;
    at.y += rows;
    if (at.x > box.right) {
      at.x = box.left;
      if (this.wraps) at.y++;
    }
    if (at.y > box.bottom) {
      this.scroll(box, "up");
      at.y--;
    }
  }

  clear({ left, top, right, bottom }: Box, service = 0x0600): void {
    const regs = { ax: service, bx: this.attribute << 8, cx: (top << 8) | left, dx: (bottom << 8) | right };
    this.io.int(Interrupt.VIDEO, regs);
  }

  /** Moves a box's contents by one row, and blanks the row that is left. */
  scroll(box: Box, direction: "up" | "down"): void {
    if (!this.writesMemory) {
      this.clear(box, direction === "up" ? 0x0601 : 0x0701);
      return;
    }
    const { left, top, right, bottom } = box;
    if (direction === "up") this.move({ ...box, top: top + 1 }, left, top);
    else this.move({ ...box, bottom: bottom - 1 }, left, top + 1);
    for (let x = left; x <= right; x++) this.putNarrow(x, direction === "up" ? bottom : top, SPACE);
  }

  move(from: Box, left: number, top: number): void {
    const { io } = this;
    const bytes = (from.right - from.left + 1) * 2;
    const rows = from.bottom - from.top + 1;
    if (top < from.top && bytes === this.width * 2) {
      // Whole rows follow each other in memory.
      if (rows > 0) io.move(this.address(left, top), this.address(from.left, from.top), rows * bytes);
      return;
    }
    for (let i = 0; i < rows; i++) {
      const row = top > from.top ? rows - 1 - i : i;
      const source = this.address(from.left, from.top + row);
      const target = this.address(left, top + row);
      if (top !== from.top || left < from.left) io.move(target, source, bytes);
      else for (let at = bytes - 2; at >= 0; at -= 2) io.pokew(target + at, io.peekw(source + at));
    }
  }

  /** A code and an attribute for each cell. */
  read(box: Box): Uint8Array {
    const addresses = this.addresses(box);
    const wide = wideCells(this.io);
    const cells = new Uint8Array(addresses.length * 2);
    for (let i = 0; i < cells.length; i++) cells[i] = this.io.peek(addresses[i >> 1] + (i & 1));
    const parts = addresses.map((_, i) => wide.partIn(cells[i * 2], cells[i * 2 + 1]));
    this.savedParts.set(cells, parts);
    return cells;
  }

  /** `saved` is what `read` returned, if `cells` are a copy of it. */
  restore(box: Box, cells: Uint8Array, saved: Uint8Array = cells): void {
    const wide = wideCells(this.io);
    const parts = this.savedParts.get(saved);
    this.addresses(box).forEach((address, i) => {
      const part = cells[i * 2] === saved[i * 2] ? parts?.[i] : undefined;
      if (part === undefined) wide.putNarrow(address, cells[i * 2] ?? 0, cells[i * 2 + 1] ?? 0);
      else wide.putHalf(address, part, cells[i * 2 + 1]);
    });
  }

  private get writesMemory(): boolean {
    return this.isDirect && (this.mode <= C80 || this.mode === C4350);
  }

  private measure(): void {
    const { io } = this;
    this.mode = io.peek(VideoData.MODE) & 0x7f;
    this.width = io.peekw(VideoData.COLUMNS);
    this.height = this.mode === C80 ? io.peek(VideoData.LAST_ROW) + 1 : 25;
    if (this.height > 25) this.mode = C4350;
    this.box = { left: 0, top: 0, right: this.width - 1, bottom: this.height - 1 };
  }

  private address(x: number, y: number): number {
    return TEXT_MEMORY + (y * this.width + x) * 2;
  }

  private addresses({ left, top, right, bottom }: Box): number[] {
    const all = [];
    for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) all.push(this.address(x, y));
    return all;
  }

  private putNarrow(x: number, y: number, code: number): void {
    const { io, attribute } = this;
    if (this.writesMemory || isTextMode(io)) wideCells(io).putNarrow(this.address(x, y), code, attribute);
    else {
      setCursor(io, x, y);
      io.int(Interrupt.VIDEO, { ax: 0x0900 | code, bx: attribute, cx: 1 });
    }
  }

  private putWide(x: number, y: number, unicode: number): void {
    const { io, attribute } = this;
    if (isTextMode(io)) {
      for (const half of [0, 1])
        wideCells(io).putHalf(this.address(x + half, y), unicode * 2 + half, attribute);
    } else if (!this.writesMemory) {
      setCursor(io, x, y);
      teletype(io, String.fromCharCode(unicode));
    }
  }
}

export const textWindow = perMachine((io) => new TextWindow(io));
