/**
 * Chinese on the text screen. A 16x16 glyph is loaded into the character generator as two characters,
 * in place of two of code page 437's that are not on the screen.
 *
 * Attribute bit 3 chooses between two fonts, so bright and dim text each have 160 codes to lend.
 * `Memory.TEXT_TABLE` records the loans. A mode set clears it, which ends them all.
 */

import {
  Attr,
  ClockingMode,
  type Io,
  Memory,
  perMachine,
  RIGHT_HALF,
  Seq,
  VgaPort,
} from "../../machine/io.ts";
import { Interrupt, Scratch } from "../services.ts";
import { copyHalfGlyph, TEXT_MEMORY, VideoData } from "./video.ts";

/** Colour, 400 lines and the 25 MHz clock, with which 640 dots take as long as 720 did. */
const MISC_25_MHZ = 0x63;
/** Character Map Select: block 1 where attribute bit 3 is set, block 0 elsewhere. */
const TWO_FONTS = 0x04;
const BRIGHT = 0x08;
const SLOTS = 512;
const QUESTION_MARK = 0x3f;

/** By character height: the INT 10h function that loads a ROM font, and the number that finds it. */
const ROM_FONTS: Record<number, { load: number; pointer: number; height?: number }> = {
  8: { load: 0x1102, pointer: 3 },
  12: { load: 0x1101, pointer: 2, height: 14 },
  14: { load: 0x1101, pointer: 2 },
  16: { load: 0x1104, pointer: 6 },
};

function codes(...ranges: [number, number][]): number[] {
  return ranges.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, i) => first + i));
}

/** A slot is a code, plus 256 in the bright font. */
function slotOf(code: number, attribute: number): number {
  return ((attribute & BRIGHT) << 5) | code;
}

class WideCells {
  /** Set by a caller that has made its own timing with 8-dot characters, which must then be left alone. */
  keepsClock = false;
  /** Gives the halves that are not to come from the font card. */
  ownShapes?: (unicode: number, half: number) => number[] | undefined;
  private readonly io: Io;
  /**
   * The codes that may be lent, in order of use: accented letters and signs, control pictures, then boxes and
   * blocks.
   */
  private readonly tiers = [
    codes([0x80, 0xaf], [0xe0, 0xfd]),
    codes([0x7f, 0x7f], [0x01, 0x1f]),
    codes([0xb5, 0xb8], [0xbd, 0xbe], [0xc6, 0xc7], [0xcf, 0xd8], [0xff, 0xff]),
    codes([0xb0, 0xb4], [0xb9, 0xbc], [0xbf, 0xc5], [0xc8, 0xce], [0xd9, 0xdf], [0xfe, 0xfe]),
  ];
  /** What each lent slot shows: a Unicode value * 2, plus 1 for the right half. */
  private readonly borrowers = new Map<number, number>();
  private readonly lastUse = new Float64Array(SLOTS);
  private uses = 0;

  constructor(io: Io) {
    this.io = io;
  }

  /** Puts a character of code page 437 in the cell at `address`, taking its code back if it was lent. */
  putNarrow(address: number, code: number, attribute: number): void {
    if (code < 0x20 || code > 0x7e) this.reclaim(slotOf(code, attribute));
    this.io.pokew(address, (attribute << 8) | code);
  }

  /**
   * Puts one half of a wide character in a cell. If its own font has no code to spare it takes one of the
   * other, and so changes its brightness. If neither has, it is a question mark.
   */
  putHalf(address: number, part: number, attribute: number): void {
    this.io.pokew(address, (attribute << 8) | QUESTION_MARK);
    for (const shade of [attribute, attribute ^ BRIGHT]) {
      const font = slotOf(0, shade);
      const slot = this.find(part, font) ?? this.lend(part, font);
      if (slot === undefined) continue;
      this.lastUse[slot] = ++this.uses;
      this.io.pokew(address, (shade << 8) | (slot & 0xff));
      return;
    }
  }

  /** What a cell shows, as `putHalf` takes it, if that is half of a wide character. */
  partIn(code: number, attribute: number): number | undefined {
    const slot = slotOf(code, attribute);
    return this.borrowers.has(slot) && this.isLent(slot) ? this.borrowers.get(slot) : undefined;
  }

  get isInUse(): boolean {
    for (const slot of this.borrowers.keys()) if (this.isLent(slot)) return true;
    return false;
  }

  private isLent(slot: number): boolean {
    return this.io.peekw(Memory.TEXT_TABLE + slot * 2) !== 0;
  }

  private find(part: number, font: number): number | undefined {
    for (const [slot, borrower] of this.borrowers) {
      if (borrower === part && (slot & 0x100) === font && this.isLent(slot)) return slot;
    }
    return undefined;
  }

  /** The slot shown in each cell of the screen. */
  private slotsOnScreen(): Uint16Array {
    const { io } = this;
    const slots = new Uint16Array(io.peekw(VideoData.COLUMNS) * (io.peek(VideoData.LAST_ROW) + 1));
    for (let i = 0; i < slots.length; i++) {
      const cell = io.peekw(TEXT_MEMORY + i * 2);
      slots[i] = slotOf(cell & 0xff, cell >> 8);
    }
    return slots;
  }

  private lend(part: number, font: number): number | undefined {
    const { io } = this;
    if (!this.isInUse) this.prepare();
    const isShown = new Uint8Array(SLOTS);
    for (const slot of this.slotsOnScreen()) isShown[slot] = 1;
    const free = this.tiers
      .map((tier) => tier.map((code) => font | code).filter((slot) => !isShown[slot]))
      .find((slots) => slots.length > 0);
    const slot = free?.reduce((best, next) => (this.lastUse[next] < this.lastUse[best] ? next : best));
    if (slot === undefined) return undefined;
    const own = this.ownShapes?.(part >> 1, part & 1);
    copyHalfGlyph(io, part >> 1, part & 1, this.height(), Scratch.GLYPH, own);
    this.load(slot, 0, Scratch.GLYPH);
    io.pokew(Memory.TEXT_TABLE + slot * 2, part & 1 ? RIGHT_HALF : part >> 1);
    this.borrowers.set(slot, part);
    return slot;
  }

  /** Gives a code its own shape again. Cells that showed the borrower move to another code. */
  private reclaim(slot: number): void {
    const { io } = this;
    const part = this.partIn(slot & 0xff, (slot >> 5) & BRIGHT);
    if (part === undefined) return;
    const cells = [...this.slotsOnScreen()].flatMap((shown, i) =>
      shown === slot ? [TEXT_MEMORY + i * 2] : [],
    );
    if (cells.length > 0) {
      const code = (this.lend(part, slot & 0x100) ?? QUESTION_MARK) & 0xff;
      for (const address of cells) io.poke(address, code);
    }
    const { es, bp } = io.int(Interrupt.VIDEO, { ax: 0x1130, bx: this.romFont().pointer << 8 });
    this.load(slot, es, bp + (slot & 0xff) * (this.romFont().height ?? this.height()));
    io.pokew(Memory.TEXT_TABLE + slot * 2, 0);
    this.borrowers.delete(slot);
  }

  /** Makes characters 8 dots wide, so that halves join, and turns the second font on. */
  private prepare(): void {
    const { io } = this;
    this.borrowers.clear();
    io.outb(VgaPort.SEQUENCER_INDEX, Seq.CLOCKING_MODE);
    io.outb(VgaPort.SEQUENCER_DATA, io.inb(VgaPort.SEQUENCER_DATA) | ClockingMode.EIGHT_DOTS);
    if (!this.keepsClock) io.outb(VgaPort.MISC_OUTPUT, MISC_25_MHZ);
    io.int(Interrupt.VIDEO, { ax: 0x1000, bx: Attr.PEL_PANNING });
    io.int(Interrupt.VIDEO, { ax: this.romFont().load, bx: 1 });
    io.int(Interrupt.VIDEO, { ax: 0x1103, bx: TWO_FONTS });
  }

  private load(slot: number, es: number, bp: number): void {
    const bx = (this.height() << 8) | (slot >> 8);
    this.io.int(Interrupt.VIDEO, { ax: 0x1100, bx, cx: 1, dx: slot & 0xff, es, bp });
  }

  private height(): number {
    return this.io.peek(VideoData.CHARACTER_HEIGHT);
  }

  private romFont(): (typeof ROM_FONTS)[number] {
    return ROM_FONTS[this.height()] ?? ROM_FONTS[16];
  }
}

export const wideCells = perMachine((io) => new WideCells(io));
