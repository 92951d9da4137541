/** DOS's driver for the drive, and its file names. */

import {
  DriveBlock,
  DriveCommand,
  DriveStatus,
  type Io,
  isGbkLead,
  Memory,
  Port,
  type Registers,
} from "../../machine/io.ts";
import { peekLong, pokeLong } from "../services.ts";

export const DosError = {
  BAD_FUNCTION: 0x01,
  FILE_NOT_FOUND: 0x02,
  PATH_NOT_FOUND: 0x03,
  TOO_MANY_OPEN_FILES: 0x04,
  ACCESS_DENIED: 0x05,
  BAD_HANDLE: 0x06,
  NOT_ENOUGH_MEMORY: 0x08,
  BAD_BLOCK: 0x09,
  BAD_ACCESS_MODE: 0x0c,
  BAD_DRIVE: 0x0f,
  CURRENT_FOLDER: 0x10,
  NO_MORE_FILES: 0x12,
  FILE_EXISTS: 0x50,
} as const;

/** Where the program segment prefix would be. Only its default transfer area is used. */
export const PSP_SEGMENT = 0xb0;

export function fail(regs: Registers, error: number): void {
  regs.ax = error;
  regs.cf = true;
}

const BLOCK = Memory.DRIVE_BLOCK;
const NAME = BLOCK + DriveBlock.NAME;
/** Where a rename's new name goes. */
const SECOND_NAME = NAME + DriveBlock.NAME_SIZE;

export interface DriveRequest {
  name?: string;
  newName?: string;
  position?: number;
  count?: number;
  buffer?: number;
}

/** Stores a character in each byte, and a zero. */
export function pokeName(io: Io, address: number, name: string): void {
  for (let i = 0; i < name.length; i++) io.poke(address + i, name.charCodeAt(i));
  io.poke(address + name.length, 0);
}

/** Gives the command's count, or undefined if it failed. */
export function drive(io: Io, command: number, request: DriveRequest): number | undefined {
  const { name = "", newName, position = 0, count = 0, buffer = SECOND_NAME } = request;
  pokeName(io, NAME, name);
  if (newName !== undefined) pokeName(io, SECOND_NAME, newName);
  pokeLong(io, BLOCK + DriveBlock.POSITION, position);
  pokeLong(io, BLOCK + DriveBlock.COUNT, count);
  pokeLong(io, BLOCK + DriveBlock.BUFFER, buffer);
  io.outb(Port.DRIVE, command);
  return io.peek(BLOCK + DriveBlock.STATUS) === DriveStatus.OK
    ? peekLong(io, BLOCK + DriveBlock.COUNT)
    : undefined;
}

/** The names in a folder, in order. A folder's own ends in a backslash. */
export function list(io: Io, folder: string): string[] {
  const names: string[] = [];
  while (drive(io, DriveCommand.LIST, { name: folder, position: names.length }) !== undefined) {
    const [name, ...rest] = partsAt(io, NAME);
    names.push(rest.length > 0 ? `${name}\\` : name);
  }
  return names;
}

/**
 * The path at an address, cut at each separator, in upper case, a character for each byte. A drive's letter
 * keeps its colon.
 */
export function partsAt(io: Io, address: number): string[] {
  const parts = [""];
  for (let i = 0; i < DriveBlock.NAME_SIZE - 1; i++) {
    const byte = io.peek(address + i);
    if (byte === 0) break;
    // A Chinese character's second byte is no letter.
    if (isGbkLead(byte) && hasChineseNames(io) && io.peek(address + i + 1) >= 0x40) {
      parts[parts.length - 1] += String.fromCharCode(byte, io.peek(address + ++i));
      continue;
    }
    const character = String.fromCharCode(byte >= 0x61 && byte <= 0x7a ? byte - 0x20 : byte);
    if (!"\\/".includes(character)) parts[parts.length - 1] += character;
    if ("\\/:".includes(character)) parts.push("");
  }
  return parts;
}

/** DOS ignores spaces around a name, and dots after it. */
export function trimmed(name: string): string {
  return name.replace(/^ +|[ .]+$/g, "");
}

/** A name cut to eight characters and three, as DOS would have stored it. */
export function shortName(name: string): string {
  return name.replace(/^([^.]{0,8})[^.]*(\.[^.]{0,3})?.*/s, "$1$2");
}

export function isValidName(name: string): boolean {
  return name !== "" && [...name].every((character) => character >= " " && !'*?"<>|\x7f'.includes(character));
}

export function hasChineseNames(io: Io): boolean {
  return io.peek(BLOCK + DriveBlock.IS_GBK) === 1;
}
