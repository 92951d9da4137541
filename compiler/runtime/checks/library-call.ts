/**
 * The memory that one library call goes through. Each pointer that it follows starts a span, which its reads and
 * writes stretch. So every function is checked, and none has to say how much it uses.
 */

import { Memory } from "../../../machine/io.ts";
import type { Subject } from "../../messages/table.ts";
import type { Objects } from "./objects.ts";
import type { ArraySite, PlannedNative } from "./plan.ts";
import type { Reporter } from "./reporter.ts";
import type { Owner, Shadow } from "./shadow.ts";

type Access = "read" | "write" | "copy";

interface Span {
  owner: Owner;
  /** The owner, or the member of it that was handed over. */
  subject: Subject;
  start: number;
  end: number;
  reached: number;
  latest?: Access;
  wrote: boolean;
  /** The pointer came with a count, so what it points at is no string. */
  isCounted: boolean;
  firstUnset?: number;
}

export interface Books {
  shadow: Shadow;
  objects: Objects;
  reporter: Reporter;
  /** The arrays inside larger objects that this statement hands to the library, by address. */
  parts: Map<number, ArraySite>;
}

const MAX_OPEN_SPANS = 8;
/** These read as far as is safe here, and further than Turbo C's do. */
const OVERREADING = /realloc$|^register\w*font$/;
const POLYGON = /^(draw|fill)poly$/;

export class LibraryCall {
  private readonly books: Books;
  private readonly native: PlannedNative;
  private readonly name: string;
  private readonly spans: Span[] = [];

  /** `name` is what the program called, which for a stream is not the native. */
  constructor(books: Books, native: PlannedNative, name: string) {
    this.books = books;
    this.native = native;
    this.name = name;
  }

  follow(start: number, isCounted: boolean): void {
    const { shadow, parts } = this.books;
    const owner = shadow.ownerOf(start);
    if (!owner || this.spans.at(-1)?.start === start || OVERREADING.test(this.native.name)) return;
    if (this.spans.length === MAX_OPEN_SPANS) this.judge(this.spans.shift() as Span);
    const end = shadow.startOf(start) + owner.size;
    const span: Span = { owner, subject: owner.subject, start, end, reached: start, wrote: false, isCounted };
    const part = this.native.takesText ? parts.get(start) : undefined;
    if (part && start + part.size < end)
      Object.assign(span, { subject: ["variable", part.declaration], end: start + part.size });
    this.spans.push(span);
  }

  touch(address: number, count: number, how: Access): void {
    // The stack ends where the screen begins.
    if (address >= Memory.VIDEO) return;
    for (let i = this.spans.length - 1; i >= 0; i--) {
      const span = this.spans[i];
      // What lies next to the object may be used for its own sake, so an overrun has to carry on from inside.
      const carriesOn = address <= span.reached && (span.latest ?? how) === how;
      if (address < span.start || (address >= span.end && !carriesOn)) continue;
      span.latest = how;
      span.reached = Math.max(span.reached, address + count);
      span.wrote ||= how === "write";
      if (how === "read" && this.books.shadow.isUnset(address) && this.needsValue(span, count))
        span.firstUnset ??= address;
      return;
    }
  }

  /** Structures and blocks may be handed over partly set, as to `fwrite` and `int86`. */
  private needsValue({ isCounted }: Span, count: number): boolean {
    return this.native.takesText ? count === 1 && !isCounted : POLYGON.test(this.native.name);
  }

  finish(): void {
    for (const span of this.spans) this.judge(span);
  }

  private judge({ owner, subject, start, end, reached, wrote, isCounted, firstUnset }: Span): void {
    if (reached === start) return;
    const { name, native } = this;
    const { objects, reporter } = this.books;
    const ended = objects.ended(owner, start, name);
    const [used, room] = [reached - start, Math.max(0, end - start)];
    if (ended) reporter.warn(-1, ...ended);
    else if (owner.freedAt !== undefined) return;
    else if (used <= room) {
      if (firstUnset === undefined) return;
      const code = native.takesText ? "unset-string" : "unset-points";
      objects.readUnset(firstUnset, -1, () => [code, name, subject, firstUnset - start]);
    } else if (owner.wasOverrun && !wrote) return;
    else if (POLYGON.test(name)) reporter.warn(-1, "polygon-overrun", name, subject, used / 4, room >> 2);
    else if (name === "getimage") reporter.warn(-1, "image-overrun", subject, used + 2, room);
    else if (native.takesText && !wrote && !isCounted) reporter.warn(-1, "unended-string", name, subject);
    else reporter.warn(-1, "library-overrun", name, subject, wrote, used, room);
    owner.wasOverrun ||= wrote && used > room;
  }
}
