/** A Windows console on the text screen: its size, its cursor, and printing in the current colours. */

import { type Io, perMachine } from "../../machine/io.ts";
import { Interrupt } from "../services.ts";
import { blank, type Cell, ConsoleCells, narrow } from "./console-cells.ts";
import { type Size, USUAL } from "./text-sizes.ts";
import { textWindow } from "./text-window.ts";
import { type Cursor, getCursor, setCursor } from "./video.ts";

/** A character of code page 437 in one cell, or a wide one in two. */
export interface Letter {
  character: string;
  isWide: boolean;
}

/** The window of Windows 10, which a program that names no size may have been written for. */
const LATER: Size = { columns: 120, rows: 30 };
/**
 * The rows of a console with no set size, once the program has placed its cursor and so is drawing a picture
 * that should not scroll. With more rows than this, Chinese would be too small to read.
 */
const PICTURE_ROWS = 40;
const TAB = 8;

export class WindowsConsole {
  readonly cells: ConsoleCells;
  /** Where text wraps and scrolls. The screen may be larger or smaller. */
  private room: Size = { ...USUAL };
  private isSized = false;
  /** The line was begun in mid-row, so its author did not mean it to wrap. */
  private isLabel = false;
  /** Where the cursor really is while that is beyond the screen, and where the BIOS's cursor waits meanwhile. */
  private beyond?: { place: Cursor; edge: Cursor };
  private readonly io: Io;

  constructor(io: Io) {
    this.io = io;
    this.cells = new ConsoleCells(io);
  }

  /** The current colours, which are shared with conio. */
  get attribute(): number {
    return textWindow(this.io).attribute;
  }

  set attribute(value: number) {
    textWindow(this.io).attribute = value & 0xff;
  }

  get size(): Size {
    return this.isSized ? this.room : { columns: this.room.columns, rows: this.cells.size.rows };
  }

  get cursor(): Cursor {
    const shown = getCursor(this.io);
    const { beyond } = this;
    return beyond?.edge.x === shown.x && beyond.edge.y === shown.y ? beyond.place : shown;
  }

  /** The screen gets `shownRows` at once, and the others when they are written to. */
  setSize(size: Size, shownRows: number): void {
    const { x, y } = this.cursor;
    this.room = size;
    this.isSized = true;
    this.isLabel = false;
    this.cells.resize({ ...size, rows: shownRows });
    this.place(Math.min(x, size.columns - 1), Math.min(y, size.rows - 1));
  }

  /** Says whether the console has that place. One of no stated size takes the size that its program needs. */
  moveTo(x: number, y: number): boolean {
    if (x < 0 || y < 0) return false;
    if (!this.isSized) {
      const { columns, rows } = this.room;
      this.room = {
        columns: x < columns ? columns : Math.max(LATER.columns, x + 2),
        rows: Math.max(rows, PICTURE_ROWS, y + 2),
      };
    }
    if (x >= this.room.columns || y >= this.room.rows) return false;
    this.isLabel = x > 0 && !this.isSized;
    this.place(x, y);
    return true;
  }

  clear(): void {
    const { cells, attribute, room } = this;
    if (!this.isSized) this.room = { ...room, rows: Math.max(room.rows, LATER.rows) };
    this.isLabel = false;
    cells.paper = attribute;
    cells.each((x, y) => cells.set(x, y, blank(attribute)));
    this.place(0, 0);
  }

  /** Gives all that is there, and all that follows, one attribute. */
  recolour(attribute: number): void {
    const { cells } = this;
    this.attribute = attribute;
    cells.paper = attribute;
    cells.each((x, y) => cells.set(x, y, { ...cells.at(x, y), attribute }));
  }

  /** Changes up to `count` cells, row after row, and says how many the console has there. */
  fill(from: Cursor, count: number, change: (cell: Cell) => Cell): number {
    const { cells, room } = this;
    if (from.x < 0 || from.y < 0 || from.x >= room.columns) return 0;
    const start = from.y * room.columns + from.x;
    const end = Math.min(start + count, room.columns * this.size.rows);
    cells.each((x, y) => {
      const at = y * room.columns + x;
      if (x < room.columns && at >= start && at < end) cells.set(x, y, change(cells.at(x, y)));
    });
    return Math.max(0, end - start);
  }

  /** "\n" starts a new line. */
  write(letters: Letter[]): void {
    const { io, cells, attribute, room } = this;
    let { x, y } = this.cursor;
    const newLine = (): void => {
      x = 0;
      this.isLabel = false;
      if (y + 1 < room.rows) cells.grow({ columns: 0, rows: ++y + 1 });
      else this.scroll();
    };
    const put = (shapes: Cell[]): void => {
      if (this.isLabel && x + shapes.length >= room.columns)
        room.columns = Math.max(room.columns, LATER.columns);
      if (x + shapes.length > room.columns) newLine();
      cells.write(x, y, shapes);
      x += shapes.length;
      if (x >= room.columns) newLine();
    };
    for (const { character, isWide } of letters) {
      const part = character.charCodeAt(0) * 2;
      if (isWide) put([part, part + 1].map((shape) => ({ shape, isHalf: true, attribute })));
      else if (character === "\n") newLine();
      else if (character === "\r") x = 0;
      else if (character === "\b") x = Math.max(0, x - 1);
      else if (character === "\x07") io.int(Interrupt.VIDEO, { ax: 0x0e07 });
      else if (character !== "\t") put([narrow(character, attribute)]);
      else
        do put([blank(attribute)]);
        while (x % TAB !== 0);
    }
    this.place(x, y);
  }

  private scroll(): void {
    const { columns, rows } = this.cells.size;
    const bottom = Math.min(rows, this.room.rows) - 1;
    textWindow(this.io).scroll({ left: 0, top: 0, right: columns - 1, bottom }, "up");
  }

  private place(x: number, y: number): void {
    const { columns, rows } = this.cells.size;
    const edge = { x: Math.min(x, columns - 1), y: Math.min(y, rows - 1) };
    this.beyond = this.cells.has(x, y) ? undefined : { place: { x, y }, edge };
    setCursor(this.io, edge.x, edge.y);
  }
}

export const windowsConsole = perMachine((io) => new WindowsConsole(io));
