/**
 * The C stack. Frames lie in RAM. Once recursion has filled the stack, it goes on in pages, of which only
 * the newest three are in RAM; the older ones are kept here until the calls return to them.
 */

import { type Io, Memory } from "../../machine/io.ts";

const MAX_CALL_DEPTH = 400_000;
const MAX_PAGED_BYTES = 32 << 20;
export const PAGES_IN_RAM = 3;

export interface StackPlan {
  /** The lowest address of the stack. The pages lie below it. */
  floor: number;
  /** 0 if there are no pages. */
  pageSize: number;
  /** A recursive call with less room than this starts a new page. */
  headroom: number;
}

/** `setjmp` stores `frame * MARKS_PER_FRAME + label`. */
export const MARKS_PER_FRAME = 0x1000000;

/** Thrown by `longjmp`. */
export class LongJump {
  /** The frame and the statement that called `setjmp`. */
  readonly frame: number;
  readonly label: number;
  readonly value: number;

  constructor(mark: number, value: number) {
    this.frame = Math.floor(mark / MARKS_PER_FRAME);
    this.label = mark % MARKS_PER_FRAME;
    this.value = value;
  }
}

/** The stack as it was before a page was started. */
interface Before {
  depth: number;
  pointer: number;
  floor: number;
}

export class Stack {
  pointer: number = Memory.VIDEO;
  floor: number;
  /** The recursive calls under way. */
  depth = 0;
  /** That of the call that started the newest page. */
  private pageDepth = -1;
  /** One for each page in use. */
  private readonly pages: Before[] = [];
  /** Which page each of the places in RAM holds. */
  private readonly resident: number[] = [];
  private readonly saved: Uint8Array[] = [];
  private readonly io: Io;
  private readonly plan: StackPlan;

  constructor(io: Io, plan: StackPlan) {
    this.io = io;
    this.plan = plan;
    this.floor = plan.floor;
  }

  /** Makes room for a recursive call. Returns false if calls are too deep. */
  descend(): boolean {
    this.depth++;
    return (
      (this.pointer - this.floor >= this.plan.headroom || this.startPage()) && this.depth <= MAX_CALL_DEPTH
    );
  }

  ascend(): void {
    if (this.depth-- === this.pageDepth) this.leavePage();
  }

  /** For `longjmp`. */
  ascendTo(depth: number): void {
    while (this.depth > depth) this.ascend();
  }

  private startPage(): boolean {
    const { pageSize } = this.plan;
    if (pageSize === 0) return true;
    const page = this.pages.push({ depth: this.pageDepth, pointer: this.pointer, floor: this.floor }) - 1;
    const evicted = this.resident[page % PAGES_IN_RAM] ?? page;
    this.pageDepth = this.depth;
    this.floor = this.startOf(page);
    this.pointer = this.floor + pageSize;
    if (evicted < page)
      this.saved[evicted] = new Uint8Array(pageSize).map((_, i) => this.io.peek(this.floor + i));
    this.resident[page % PAGES_IN_RAM] = page;
    return this.pages.length * pageSize <= MAX_PAGED_BYTES;
  }

  private leavePage(): void {
    ({ depth: this.pageDepth, pointer: this.pointer, floor: this.floor } = this.pages.pop() as Before);
    // The page below the current one comes back too, since the current one's frames may point into it.
    const page = this.pages.length - 2;
    if (page < 0 || this.resident[page % PAGES_IN_RAM] === page) return;
    const start = this.startOf(page);
    for (const [i, byte] of this.saved[page].entries()) this.io.poke(start + i, byte);
    this.resident[page % PAGES_IN_RAM] = page;
  }

  private startOf(page: number): number {
    return this.plan.floor - ((page % PAGES_IN_RAM) + 1) * this.plan.pageSize;
  }
}
