/** A program's open files. A slot's number is at once a file descriptor and an index into `_streams`. */

import { FAILED, handles, StandardHandle } from "../../turboc/handles.ts";
import { type Mode, type OpenMode, Stream } from "../../turboc/stream.ts";
import { unicode } from "../../turboc/text.ts";
import type { Runtime } from "../runtime/native.ts";
import { showable } from "../source/encoding.ts";
import { checked, Errno, setErrno } from "./errno.ts";
import { perRun } from "./memory.ts";
import { watchForUtf8 } from "./utf8-data.ts";
import { printer } from "./windows-console.ts";

export const FOPEN_MAX = 20;
/** After the standard three come `stdaux` and `stdprn`, which lead nowhere. */
const FIRST_FILE = 5;
/** `cin` reads lines into a buffer of its own, so what it leaves is not seen by `gets`. */
export const CIN_SLOT = FOPEN_MAX;
/** What a `constream` writes goes to conio.h's window instead of a file. */
export const CONSOLE_SLOT = FOPEN_MAX + 1;

class OpenFiles {
  private readonly c: Runtime;
  private readonly slots: (Stream | undefined)[] = [];
  private readonly closed: Stream;
  private readonly empty: Stream;

  constructor(c: Runtime) {
    this.c = c;
    const none = { reads: false, writes: false, appends: false, isText: true };
    this.closed = new Stream(c.io, FAILED, none);
    this.empty = new Stream(c.io, FAILED, none);
    for (const slot of [StandardHandle.INPUT, CIN_SLOT]) {
      this.slots[slot] = new Stream(c.io, StandardHandle.INPUT, { ...none, reads: true });
    }
    for (const slot of [StandardHandle.OUTPUT, StandardHandle.ERROR]) {
      this.slots[slot] = new Stream(c.io, slot, { ...none, writes: true }, printer(c));
    }
  }

  /** A slot that is not open gives a stream that refuses everything. */
  at(slot: number): Stream {
    return this.slots[slot] ?? this.closed;
  }

  /** Games read their high scores before there are any, and Turbo C lets them: the file seems empty. */
  missing(): Stream {
    this.c.missingFiles.needed();
    this.c.checks?.warn("null-file-read");
    this.empty.atEnd = true;
    return this.empty;
  }

  isOpen(slot: number): boolean {
    return this.slots[slot] !== undefined;
  }

  exists(name: string): boolean {
    const dos = handles(this.c.io);
    const handle = checked(this.c, dos.open(name, 0));
    return handle !== FAILED && dos.close(handle) === 0;
  }

  /** The first name of a series that no file has. */
  unusedName(nameOf: (n: number) => string): string {
    let n = 0;
    while (handles(this.c.io).attributes(nameOf(n)) !== FAILED) n++;
    return nameOf(n);
  }

  /** Returns the slot, or -1 with `errno` set. */
  open(name: string, mode: OpenMode, wanted?: number): number {
    let slot = wanted ?? FIRST_FILE;
    while (slot < FOPEN_MAX && this.isOpen(slot)) slot++;
    if (slot >= FOPEN_MAX) return setErrno(this.c, Errno.EMFILE);
    const stream = Stream.open(this.c.io, name, mode);
    if (stream) stream.onRead = watchForUtf8(this.c, this.spelt(name));
    this.slots[slot] = stream;
    if (this.isOpen(slot)) this.c.missingFiles.opened(this.spelt(name));
    else if (!mode.creates) this.miss(name);
    return checked(this.c, this.isOpen(slot) ? slot : FAILED);
  }

  /** Gives up on a file that had to be there, and returns -1. */
  miss(name: string): number {
    this.c.missingFiles.missed(this.spelt(name));
    return FAILED;
  }

  private spelt(name: string): string {
    const bytes = Uint8Array.from(name, (byte) => byte.charCodeAt(0));
    return unicode(showable(bytes, this.c.chinese), "open");
  }

  /** Gives a slot to a handle that DOS has opened. DOS has no more handles than there are slots. */
  adopt(handle: number, mode: Mode): number {
    let slot = FIRST_FILE;
    while (slot < FOPEN_MAX && this.isOpen(slot)) slot++;
    if (slot >= FOPEN_MAX) return setErrno(this.c, Errno.EMFILE);
    this.slots[slot] = new Stream(this.c.io, handle, mode);
    return slot;
  }

  /** Makes a second descriptor for an open one: `wanted`, which is closed first, or else the lowest free one. */
  duplicate(slot: number, wanted?: number): number {
    const stream = this.slots[slot];
    if (!stream || (wanted !== undefined && !(wanted >= 0 && wanted < FOPEN_MAX)))
      return setErrno(this.c, Errno.EBADF);
    if (wanted === slot) return slot;
    stream.flush();
    // A stream knows the console by its handle, which needs no closing.
    const handle = stream.isConsole
      ? stream.handle
      : checked(this.c, handles(this.c.io).call({ ax: 0x4500, bx: stream.handle }));
    if (handle === FAILED) return FAILED;
    const copy = wanted ?? this.adopt(handle, stream.mode);
    if (wanted !== undefined) this.slots[wanted]?.close();
    if (copy !== FAILED) this.slots[copy] = new Stream(this.c.io, handle, stream.mode, printer(this.c));
    return copy;
  }

  /** Whether a file is text when its mode does not say: `_fmode` decides. */
  get isTextByDefault(): boolean {
    const address = this.c.variable("_fmode");
    return address === undefined || this.c.ram.int(address) >= 0;
  }

  close(slot: number): number {
    const stream = this.slots[slot];
    if (stream === undefined) return setErrno(this.c, Errno.EBADF);
    this.slots[slot] = undefined;
    return stream.close();
  }

  /** The slots in use, the standard ones apart. */
  files(): number[] {
    return [...this.slots.keys()].filter(
      (slot) => slot >= FIRST_FILE && slot < FOPEN_MAX && this.isOpen(slot),
    );
  }
}

export const openFiles = perRun((c) => new OpenFiles(c));

export function printError(c: Runtime, message: string): void {
  openFiles(c).at(StandardHandle.ERROR).write(message);
}
