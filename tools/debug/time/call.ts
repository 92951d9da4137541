/** Where a program is, apart from the hardware: the calls under way, and the statement of C. */

import type { HeapMark, Site } from "../../../compiler/index.ts";
import type { Registers, SourcePosition } from "../../../machine/index.ts";
import { type HeapLog, withBlock } from "./heap-blocks.ts";

/** A statement of C, with the stack frame that it runs in. */
export interface SourcePlace {
  source: Site;
  frame: number;
  /** The statement that called its function. */
  caller: SourcePlace | undefined;
  /** How many callers it has. It is -1 once the outermost function has returned, whose last line stays in view. */
  depth: number;
  heap: HeapLog | undefined;
}

export type Answer = Pick<Registers, "ax" | "zf" | "cf">;

/** A library call or an interrupt. Through `parent` it is the whole stack. */
export interface Call {
  kind: "library" | "int" | "irq";
  /** Empty for an interrupt. */
  name: string;
  /** For an interrupt: its vector, and if it is a program's own, AX, BX, CX and DX. */
  args: readonly unknown[];
  parent: Call | undefined;
  /** The statement that made the call, or that was interrupted. */
  statement: SourcePlace | undefined;
  /** What a service left in the registers, once a reader has seen it end. */
  answer: Answer | undefined;
}

export class CallStack {
  call: Call | undefined = undefined;
  source: Site | undefined = undefined;
  frame = 0;
  caller: SourcePlace | undefined = undefined;
  depth = -1;
  heap: HeapLog | undefined = undefined;

  get statement(): SourcePlace | undefined {
    const { source, frame, caller, depth, heap } = this;
    return source && { source, frame, caller, depth, heap };
  }

  setStack(call: Call | undefined, statement: SourcePlace | undefined): void {
    this.call = call;
    this.heap = statement?.heap;
    this.returnTo(statement);
  }

  /** Follows one of compiled C's marks, and says which kind it was. */
  protected pass(position: SourcePosition, frame: number): Site["edge"] | HeapMark["edge"] {
    const mark = position as Site | HeapMark;
    if (mark.edge === "heap") {
      this.heap = withBlock(this.heap, mark);
      return mark.edge;
    }
    if (mark.edge === "enter") {
      this.caller = this.depth < 0 ? undefined : this.statement;
      this.depth++;
    } else {
      // `longjmp` leaves calls without a mark.
      while (this.caller && (this.frame !== frame || this.source?.offsets !== mark.offsets))
        this.returnTo(this.caller);
    }
    if (mark.edge !== "leave") {
      this.source = mark;
      this.frame = frame;
      this.depth = Math.max(this.depth, 0);
    } else if (this.caller) this.returnTo(this.caller);
    else this.depth = -1;
    return mark.edge;
  }

  private returnTo(statement: SourcePlace | undefined): void {
    this.source = statement?.source;
    this.frame = statement?.frame ?? 0;
    this.caller = statement?.caller;
    this.depth = statement?.depth ?? -1;
  }

  protected push(kind: Call["kind"], name: string, args: readonly unknown[]): Call {
    this.call = { kind, name, args, parent: this.call, statement: this.statement, answer: undefined };
    return this.call;
  }

  /** A call that began before the tracing did ends with none on the stack. */
  protected pop(): void {
    if (!this.call) return;
    this.returnTo(this.call.statement);
    this.call = this.call.parent;
  }
}
