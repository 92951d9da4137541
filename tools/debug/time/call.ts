/** Where a program is, apart from the hardware: the calls under way, and the statement of C. */

import type { Registers, SourcePosition } from "../../../machine/index.ts";

/** A statement of C, with the stack frame that it runs in. */
export interface SourcePlace {
  source: SourcePosition;
  frame: number;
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
  source: SourcePosition | undefined = undefined;
  frame = 0;

  get statement(): SourcePlace | undefined {
    return this.source && { source: this.source, frame: this.frame };
  }

  setStack(call: Call | undefined, statement: SourcePlace | undefined): void {
    this.call = call;
    this.source = statement?.source;
    this.frame = statement?.frame ?? 0;
  }

  protected push(kind: Call["kind"], name: string, args: readonly unknown[]): Call {
    this.call = { kind, name, args, parent: this.call, statement: this.statement, answer: undefined };
    return this.call;
  }

  /** A call that began before the tracing did ends with none on the stack. */
  protected pop(): void {
    if (this.call) this.setStack(this.call.parent, this.call.statement);
  }
}
