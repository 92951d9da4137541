/** INT 21h's calls on names: folders, deleting, renaming, attributes and free space. */

import { DriveCommand, type Io, linear, type Registers, type Switches } from "../../machine/io.ts";
import { asciiBytes, type Functions, low, pokeBytes, setAl } from "../services.ts";
import { DosError, drive, fail, isValidName, list } from "./disk.ts";
import { Attribute, isFolder, type Place, type Volume } from "./volume.ts";

/** Counting from 0. Functions that count from 1 take 0 for the current drive. */
const DRIVE_C = 2;
const SECTOR_BYTES = 512;
const SMALL_DRIVE = { sectorsPerCluster: 1, clusters: 8192 };
const LARGE_DRIVE = { sectorsPerCluster: 4, clusters: 32768 };
/** The size of function 47h's buffer. A path's last backslash counts in place of the terminating zero. */
const LONGEST_FOLDER = 64;
const CHANGEABLE = Attribute.READ_ONLY | Attribute.HIDDEN | Attribute.SYSTEM | Attribute.ARCHIVE;
const OK = 0;

/** Makes a DOS function that acts on the name at DS:DX. `work` returns an error code or `OK`. */
function onName(work: (address: number, regs: Registers) => number): Functions[number] {
  return (regs) => {
    const error = work(linear(regs.ds, regs.dx), regs);
    if (error !== OK) fail(regs, error);
  };
}

function notFound({ folder }: Place): number {
  return folder === undefined ? DosError.PATH_NOT_FOUND : DosError.FILE_NOT_FOUND;
}

export function folderFunctions(io: Io, volume: Volume): Functions {
  return {
    0x39: onName((address) => {
      const folder = volume.folderAt(address);
      const [, parent, name] = /^(.*?)([^\\]*)\\?$/s.exec(folder) as RegExpExecArray;
      if (folder === "") return DosError.ACCESS_DENIED;
      if (!volume.hasFolder(parent) || !isValidName(name) || folder.length > LONGEST_FOLDER)
        return DosError.PATH_NOT_FOUND;
      volume.isMakingFolders = true;
      if (volume.has(folder) || volume.has(parent + name)) return DosError.ACCESS_DENIED;
      return drive(io, DriveCommand.RESIZE, { name: folder }) === undefined ? DosError.ACCESS_DENIED : OK;
    }),
    0x3a: onName((address) => {
      const folder = volume.folderAt(address);
      if (!volume.hasFolder(folder)) return DosError.PATH_NOT_FOUND;
      if (folder === volume.current) return DosError.CURRENT_FOLDER;
      if (folder === "" || list(io, folder).length > 0) return DosError.ACCESS_DENIED;
      drive(io, DriveCommand.DELETE, { name: folder });
      volume.details.delete(folder);
      return OK;
    }),
    0x3b: onName((address) => {
      const folder = volume.folderAt(address);
      if (io.peek(address) === 0 || !volume.hasFolder(folder) || folder.length > LONGEST_FOLDER)
        return DosError.PATH_NOT_FOUND;
      volume.current = folder;
      return OK;
    }),
  };
}

export function directoryFunctions(io: Io, volume: Volume, has: Switches): Functions {
  const isOtherDrive = ({ dx }: Registers): boolean =>
    has.fullDos && low(dx) !== 0 && low(dx) !== DRIVE_C + 1;

  /** The path of the folder or the file that is named at an address. */
  function entryAt(address: number): string | undefined {
    const folder = volume.folderAt(address);
    return io.peek(address) !== 0 && volume.hasFolder(folder) ? folder : volume.find(volume.placeAt(address));
  }

  function move(from: string, to: string): void {
    const inside = isFolder(from) ? list(io, from) : [];
    drive(io, DriveCommand.RENAME, { name: from, newName: to });
    volume.renamed(from, to);
    for (const name of inside) move(from + name, to + name);
  }

  function rename(address: number, { es, di }: Registers): number {
    const from = entryAt(address);
    if (from === undefined) return notFound(volume.placeAt(address));
    const { folder, name } = volume.placeAt(linear(es, di));
    if (folder === undefined || !isValidName(name)) return DosError.PATH_NOT_FOUND;
    const to = folder + name;
    if (from === "" || volume.has(to) || volume.hasFolder(`${to}\\`)) return DosError.ACCESS_DENIED;
    // As in DOS, a folder can change its name but not its place.
    if (isFolder(from) && (from.replace(/[^\\]*\\$/, "") !== folder || to.length >= LONGEST_FOLDER))
      return DosError.ACCESS_DENIED;
    move(from, isFolder(from) ? `${to}\\` : to);
    return OK;
  }

  function remove(address: number): number {
    const place = volume.placeAt(address);
    const path = volume.find(place);
    if (path === undefined) return notFound(place);
    // `find` also matches a long name to its 8.3 form. That may be a different file, so it is not deleted.
    if (path.length < `${place.folder}${place.name}`.length) return DosError.FILE_NOT_FOUND;
    if (volume.detailsOf(path).attributes & Attribute.READ_ONLY) return DosError.ACCESS_DENIED;
    drive(io, DriveCommand.DELETE, { name: path });
    volume.details.delete(path);
    return OK;
  }

  function attributes(address: number, regs: Registers): number {
    const path = entryAt(address);
    if (path === undefined) return notFound(volume.placeAt(address));
    const details = volume.detailsOf(path);
    if (low(regs.ax) === 0) regs.cx = path === "" ? Attribute.FOLDER : details.attributes;
    else if (has.fullDos) {
      volume.details.set(path, {
        ...details,
        attributes: (details.attributes & ~CHANGEABLE) | (regs.cx & CHANGEABLE),
      });
    }
    return OK;
  }

  return {
    0x0e: (regs) => setAl(regs, DRIVE_C + 1),
    0x19: (regs) => setAl(regs, DRIVE_C),
    0x36: (regs) => {
      const { sectorsPerCluster, clusters } = has.largeDrive ? LARGE_DRIVE : SMALL_DRIVE;
      const free = Math.floor(
        (drive(io, DriveCommand.FREE_SPACE, {}) ?? 0) / SECTOR_BYTES / sectorsPerCluster,
      );
      if (isOtherDrive(regs)) regs.ax = 0xffff;
      else Object.assign(regs, { ax: sectorsPerCluster, bx: free, cx: SECTOR_BYTES, dx: clusters });
    },
    0x41: onName(remove),
    0x43: onName(attributes),
    0x47: (regs) => {
      if (isOtherDrive(regs)) fail(regs, DosError.BAD_DRIVE);
      else
        pokeBytes(
          io,
          linear(regs.ds, regs.si),
          asciiBytes(`${volume.current.slice(0, LONGEST_FOLDER).slice(0, -1)}\0`),
        );
    },
    0x56: onName(rename),
  };
}
