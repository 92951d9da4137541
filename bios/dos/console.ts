/** DOS's CON device: keys through INT 16h, a line editor, and output through the BIOS teletype. */

import { getVector, type Io, linear, type Registers, type Switches, type Task } from "../../machine/io.ts";
import { Data } from "../data-area.ts";
import { emptyRing } from "../keyboard/ring.ts";
import { asciiBytes, type Functions, high, low, pokeBytes, setAl, Vector, word } from "../services.ts";

const Char = { CTRL_C: 3, BACKSPACE: 8, TAB: 9, LINE_FEED: 10, RETURN: 13, ESCAPE: 27, SPACE: 32 } as const;
/** Only a graphics screen uses them; a text screen keeps its attributes. */
const Colour = { OUTPUT: 15, ECHO: 7 } as const;
const TELETYPE = 0x0e;
const Keys = { READ: 0x1000, CHECK: 0x1100 } as const;
const GREY = 0xe0;
const LINE_LENGTH = 127;
const DOLLAR = 0x24;

export class Console {
  private readonly io: Io;
  /** The second half of an extended key. */
  private pendingScan: number | undefined;
  /** What is left of the line that a read from the handle began. */
  private line: number[] = [];

  /**
   * DOS's own INT 23h vector, to tell whether a program has hooked it. Undefined in a revision that never
   * calls it.
   */
  private readonly ownCtrlC: number | undefined;

  constructor(io: Io, has: Switches) {
    this.io = io;
    this.ownCtrlC = has.fullDos ? getVector(io, Vector.CTRL_C) : undefined;
  }

  write(byte: number, colour: number = Colour.OUTPUT): void {
    const page = this.io.peek(Data.PAGE);
    const spaces = byte === Char.TAB ? 8 - (this.column() % 8) : 0;
    const regs = { ax: word(TELETYPE, spaces ? Char.SPACE : byte), bx: word(page, colour) };
    for (let i = 0; i < Math.max(spaces, 1); i++) this.io.int(Vector.VIDEO, regs);
  }

  hasKey(): boolean {
    return this.pendingScan !== undefined || !this.io.int(Vector.KEYS, { ax: Keys.CHECK }).zf;
  }

  /** An extended key comes as 0 and then its scan code. */
  *readKey(): Task<number> {
    const pending = this.pendingScan;
    this.pendingScan = undefined;
    if (pending !== undefined) return pending;
    const { ax } = yield* this.io.intWait(Vector.KEYS, { ax: Keys.READ });
    if (high(ax) === 0 || (low(ax) !== 0 && low(ax) !== GREY)) return low(ax);
    this.pendingScan = high(ax);
    return 0;
  }

  flush(): void {
    this.pendingScan = undefined;
    emptyRing(this.io);
  }

  /** Reads up to Enter, with Backspace and Esc. The Enter is echoed but not returned. */
  *readLine(limit: number): Task<number[]> {
    const typed: { byte: number; width: number }[] = [];
    for (;;) {
      const byte = yield* this.readKey();
      if (byte === Char.RETURN) break;
      if (byte === 0) this.pendingScan = undefined;
      else if (byte === Char.CTRL_C) {
        yield* this.cancel();
        typed.length = 0;
      } else if (byte === Char.BACKSPACE) this.rubOut(typed.pop()?.width ?? 0);
      else if (byte === Char.ESCAPE) for (const { width } of typed.splice(0).reverse()) this.rubOut(width);
      else if (typed.length < limit) typed.push({ byte, width: this.echo(byte) });
    }
    this.write(Char.RETURN);
    return typed.map(({ byte }) => byte);
  }

  /** A read from the handle: a whole line is typed first, and then handed out with its CR LF. */
  *read(count: number): Task<number[]> {
    if (count > 0 && this.line.length === 0) {
      this.line = [...(yield* this.readLine(LINE_LENGTH)), Char.RETURN, Char.LINE_FEED];
      this.write(Char.LINE_FEED);
    }
    return this.line.splice(0, count);
  }

  private column(): number {
    return this.io.peek(Data.CURSORS + 2 * (this.io.peek(Data.PAGE) & 7));
  }

  /** Shows a typed character, a control code as ^X, and says how many columns it took. */
  private echo(byte: number): number {
    const width = byte === Char.TAB ? 8 - (this.column() % 8) : byte < Char.SPACE ? 2 : 1;
    const shown = byte < Char.SPACE && byte !== Char.TAB ? [0x5e, byte + 0x40] : [byte];
    for (const character of shown) this.write(character, Colour.ECHO);
    return width;
  }

  private rubOut(width: number): void {
    const { io } = this;
    const back = (): void => {
      const page = word(io.peek(Data.PAGE), 0);
      const { dx } = io.int(Vector.VIDEO, { ax: 0x0300, bx: page });
      // The teletype's own backspace stops at the left edge, and a long line has wrapped.
      const to = low(dx) > 0 ? dx - 1 : word(Math.max(high(dx) - 1, 0), io.peek(Data.COLUMNS) - 1);
      io.int(Vector.VIDEO, { ax: 0x0200, bx: page, dx: to });
    };
    for (let i = 0; i < width; i++) {
      back();
      this.write(Char.SPACE);
      back();
    }
  }

  /** Ends the program, unless its own handler returns with the carry clear. Then the line starts again. */
  private *cancel(): Task {
    for (const byte of asciiBytes("^C\r\n")) this.write(byte, Colour.ECHO);
    const isHooked = this.ownCtrlC !== undefined && getVector(this.io, Vector.CTRL_C) !== this.ownCtrlC;
    if (!isHooked || (yield* this.io.intWait(Vector.CTRL_C, {})).cf) this.io.exit(0);
  }
}

/** INT 21h functions 01h to 0Ch. */
export function consoleFunctions(io: Io, con: Console): Functions {
  function* readKey(regs: Registers): Task {
    setAl(regs, yield* con.readKey());
  }

  function put(regs: Registers): void {
    con.write(low(regs.dx));
    setAl(regs, regs.dx);
  }

  const functions: Functions = {
    *0x01(regs: Registers): Task {
      yield* readKey(regs);
      if (low(regs.ax) !== 0) con.write(low(regs.ax), Colour.ECHO);
    },
    0x02: put,
    // Direct console: DL=FFh reads without waiting, and anything else is written.
    0x06: (regs) => {
      if (low(regs.dx) !== 0xff) return put(regs);
      regs.zf = !con.hasKey();
      return regs.zf ? setAl(regs, 0) : readKey(regs);
    },
    0x07: readKey,
    0x08: readKey,
    // Write a string that ends with $.
    0x09: (regs) => {
      for (let i = 0; i < 0x10000; i++) {
        const byte = io.peek(linear(regs.ds, (regs.dx + i) & 0xffff));
        if (byte === DOLLAR) break;
        con.write(byte);
      }
      setAl(regs, DOLLAR);
    },
    // Read a line into a buffer: its size, the count, then the characters and a CR.
    *0x0a({ ds, dx }: Registers): Task {
      const size = io.peek(linear(ds, dx));
      if (size === 0) return;
      const line = yield* con.readLine(size - 1);
      pokeBytes(io, linear(ds, dx) + 1, [line.length, ...line, Char.RETURN]);
    },
    0x0b: (regs) => setAl(regs, con.hasKey() ? 0xff : 0),
    // Throw away what was typed ahead, then do the input function in AL.
    0x0c: (regs) => {
      con.flush();
      return [0x01, 0x06, 0x07, 0x08, 0x0a].includes(low(regs.ax))
        ? functions[low(regs.ax)]?.(regs)
        : setAl(regs, 0);
    },
  };
  return functions;
}
