/**
 * What a checked run knows of each byte of RAM: which object it belongs to, and whether it has been written. An
 * object's spare bytes belong to it too. Bytes that belong to none, such as video memory, DOS's blocks and the
 * stack's pages, are never reported.
 */

import { Memory, PARAGRAPH } from "../../../machine/io.ts";
import type { Subject } from "../../messages/table.ts";
import type { PlannedFrame, PlannedObject } from "./plan.ts";

/** `set` takes as long to start as a loop takes for this many bytes. */
const SHORT_FRAME = 24;

export interface Owner {
  subject: Subject;
  size: number;
  /** For a block that has been freed: the line that did it. */
  freedAt?: number;
  /** One report of a missing value is enough for a variable. */
  wasReadUnset?: boolean;
  /** The library has written past its end. Reading that back is no new mistake. */
  wasOverrun?: boolean;
}

/** The shadow of a stretch of RAM. */
class Stretch {
  /** Indices of owners, where 0 is none. */
  readonly ids: Uint32Array;
  /** How far each byte is from its owner's start. */
  readonly offsets: Uint32Array;
  readonly unset: Uint8Array;

  constructor(size: number) {
    this.ids = new Uint32Array(size);
    this.offsets = new Uint32Array(size);
    this.unset = new Uint8Array(size);
  }

  claim(start: number, room: number, id: number, isUnset: boolean): void {
    this.ids.fill(id, start, start + room);
    this.unset.fill(Number(isUnset), start, start + room);
    for (let i = 0; i < room; i++) this.offsets[start + i] = i;
  }
}

export class Shadow {
  private readonly ram = new Stretch(Memory.VIDEO);
  /** 1 for each byte that has no value. The code tests it, and clears it when it writes straight to RAM. */
  readonly unset = this.ram.unset;
  private readonly owners: (Owner | undefined)[] = [undefined];
  private readonly frames: Stretch[];
  /** A block takes over the index of the last one that started there, so that there are only so many. */
  private readonly blockIds = new Map<number, number>();

  constructor(statics: PlannedObject[], frames: PlannedFrame[]) {
    this.layOut(this.ram, statics);
    this.frames = frames.map(({ size, objects }) => this.layOut(new Stretch(size), objects));
  }

  private layOut(stretch: Stretch, objects: PlannedObject[]): Stretch {
    for (const { subject, size, offset, room, startsUnset } of objects)
      stretch.claim(offset, room, this.owners.push({ subject, size }) - 1, startsUnset);
    return stretch;
  }

  enter(frame: number, index: number): void {
    const { ids, offsets, unset } = this.frames[index];
    const { ram } = this;
    if (ids.length > SHORT_FRAME) {
      ram.ids.set(ids, frame);
      ram.offsets.set(offsets, frame);
      ram.unset.set(unset, frame);
      return;
    }
    for (let i = 0; i < ids.length; i++) {
      ram.ids[frame + i] = ids[i];
      ram.offsets[frame + i] = offsets[i];
      ram.unset[frame + i] = unset[i];
    }
  }

  addBlock(start: number, room: number, owner: Owner): void {
    const id = this.blockIds.get(start) ?? this.owners.length;
    // What is left of a longer block there must not pass for part of this one.
    const left = this.owners[id]?.size ?? 0;
    for (let at = start + room; at < start + left + PARAGRAPH; at++)
      if (this.ram.ids[at] === id) this.ram.ids[at] = 0;
    this.blockIds.set(start, id);
    this.owners[id] = owner;
    this.ram.claim(start, room, id, true);
  }

  forget(start: number, room: number): void {
    this.ram.claim(start, room, 0, false);
  }

  ownerOf(address: number): Owner | undefined {
    return address < Memory.VIDEO ? this.owners[this.ram.ids[address]] : undefined;
  }

  /** Where the owner of an address starts. */
  startOf(address: number): number {
    return address - this.ram.offsets[address];
  }

  isUnset(address: number): boolean {
    return address < Memory.VIDEO && this.ram.unset[address] === 1;
  }

  written(address: number, count: number): void {
    const end = Math.min(address + count, Memory.VIDEO);
    if (count > SHORT_FRAME) this.ram.unset.fill(0, address, end);
    else for (let at = address; at < end; at++) this.ram.unset[at] = 0;
  }

  /** A copy of what has no value has none, and making it is no mistake. */
  copied(to: number, from: number, count: number): void {
    if (Math.max(to, from) + count > Memory.VIDEO) this.written(to, count);
    else this.ram.unset.copyWithin(to, from, from + count);
  }
}
