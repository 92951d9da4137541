/** stdio.h for C. */

import type { Task } from "../../machine/io.ts";
import { EOF, stringSource } from "../../turboc/format/scan.ts";
import { FAILED, handles, SEEK_CUR, SEEK_END, SEEK_SET, StandardHandle } from "../../turboc/handles.ts";
import { finish } from "../../turboc/services.ts";
import { parseMode, type Stream } from "../../turboc/stream.ts";
import { decode } from "../../turboc/text.ts";
import { type Header, isNull, pointerTo, type Runtime } from "../runtime/native.ts";
import { checked, Errno, errorMessage, getErrno, setErrno } from "./errno.ts";
import { printed, type Rest, scanned } from "./formatted.ts";
import {
  getBytes,
  getShown,
  getString,
  getText,
  NULL,
  perRun,
  putBytes,
  putString,
  variable,
} from "./memory.ts";
import { FOPEN_MAX, openFiles, printError } from "./open-files.ts";

const LINE_FEED = 0x0a;
const MOST_ERROR_TEXT = 128;

/** A `FILE` is one byte of `_streams`. Only its address matters. */
function slotOf(c: Runtime, file: number): number {
  if (isNull(file)) {
    c.missingFiles.needed();
    c.fail("null-file");
  }
  return c.address(file) - variable(c, "_streams");
}

function fileAt(c: Runtime, slot: number): number {
  if (slot === FAILED) return NULL;
  const streams = variable(c, "_streams");
  return pointerTo(streams) + slot;
}

const output = (c: Runtime, file: number): Stream => openFiles(c).at(slotOf(c, file));
const stream = (c: Runtime, file: number): Stream =>
  isNull(file) ? openFiles(c).missing() : output(c, file);
const stdin = (c: Runtime): Stream => openFiles(c).at(StandardHandle.INPUT);
const stdout = (c: Runtime): Stream => openFiles(c).at(StandardHandle.OUTPUT);

function open(c: Runtime, name: string, modeText: string, slot?: number): number {
  const mode = parseMode(openFiles(c).isTextByDefault || modeText.includes("t") ? modeText : `${modeText}b`);
  return fileAt(c, mode ? openFiles(c).open(name, mode, slot) : setErrno(c, Errno.EINVAL));
}

/** Returns `result` if all was written, or else EOF. */
function write(to: Stream, bytes: string, result: number = bytes.length): number {
  return to.write(bytes) === bytes.length ? result : EOF;
}

const putByte = (to: Stream, code: number): number =>
  write(to, String.fromCharCode(code & 0xff), code & 0xff);

const temporaryNames = perRun((c) => {
  let number = 0;
  return (): string => {
    do number++;
    while (openFiles(c).exists(`TMP${number}.$$$`));
    return `TMP${number}.$$$`;
  };
});

const fopen = (c: Runtime) => (name: number, mode: number) => open(c, getString(c, name), getString(c, mode));
/** The files that `tmpfile` made, with their names. */
const temporaries = perRun(() => new Map<Stream, string>());

function describeError(c: Runtime, prefix: number): string {
  const text = getText(c, prefix);
  return `${text && `${text}: `}${errorMessage(getErrno(c))}\n`;
}

const printf = (c: Runtime) => (format: number, rest: Rest) => write(stdout(c), printed(c, format, rest));
const fprintf = (c: Runtime) => (file: number, format: number, rest: Rest) =>
  write(output(c, file), printed(c, format, rest));
const sprintf = (c: Runtime) => (buffer: number, format: number, rest: Rest) => {
  const bytes = printed(c, format, rest);
  putString(c, buffer, bytes);
  return bytes.length;
};
const scanf = (c: Runtime) => (format: number, rest: Rest) => scanned(c, stdin(c), format, rest);
const fscanf = (c: Runtime) => (file: number, format: number, rest: Rest) =>
  scanned(c, stream(c, file), format, rest);
const sscanf = (c: Runtime) => (text: number, format: number, rest: Rest) =>
  finish(scanned(c, stringSource(getString(c, text)), format, rest));
const putc = (c: Runtime) => (code: number, file: number) => putByte(output(c, file), code);
const putchar = (c: Runtime) => (code: number) => putByte(stdout(c), code);
const getc = (c: Runtime) => (file: number) => stream(c, file).get();
const getchar = (c: Runtime) => () => stdin(c).get();
const remove = (c: Runtime) => (name: number) => checked(c, handles(c.io).remove(getString(c, name)));

export const stdioHeader: Header = {
  includes: ["stddef.h"],
  // biome-ignore format: a table
  constants: {
    EOF, SEEK_SET, SEEK_CUR, SEEK_END, FOPEN_MAX, BUFSIZ: 512, FILENAME_MAX: 80, L_tmpnam: 13, TMP_MAX: 0xffff,
    _IOFBF: 0, _IOLBF: 1, _IONBF: 2, SYS_OPEN: FOPEN_MAX,
  },
  text: `
typedef struct { char __unused; } FILE;
typedef long fpos_t;
FILE _streams[${FOPEN_MAX}];
char __tmpnam[13];
#define stdin (&_streams[0])
#define stdout (&_streams[1])
#define stderr (&_streams[2])
#define stdaux (&_streams[3])
#define stdprn (&_streams[4])
`,
  calls: {
    "int printf(const char *format __printf, ...)": printf,
    "int vprintf(const char *format, void *arguments)": printf,
    "int fprintf(FILE *file, const char *format __printf, ...)": fprintf,
    "int vfprintf(FILE *file, const char *format, void *arguments)": fprintf,
    "int sprintf(char *buffer __text, const char *format __printf, ...)": sprintf,
    "int vsprintf(char *buffer, const char *format, void *arguments)": sprintf,
    "int snprintf(char *buffer, unsigned size, const char *format __printf, ...)":
      (c) => (buffer: number, size: number, format: number, rest: Rest) => {
        const bytes = printed(c, format, rest);
        if (size > 0) putString(c, buffer, bytes.slice(0, size - 1));
        return bytes.length;
      },
    "int sscanf(const char *text, const char *format __scanf, ...)": sscanf,
    "int vsscanf(const char *text, const char *format, void *arguments)": sscanf,

    "int putc(int c, FILE *file)": putc,
    "int fputc(int c, FILE *file)": putc,
    "int putchar(int c)": putchar,
    "int fputchar(int c)": putchar,
    "int putw(int word, FILE *file)": (c) => (word: number, file: number) =>
      write(output(c, file), String.fromCharCode(word & 0xff, (word >> 8) & 0xff), word),
    // Both return the last character written.
    "int puts(const char *text)": (c) => (text: number) =>
      write(stdout(c), `${getShown(c, text)}\n`, LINE_FEED),
    "int fputs(const char *text, FILE *file)": (c) => (text: number, file: number) => {
      const bytes = getString(c, text);
      return write(output(c, file), bytes, bytes.charCodeAt(bytes.length - 1) || 0);
    },
    "unsigned fwrite(const void *data, unsigned size, unsigned count, FILE *file)":
      (c) => (data: number, size: number, count: number, file: number) =>
        size && Math.floor(output(c, file).write(getBytes(c, data, Math.min(size * count, 0xfffff))) / size),
    "int ungetc(int c, FILE *file)": (c) => (code: number, file: number) => stream(c, file).unget(code),
    "void perror(const char *prefix)": (c) => (prefix: number) => printError(c, describeError(c, prefix)),
    "char *_strerror(const char *prefix)": (c) => (prefix: number) =>
      c.constant(decode(describeError(c, prefix).slice(-MOST_ERROR_TEXT))),

    "FILE *fopen(const char *name, const char *mode)": fopen,
    "FILE *_fsopen(const char *name, const char *mode, int sharing)": fopen,
    "FILE *freopen(const char *name, const char *mode, FILE *file)":
      (c) => (name: number, mode: number, file: number) => {
        openFiles(c).close(slotOf(c, file));
        return open(c, getString(c, name), getString(c, mode), slotOf(c, file));
      },
    "FILE *fdopen(int handle, const char *mode)": (c) => (slot: number) =>
      openFiles(c).isOpen(slot) ? fileAt(c, slot) : NULL,
    "int fileno(FILE *file)": (c) => (file: number) => slotOf(c, file),
    "int fclose(FILE *file)": (c) => (file: number) =>
      isNull(file) ? EOF : openFiles(c).close(slotOf(c, file)),
    "int fcloseall(void)": (c) => () =>
      openFiles(c)
        .files()
        .filter((slot) => openFiles(c).close(slot) === 0).length,
    "int fflush(FILE *file)": (c) => (file: number) => {
      if (!isNull(file)) stream(c, file).flush();
      return 0;
    },
    "int flushall(void)": (c) => () => {
      const slots = [0, 1, 2, 3, 4, ...openFiles(c).files()];
      for (const slot of slots) openFiles(c).at(slot).flush();
      return slots.length;
    },
    // Output is never held back, so a buffer of the program's own changes nothing.
    "void setbuf(FILE *file, char *buffer)": (c) => (file: number) => stream(c, file).flush(),
    "int setvbuf(FILE *file, char *buffer, int type, unsigned size)": (c) => (file: number) =>
      stream(c, file).flush(),
    "int remove(const char *name)": remove,
    "int unlink(const char *name)": remove,
    "int rename(const char *from, const char *to)": (c) => (from: number, to: number) =>
      checked(c, handles(c.io).rename(getString(c, from), getString(c, to))),
    "char *tmpnam(char *name)": (c) => (name: number) =>
      putString(c, isNull(name) ? pointerTo(variable(c, "__tmpnam")) : name, temporaryNames(c)()),
    "FILE *tmpfile(void)": (c) => () => {
      const name = temporaryNames(c)();
      // biome-ignore lint/correctness/useYield: deleting a file never waits
      c.atExit(function* (): Task {
        handles(c.io).remove(name);
      });
      const file = open(c, name, "w+b");
      if (file !== NULL) temporaries(c).set(output(c, file), name);
      return file;
    },
    "int rmtmp(void)": (c) => () => {
      const files = openFiles(c);
      const slots = files.files().filter((slot) => temporaries(c).has(files.at(slot)));
      for (const slot of slots) {
        const name = temporaries(c).get(files.at(slot)) ?? "";
        files.close(slot);
        handles(c.io).remove(name);
      }
      return slots.length;
    },
    "char *tempnam(const char *folder, const char *prefix)": (c) => (folder: number, prefix: number) => {
      const start = getText(c, folder).replace(/[^\\/:]$/, "$&\\") + getText(c, prefix).slice(0, 5);
      const name = openFiles(c).unusedName((n) => `${start}${n}.$$$`);
      const block = c.heap.allocate(name.length + 1);
      return block && putString(c, block, name);
    },

    "int fseek(FILE *file, long offset, int whence)": (c) => (file: number, offset: number, whence: number) =>
      checked(c, stream(c, file).seek(offset, whence)),
    "long ftell(FILE *file)": (c) => (file: number) => stream(c, file).tell(),
    "int fgetpos(FILE *file, long *position)": (c) => (file: number, position: number) =>
      Math.min(0, c.ram.setLong(c.address(position), stream(c, file).tell())),
    "int fsetpos(FILE *file, const long *position)": (c) => (file: number, position: number) =>
      stream(c, file).seek(c.ram.long(c.address(position)), SEEK_SET),
    "void rewind(FILE *file)": (c) => (file: number) => stream(c, file).rewind(),
    // The bits that Borland's macros pick out of a FILE's flags.
    "int feof(FILE *file)": (c) => (file: number) => (stream(c, file).atEnd ? 0x20 : 0),
    "int ferror(FILE *file)": (c) => (file: number) => (stream(c, file).failed ? 0x10 : 0),
    "void clearerr(FILE *file)": (c) => (file: number) => stream(c, file).clearErrors(),
  },
  tasks: {
    "int scanf(const char *format __scanf, ... __text)": scanf,
    "int vscanf(const char *format, void *arguments)": scanf,
    "int fscanf(FILE *file, const char *format __scanf, ... __text)": fscanf,
    "int vfscanf(FILE *file, const char *format, void *arguments)": fscanf,
    "int getc(FILE *file)": getc,
    "int fgetc(FILE *file)": getc,
    "int getchar(void)": getchar,
    "int fgetchar(void)": getchar,
    "int getw(FILE *file)": (c) =>
      function* (file: number) {
        const bytes = yield* stream(c, file).read(2);
        return bytes.length < 2 ? EOF : bytes.charCodeAt(0) | (bytes.charCodeAt(1) << 8);
      },
    "char *gets(char *buffer __text)": (c) =>
      function* (buffer: number) {
        const line = yield* stdin(c).read(Number.POSITIVE_INFINITY, LINE_FEED);
        return line === "" ? NULL : putString(c, buffer, line.replace("\n", ""));
      },
    "char *fgets(char *buffer __text, int size, FILE *file)": (c) =>
      function* (buffer: number, size: number, file: number) {
        const line = yield* stream(c, file).read(size - 1, LINE_FEED);
        return line === "" && size !== 1 ? NULL : putString(c, buffer, line);
      },
    "unsigned fread(void *data, unsigned size, unsigned count, FILE *file)": (c) =>
      function* (data: number, size: number, count: number, file: number) {
        const bytes = yield* stream(c, file).read(size * count);
        putBytes(c, data, bytes);
        return size && Math.floor(bytes.length / size);
      },
  },
};
