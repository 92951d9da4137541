/** The cells of a Windows console: the text screen, which grows as far as it can to show what is written. */

import { cp437FromUnicode, type Io } from "../../machine/io.ts";
import { Interrupt } from "../services.ts";
import { fullWidthHalf } from "./full-width.ts";
import { type Size, setTextSize, sizeFor } from "./text-sizes.ts";
import { textWindow } from "./text-window.ts";
import { TEXT_MEMORY, VideoData } from "./video.ts";
import { wideCells } from "./wide-cells.ts";

/** `shape` is a byte of code page 437. If `isHalf`, it is a Unicode value * 2, plus 1 for the right half. */
export interface Cell {
  shape: number;
  isHalf: boolean;
  attribute: number;
}

const SPACE = 0x20;
const BACKGROUND = 0xf0;
const CURSOR_SHAPE = 0x460;
const BRIGHT_BACKGROUNDS = { ax: 0x1003, bx: 0 };

export const blank = (attribute: number): Cell => ({ shape: SPACE, isHalf: false, attribute });

export function narrow(character: string, attribute: number): Cell {
  return { shape: cp437FromUnicode(character.charCodeAt(0)) ?? SPACE, isHalf: false, attribute };
}

export class ConsoleCells {
  /** Is told of a character that lies beyond the largest screen. */
  onLost?: () => void;
  /** The attribute of the cells that nothing has been written to. */
  paper = 0x07;
  private readonly io: Io;

  constructor(io: Io) {
    this.io = io;
    wideCells(io).ownShapes = fullWidthHalf;
    io.int(Interrupt.VIDEO, BRIGHT_BACKGROUNDS);
  }

  get size(): Size {
    return { columns: this.io.peekw(VideoData.COLUMNS), rows: this.io.peek(VideoData.LAST_ROW) + 1 };
  }

  has(x: number, y: number): boolean {
    const { columns, rows } = this.size;
    return x >= 0 && x < columns && y < rows;
  }

  at(x: number, y: number): Cell {
    if (!this.has(x, y)) return blank(this.paper);
    const word = this.io.peekw(this.address(x, y));
    const [code, attribute] = [word & 0xff, word >> 8];
    const part = wideCells(this.io).partIn(code, attribute);
    return { shape: part ?? code, isHalf: part !== undefined, attribute };
  }

  /** Writes a character's cells. As on Windows, a wide one that loses a half loses the other too. */
  write(x: number, y: number, cells: Cell[]): void {
    const last = x + cells.length - 1;
    const { shape, isHalf, attribute } = cells[0];
    const shows = isHalf || shape !== SPACE || (attribute & BACKGROUND) !== (this.paper & BACKGROUND);
    if (shows && !this.has(last, y)) {
      this.grow({ columns: last + 1, rows: y + 1 });
      if (!this.has(last, y)) this.onLost?.();
    }
    const [left, right] = [this.at(x, y), this.at(last, y)];
    if (left.isHalf && left.shape & 1) this.set(x - 1, y, blank(left.attribute));
    if (right.isHalf && !(right.shape & 1)) this.set(last + 1, y, blank(right.attribute));
    for (const [i, cell] of cells.entries()) this.set(x + i, y, cell);
  }

  set(x: number, y: number, { shape, isHalf, attribute }: Cell): void {
    if (!this.has(x, y)) return;
    if (isHalf) wideCells(this.io).putHalf(this.address(x, y), shape, attribute);
    else wideCells(this.io).putNarrow(this.address(x, y), shape, attribute);
  }

  /** Calls `visit` with each place on the screen. */
  each(visit: (x: number, y: number) => void): void {
    const { columns, rows } = this.size;
    for (let y = 0; y < rows; y++) for (let x = 0; x < columns; x++) visit(x, y);
  }

  grow(wanted: Size): void {
    const { columns, rows } = this.size;
    this.resize({ columns: Math.max(columns, wanted.columns), rows: Math.max(rows, wanted.rows) });
  }

  /** What was on the screen stays, and so does the cursor's shape. */
  resize(wanted: Size): void {
    const { io, size: before } = this;
    const size = sizeFor(wanted);
    if (size.columns === before.columns && size.rows === before.rows) return;
    const kept: Cell[] = [];
    this.each((x, y) => kept.push(this.at(x, y)));
    const cx = io.peekw(CURSOR_SHAPE);
    setTextSize(io, size);
    wideCells(io).keepsClock = true;
    io.int(Interrupt.VIDEO, BRIGHT_BACKGROUNDS);
    io.int(Interrupt.VIDEO, { ax: 0x0100, cx });
    const box = { left: 0, top: 0, right: size.columns - 1, bottom: size.rows - 1 };
    Object.assign(textWindow(io), { box, width: size.columns, height: size.rows });
    this.each((x, y) => {
      const cell = x < before.columns ? kept[y * before.columns + x] : undefined;
      this.set(x, y, cell ?? blank(this.paper));
    });
  }

  private address(x: number, y: number): number {
    return TEXT_MEMORY + (y * this.io.peekw(VideoData.COLUMNS) + x) * 2;
  }
}
