/** Collects the text that goes onto a graphics screen, from the marks of library calls and from INT 10h. */

import { CP437, linear, type Machine, type Observer, type Registers } from "../../machine/index.ts";

/** The calls that draw a string, each with the string's place among its arguments. `text` is the kit's. */
const DRAWING_CALLS = new Map([
  ["outtext", 0],
  ["outtextxy", 2],
  ["text", 2],
]);
/** turboc/console/teletype.ts marks with this the true character behind the stand-in that it prints next. */
const SHAPE_MARK = "printShape";

const VIDEO = 0x10;
const Service = { WRITE_WITH_COLOUR: 0x09, WRITE: 0x0a, TELETYPE: 0x0e, WRITE_STRING: 0x13 } as const;
const INLINE_ATTRIBUTES = 0x02;
/** In the BIOS data area. */
const Data = { COLUMNS: 0x44a, CURSORS: 0x450, PAGE: 0x462 } as const;
/** Bell, backspace, line feed and carriage return. */
const CONTROLS = [0x07, 0x08, 0x0a, 0x0d];

const fromBytes = (bytes: Iterable<number>): string => Array.from(bytes, (byte) => CP437[byte]).join("");

export class DrawnText implements Observer {
  readonly ignoresRam = true;
  texts: string[] = [];
  private readonly machine: Machine;
  /** The cell after the last character that the BIOS printed, while that character ends the last text. */
  private nextCell: number | undefined;
  private shape: string | undefined;

  constructor(machine: Machine) {
    this.machine = machine;
  }

  clear(): void {
    this.texts = [];
    this.nextCell = undefined;
  }

  enter(name: string, args: readonly unknown[]): void {
    if (name === SHAPE_MARK) this.shape = String(args[0]);
    const text = args[DRAWING_CALLS.get(name) ?? -1];
    // As in C, a string ends at a zero.
    if (typeof text === "string") this.add(text.split("\0")[0]);
    else if (text instanceof Uint8Array) this.add(fromBytes(text.subarray(0, [...text, 0].indexOf(0))));
  }

  interrupt(vector: number, { ax, bx, cx, es, bp }: Registers): void {
    if (vector !== VIDEO) return;
    const { ram } = this.machine.hardware;
    const [service, code] = [ax >> 8, ax & 0xff];
    if (service === Service.TELETYPE) {
      if (!CONTROLS.includes(code)) this.print(this.shape ?? CP437[code], 1, ram[Data.PAGE]);
      this.shape = undefined;
    } else if (service === Service.WRITE || service === Service.WRITE_WITH_COLOUR) {
      this.print(CP437[code].repeat(cx), cx, (bx >> 8) & 7);
    } else if (service === Service.WRITE_STRING && this.isGraphics()) {
      const step = code & INLINE_ATTRIBUTES ? 2 : 1;
      const bytes = Array.from({ length: cx }, (_, i) => ram[linear(es, (bp + i * step) & 0xffff)]);
      this.add(fromBytes(bytes.filter((byte) => !CONTROLS.includes(byte))));
    }
  }

  event(): void {}
  leave(): void {}
  line(): void {}

  private isGraphics(): boolean {
    return this.machine.hardware.vga.textCells() === undefined;
  }

  private add(text: string): void {
    if (text === "") return;
    this.texts.push(text);
    this.nextCell = undefined;
  }

  /** Characters in cells that follow each other make one text. */
  private print(text: string, cells: number, page: number): void {
    if (!this.isGraphics()) return;
    const { ram } = this.machine.hardware;
    const cursor = Data.CURSORS + page * 2;
    const cell = ram[cursor + 1] * ram[Data.COLUMNS] + ram[cursor];
    // Programs write a character for its colour, and then type it again to move the cursor.
    if (cell + cells === this.nextCell && this.texts.at(-1)?.endsWith(text)) return;
    if (cell === this.nextCell) this.texts[this.texts.length - 1] += text;
    else this.texts.push(text);
    this.nextCell = cell + cells;
  }
}
