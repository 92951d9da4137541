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

/** Thrown by `longjmp`. */
export class LongJump {
  /** Stands for the frame and the statement that called `setjmp`. */
  readonly mark: number;
  readonly value: number;

  constructor(mark: number, value: number) {
    this.mark = mark;
    this.value = value;
  }
}

export class Stack {
  pointer: number = Memory.VIDEO;
  floor: number;
  private depth = 0;
  /** For each page in use: the call that started it, and the stack as it was then. */
  private readonly pages: { depth: number; pointer: number; floor: number }[] = [];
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
    const { pageSize, headroom } = this.plan;
    this.depth++;
    if (pageSize > 0 && this.pointer - this.floor < headroom) {
      const page = this.pages.push({ depth: this.depth, pointer: this.pointer, floor: this.floor }) - 1;
      const evicted = this.resident[page % PAGES_IN_RAM] ?? page;
      this.floor = this.startOf(page);
      this.pointer = this.floor + pageSize;
      if (evicted < page)
        this.saved[evicted] = new Uint8Array(pageSize).map((_, i) => this.io.peek(this.floor + i));
      this.resident[page % PAGES_IN_RAM] = page;
    }
    return this.depth <= MAX_CALL_DEPTH && this.pages.length * pageSize <= MAX_PAGED_BYTES;
  }

  ascend(): void {
    const left = this.pages.at(-1);
    if (left?.depth === this.depth--) {
      this.pages.pop();
      this.pointer = left.pointer;
      this.floor = left.floor;
      // The page below the current one comes back too, since the current one's frames may point into it.
      const page = this.pages.length - 2;
      if (page < 0 || this.resident[page % PAGES_IN_RAM] === page) return;
      const start = this.startOf(page);
      for (const [i, byte] of this.saved[page].entries()) this.io.poke(start + i, byte);
      this.resident[page % PAGES_IN_RAM] = page;
    }
  }

  private startOf(page: number): number {
    return this.plan.floor - ((page % PAGES_IN_RAM) + 1) * this.plan.pageSize;
  }
}
