/** stdio.h: the console and files, both through DOS. Only reading the console waits. */

import { type Io, perMachine, type Task } from "../machine/io.ts";
import { int, marked, unsigned } from "./calls.ts";
import { teletype } from "./console/teletype.ts";
import { type Printable, printValues } from "./format/print.ts";
import { EOF, type Source, scan, stringSource } from "./format/scan.ts";
import { handles } from "./handles.ts";
import { finish } from "./services.ts";
import { long } from "./stdlib.ts";
import { parseMode, Stream, standardStreams } from "./stream.ts";
import { byteString, characterOf, decode, encode, type Text, unicode } from "./text.ts";

/** What `fopen` returns. */
export interface FILE {
  readonly handle: number;
}

/** The fields that `scanf` could read, in order. */
export type Scanned = (number | string)[];

const LINE_FEED = 0x0a;

export function* scanValues(format: string, source: Source): Task<Scanned> {
  const values: Scanned = [];
  yield* scan(encode(format), source, {
    integer(value, size, isSigned): void {
      const unused = size === "l" ? 0 : 16;
      values.push(isSigned ? (value << unused) >> unused : (value << unused) >>> unused);
    },
    real: (value, size) => values.push(size === "" ? Math.fround(value) : value),
    text: (value) => values.push(decode(value)),
  });
  return values;
}

function bytesOf(text: Text, call: string): string {
  return text instanceof Uint8Array ? byteString(text) : encode(unicode(text, call));
}

function streamOf(file: FILE, call: string): Stream {
  if (file instanceof Stream) return file;
  throw new TypeError(`${call}: the file is ${file === null ? "null, so fopen failed" : "missing"}`);
}

function createStdio(io: Io) {
  const { stdin, stdout, stderr } = standardStreams(io);

  function show(text: string): number {
    teletype(io, text.replaceAll("\n", "\r\n"));
    return text.length;
  }

  function readable(file: FILE, call: string): Stream {
    if (file === stdin)
      throw new TypeError(`${call} cannot wait for the keyboard: use gets, getchar or scanf`);
    return streamOf(file, call);
  }

  function write(file: FILE, bytes: string, call: string): number {
    return streamOf(file, call).write(bytes) === bytes.length ? bytes.length : EOF;
  }

  function* line(): Task<string | null> {
    const bytes = yield* stdin.read(Number.POSITIVE_INFINITY, LINE_FEED);
    return bytes === "" ? null : decode(bytes.replace("\n", ""));
  }

  return {
    stdin: stdin as FILE,
    stdout: stdout as FILE,
    stderr: stderr as FILE,
    getchar: (): Task<number> => io.wait("getchar", [], stdin.get()),
    gets: (): Task<string | null> => io.wait("gets", [], line()),
    scanf: (format: Text): Task<Scanned> =>
      io.wait("scanf", [format], scanValues(unicode(format, "scanf"), stdin)),

    ...marked(io, {
      printf: (format: Text, ...values: Printable[]): number => show(printValues(format, values, "printf")),
      sprintf: (format: Text, ...values: Printable[]): string => printValues(format, values, "sprintf"),
      sscanf: (text: Text, format: Text): Scanned =>
        finish(scanValues(unicode(format, "sscanf"), stringSource(bytesOf(text, "sscanf")))),
      puts: (text: Text): number => show(`${unicode(text, "puts")}\n`),
      putchar(code: number): number {
        show(characterOf(int(code, "putchar") & 0xff));
        return code & 0xff;
      },

      fopen(name: Text, mode: Text): FILE | null {
        const parsed = parseMode(unicode(mode, "fopen"));
        return (parsed && Stream.open(io, bytesOf(name, "fopen"), parsed)) ?? null;
      },
      fclose: (file: FILE): number => streamOf(file, "fclose").close(),
      fflush(file: FILE): number {
        streamOf(file, "fflush").flush();
        return 0;
      },
      remove: (name: Text): number => handles(io).remove(bytesOf(name, "remove")),
      rename: (from: Text, to: Text): number =>
        handles(io).rename(bytesOf(from, "rename"), bytesOf(to, "rename")),

      fprintf: (file: FILE, format: Text, ...values: Printable[]): number =>
        write(file, encode(printValues(format, values, "fprintf")), "fprintf"),
      fputs: (text: Text, file: FILE): number => write(file, bytesOf(text, "fputs"), "fputs"),
      fputc: (code: number, file: FILE): number =>
        write(file, String.fromCharCode(int(code, "fputc") & 0xff), "fputc") === EOF ? EOF : code & 0xff,
      fwrite(data: Text, size: number, count: number, file: FILE): number {
        const each = unsigned(size, "fwrite");
        const bytes = bytesOf(data, "fwrite").slice(0, each * unsigned(count, "fwrite"));
        return (streamOf(file, "fwrite").write(bytes) / each) | 0;
      },

      fscanf: (file: FILE, format: Text): Scanned =>
        finish(scanValues(unicode(format, "fscanf"), readable(file, "fscanf"))),
      /** A line with its "\n", of at most `size` - 1 bytes. Null at the end of the file. */
      fgets: (size: number, file: FILE): string | null =>
        decode(finish(readable(file, "fgets").read(int(size, "fgets") - 1, LINE_FEED))) || null,
      fgetc: (file: FILE): number => finish(readable(file, "fgetc").get()),
      ungetc: (code: number, file: FILE): number => streamOf(file, "ungetc").unget(int(code, "ungetc")),
      /** Returns the bytes: fewer than `size` * `count` at the end of the file. */
      fread(size: number, count: number, file: FILE): Uint8Array {
        const bytes = finish(
          readable(file, "fread").read(unsigned(size, "fread") * unsigned(count, "fread")),
        );
        return Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
      },

      fseek: (file: FILE, offset: number, whence: number): number =>
        streamOf(file, "fseek").seek(long(offset, "fseek"), int(whence, "fseek")),
      ftell: (file: FILE): number => streamOf(file, "ftell").tell(),
      rewind: (file: FILE): void => streamOf(file, "rewind").rewind(),
      feof: (file: FILE): number => Number(streamOf(file, "feof").atEnd),
      ferror: (file: FILE): number => Number(streamOf(file, "ferror").failed),
      clearerr: (file: FILE): void => streamOf(file, "clearerr").clearErrors(),
    }),
  };
}

export const stdio = perMachine(createStdio);
