/**
 * The one leniency for pointers that point nowhere, as in `char *s; gets(s);`: a pointer to plain data is given
 * memory at the first use that no correct program makes. A null one is followed; a stray one, which is a local
 * that is never given a value, is read at all. A pointer to a link or to a table of pointers gets memory only for a store.
 *
 * The memory has to end up in the program's pointer. So a null that is loaded, to be followed or handed on,
 * travels as a `NullPointer`, which knows where it was loaded from.
 */

import type { Io } from "../../machine/io.ts";
import { addressOf, advance, farPointer } from "../tree/pointers.ts";
import type { Heap } from "./heap.ts";
import type { Ram } from "./ram.ts";

/** How many bytes a pointer is given at least. A `void *` mostly gets an image: this is one of 176 by 176. */
export const Room = { TEXT: 1024, IMAGE: 16_384 } as const;

/** A null that is handed down a long recursion remembers only the first few parameters that held it. */
const MAX_HOLDERS = 8;

/** The linear address of a pointer in RAM, and how many bytes past null it points. */
interface Holder {
  place: number;
  offset: number;
}

export class NullPointer {
  /** Where it was loaded from, and then the parameters and locals that it was copied to. */
  private readonly holders: Holder[];
  private readonly offset: number;
  private readonly room: number;
  private readonly loans: Loans;
  private memory = 0;

  constructor(loans: Loans, room: number, holders: Holder[], offset = 0) {
    this.loans = loans;
    this.room = room;
    this.holders = holders;
    this.offset = offset;
  }

  /** In arithmetic it is the pointer that it stands for: null, until it has been given memory. */
  valueOf(): number {
    return advance(this.memory || this.loans.heldAt(this.holders[0].place), this.offset);
  }

  moved(bytes: number): NullPointer {
    return new NullPointer(this.loans, this.room, this.holders, (this.offset + bytes) & 0xffff);
  }

  /** The value of a variable that this was stored in, which may have changed since. */
  storedAt(place: number): NullPointer | number {
    const { loans, room, holders, offset } = this;
    const value = loans.ram.unsignedLong(place);
    if (value !== offset) return value || loans.nullAt(place, room);
    return new NullPointer(loans, room, [...holders.slice(0, MAX_HOLDERS - 1), { place, offset }], offset);
  }

  /** Gives memory to each of its holders that is still null. Returns the pointer, or null if the heap is full. */
  given(bytes: number): number {
    const { loans, holders } = this;
    const waiting = holders.filter(({ place, offset }) => loans.ram.unsignedLong(place) === offset);
    const [{ place }] = holders;
    this.memory ||=
      loans.heldAt(place) || loans.lend(waiting[0]?.place ?? place, Math.max(this.room, this.offset + bytes));
    if (this.memory === 0) return 0;
    for (const holder of waiting) loans.ram.setLong(holder.place, advance(this.memory, holder.offset));
    return this.valueOf();
  }
}

/** For the library, whose pointer arguments may be `NullPointer`s. */
export function isNull(pointer: number | NullPointer): boolean {
  return Number(pointer) === 0;
}

interface Block {
  memory: number;
  size: number;
}

interface Loan extends Block {
  /** The pointer that it was made for. */
  place: number;
}

const PARAGRAPH = 16;

/** The memory that such pointers have been given. */
export class Loans {
  readonly ram: Ram;
  private readonly io: Io;
  private readonly heap: Heap;
  /** The oldest first. */
  private readonly all: Loan[] = [];
  private readonly latest = new Map<number, Loan>();
  private readonly strays = new Map<number, number>();
  private lentBytes = 0;

  constructor(io: Io, ram: Ram, heap: Heap) {
    this.io = io;
    this.ram = ram;
    this.heap = heap;
  }

  nullAt(place: number, room: number): NullPointer {
    return new NullPointer(this, room, [{ place, offset: 0 }]);
  }

  /** Points a stray local at its memory, which is the same at each call. Returns null if the heap is full. */
  strayAt(place: number, room: number, variable: number): number {
    const memory = this.strays.get(variable) || this.allocate(room)?.memory || 0;
    this.strays.set(variable, memory);
    return this.ram.setLong(place, memory);
  }

  /** The memory that the pointer at a place was given, if it still points into it. Otherwise null. */
  heldAt(place: number): number {
    const loan = this.latest.get(place);
    return loan && this.isHeld(loan) ? loan.memory : 0;
  }

  /** Zeroed memory for the pointer at a place, or null if there is none. */
  lend(place: number, size: number): number {
    const block = this.takeBack(size) ?? this.allocate(size);
    if (!block) return 0;
    const loan = { ...block, place };
    this.all.push(loan);
    this.latest.set(place, loan);
    return loan.memory;
  }

  private isHeld({ place, memory, size }: Loan): boolean {
    const offset = addressOf(this.ram.unsignedLong(place)) - addressOf(memory);
    return offset >= 0 && offset <= size;
  }

  /**
   * A local that is set to null is null again at each call, which in a game is each frame. So once half of the heap is lent,
   * the oldest loan that its pointer has let go of is used again.
   */
  private takeBack(size: number): Block | undefined {
    if (this.lentBytes < this.heap.size / 2) return undefined;
    const index = this.all.findIndex((loan) => loan.size >= size && !this.isHeld(loan));
    return index < 0 ? undefined : this.zeroed(this.all.splice(index, 1)[0]);
  }

  private allocate(size: number): Block | undefined {
    const block = this.heap.allocate(size + PARAGRAPH);
    if (block === 0) return undefined;
    this.heap.watcher?.lent(block);
    this.lentBytes += size;
    // It starts a paragraph in, so that `free` does not take it for a block.
    return this.zeroed({ memory: farPointer((block >>> 16) + 1, block & 0xffff), size });
  }

  private zeroed(block: Block): Block {
    this.io.fill(addressOf(block.memory), block.size, 0);
    return block;
  }
}
