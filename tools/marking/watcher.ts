/**
 * Watches a run for what its screen alone cannot tell: which pixels are text, what was there before a wipe, which
 * rows were typed on, and whether the program is looking for a key.
 */

import {
  BusEvent,
  type Machine,
  Memory,
  type Observer,
  type Registers,
  type Screen,
  type SourcePosition,
  TICKS_PER_SECOND,
} from "../../machine/index.ts";
import { layout, Vga, type VgaState } from "../../vga/index.ts";

const Vector = { VIDEO: 0x10, KEYBOARD: 0x16, DOS: 0x21 } as const;
const Video = { SET_MODE: 0x00, TELETYPE: 0x0e } as const;
const TEXT_MODES = new Set([0, 1, 2, 3, 7]);
/** Bit 7 of a mode only asks that video memory be kept. */
const MODE_NUMBER = 0x7f;
/** INT 10h's functions that write or scroll characters. */
const TEXT_SERVICES = new Set([0x06, 0x07, 0x09, 0x0a, 0x0e, 0x13]);
/** INT 16h's, and INT 21h's, that ask whether a key is waiting. */
const BIOS_POLLS = new Set([0x01, 0x11]);
const DOS_POLL = 0x0b;
/** INT 21h's that read and echo. */
const DOS_READS = new Set([0x01, 0x0a, 0x3f]);
const TEXT_CALLS = new Set(["outtext", "outtextxy"]);
const WIPES = new Set(["cleardevice", "clearviewport", "clrscr"]);
const PAUSES = new Set(["delay", "sleep"]);
const KEYBOARD_PORT = 0x60;
const VGA_PORTS = { FIRST: 0x3b0, LAST: 0x3df } as const;
const TEXT_MEMORY = 0xb8000;
/** In the BIOS's data area, for page 0. */
const CURSOR = { COLUMN: 0x450, ROW: 0x451 } as const;
const MAX_SCROLLED_ROWS = 2000;

export interface Row {
  text: string;
  /** The column at which the input was typed on it. */
  typedAt?: number;
}

/** What a program shows. */
export interface Still {
  screen: Screen;
  /** Of graphics: the screen as it would be had no text been written on it. */
  figure?: Screen;
  /** Of text: the rows, starting with those that have scrolled off. */
  rows?: Row[];
}

export class Watcher implements Observer {
  readonly ignoresRam = true;
  /** Counts of what the program has done, to tell what it did in a stretch of time. */
  strokes = 0;
  polls = 0;
  modeSets = 0;
  /** The times that it has set a graphics mode again after drawing in one. */
  restarts = 0;
  /** A frame of an animation ends with the first pause after some drawing. */
  frames = 0;
  /** The frames to keep in `kept`. */
  wantedFrames: number[] = [];
  readonly kept: Still[] = [];
  /** The line of the program's own source at which it last paused, leaving out its interrupt handlers. */
  position: SourcePosition | undefined;
  private readonly machine: Machine;
  /** A second VGA, from the first text on a graphics screen. It is given every access but those that write text. */
  private plain: Vga | undefined;
  /** A third, in which saved states are looked at. */
  private viewer: Vga | undefined;
  private depth = 0;
  /** The depth of the outermost call under way that does each of these things, or Infinity. */
  private writingText = Infinity;
  private wiping = Infinity;
  private reading = Infinity;
  private interrupted = Infinity;
  private isDrawnOn = false;
  private strokesAtPause = 0;
  private strokesAtGraphicsSet = Infinity;
  /** Whether text has been written since the last wipe. */
  private isWrittenOn = false;
  private wipedGraphics: { screen: VgaState; figure?: VgaState } | undefined;
  private wipedText: { state: VgaState; rows: Row[] } | undefined;
  private scrolled: string[] = [];
  /** By row, counting those that have scrolled off. */
  private typedAt = new Map<number, number>();

  /** The machine must not have run yet. */
  constructor(machine: Machine) {
    this.machine = machine;
    machine.hardware.onModeChange = undefined;
    machine.observe(this);
  }

  event(kind: number, a: number, b: number, c: number): void {
    if (kind > BusEvent.MOVE) return;
    if (kind <= BusEvent.OUT) {
      if (a === KEYBOARD_PORT && this.interrupted === Infinity) this.polls++;
      if (a < VGA_PORTS.FIRST || a > VGA_PORTS.LAST) return;
    } else if (a < Memory.VIDEO || a >= Memory.VIDEO_ROM) return;
    else if (kind !== BusEvent.PEEK && this.wiping === Infinity) {
      if (this.writingText !== Infinity) {
        if (kind === BusEvent.MOVE && a === TEXT_MEMORY && b > a) this.keepTopRow();
        this.isWrittenOn = true;
        return;
      }
      this.strokes++;
      this.isDrawnOn = true;
    }
    if (this.plain) this.passOn(this.plain, kind, a, b, c);
  }

  interrupt(vector: number, { ax }: Registers, fromHardware: boolean): void {
    const depth = ++this.depth;
    const ah = ax >> 8;
    if (fromHardware) this.interrupted = Math.min(this.interrupted, depth);
    else if (vector === Vector.VIDEO) this.videoService(ah, ax & 0xff);
    else if (vector === Vector.DOS && DOS_READS.has(ah)) this.reading = Math.min(this.reading, depth);
    else if (vector === Vector.DOS ? ah === DOS_POLL : vector === Vector.KEYBOARD && BIOS_POLLS.has(ah))
      this.polls++;
  }

  enter(name: string): void {
    this.depth++;
    if (name === "putpixel") return;
    if (TEXT_CALLS.has(name)) this.startText();
    else if (name === "clrscr" && !this.isText()) this.clearAsText();
    else if (WIPES.has(name)) this.wipe();
    else if (PAUSES.has(name) && this.strokes > this.strokesAtPause) {
      this.strokesAtPause = this.strokes;
      if (this.wantedFrames.includes(++this.frames)) this.kept.push(this.still());
    }
  }

  leave(): void {
    const depth = this.depth--;
    if (depth === this.writingText) this.writingText = Infinity;
    if (depth === this.wiping) this.wiping = Infinity;
    if (depth === this.reading) this.reading = Infinity;
    if (depth === this.interrupted) this.interrupted = Infinity;
  }

  line(position: SourcePosition): void {
    if (this.interrupted === Infinity) this.position = position;
  }

  /** The screen, or if nothing has been put on it since it was wiped, what it last showed. Graphics come first. */
  still(): Still {
    const { machine, wipedGraphics, wipedText } = this;
    const isText = this.isText();
    if (wipedGraphics && (isText || !this.isDrawnOn)) {
      const screen = this.view(wipedGraphics.screen);
      return { screen, figure: wipedGraphics.figure ? this.view(wipedGraphics.figure) : screen };
    }
    if (!isText) {
      const screen = machine.screen();
      return { screen, figure: this.plain?.screen() ?? screen };
    }
    const rows = this.rows();
    if (rows.length === 0 && wipedText) return { screen: this.view(wipedText.state), rows: wipedText.rows };
    return { screen: machine.screen(), rows };
  }

  /** Only the card, since a megabyte of RAM for each would keep the garbage collector busy. */
  private newVga(): Vga {
    const { clock, vga } = this.machine.hardware;
    const card = new Vga(clock, TICKS_PER_SECOND);
    card.isSuperVga = vga.isSuperVga;
    return card;
  }

  /** Gives an access to the second VGA. `a` is one of its ports or addresses. */
  private passOn(plain: Vga, kind: number, a: number, b: number, c: number): void {
    if (kind === BusEvent.OUT) plain.writePort(a, b);
    else if (kind === BusEvent.IN) plain.readPort(a);
    else if (kind === BusEvent.PEEK) plain.read(a);
    else if (kind === BusEvent.POKE) plain.write(a, b);
    else if (kind === BusEvent.FILL) plain.fill(a, Math.min(b, Memory.VIDEO_ROM - a), c);
    else {
      const count = Math.min(c, Memory.VIDEO_ROM - a);
      if (b >= Memory.VIDEO && b < Memory.VIDEO_ROM) plain.move(a, b, count);
      else plain.load(a, this.machine.hardware.ram, b, count);
    }
  }

  /** Whether the program is within a call such as `scanf` or `gets`. */
  get isReading(): boolean {
    return this.reading !== Infinity;
  }

  private isText(): boolean {
    return layout(this.machine.hardware.vga.state).text;
  }

  private startText(): void {
    this.writingText = Math.min(this.writingText, this.depth);
    if (this.plain || this.isText()) return;
    this.plain = this.newVga();
    this.plain.restore(this.machine.hardware.vga.state);
  }

  private videoService(ah: number, al: number): void {
    if (ah === Video.SET_MODE) {
      this.modeSets++;
      if (!TEXT_MODES.has(al & MODE_NUMBER)) {
        if (this.strokes > this.strokesAtGraphicsSet) this.restarts++;
        this.strokesAtGraphicsSet = this.strokes;
      }
      this.wipe();
      this.plain = undefined;
    }
    if (!TEXT_SERVICES.has(ah)) return;
    this.startText();
    if (ah !== Video.TELETYPE || this.reading === Infinity || al === 0x0a) return;
    const { ram } = this.machine.hardware;
    const row = this.scrolled.length + ram[CURSOR.ROW];
    if (!this.typedAt.has(row)) this.typedAt.set(row, ram[CURSOR.COLUMN]);
  }

  /** States are saved and not pictures, which take ten times as long: an animation wipes at every frame. */
  private wipe(): void {
    if (this.wiping !== Infinity) return;
    this.wiping = this.depth;
    const { vga } = this.machine.hardware;
    if (this.isText()) {
      const rows = this.rows();
      if (rows.length > 0) this.wipedText = { state: structuredClone(vga.state), rows };
    } else if (this.isDrawnOn || (!this.wipedGraphics && this.isWrittenOn))
      this.wipedGraphics = structuredClone({ screen: vga.state, figure: this.plain?.state });
    this.isDrawnOn = this.isWrittenOn = false;
    this.scrolled = [];
    this.typedAt.clear();
  }

  /** On a graphics screen, clrscr() paints most of the rows grey. That is no part of a figure. */
  private clearAsText(): void {
    this.wipe();
    this.wiping = Infinity;
    this.startText();
    this.plain?.state.planes.fill(0);
  }

  private view(state: VgaState): Screen {
    this.viewer ??= this.newVga();
    this.viewer.restore(state);
    return this.viewer.screen();
  }

  private keepTopRow(): void {
    if (this.scrolled.length < MAX_SCROLLED_ROWS) this.scrolled.push(this.machine.text()[0] ?? "");
  }

  private rows(): Row[] {
    const texts = [...this.scrolled, ...this.machine.text()];
    const used = texts.slice(0, texts.findLastIndex(Boolean) + 1);
    return used.map((text, row) => ({ text, typedAt: this.typedAt.get(row) }));
  }
}
