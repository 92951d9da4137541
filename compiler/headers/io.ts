/** io.h, fcntl.h and sys/stat.h: files by descriptor. */

import { FAILED, handles, SEEK_CUR, SEEK_END, SEEK_SET } from "../../turboc/handles.ts";
import type { Stream } from "../../turboc/stream.ts";
import type { Header, Runtime } from "../runtime/native.ts";
import { checked, Errno, setErrno } from "./errno.ts";
import { getBytes, getString, putBytes, putInts } from "./memory.ts";
import { openFiles } from "./open-files.ts";

// biome-ignore format: a table
const Open = {
  O_RDONLY: 0x01, O_WRONLY: 0x02, O_RDWR: 0x04, O_CREAT: 0x100, O_TRUNC: 0x200, O_EXCL: 0x400, O_APPEND: 0x800,
  O_TEXT: 0x4000, O_BINARY: 0x8000,
} as const;
// biome-ignore format: a table
const Stat = {
  S_IFMT: 0xf000, S_IFDIR: 0x4000, S_IFCHR: 0x2000, S_IFREG: 0x8000, S_IREAD: 0x100, S_IWRITE: 0x80, S_IEXEC: 0x40,
} as const;
const CREATE = Open.O_RDWR | Open.O_CREAT | Open.O_TRUNC;
const DRIVE_C = 2;
const WRITE_ACCESS = 2;
const Attribute = { READ_ONLY: 0x01, FOLDER: 0x10 } as const;

function open(c: Runtime, namePointer: number, flags: number): number {
  const name = getString(c, namePointer);
  const creates = (flags & Open.O_CREAT) !== 0;
  const exists = openFiles(c).exists(name);
  if (creates && flags & Open.O_EXCL && exists) return setErrno(c, Errno.EEXIST);
  if (!creates && !exists) return openFiles(c).miss(name);
  return openFiles(c).open(name, {
    reads: !(flags & Open.O_WRONLY),
    writes: (flags & (Open.O_WRONLY | Open.O_RDWR)) !== 0,
    appends: (flags & Open.O_APPEND) !== 0,
    isText: !(flags & Open.O_BINARY),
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

function fillStat(c: Runtime, file: Stream, status: number): number {
  const mode = (file.isConsole ? Stat.S_IFCHR : Stat.S_IFREG) | Stat.S_IREAD | Stat.S_IWRITE;
  const size = file.isConsole ? 0 : lengthOf(file);
  putInts(c, status, [DRIVE_C, 0, mode, 1, 0, 0, DRIVE_C, size, size >> 16, 0, 0, 0, 0, 0, 0]);
  return 0;
}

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
  calls: {
    "int open(const char *name, int flags, ...)": (c) => (name: number, flags: number) =>
      open(c, name, flags),
    "int _open(const char *name, int flags)": (c) => (name: number, flags: number) =>
      open(c, name, flags | Open.O_BINARY),
    "int creat(const char *name, int mode)": (c) => (name: number) => open(c, name, CREATE),
    "int _creat(const char *name, int attribute)": (c) => (name: number) =>
      open(c, name, CREATE | Open.O_BINARY),
    "int creatnew(const char *name, int attribute)": (c) => (name: number) =>
      open(c, name, CREATE | Open.O_EXCL),
    // The drive keeps no attributes, so every file stays writable.
    "int chmod(const char *name, int mode)": (c) => (name: number) =>
      openFiles(c).exists(getString(c, name)) ? 0 : FAILED,
    "int _chmod(const char *name, int sets, ...)": (c) => (name: number) =>
      checked(c, handles(c.io).attributes(getString(c, name))),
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
    "int fstat(int handle, struct stat *status)": onFile(fillStat),
    "int stat(const char *name, struct stat *status)": (c) => (name: number, status: number) => {
      const slot = open(c, name, Open.O_RDONLY);
      return slot === FAILED
        ? FAILED
        : fillStat(c, openFiles(c).at(slot), status) || openFiles(c).close(slot);
    },
  },
};
