/** C's `FILE`. Reads are buffered. Writes go straight to DOS, so a program that never closes loses nothing. */

import { type Io, perMachine, type Task } from "../machine/io.ts";
import { teletype } from "./console/teletype.ts";
import { EOF, type Source } from "./format/scan.ts";
import {
  Access,
  FAILED,
  type Handles,
  handles,
  SEEK_CUR,
  SEEK_END,
  SEEK_SET,
  StandardHandle,
} from "./handles.ts";
import { decode } from "./text.ts";

export interface Mode {
  reads: boolean;
  writes: boolean;
  /** Every write goes to the end. */
  appends: boolean;
  /** In text mode a line ends with CR LF in the file and LF in the program, and Ctrl-Z ends the file. */
  isText: boolean;
}

export interface OpenMode extends Mode {
  creates: boolean;
  truncates: boolean;
}

const BUFFER_SIZE = 512;
const CR = 0x0d;
const CTRL_Z = 0x1a;

/** `fopen`'s "r", "wb", "a+" and so on. */
export function parseMode(mode: string): OpenMode | undefined {
  if (!/^[rwa]/.test(mode)) return undefined;
  const updates = mode.includes("+");
  return {
    reads: mode[0] === "r" || updates,
    writes: mode[0] !== "r" || updates,
    appends: mode[0] === "a",
    isText: !mode.includes("b"),
    creates: mode[0] !== "r",
    truncates: mode[0] === "w",
  };
}

export class Stream implements Source {
  readonly handle: number;
  readonly mode: Mode;
  /** Set by a read that met the end, as `feof` reports. */
  atEnd = false;
  failed = false;
  /** Is shown each buffer that is read. */
  onRead?: (bytes: string) => void;
  /** Shows the bytes that are written to the console. */
  private readonly print: (bytes: string) => void;
  private readonly dos: Handles;
  private buffer = "";
  private at = 0;

  constructor(
    io: Io,
    handle: number,
    mode: Mode,
    print = (bytes: string): void => teletype(io, decode(bytes)),
  ) {
    this.print = print;
    this.dos = handles(io);
    this.handle = handle;
    this.mode = { ...mode };
  }

  static open(io: Io, name: string, mode: OpenMode): Stream | undefined {
    const dos = handles(io);
    let handle = mode.truncates ? FAILED : dos.open(name, mode.writes ? Access.BOTH : Access.READ);
    if (handle === FAILED && (mode.creates || mode.truncates)) handle = dos.create(name);
    return handle === FAILED ? undefined : new Stream(io, handle, mode);
  }

  get isConsole(): boolean {
    return this.handle <= StandardHandle.ERROR;
  }

  *peek(): Task<number> {
    for (;;) {
      if (this.at === this.buffer.length) {
        const bytes = this.mode.reads ? yield* this.dos.read(this.handle, BUFFER_SIZE) : undefined;
        this.buffer = bytes ?? "";
        this.onRead?.(this.buffer);
        this.at = 0;
        if (bytes === undefined) this.failed = true;
        else this.atEnd = bytes === "";
        if (!bytes) return EOF;
      }
      const next = this.nextAt();
      if (next === this.buffer.length) {
        this.at = next;
        continue;
      }
      const byte = this.buffer.charCodeAt(next);
      if (byte !== CTRL_Z || !this.mode.isText) return byte;
      if (this.isConsole) this.flush();
      this.atEnd = true;
      return EOF;
    }
  }

  skip(): void {
    this.at = this.nextAt() + 1;
  }

  /** Where the next byte for the program is. Text mode passes over carriage returns. */
  private nextAt(): number {
    let next = this.at;
    while (this.mode.isText && this.buffer.charCodeAt(next) === CR) next++;
    return next;
  }

  *get(): Task<number> {
    const byte = yield* this.peek();
    if (byte !== EOF) this.skip();
    return byte;
  }

  unget(byte: number): number {
    if (byte === EOF) return EOF;
    this.buffer = String.fromCharCode(byte & 0xff) + this.buffer.slice(this.at);
    this.at = 0;
    this.atEnd = false;
    return byte & 0xff;
  }

  /** Up to `count` bytes, and no further than the byte `last`. */
  *read(count: number, last?: number): Task<string> {
    let bytes = "";
    while (bytes.length < count) {
      const byte = yield* this.get();
      if (byte === EOF) break;
      bytes += String.fromCharCode(byte);
      if (byte === last) break;
    }
    return bytes;
  }

  /** Returns how many of the bytes were written. */
  write(bytes: string): number {
    if (!this.mode.writes) {
      this.failed = true;
      return 0;
    }
    const raw = this.mode.isText ? bytes.replaceAll("\n", "\r\n") : bytes;
    if (this.isConsole) {
      this.print(raw);
      return bytes.length;
    }
    this.flush();
    if (this.mode.appends) this.dos.seek(this.handle, 0, SEEK_END);
    const count = Math.max(0, this.dos.write(this.handle, raw));
    if (count === raw.length) return bytes.length;
    this.failed = true;
    return this.mode.isText ? raw.slice(0, count).replace(/\r(\n|$)/g, "$1").length : count;
  }

  /** Forgets what was read ahead: the rest of a typed line, or bytes that a file can give again. */
  flush(): void {
    const ahead = this.buffer.length - this.at;
    if (ahead > 0 && !this.isConsole) this.dos.seek(this.handle, -ahead, SEEK_CUR);
    this.buffer = "";
    this.at = 0;
  }

  tell(): number {
    const position = this.dos.seek(this.handle, 0, SEEK_CUR);
    return position === FAILED ? FAILED : position - (this.buffer.length - this.at);
  }

  /** Returns 0, or FAILED. */
  seek(offset: number, whence: number): number {
    this.flush();
    this.atEnd = false;
    return this.dos.seek(this.handle, offset, whence) === FAILED ? FAILED : 0;
  }

  rewind(): void {
    this.seek(0, SEEK_SET);
    this.clearErrors();
  }

  clearErrors(): void {
    this.atEnd = false;
    this.failed = false;
  }

  /** A closed stream refuses everything: DOS may have given its handle to another file. */
  close(): number {
    if (!this.mode.reads && !this.mode.writes) return FAILED;
    this.flush();
    this.mode.reads = false;
    this.mode.writes = false;
    return this.isConsole ? 0 : this.dos.close(this.handle);
  }
}

export const standardStreams = perMachine((io) => {
  const output = { reads: false, writes: true, appends: false, isText: true };
  return {
    stdin: new Stream(io, StandardHandle.INPUT, { ...output, reads: true, writes: false }),
    stdout: new Stream(io, StandardHandle.OUTPUT, output),
    stderr: new Stream(io, StandardHandle.ERROR, output),
  };
});
