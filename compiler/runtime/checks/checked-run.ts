/**
 * A run that looks for mistakes as it goes. It charges nothing and makes no access of its own, so it is the same run
 * as an unchecked one. Generated code calls `Checks`, each of whose methods hands back the value that it was given.
 */

import type { Io, Task } from "../../../machine/io.ts";
import { addressOf } from "../../tree/pointers.ts";
import type { CompiledFunction } from "../calls.ts";
import type { Copy, Image } from "../image.ts";
import type { NullPointer } from "../null-pointer.ts";
import { operationsFor } from "../operations.ts";
import { Run } from "../run.ts";
import { Library } from "./library.ts";
import type { Books } from "./library-call.ts";
import { Objects } from "./objects.ts";
import type { CheckPlan } from "./plan.ts";
import { type Path, Reporter } from "./reporter.ts";
import { Shadow } from "./shadow.ts";

class Checks {
  /** Set by a function that has just ended without the `return` that it needs. */
  forgotReturn = false;
  /** The pointers whose subscripts are being worked out. */
  private readonly bases: number[] = [];
  private readonly books: Books;
  private readonly plan: CheckPlan;
  private readonly stackFloor: number;

  constructor(books: Books, plan: CheckPlan, stackFloor: number) {
    this.books = books;
    this.plan = plan;
    this.stackFloor = stackFloor;
  }

  /** `extra` is the bytes that stand for `...`. */
  enter(frame: number, index: number, extra: number): Path {
    const { shadow, reporter } = this.books;
    if (frame >= this.stackFloor) {
      shadow.enter(frame, index);
      if (extra > 0) shadow.forget(frame + this.plan.frames[index].size, extra);
    }
    return reporter.path;
  }

  step(): number {
    if (this.books.parts.size > 0) this.books.parts.clear();
    return this.books.reporter.step();
  }

  calling(caller: Path, site: number): void {
    this.books.reporter.calling(caller, this.plan.calls[site]);
  }

  returned(value: number, site: number, moment: number): number {
    const { reporter } = this.books;
    const { at, text, isResultUsed } = this.plan.calls[site];
    if (at >= 0) reporter.moment = moment;
    if (this.forgotReturn && isResultUsed && at > 0) reporter.warn(at, "no-value-returned", text);
    this.forgotReturn = false;
    return value;
  }

  base(pointer: number): number {
    this.bases.push(addressOf(pointer));
    return pointer;
  }

  /** The address that the latest `base` and its subscript make. */
  subscripted(address: number, site: number, stride: number): number {
    const base = this.bases.pop() ?? address;
    this.books.objects.access(base, address, this.plan.accesses[site], (address - base) / stride);
    return address;
  }

  pointed(address: number, site: number): number {
    this.books.objects.access(address, address, this.plan.accesses[site]);
    return address;
  }

  index(index: number, site: number): number {
    const { at, text, declaration, size } = this.plan.arrays[site];
    if (index >= 0 && index < size) return index;
    const { objects, reporter } = this.books;
    objects.strayMoment = reporter.moment;
    reporter.warn(at, "array-overrun", text, index, declaration, size);
    return index;
  }

  part(pointer: number | NullPointer, site: number): number | NullPointer {
    if (typeof pointer === "number") this.books.parts.set(addressOf(pointer), this.plan.arrays[site]);
    return pointer;
  }

  read(address: number, site: number): number {
    this.books.objects.read(address, this.plan.accesses[site]);
    return address;
  }

  // These three are short, so that the engine writes them out in place. A result is right in its low 32 bits.
  add(left: number, right: number, lowest: number, highest: number, site: number): number {
    if (left + right < lowest || left + right > highest) this.overflowed(left, right, site);
    return left + right;
  }

  subtract(left: number, right: number, lowest: number, highest: number, site: number): number {
    if (left - right < lowest || left - right > highest) this.overflowed(left, right, site);
    return left - right;
  }

  multiply(left: number, right: number, lowest: number, highest: number, site: number): number {
    if (left * right < lowest || left * right > highest) this.overflowed(left, right, site);
    return Math.imul(left, right);
  }

  private overflowed(left: number, right: number, site: number): void {
    const { at, text, type } = this.plan.ranges[site];
    this.books.reporter.warnOnceOnLine(at, "signed-overflow", left, text, right, type);
  }

  narrow(value: number, site: number): number {
    const { at, text, lowest, highest } = this.plan.ranges[site];
    if (value <= lowest - 1 || value >= highest + 1)
      this.books.reporter.warn(at, "value-too-large", text, value);
    return value;
  }
}

export class CheckedRun extends Run {
  readonly checks: Library;
  private readonly books: Books;
  private readonly plan: CheckPlan;

  constructor(io: Io, image: Image, load: (copy: Copy) => CompiledFunction[], plan: CheckPlan) {
    super(io, image, load);
    const shadow = new Shadow(plan.statics, plan.frames);
    const reporter = new Reporter(this);
    this.plan = plan;
    this.books = { shadow, reporter, objects: new Objects(this, shadow, reporter), parts: new Map() };
    this.checks = new Library(this, this.books, plan);
    this.heap.watcher = this.books.objects;
    this.tapMemory();
  }

  /** DOS and the BIOS fill the program's buffers too, so it is the machine's own `Io` that is listened to. */
  private tapMemory(): void {
    const { io, checks } = this;
    const { shadow } = this.books;
    const { peek, peekw, poke, pokew, fill, move } = io;
    const writing = (address: number, count: number): void => {
      checks.call?.touch(address, count, "write");
      shadow.written(address, count);
    };
    io.peek = (address) => {
      checks.call?.touch(address, 1, "read");
      return peek(address);
    };
    io.peekw = (address) => {
      checks.call?.touch(address, 2, "read");
      return peekw(address);
    };
    io.poke = (address, value) => {
      poke(address, value);
      writing(address, 1);
    };
    io.pokew = (address, value) => {
      pokew(address, value);
      writing(address, 2);
    };
    io.fill = (address, count, value) => {
      fill(address, count, value);
      writing(address, count);
    };
    io.move = (to, from, count) => {
      move(to, from, count);
      checks.call?.touch(to, count, "write");
      checks.call?.touch(from, count, "copy");
      shadow.copied(to, from, count);
    };
  }

  operations(): Record<string, unknown> {
    const operations = operationsFor(this);
    const natives = operations.natives as ((...args: number[]) => unknown)[];
    return {
      ...operations,
      natives: natives.map((native, i) => this.checks.watched(native, this.plan.natives[i])),
      unset: this.books.shadow.unset,
      checks: new Checks(this.books, this.plan, this.image.stack.floor),
    };
  }

  /** The accesses of a library call are watched, and so are those of the C that runs meanwhile. */
  override get directRam(): Uint8Array | undefined {
    return this.checks.call ? undefined : super.directRam;
  }

  override address(pointer: number, bytes?: number): number {
    const address = super.address(pointer, bytes);
    this.checks.call?.follow(address, bytes !== undefined);
    return address;
  }

  override *windUp(code: number): Task {
    this.checks.picture.judge();
    yield* super.windUp(code);
  }
}
