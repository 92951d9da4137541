/**
 * DOS's view of the drive: what a path means, the current folder, and what it knows of files besides their bytes.
 * A path here is the drive's own: from the root, with no letter, and with a backslash at the end of a folder's.
 */

import { DriveBlock, DriveCommand, type Io } from "../../machine/io.ts";
import { drive, hasChineseNames, list, partsAt, shortName, trimmed } from "./disk.ts";

export const Attribute = {
  READ_ONLY: 0x01,
  HIDDEN: 0x02,
  SYSTEM: 0x04,
  LABEL: 0x08,
  FOLDER: 0x10,
  ARCHIVE: 0x20,
} as const;
/** 1 January 1980. */
const FIRST_DATE = 0x0021;

/** The drive does not keep these, so they last until the machine is booted again. */
export interface Details {
  attributes: number;
  time: number;
  date: number;
}

export interface OpenFile {
  kind: "console" | "null" | "file";
  /** Its path. */
  name: string;
  access: number;
  position: number;
}

export interface Place {
  /** Undefined if there is no such folder. */
  folder: string | undefined;
  name: string;
}

export const isFolder = (path: string): boolean => path.endsWith("\\");

export class Volume {
  current = "";
  /**
   * Set once the program makes a folder. From then on a missing folder in a relative path is an error, not
   * dropped.
   */
  isMakingFolders = false;
  readonly handles: (OpenFile | undefined)[] = [];
  readonly details = new Map<string, Details>();
  /** The long names that searches have had to cut, by the paths that they gave. */
  readonly longNames = new Map<string, string>();
  /** The last folder that was listed, and the stamp that the drive had then. */
  private listed: { stamp?: number; isChinese: boolean; folder: string; names: string[] } | undefined;
  private readonly io: Io;
  private readonly hasFolders: boolean;

  constructor(io: Io, hasFolders: boolean) {
    this.io = io;
    this.hasFolders = hasFolders;
  }

  sizeOf(path: string): number | undefined {
    return drive(this.io, DriveCommand.SIZE, { name: path });
  }

  has(path: string): boolean {
    return this.sizeOf(path) !== undefined;
  }

  /** The same array comes back while nothing has changed, since programs wait for a file by searching for it. */
  namesIn(folder: string): readonly string[] {
    const { io, listed } = this;
    const stamp = drive(io, DriveCommand.STAMP, {});
    const isChinese = hasChineseNames(io);
    const isSame = stamp !== undefined && listed?.stamp === stamp && listed.isChinese === isChinese;
    if (isSame && listed.folder === folder) return listed.names;
    this.listed = { stamp, isChinese, folder, names: list(io, folder) };
    return this.listed.names;
  }

  hasFolder(folder: string): boolean {
    return this.hasFolders && (folder === "" || this.has(folder));
  }

  detailsOf(path: string): Details {
    const attributes = isFolder(path) ? Attribute.FOLDER : Attribute.ARCHIVE;
    return this.details.get(path) ?? { attributes, time: 0, date: FIRST_DATE };
  }

  /** The folder that the whole path at an address would be, whether or not it exists. */
  folderAt(address: number): string {
    const parts = partsAt(this.io, address);
    return this.walk(parts.at(-1) === "" ? parts.slice(0, -1) : parts).folder;
  }

  /**
   * Where the file named at an address is, or would be made. A folder that does not exist is dropped, from its
   * start, so that a listing written for C:\TC\GAME\DATA finds its files in DATA, or else in the current folder.
   */
  placeAt(address: number): Place {
    const parts = partsAt(this.io, address);
    const name = trimmed(parts.at(-1) ?? "");
    if (!this.hasFolders) return { folder: "", name };
    const { folder, isForeign } = this.walk(parts.slice(0, -1));
    if (folder.length + name.length >= DriveBlock.NAME_SIZE - 1) return { folder: undefined, name };
    if (this.hasFolder(folder)) return { folder, name };
    if (this.isMakingFolders && !isForeign) return { folder: undefined, name };
    const tails = [...folder.matchAll(/\\(?=.)/g)].map(({ index }) => folder.slice(index + 1));
    const folders = [...tails.filter((tail) => this.has(tail)), this.current];
    return { folder: [...folders, ""].find((each) => this.has(each + name)) ?? folders[0], name };
  }

  /** The path of the file at a place, if there is one. A long name also finds the file that DOS made for it. */
  find({ folder, name }: Place): string | undefined {
    if (folder === undefined) return undefined;
    const names = this.hasFolders ? [name, this.longNames.get(folder + name), shortName(name)] : [name];
    const found =
      [...new Set(names)].find((each) => each && this.has(folder + each)) ?? this.behindAlias(folder, name);
    return found && folder + found;
  }

  /** The long name that Windows and DOSBox show to DOS as `PICTUR~1.BMP`. They count those that begin alike. */
  private behindAlias(folder: string, alias: string): string | undefined {
    const [, stem, count, extension] = /^([^.]{1,6})~([1-9])(\.[^.]{1,3})?$/.exec(alias) ?? [];
    if (!this.hasFolders || !stem) return undefined;
    const alike = this.namesIn(folder).filter((name) => {
      const [, start, ending] = /^(.*?)(\.[^.]*)?$/s.exec(name) ?? [];
      const isLong = !isFolder(name) && (name !== shortName(name) || name.includes(" "));
      return isLong && start.replace(/[ .]/g, "").slice(0, 6) === stem && ending?.slice(0, 4) === extension;
    });
    return alike.sort()[Number(count) - 1];
  }

  /** Moves what is known of a file, and with `folders` its handles, to its new path. */
  renamed(from: string, to: string): void {
    this.details.set(to, this.detailsOf(from)).delete(from);
    if (!this.hasFolders) return;
    for (const file of this.handles) if (file?.kind === "file" && file.name === from) file.name = to;
    if (this.current === from) this.current = to;
  }

  /** A foreign path starts at a drive or the root, or climbs above it: it describes its author's PC. */
  private walk(given: string[]): { folder: string; isForeign: boolean } {
    const parts = given.slice(given.findLastIndex((part) => part.endsWith(":")) + 1);
    const isFromRoot = parts[0] === "";
    let isForeign = isFromRoot || parts.length < given.length;
    let folder = isFromRoot ? "" : this.current;
    for (const part of parts) {
      if (part === "..") {
        isForeign ||= folder === "";
        folder = folder.replace(/[^\\]*\\$/, "");
      } else if (trimmed(part) !== "") folder += `${this.folderName(folder, trimmed(part))}\\`;
    }
    return { folder, isForeign };
  }

  private folderName(parent: string, name: string): string {
    const other = this.longNames.get(parent + name) ?? shortName(name);
    return other !== name && !this.has(`${parent}${name}\\`) && this.has(`${parent}${other}\\`)
      ? other
      : name;
  }
}
