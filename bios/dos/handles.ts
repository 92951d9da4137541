/** INT 21h's file handles: create, open, close, read, write and seek. */

import {
  DriveCommand,
  type Io,
  linear,
  Memory,
  type Registers,
  type Switches,
  type Task,
} from "../../machine/io.ts";
import { type Functions, low, pokeBytes, signed } from "../services.ts";
import type { Console } from "./console.ts";
import { DosError, drive, fail, isValidName } from "./disk.ts";
import { Attribute, type OpenFile, type Place, type Volume } from "./volume.ts";
import { writersOf } from "./writers.ts";

const MAX_HANDLES = 20;
const BUFFER_SIZE = Memory.BLANK_ROW - Memory.DOS_BUFFER;
const Access = { READ: 0, WRITE: 1, READ_WRITE: 2 } as const;
const DeviceInfo = { CONSOLE: 0x80d3, NULL: 0x8084, FILE_ON_C: 0x0002 } as const;

const GIVEN_AT_CREATION = Attribute.READ_ONLY | Attribute.HIDDEN | Attribute.SYSTEM;

type How = "open" | "create" | "create new";

/** Device names hold in every folder and with any extension. */
function kindOf(name: string): OpenFile["kind"] {
  const stem = name.split(".")[0];
  if (stem === "CON") return "console";
  return /^(NUL|PRN|AUX|LPT[1-3]|COM[1-4])$/.test(stem) ? "null" : "file";
}

export function handleFunctions(io: Io, con: Console, volume: Volume, has: Switches): Functions {
  const { handles } = volume;
  for (const name of ["CON", "CON", "CON", "AUX", "PRN"]) {
    handles.push({ kind: kindOf(name), name, access: Access.READ_WRITE, position: 0 });
  }
  const writers = writersOf(io);
  writers.names = () =>
    handles.flatMap((file) => (file?.kind === "file" && file.access !== Access.READ ? file.name : []));

  function freeHandle(): number {
    const free = handles.indexOf(undefined);
    return free >= 0 ? free : handles.length;
  }

  function open(regs: Registers, how: How): void {
    const place = volume.placeAt(linear(regs.ds, regs.dx));
    const access = how === "open" ? regs.ax & 7 : Access.READ_WRITE;
    const kind = kindOf(place.name);
    // A new file keeps a long name whole, and so never empties another that begins in the same way.
    const name =
      (how === "open" && kind === "file" && volume.find(place)) || (place.folder ?? "") + place.name;
    if (access !== Access.READ) writers.beforeOpen?.(name);
    const error = refusal(place, name, access, how);
    if (error) {
      fail(regs, error);
      return;
    }
    if (has.fullDos && how !== "open" && kind === "file") {
      volume.details.delete(name);
      volume.details.set(name, {
        ...volume.detailsOf(name),
        attributes: Attribute.ARCHIVE | (regs.cx & GIVEN_AT_CREATION),
      });
    }
    regs.ax = freeHandle();
    handles[regs.ax] = { kind, name, access, position: 0 };
  }

  /** Checks before it creates, so that a call that fails empties no file. */
  function refusal(place: Place, name: string, access: number, how: How): number {
    if (access > Access.READ_WRITE) return DosError.BAD_ACCESS_MODE;
    if (!isValidName(place.name)) return how === "open" ? DosError.FILE_NOT_FOUND : DosError.PATH_NOT_FOUND;
    if (freeHandle() >= MAX_HANDLES) return DosError.TOO_MANY_OPEN_FILES;
    if (kindOf(place.name) !== "file") return 0;
    if (place.folder === undefined) return DosError.PATH_NOT_FOUND;
    const exists = volume.has(name);
    if (!exists && volume.hasFolder(`${name}\\`)) return DosError.ACCESS_DENIED;
    if (how === "create new" && exists) return DosError.FILE_EXISTS;
    if (access !== Access.READ && volume.detailsOf(name).attributes & Attribute.READ_ONLY)
      return DosError.ACCESS_DENIED;
    if (how === "open") return exists ? 0 : DosError.FILE_NOT_FOUND;
    return drive(io, DriveCommand.RESIZE, { name }) === undefined ? DosError.ACCESS_DENIED : 0;
  }

  /** Makes a DOS function that acts on the handle in BX. It fails if the file was opened with the access `not`. */
  function onFile(
    act: (regs: Registers, file: OpenFile) => Task | undefined,
    not?: number,
  ): Functions[number] {
    return (regs) => {
      const file = handles[regs.bx];
      if (!file) return fail(regs, DosError.BAD_HANDLE);
      return file.access === not ? fail(regs, DosError.ACCESS_DENIED) : act(regs, file);
    };
  }

  function transfer(command: number, regs: Registers, file: OpenFile): void {
    const address = linear(regs.ds, regs.dx);
    const pass = (buffer: number, count: number): number => {
      const done = drive(io, command, { name: file.name, position: file.position, count, buffer }) ?? 0;
      file.position += done;
      return done;
    };
    if (address + regs.cx <= Memory.VIDEO) {
      regs.ax = pass(address, regs.cx);
      return;
    }
    // The drive reaches only RAM, and programs load pictures straight into video memory.
    for (regs.ax = 0; regs.ax < regs.cx; ) {
      const count = Math.min(regs.cx - regs.ax, BUFFER_SIZE);
      if (command === DriveCommand.WRITE) io.move(Memory.DOS_BUFFER, address + regs.ax, count);
      const done = pass(Memory.DOS_BUFFER, count);
      if (command === DriveCommand.READ) io.move(address + regs.ax, Memory.DOS_BUFFER, done);
      regs.ax += done;
      if (done < count) return;
    }
  }

  function* readConsole(regs: Registers): Task {
    const bytes = yield* con.read(regs.cx);
    pokeBytes(io, linear(regs.ds, regs.dx), bytes);
    regs.ax = bytes.length;
  }

  function read(regs: Registers, file: OpenFile): Task | undefined {
    if (file.kind === "console") return readConsole(regs);
    if (file.kind === "file") transfer(DriveCommand.READ, regs, file);
    else regs.ax = 0;
    return undefined;
  }

  /** A full drive is no error in DOS: the count comes back short. Writing nothing cuts the file there. */
  function write(regs: Registers, file: OpenFile): undefined {
    regs.ax = regs.cx;
    if (file.kind === "console")
      for (let i = 0; i < regs.cx; i++) con.write(io.peek(linear(regs.ds, regs.dx) + i));
    if (file.kind !== "file") return;
    if (regs.cx > 0) transfer(DriveCommand.WRITE, regs, file);
    else drive(io, DriveCommand.RESIZE, file);
  }

  function seek(regs: Registers, file: OpenFile): undefined {
    const origin = [0, file.position, volume.sizeOf(file.name) ?? 0].at(low(regs.ax));
    if (origin === undefined) {
      fail(regs, DosError.BAD_FUNCTION);
      return;
    }
    file.position = file.kind === "file" ? (origin + signed(regs.cx) * 0x10000 + regs.dx) >>> 0 : 0;
    regs.ax = file.position & 0xffff;
    regs.dx = file.position >>> 16;
  }

  function deviceInfo(regs: Registers, { kind }: OpenFile): undefined {
    if (low(regs.ax) !== 0) fail(regs, DosError.BAD_FUNCTION);
    else regs.dx = { console: DeviceInfo.CONSOLE, null: DeviceInfo.NULL, file: DeviceInfo.FILE_ON_C }[kind];
  }

  function duplicate(regs: Registers, file: OpenFile, handle: number): undefined {
    if (handle >= MAX_HANDLES) {
      fail(regs, DosError.TOO_MANY_OPEN_FILES);
      return;
    }
    while (handles.length < handle) handles.push(undefined);
    handles[handle] = file;
    regs.ax = handle;
  }

  function dateAndTime(regs: Registers, { name }: OpenFile): undefined {
    const details = volume.detailsOf(name);
    if (low(regs.ax) === 0) Object.assign(regs, { cx: details.time, dx: details.date });
    else volume.details.set(name, { ...details, time: regs.cx, date: regs.dx });
  }

  /** Locking (5Ch) and committing (68h) just succeed: there is no other program, and writes are not buffered. */
  const nothingToDo = onFile(() => undefined);

  return {
    ...(has.fullDos && { 0x57: onFile(dateAndTime), 0x5c: nothingToDo, 0x68: nothingToDo }),
    0x3c: (regs) => open(regs, "create"),
    0x3d: (regs) => open(regs, "open"),
    0x3e: onFile((regs) => {
      handles[regs.bx] = undefined;
      return undefined;
    }),
    0x3f: onFile(read, Access.WRITE),
    0x40: onFile(write, Access.READ),
    0x42: onFile(seek),
    0x44: onFile(deviceInfo),
    0x45: onFile((regs, file) => duplicate(regs, file, freeHandle())),
    0x46: onFile((regs, file) => duplicate(regs, file, regs.cx)),
    0x5b: (regs) => open(regs, "create new"),
  };
}
