/**
 * A drive of our own that stores whole files by their paths. DOS fills in a command block and writes the
 * command to the port; the drive moves the bytes to or from RAM at once, as DMA would.
 *
 * A folder is an empty entry whose name ends in a backslash, as in "DATA\" beside "DATA\MAP.TXT".
 */

import { DriveBlock, DriveCommand, DriveStatus, Memory } from "../wiring.ts";
import { dosName, NameIndex, readingsOf, spell } from "./drive-names.ts";
import { hzk16From, isHzk16 } from "./hzk16.ts";

export interface DriveSize {
  bytes: number;
  files: number;
}

export type Files = Map<string, Uint8Array>;

const MOST_SPARE_BYTES = 4 * 1024 * 1024;

export class Drive {
  readonly files: Files;
  /** Whether the program has asked for HZK16, even in vain. A recording notes this; programs cannot see it. */
  askedForFont = false;
  /** Holds the large font that HZK16 is made from, if there is one. Undefined in a revision without HZK16. */
  private readonly serves: { font?: Uint8Array } | undefined;
  private readonly ram: Uint8Array;
  private readonly size: DriveSize;
  private readonly block: DataView;
  private readonly hasFolders: boolean;
  /** Buffers that no saved state shares, which alone may change. They have room to grow. */
  private growable = new WeakSet<ArrayBufferLike>();
  private index = new NameIndex([]);
  /** The folder that is being listed, sorted once for all its entries. */
  private listing: { folder: string; names: string[] } | undefined;

  constructor(ram: Uint8Array, files: Files, size: DriveSize, hasFolders: boolean, serves?: Drive["serves"]) {
    this.serves = serves;
    this.hasFolders = hasFolders;
    this.ram = ram;
    this.size = size;
    this.block = new DataView(ram.buffer, Memory.DRIVE_BLOCK);
    this.files = new Map([...files].map(([name, bytes]) => [name, new Uint8Array(bytes)]));
  }

  get state(): Files {
    return this.files;
  }

  /** The map stays the same one, since it is also `pc.files`. */
  set state(files: Files) {
    this.listing = undefined;
    this.files.clear();
    for (const [name, bytes] of files) this.files.set(name, bytes);
  }

  /** Shares the files' bytes. A file is copied when it is next written. */
  copyState(files: Files): Files {
    this.growable = new WeakSet();
    return new Map(files);
  }

  write(_port: number, command: number): void {
    this.block.setUint32(DriveBlock.STATUS, this.run(command), true);
  }

  private run(command: number): number {
    const position = this.block.getUint32(DriveBlock.POSITION, true);
    if (command === DriveCommand.FREE_SPACE) return this.answer(this.freeSpace());
    if (command === DriveCommand.LIST) return this.list(position);
    if (command === DriveCommand.STAMP && this.hasFolders) return this.answer(this.names().stamp);
    this.listing = undefined;
    const name = this.nameAt(Memory.DRIVE_BLOCK + DriveBlock.NAME);
    const onlyReads = command === DriveCommand.SIZE || command === DriveCommand.READ;
    const file = this.files.get(name) ?? (onlyReads ? this.served(name) : undefined);
    if (command === DriveCommand.RESIZE) {
      if (!file && this.files.size >= this.size.files) return DriveStatus.FULL;
      if (position > (file?.length ?? 0) + this.freeSpace()) return DriveStatus.FULL;
      this.resize(name, position);
      return DriveStatus.OK;
    }
    if (!file) return DriveStatus.NOT_FOUND;
    const address = this.block.getUint32(DriveBlock.BUFFER, true);
    const end = Math.min(address + this.block.getUint32(DriveBlock.COUNT, true), Memory.VIDEO);
    const buffer = this.ram.subarray(address, end);
    switch (command) {
      case DriveCommand.SIZE:
        return this.answer(file.length);
      case DriveCommand.READ: {
        const bytes = file.subarray(position, position + buffer.length);
        buffer.set(bytes);
        return this.answer(bytes.length);
      }
      case DriveCommand.WRITE:
        return this.answer(this.store(name, file, position, buffer));
      case DriveCommand.DELETE:
        this.files.delete(name);
        return DriveStatus.OK;
      case DriveCommand.RENAME: {
        const to = this.nameAt(address);
        if (this.files.has(to)) return DriveStatus.EXISTS;
        this.files.set(to, file).delete(name);
        return DriveStatus.OK;
      }
      default:
        return DriveStatus.BAD_COMMAND;
    }
  }

  /** HZK16 can be read in every folder. It is none of the drive's files, so it is never listed or saved. */
  private served(name: string): Uint8Array | undefined {
    if (!this.serves || !isHzk16(name)) return undefined;
    for (const [path, bytes] of this.files) if (isHzk16(path)) return bytes;
    this.askedForFont = true;
    return this.serves.font && hzk16From(this.serves.font);
  }

  private answer(count: number): number {
    this.block.setUint32(DriveBlock.COUNT, count, true);
    return DriveStatus.OK;
  }

  /** Writes as much as fits, and says how much that was. */
  private store(name: string, file: Uint8Array, position: number, bytes: Uint8Array): number {
    const count = Math.min(bytes.length, file.length + this.freeSpace() - position);
    if (count <= 0) return 0;
    this.resize(name, Math.max(file.length, position + count)).set(bytes.subarray(0, count), position);
    return count;
  }

  private resize(name: string, size: number): Uint8Array {
    const old = this.files.get(name) ?? new Uint8Array(0);
    let file: Uint8Array;
    if (size >= old.length && size <= old.buffer.byteLength && this.growable.has(old.buffer)) {
      file = new Uint8Array(old.buffer, 0, size);
    } else {
      file = new Uint8Array(new ArrayBuffer(size + Math.min(size, MOST_SPARE_BYTES)), 0, size);
      file.set(old.subarray(0, size));
      this.growable.add(file.buffer);
    }
    this.files.set(name, file);
    return file;
  }

  private freeSpace(): number {
    let free = this.size.bytes;
    for (const file of this.files.values()) free -= file.length;
    return Math.max(free, 0);
  }

  private list(index: number): number {
    // The root has no entry of its own, and looking for one would go through every name.
    const isRoot = !this.hasFolders || this.block.getUint8(DriveBlock.NAME) === 0;
    const folder = isRoot ? "" : this.nameAt(Memory.DRIVE_BLOCK + DriveBlock.NAME);
    if (index === 0 || this.listing?.folder !== folder)
      this.listing = { folder, names: this.namesIn(folder) };
    const name = this.listing.names.at(index);
    if (name === undefined) return DriveStatus.NOT_FOUND;
    const bytes = spell(dosName(name), this.isGbk).slice(0, DriveBlock.NAME_SIZE - 1);
    this.ram.set([...bytes, 0], Memory.DRIVE_BLOCK + DriveBlock.NAME);
    return this.answer(this.files.get(folder + name)?.length ?? 0);
  }

  private namesIn(folder: string): string[] {
    const paths = [...this.files.keys()];
    if (!this.hasFolders) return paths.sort();
    const below = paths.filter((path) => path.startsWith(folder)).map((path) => path.slice(folder.length));
    return below.filter((name) => /^[^\\]+\\?$/.test(name)).sort();
  }

  /** The name in RAM, spelt as the drive has it: a test may have stored a file in lower case. */
  private nameAt(address: number): string {
    const field = this.ram.subarray(address, address + DriveBlock.NAME_SIZE);
    const end = field.indexOf(0);
    const names = readingsOf(end < 0 ? field : field.subarray(0, end), this.isGbk).map(dosName);
    const exact = names.find((name) => this.files.has(name));
    return exact ?? this.names().firstOf(names) ?? names[0];
  }

  /** The host may change `files` at any time, so the index is checked against it. */
  private names(): NameIndex {
    if (!this.index.isOf(this.files)) this.index = new NameIndex([...this.files.keys()]);
    return this.index;
  }

  private get isGbk(): boolean {
    return this.block.getUint8(DriveBlock.IS_GBK) === 1;
  }
}
