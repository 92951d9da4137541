/** The lives of variables and blocks, and whether an access keeps to one that is alive. */

import { arenaOf, PARAGRAPH } from "../../../machine/io.ts";
import type { Message } from "../../messages/table.ts";
import { addressOf } from "../../tree/pointers.ts";
import type { HeapWatcher } from "../heap.ts";
import type { Run } from "../run.ts";
import type { AccessSite } from "./plan.ts";
import type { Reporter } from "./reporter.ts";
import type { Owner, Shadow } from "./shadow.ts";

export class Objects implements HeapWatcher {
  /** The latest statement with a subscript out of range. What it finds there may be another variable's. */
  strayMoment = -1;
  private readonly run: Run;
  private readonly shadow: Shadow;
  private readonly reporter: Reporter;

  constructor(run: Run, shadow: Shadow, reporter: Reporter) {
    this.run = run;
    this.shadow = shadow;
    this.reporter = reporter;
  }

  allocated(pointer: number, size: number): void {
    const owner: Owner = { subject: ["block", size, this.reporter.line], size };
    this.shadow.addBlock(addressOf(pointer), this.roomOf(pointer), owner);
  }

  resized(pointer: number, size: number): void {
    const owner = this.shadow.ownerOf(addressOf(pointer));
    if (owner) Object.assign(owner, { subject: ["block", size, this.reporter.line], size });
  }

  /** The program has been told about the pointer that it is for. */
  lent(pointer: number): void {
    this.shadow.forget(addressOf(pointer), this.roomOf(pointer));
  }

  freeing(pointer: number): void {
    const address = addressOf(pointer);
    const owner = this.shadow.ownerOf(address);
    if (!owner) return;
    const { subject, freedAt } = owner;
    if (freedAt !== undefined) this.reporter.warn(-1, "double-free", subject, freedAt);
    else if (subject[0] !== "block") this.reporter.warn(-1, "free-of-variable", subject);
    else {
      const offset = address - this.shadow.startOf(address);
      if (offset > 0) this.reporter.warn(-1, "free-inside-block", subject, offset);
      else owner.freedAt = this.reporter.line;
    }
  }

  /** Up to where the next block could start. */
  private roomOf(pointer: number): number {
    return (this.run.heap.capacityOf(pointer) ?? 0) + (pointer & 0xffff);
  }

  /** What to say of using the object at an address, if its life is over. */
  ended(owner: Owner, address: number, text: string): Message | undefined {
    const { stack, image, io } = this.run;
    if (address < stack.pointer && address >= image.stack.floor)
      return ["use-after-return", text, owner.subject];
    if (owner.freedAt === undefined) return undefined;
    // DOS may have handed the memory out since.
    const at = Math.floor(address / PARAGRAPH);
    const isFree = arenaOf(io).gaps.some(
      ({ segment, paragraphs }) => at >= segment && at < segment + paragraphs,
    );
    return isFree ? ["use-after-free", text, owner.subject, owner.freedAt] : undefined;
  }

  /** `base` is where the pointer pointed before its subscript. If that is in an object, the access has to be too. */
  access(base: number, pointed: number, { at, text, offset, size }: AccessSite, index?: number): void {
    const { shadow } = this;
    const address = pointed + offset;
    const first = shadow.ownerOf(base);
    const anchor = first && base - shadow.startOf(base) < first.size ? base : address;
    const owner = shadow.ownerOf(anchor);
    if (!owner) return;
    const from = address - shadow.startOf(anchor);
    const isInside = from >= 0 && from + size <= owner.size;
    if (isInside && !this.ended(owner, anchor, text)) return;
    const written = index === undefined ? text : text.replace(/\[[^[]*$/, `[${index}]`);
    const ended = this.ended(owner, anchor, written);
    this.strayMoment = this.reporter.moment;
    if (ended) this.reporter.warn(at, ...ended);
    else if (owner.freedAt === undefined)
      this.reporter.warn(at, "pointer-overrun", written, owner.subject, from);
  }

  /** A number that has some of its bytes counts as set, as in a union. */
  read(address: number, { at, text, size }: AccessSite): void {
    if (this.shadow.isUnset(address) && this.shadow.isUnset(address + size - 1))
      this.readUnset(address, at, () => ["unset-read", text]);
  }

  /** Says nothing of bytes that another message is about. */
  readUnset(address: number, at: number, message: () => Message): void {
    const owner = this.shadow.ownerOf(address);
    if (!owner || owner.wasReadUnset || owner.freedAt !== undefined || this.ended(owner, address, "")) return;
    if (address - this.shadow.startOf(address) >= owner.size || this.strayMoment === this.reporter.moment)
      return;
    owner.wasReadUnset = true;
    this.reporter.warn(at, ...message());
  }
}
