/** Files by DOS handle, through INT 21h. Names and data are byte strings. */

import { type Io, perMachine, type Registers, type Task } from "../machine/io.ts";
import { Interrupt, peekBytes, pokeBytes, Scratch } from "./services.ts";

export const Access = { READ: 0, WRITE: 1, BOTH: 2 } as const;
export const StandardHandle = { INPUT: 0, OUTPUT: 1, ERROR: 2 } as const;
export const SEEK_SET = 0;
export const SEEK_CUR = 1;
export const SEEK_END = 2;

/** Every call returns this when DOS refuses. */
export const FAILED = -1;
const LONGEST_NAME = 0xff;

export class Handles {
  /** DOS's code for the last call that failed. */
  lastError = 0;
  private readonly io: Io;

  constructor(io: Io) {
    this.io = io;
  }

  /** Returns AX, or FAILED. */
  call(regs: Partial<Registers>): number {
    const { ax, cf } = this.io.int(Interrupt.DOS, regs);
    if (cf) this.lastError = ax;
    return cf ? FAILED : ax;
  }

  /** Puts a name where DOS can see it, and returns its offset. */
  name(name: string, address: number = Scratch.NAME): number {
    pokeBytes(this.io, address, `${name.slice(0, LONGEST_NAME)}\0`);
    return address;
  }

  open(name: string, access: number): number {
    return this.call({ ax: 0x3d00 | access, dx: this.name(name) });
  }

  create(name: string): number {
    return this.call({ ax: 0x3c00, dx: this.name(name) });
  }

  close(handle: number): number {
    return Math.min(0, this.call({ ax: 0x3e00, bx: handle }));
  }

  remove(name: string): number {
    return Math.min(0, this.call({ ax: 0x4100, dx: this.name(name) }));
  }

  attributes(name: string): number {
    const { ax, cx, cf } = this.io.int(Interrupt.DOS, { ax: 0x4300, dx: this.name(name) });
    if (cf) this.lastError = ax;
    return cf ? FAILED : cx;
  }

  rename(from: string, to: string): number {
    return Math.min(0, this.call({ ax: 0x5600, dx: this.name(from), di: this.name(to, Scratch.OTHER_NAME) }));
  }

  /** Returns the new position. */
  seek(handle: number, offset: number, whence: number): number {
    const regs = { ax: 0x4200 | (whence & 0xff), bx: handle, cx: offset >>> 16, dx: offset & 0xffff };
    const { ax, dx, cf } = this.io.int(Interrupt.DOS, regs);
    if (cf) this.lastError = ax;
    return cf ? FAILED : (dx << 16) | ax;
  }

  /** Up to `count` bytes, and no more than a buffer's worth. Only the console keeps it waiting. */
  *read(handle: number, count: number): Task<string | undefined> {
    const regs = { ax: 0x3f00, bx: handle, cx: Math.min(count, Scratch.DATA_SIZE), dx: Scratch.DATA };
    const { ax, cf } = yield* this.io.intWait(Interrupt.DOS, regs);
    if (cf) this.lastError = ax;
    return cf ? undefined : peekBytes(this.io, Scratch.DATA, ax);
  }

  /** Returns how many bytes were written: too few if the drive is full. */
  write(handle: number, bytes: string): number {
    let done = 0;
    while (done < bytes.length) {
      const part = bytes.slice(done, done + Scratch.DATA_SIZE);
      pokeBytes(this.io, Scratch.DATA, part);
      const count = this.call({ ax: 0x4000, bx: handle, cx: part.length, dx: Scratch.DATA });
      if (count === FAILED) return FAILED;
      done += count;
      if (count < part.length) break;
    }
    return done;
  }
}

export const handles = perMachine((io) => new Handles(io));
