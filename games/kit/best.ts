/** Best results, kept through DOS as a text file with a decimal number on each line. */
import { type Io, Memory } from "../../machine/io.ts";

const DOS = 0x21;
const Service = {
  CREATE: 0x3c00,
  OPEN_TO_READ: 0x3d00,
  CLOSE: 0x3e00,
  READ: 0x3f00,
  WRITE: 0x4000,
  DELETE: 0x4100,
  RENAME: 0x5600,
} as const;

/** Names and data pass through the first kilobyte of the program's memory. */
const SEGMENT = Memory.PROGRAM >> 4;
const Offset = { NAME: 0, SCRATCH_NAME: 0x80, DATA: 0x100 } as const;
const MAX_FILE_SIZE = 0x300;
const SCRATCH_FILE = "BEST.TMP";

function put(io: Io, offset: number, text: string): void {
  for (let i = 0; i <= text.length; i++) io.poke(Memory.PROGRAM + offset + i, text.charCodeAt(i) || 0);
}

/** `count` results, 0 where there is none. A missing, empty or damaged file has none at all. */
export function loadBest(io: Io, file: string, count: number): number[] {
  const none = new Array<number>(count).fill(0);
  put(io, Offset.NAME, file);
  const { cf: missing, ax: handle } = io.int(DOS, { ax: Service.OPEN_TO_READ, ds: SEGMENT, dx: Offset.NAME });
  if (missing) return none;
  const read = io.int(DOS, { ax: Service.READ, bx: handle, cx: MAX_FILE_SIZE, ds: SEGMENT, dx: Offset.DATA });
  io.int(DOS, { ax: Service.CLOSE, bx: handle });
  if (read.cf || read.ax === MAX_FILE_SIZE) return none;
  const bytes = Array.from({ length: read.ax }, (_, i) => io.peek(Memory.PROGRAM + Offset.DATA + i));
  const numbers = String.fromCharCode(...bytes)
    .trim()
    .split(/\s+/);
  return numbers.length === count && numbers.every((n) => /^\d{1,9}$/.test(n)) ? numbers.map(Number) : none;
}

/** Writes a new file and only then replaces the old, so a full drive keeps the old results. */
export function saveBest(io: Io, file: string, results: readonly number[]): void {
  const text = results.map((result) => `${result}\r\n`).join("");
  if (!/^(\d{1,9}\r\n){0,64}$/.test(text))
    throw new RangeError(`saveBest keeps up to 64 whole numbers from 0 to 999999999, not ${results}`);
  put(io, Offset.NAME, file);
  put(io, Offset.SCRATCH_NAME, SCRATCH_FILE);
  put(io, Offset.DATA, text);
  const scratch = { ds: SEGMENT, dx: Offset.SCRATCH_NAME };
  const { cf: refused, ax: handle } = io.int(DOS, { ax: Service.CREATE, ...scratch });
  if (refused) return;
  const wrote = io.int(DOS, { ax: Service.WRITE, bx: handle, cx: text.length, ds: SEGMENT, dx: Offset.DATA });
  io.int(DOS, { ax: Service.CLOSE, bx: handle });
  if (wrote.cf || wrote.ax < text.length) {
    io.int(DOS, { ax: Service.DELETE, ...scratch });
    return;
  }
  io.int(DOS, { ax: Service.DELETE, ds: SEGMENT, dx: Offset.NAME });
  io.int(DOS, { ax: Service.RENAME, ...scratch, es: SEGMENT, di: Offset.NAME });
}
