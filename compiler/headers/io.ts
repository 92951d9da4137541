/** io.h, fcntl.h, sys/stat.h and their kin: files by descriptor. */

import { now, unixTime } from "../../turboc/calendar.ts";
import { FAILED, handles, SEEK_CUR, SEEK_END, SEEK_SET } from "../../turboc/handles.ts";
import { Interrupt } from "../../turboc/services.ts";
import type { Stream } from "../../turboc/stream.ts";
import { type Header, isNull, type Runtime } from "../runtime/native.ts";
import { callDos, handleOf } from "./dos-calls.ts";
import { checked, Errno, setErrno } from "./errno.ts";
import { getBytes, getInts, getString, NULL, perRun, putBytes, putInts, putString } from "./memory.ts";
import { openFiles } from "./open-files.ts";
import { dosTime } from "./time.ts";

// biome-ignore format: a table
const Open = {
  O_RDONLY: 0x01, O_WRONLY: 0x02, O_RDWR: 0x04, O_CREAT: 0x100, O_TRUNC: 0x200, O_EXCL: 0x400, O_APPEND: 0x800,
  O_TEXT: 0x4000, O_BINARY: 0x8000, O_DENYALL: 0x10, O_DENYWRITE: 0x20, O_DENYREAD: 0x30, O_DENYNONE: 0x40,
  O_NOINHERIT: 0x80, O_CHANGED: 0x1000, O_DEVICE: 0x2000,
} as const;
// biome-ignore format: a table
const Stat = {
  S_IFMT: 0xf000, S_IFDIR: 0x4000, S_IFCHR: 0x2000, S_IFREG: 0x8000, S_IREAD: 0x100, S_IWRITE: 0x80, S_IEXEC: 0x40,
} as const;
const CREATE = Open.O_RDWR | Open.O_CREAT | Open.O_TRUNC;
const DRIVE_C = 2;
const WRITE_ACCESS = 2;
const Attribute = { READ_ONLY: 0x01, FOLDER: 0x10 } as const;

const open = (c: Runtime, name: number, flags: number): number => openNamed(c, getString(c, name), flags);

function openNamed(c: Runtime, name: string, flags: number): number {
  const creates = (flags & Open.O_CREAT) !== 0;
  const exists = openFiles(c).exists(name);
  if (creates && flags & Open.O_EXCL && exists) return setErrno(c, Errno.EEXIST);
  if (!creates && !exists) return openFiles(c).miss(name);
  return openFiles(c).open(name, {
    reads: !(flags & Open.O_WRONLY),
    writes: (flags & (Open.O_WRONLY | Open.O_RDWR)) !== 0,
    appends: (flags & Open.O_APPEND) !== 0,
    isText: !(flags & Open.O_BINARY) && ((flags & Open.O_TEXT) !== 0 || openFiles(c).isTextByDefault),
    creates,
    truncates: (flags & Open.O_TRUNC) !== 0,
  });
}

/** A function whose first argument is a descriptor, which must be open. */
function onFile(work: (c: Runtime, file: Stream, first: number, second: number) => number) {
  return (c: Runtime) => (slot: number, first: number, second: number) =>
    openFiles(c).isOpen(slot) ? work(c, openFiles(c).at(slot), first, second) : setErrno(c, Errno.EBADF);
}

/** Runs `work` with the file at another position, and then goes back. */
function elsewhere(file: Stream, offset: number, whence: number, work: () => number): number {
  const position = file.tell();
  file.seek(offset, whence);
  const result = work();
  file.seek(position, SEEK_SET);
  return result;
}

const lengthOf = (file: Stream): number => elsewhere(file, 0, SEEK_END, () => file.tell());

function fillStat(c: Runtime, file: Stream, status: number, isWritable = true): number {
  const mode =
    (file.isConsole ? Stat.S_IFCHR : Stat.S_IFREG) | Stat.S_IREAD | (isWritable ? Stat.S_IWRITE : 0);
  const size = file.isConsole ? 0 : lengthOf(file);
  const { cx, dx, cf } = c.io.int(Interrupt.DOS, { ax: 0x5700, bx: file.handle });
  return putStat(c, status, mode, size, cf ? 0 : fromStamp(dx, cx));
}

function putStat(c: Runtime, status: number, mode: number, size: number, time: number): number {
  const longs = [size, time, time, time].flatMap((value) => [value, value >> 16]);
  putInts(c, status, [DRIVE_C, 0, mode, 1, 0, 0, DRIVE_C, ...longs]);
  return 0;
}

/** DOS packs a date and a time into a word each. */
function fromStamp(date: number, time: number): number {
  return unixTime(
    { da_year: 1980 + (date >> 9), da_mon: (date >> 5) & 15, da_day: date & 31 },
    { ti_hour: time >> 11, ti_min: (time >> 5) & 63, ti_sec: (time & 31) * 2, ti_hund: 0 },
  );
}

function setStamp(c: Runtime, slot: number, date: number, time: number): number {
  return callDos(c, { ax: 0x5701, bx: handleOf(c, slot), cx: time & 0xffff, dx: date & 0xffff }).cf
    ? FAILED
    : 0;
}

function setAttributes(c: Runtime, name: string, attributes: number): number {
  return Math.min(
    0,
    checked(c, handles(c.io).call({ ax: 0x4301, cx: attributes, dx: handles(c.io).name(name) })),
  );
}

/** AA.AAA, AA.AAB and so on. */
function letters(n: number): string {
  const digits = [...n.toString(26).padStart(5, "0")].map((digit) =>
    String.fromCharCode(0x41 + Number.parseInt(digit, 26)),
  );
  return digits.join("").replace(/^../, "$&.");
}

/** No other program runs, so a lock on an open file always succeeds. */
const lock = onFile(() => 0);
const creationMask = perRun(() => ({ bits: 0 }));

const close = (c: Runtime) => (slot: number) => openFiles(c).close(slot);
const write = onFile((c, file, data, count) =>
  file.mode.writes ? file.write(getBytes(c, data, count)) : setErrno(c, Errno.EACCES),
);

/** `_read` and `_write` go straight to DOS, so they translate nothing even on a text handle. */
function untranslated(file: Stream): () => void {
  const { isText } = file.mode;
  file.mode.isText = false;
  return () => {
    file.mode.isText = isText;
  };
}

const rawWrite = (c: Runtime) => (slot: number, data: number, count: number) => {
  const restore = untranslated(openFiles(c).at(slot));
  const result = write(c)(slot, data, count);
  restore();
  return result;
};
const rawRead = (c: Runtime) =>
  function* (slot: number, data: number, count: number) {
    const restore = untranslated(openFiles(c).at(slot));
    const result = yield* read(c)(slot, data, count);
    restore();
    return result;
  };
const read = (c: Runtime) =>
  function* (slot: number, data: number, count: number) {
    const file = openFiles(c).at(slot);
    if (!file.mode.reads) return setErrno(c, Errno.EBADF);
    const bytes = yield* file.read(count, file.isConsole ? 0x0a : undefined);
    putBytes(c, data, bytes);
    return bytes.length;
  };

export const fcntlHeader: Header = { constants: Open };

export const ioHeader: Header = {
  constants: { SEEK_SET, SEEK_CUR, SEEK_END },
  text: "struct ftime { unsigned ft_tsec : 5, ft_min : 6, ft_hour : 5, ft_day : 5, ft_month : 4, ft_year : 7; };",
  calls: {
    "int sopen(const char *name, int flags, int sharing, ...)": (c) => (name: number, flags: number) =>
      open(c, name, flags),
    "int creattemp(char *folder, int attribute)": (c) => (folder: number) => {
      const start = getString(c, folder).replace(/[^\\/:]$/, "$&\\");
      const name = openFiles(c).unusedName((n) => start + letters(n).replace(".", "TMP"));
      return open(c, putString(c, folder, name), CREATE);
    },
    "char *mktemp(char *pattern)": (c) => (pattern: number) => {
      const text = getString(c, pattern);
      return text.endsWith("XXXXXX")
        ? putString(
            c,
            pattern,
            openFiles(c).unusedName((n) => text.slice(0, -6) + letters(n)),
          )
        : NULL;
    },
    "int dup(int handle)": (c) => (slot: number) => openFiles(c).duplicate(slot),
    "int dup2(int handle, int copy)": (c) => (slot: number, copy: number) =>
      Math.min(0, openFiles(c).duplicate(slot, copy)),
    "int getftime(int handle, struct ftime *stamp)": (c) => (slot: number, stamp: number) => {
      const { cx, dx, cf } = callDos(c, { ax: 0x5700, bx: handleOf(c, slot) });
      if (!cf) putInts(c, stamp, [cx, dx]);
      return cf ? FAILED : 0;
    },
    "int setftime(int handle, const struct ftime *stamp)": (c) => (slot: number, stamp: number) => {
      const [time, date] = getInts(c, stamp, 2);
      return setStamp(c, slot, date, time);
    },
    "int ioctl(int handle, int command, ...)": (c) => (slot: number, command: number) => {
      const { dx, cf } = callDos(c, { ax: 0x4400 | (command & 0xff), bx: handleOf(c, slot) });
      return cf ? FAILED : dx;
    },
    "int lock(int handle, long offset, long length)": lock,
    "int unlock(int handle, long offset, long length)": lock,
    "int locking(int handle, int command, long length)": lock,
    // `open` and `creat` ignore their mode, and so the mask on it.
    "unsigned umask(unsigned bits)": (c) => (bits: number) => {
      const before = creationMask(c).bits;
      creationMask(c).bits = bits & (Stat.S_IREAD | Stat.S_IWRITE);
      return before;
    },
    "int open(const char *name, int flags, ...)": (c) => (name: number, flags: number) =>
      open(c, name, flags),
    "int _open(const char *name, int flags)": (c) => (name: number, flags: number) =>
      open(c, name, flags | Open.O_BINARY),
    "int creat(const char *name, int mode)": (c) => (name: number) => open(c, name, CREATE),
    "int _creat(const char *name, int attribute)": (c) => (name: number) =>
      open(c, name, CREATE | Open.O_BINARY),
    "int creatnew(const char *name, int attribute)": (c) => (name: number) =>
      open(c, name, CREATE | Open.O_EXCL),
    "int chmod(const char *name, int mode)": (c) => (pointer: number, mode: number) => {
      const name = getString(c, pointer);
      const attributes = checked(c, handles(c.io).attributes(name));
      if (attributes === FAILED) return FAILED;
      return setAttributes(
        c,
        name,
        mode & Stat.S_IWRITE ? attributes & ~Attribute.READ_ONLY : attributes | Attribute.READ_ONLY,
      );
    },
    "int _chmod(const char *name, int sets, ...)":
      (c) =>
      (pointer: number, sets: number, [attributes = 0]: number[]) => {
        const name = getString(c, pointer);
        return (sets && setAttributes(c, name, attributes)) || checked(c, handles(c.io).attributes(name));
      },
    "int close(int handle)": close,
    "int _close(int handle)": close,
    "int write(int handle, const void *data, unsigned count)": write,
    "int _write(int handle, const void *data, unsigned count)": rawWrite,
    "long lseek(int handle, long offset, int whence)": onFile((c, file, offset, whence) =>
      checked(c, file.seek(offset, whence) || file.tell()),
    ),
    "long tell(int handle)": onFile((_, file) => file.tell()),
    "long filelength(int handle)": onFile((_, file) => lengthOf(file)),
    "int eof(int handle)": onFile((_, file) => Number(file.tell() >= lengthOf(file))),
    "int isatty(int handle)": (c) => (slot: number) =>
      openFiles(c).isOpen(slot) && openFiles(c).at(slot).isConsole,
    "int setmode(int handle, int mode)": onFile((_, file, mode) => {
      const before = file.mode.isText ? Open.O_TEXT : Open.O_BINARY;
      file.mode.isText = !(mode & Open.O_BINARY);
      return before;
    }),
    // To DOS, a write of no bytes means "end the file here".
    "int chsize(int handle, long size)": onFile((c, file, size) =>
      elsewhere(file, size, SEEK_SET, () => checked(c, handles(c.io).call({ ax: 0x4000, bx: file.handle }))),
    ),
    "int access(const char *name, int mode)": (c) => (pointer: number, mode: number) => {
      const name = getString(c, pointer);
      const attributes = handles(c.io).attributes(name);
      // A device has no attributes.
      if (attributes === FAILED) return openFiles(c).exists(name) ? 0 : FAILED;
      return mode & WRITE_ACCESS && attributes & Attribute.READ_ONLY ? setErrno(c, Errno.EACCES) : 0;
    },
  },
  tasks: {
    "int read(int handle, void *data, unsigned count)": read,
    "int _read(int handle, void *data, unsigned count)": rawRead,
  },
};

export const statHeader: Header = {
  constants: Stat,
  text: `
struct stat {
  short st_dev, st_ino, st_mode, st_nlink, st_uid, st_gid, st_rdev;
  long st_size, st_atime, st_mtime, st_ctime;
};`,
  calls: {
    "int fstat(int handle, struct stat *status)": onFile((c, file, status) => fillStat(c, file, status)),
    "int stat(const char *name, struct stat *status)": (c) => (pointer: number, status: number) => {
      const name = getString(c, pointer);
      const attributes = Math.max(0, handles(c.io).attributes(name));
      if (attributes & Attribute.FOLDER)
        return putStat(c, status, Stat.S_IFDIR | Stat.S_IREAD | Stat.S_IEXEC, 0, 0);
      const slot = openNamed(c, name, Open.O_RDONLY);
      if (slot === FAILED) return FAILED;
      return (
        fillStat(c, openFiles(c).at(slot), status, !(attributes & Attribute.READ_ONLY)) ||
        openFiles(c).close(slot)
      );
    },
  },
};

// biome-ignore format: a table
export const shareHeader: Header = {
  constants: { SH_COMPAT: 0, SH_DENYRW: 0x10, SH_DENYWR: 0x20, SH_DENYRD: 0x30, SH_DENYNONE: 0x40, SH_DENYNO: 0x40 },
};

export const lockingHeader: Header = {
  constants: { LK_UNLCK: 0, LK_LOCK: 1, LK_NBLCK: 2, LK_RLCK: 3, LK_NBRLCK: 4 },
};

export const utimeHeader: Header = {
  text: "struct utimbuf { long actime, modtime; };",
  calls: {
    "int utime(const char *name, const struct utimbuf *times)": (c) => (name: number, times: number) => {
      const slot = open(c, name, Open.O_RDWR);
      if (slot === FAILED) return FAILED;
      const { da_year, da_mon, da_day, ti_hour, ti_min, ti_sec } = dosTime(
        isNull(times) ? now(c.io) : c.ram.long(c.address(times) + 4),
      );
      const result = setStamp(
        c,
        slot,
        ((da_year - 1980) << 9) | (da_mon << 5) | da_day,
        (ti_hour << 11) | (ti_min << 5) | (ti_sec >> 1),
      );
      return openFiles(c).close(slot) || result;
    },
  },
};
