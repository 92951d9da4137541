/** dos.h: waits, the speaker, interrupts, ports, memory and the calendar. */

import {
  getVector,
  type Handler,
  type Io,
  linear,
  Port,
  perMachine,
  type Registers,
  setVector,
  type Task,
  TICKS_PER_SECOND,
  ticksFromMs,
} from "../machine/io.ts";
import { type DosDate, type DosTime, readDate, readTime, unixTime } from "./calendar.ts";
import { int, marked, unsigned } from "./calls.ts";
import { waitOnTimer } from "./delay.ts";
import { Interrupt, peekBytes, Scratch } from "./services.ts";

type ByteRegisters = Record<`${"a" | "b" | "c" | "d"}${"l" | "h"}`, number>;

/** `union REGS` and `struct SREGS` in one: the words, their halves and the flags. */
export type Regs = Registers & ByteRegisters;

export interface Country {
  /** The telephone code: 1 on an English machine, 86 on a Chinese one. */
  code: number;
  co_date: number;
  co_curr: string;
  co_thsep: string;
  co_desep: string;
  co_dtsep: string;
  co_tmsep: string;
}

const SPEAKER_ON = 0x03;
const CHANNEL_2_SQUARE_WAVE = 0xb6;
/** The divisor for anything lower does not fit 16 bits. */
const LOWEST_HERTZ = 19;

function wordsOf(regs: Partial<Regs>, call: string): Partial<Registers> {
  if (typeof regs !== "object" || regs === null) throw new TypeError(`${call}: the registers are missing`);
  const words: Record<string, number> = {};
  for (const name in regs) {
    const given = regs[name as keyof Regs] as number | boolean;
    if (typeof given === "boolean") continue;
    const value = unsigned(given, call);
    if (name[1] !== "l" && name[1] !== "h") words[name] = value;
    else {
      const word = `${name[0]}x`;
      const [kept, shift] = name[1] === "l" ? [0xff00, 0] : [0x00ff, 8];
      words[word] = (words[word] & kept) | ((value & 0xff) << shift);
    }
  }
  return words;
}

function withBytes(regs: Registers): Regs {
  const { ax, bx, cx, dx, si, di, bp, ds, es, zf, cf } = regs;
  // biome-ignore format: the registers read best as a table
  return {
    ax, bx, cx, dx, si, di, bp, ds, es, zf, cf,
    al: ax & 0xff, bl: bx & 0xff, cl: cx & 0xff, dl: dx & 0xff,
    ah: ax >> 8, bh: bx >> 8, ch: cx >> 8, dh: dx >> 8,
  };
}

/** Whether a service only asks for news: of the mouse, the keyboard or the time. */
function isPoll(vector: number, ax: number): boolean {
  const ah = ax >> 8;
  if (vector === Interrupt.MOUSE) return ax === 0x03 || ax === 0x05 || ax === 0x06 || ax === 0x0b;
  if (vector === Interrupt.KEYBOARD) return (ah & 0x0f) === 0x01 || (ah & 0x0f) === 0x02;
  if (vector === Interrupt.DOS) return ah === 0x0b || ah === 0x2c;
  return vector === Interrupt.CLOCK && (ah === 0x00 || ah === 0x02);
}

function createDos(io: Io) {
  const lastAnswers = new Map<number, string>();
  /**
   * Whether `sound` has started a tone. If not, any tone is the BIOS's beep, and `sound` must set the timer
   * up anew.
   */
  let isSounding = false;

  function* interrupt(vector: number, words: Partial<Registers>): Task<Regs> {
    const out = yield* io.intWait(vector, words);
    const ax = words.ax ?? 0;
    if (isPoll(vector, ax)) {
      const question = vector * 0x10000 + ax;
      const answer = `${out.ax} ${out.bx} ${out.cx} ${out.dx} ${out.zf}`;
      if (lastAnswers.get(question) === answer) yield io.pollTicks();
      lastAnswers.set(question, answer);
    }
    return withBytes(out);
  }

  const service = (call: string, vector: number, regs: Partial<Regs>): Task<Regs> =>
    io.wait(call, [vector, regs], interrupt(int(vector, call) & 0xff, wordsOf(regs, call)));
  const address = (segment: number, offset: number, call: string): number =>
    linear(unsigned(segment, call), unsigned(offset, call));
  const pair = (high: number, low: number, call: string): number =>
    ((int(high, call) & 0xff) << 8) | (int(low, call) & 0xff);

  return {
    delay: (ms: number): Task => io.wait("delay", [ms], waitOnTimer(io, ticksFromMs(unsigned(ms, "delay")))),
    sleep: (seconds: number): Task =>
      io.wait("sleep", [seconds], waitOnTimer(io, unsigned(seconds, "sleep") * TICKS_PER_SECOND)),
    int86: (vector: number, regs: Partial<Regs> = {}): Task<Regs> => service("int86", vector, regs),
    int86x: (vector: number, regs: Partial<Regs> = {}, segments: Partial<Regs> = {}): Task<Regs> =>
      service("int86x", vector, { ...regs, ...segments }),
    intdos: (regs: Partial<Regs>): Task<Regs> => service("intdos", Interrupt.DOS, regs),
    intdosx: (regs: Partial<Regs>, segments: Partial<Regs> = {}): Task<Regs> =>
      service("intdosx", Interrupt.DOS, { ...wordsOf(regs, "intdosx"), ...segments }),

    ...marked(io, {
      sound(hertz: number): void {
        const frequency = unsigned(hertz, "sound");
        if (frequency < LOWEST_HERTZ) return;
        const divisor = Math.floor((TICKS_PER_SECOND - 1) / frequency);
        const control = io.inb(Port.SYSTEM_CONTROL);
        if ((control & SPEAKER_ON) !== SPEAKER_ON || !isSounding) {
          isSounding = true;
          io.outb(Port.SYSTEM_CONTROL, control | SPEAKER_ON);
          io.outb(Port.PIT_CONTROL, CHANNEL_2_SQUARE_WAVE);
        }
        io.outb(Port.PIT_CHANNEL_2, divisor & 0xff);
        io.outb(Port.PIT_CHANNEL_2, divisor >> 8);
      },
      nosound(): void {
        isSounding = false;
        io.outb(Port.SYSTEM_CONTROL, io.inb(Port.SYSTEM_CONTROL) & ~SPEAKER_ON);
      },

      inportb: (port: number): number => inportb(io, port),
      inport(port: number): number {
        const low = unsigned(port, "inport");
        return int(io.inb(low) | (io.inb((low + 1) & 0xffff) << 8), "inport");
      },
      outportb: (port: number, value: number): void =>
        io.outb(unsigned(port, "outportb"), int(value, "outportb") & 0xff),
      outport: (port: number, value: number): void =>
        io.outw(unsigned(port, "outport"), unsigned(value, "outport")),

      peek: (segment: number, offset: number): number =>
        int(io.peekw(address(segment, offset, "peek")), "peek"),
      /** A `char`, so from -128 to 127. */
      peekb: (segment: number, offset: number): number =>
        (io.peek(address(segment, offset, "peekb")) << 24) >> 24,
      poke: (segment: number, offset: number, value: number): void =>
        io.pokew(address(segment, offset, "poke"), unsigned(value, "poke")),
      pokeb: (segment: number, offset: number, value: number): void =>
        io.poke(address(segment, offset, "pokeb"), int(value, "pokeb") & 0xff),

      /** To chain, a handler ends with `return previous(regs)`. */
      getvect: (vector: number): Handler => io.handlerAt(getVector(io, int(vector, "getvect") & 0xff)),
      setvect(vector: number, handler: Handler): void {
        if (typeof handler !== "function") throw new TypeError("setvect: the handler is not a function");
        setVector(io, int(vector, "setvect") & 0xff, io.install(handler));
      },
      enable: (): void => io.setInterruptFlag(true),
      disable: (): void => io.setInterruptFlag(false),

      getdate: (): DosDate => readDate(io),
      gettime: (): DosTime => readTime(io),
      setdate(date: DosDate): void {
        const cx = unsigned(date?.da_year, "setdate");
        io.int(Interrupt.DOS, { ax: 0x2b00, cx, dx: pair(date.da_mon, date.da_day, "setdate") });
      },
      settime(time: DosTime): void {
        const cx = pair(time?.ti_hour, time?.ti_min, "settime");
        io.int(Interrupt.DOS, { ax: 0x2d00, cx, dx: pair(time.ti_sec, time.ti_hund, "settime") });
      },
      dostounix: (date: DosDate, time: DosTime): number => {
        int(date?.da_year, "dostounix");
        int(time?.ti_hour, "dostounix");
        return unixTime(date, time);
      },
      country(): Country {
        const { bx } = io.int(Interrupt.DOS, { ax: 0x3800, dx: Scratch.DATA });
        const text = (offset: number): string => peekBytes(io, Scratch.DATA + offset, 5).split("\0")[0];
        const [co_curr, co_thsep, co_desep, co_dtsep, co_tmsep] = [2, 7, 9, 11, 13].map(text);
        return { code: bx, co_date: io.peekw(Scratch.DATA), co_curr, co_thsep, co_desep, co_dtsep, co_tmsep };
      },
    }),
  };
}

/** Without a mark for the debugger. Compiled C polls through this. */
export const inportb = (io: Io, port: number): number => io.inb(unsigned(port, "inportb"));

export const dos = perMachine(createDos);
