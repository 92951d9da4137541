/** The JavaScript variables of one function: its temporaries, what it keeps over a pause, and the ticks that it owes. */

import { BEFORE_PAUSE } from "./copies.ts";
import { lifted, pauseIf, statementsOf } from "./pauses.ts";

export class Locals {
  /**
   * Where the function counts its ticks. A variable of its own is fastest. Inline assembly counts on the run's,
   * since every instruction does.
   */
  readonly owed: "owed" | "run.owed";
  /** The variables that are saved at a pause, besides `pause`, `top` and `frame`. */
  readonly kept: string[] = [];
  /** `t` for a statement that cannot pause, and `k` for one whose temporaries have to be kept. */
  private prefix: "t" | "k" = "t";
  private temporaries = 0;
  private readonly most = { t: 0, k: 0 };
  private pauses = 0;

  constructor(hasAssembly: boolean) {
    this.owed = hasAssembly ? "run.owed" : "owed";
  }

  keep(name = `kept${this.kept.length}`): string {
    this.kept.push(name);
    return name;
  }

  startStatement(mayPause: boolean): void {
    this.prefix = mayPause ? "k" : "t";
    this.temporaries = 0;
  }

  temporary(): string {
    const name = `${this.prefix}${this.temporaries++}`;
    if (this.temporaries <= this.most[this.prefix]) return name;
    this.most[this.prefix]++;
    return this.prefix === "k" ? this.keep(name) : name;
  }

  /** Adds a step that saves a value, and returns the name that it is saved under. */
  saved(code: string, steps: string[]): string {
    if (/^\d+$/.test(code.slice(0, 12))) return code;
    const name = this.temporary();
    steps.push(`${name}=${code}`);
    return name;
  }

  /** `at` and `value` hold an address and a value for a moment, while nothing else is worked out. */
  declare(): string {
    const temporaries = Array.from({ length: this.most.t }, (_, i) => `t${i}`);
    const names = ["pause", "top", "frame", "at", "value", ...temporaries, ...this.kept];
    return `let ${names.map((name) => `${name}=0`)},mark=-1,owed=run.owed;const mem=RAM,i16=INTS,u8=BYTES;`;
  }

  /** Steps that hand the owed ticks to the run, and take them back. */
  get handOver(): string[] {
    return this.owed === "owed" ? ["run.owed=owed"] : [];
  }

  get takeBack(): string[] {
    return this.owed === "owed" ? ["owed=run.owed"] : [];
  }

  /** A call of something that may charge, and cannot pause. */
  charging(call: string): string {
    return `(${[...this.handOver, `value=${call}`, ...this.takeBack, "value"]})`;
  }

  /** A call that may pause. */
  pausing(call: string): string {
    const result = this.temporary();
    const attempt = [
      BEFORE_PAUSE,
      ...this.handOver,
      `${result}=${call}`,
      ...this.takeBack,
      "calls.isPausing",
    ];
    const before = statementsOf(`(${attempt})`);
    const pause = pauseIf(++this.pauses, before.pop() ?? "", `${result}=calls.result`);
    return `(${lifted([...before, pause])}${result})`;
  }

  /** A statement that calls a method of `Calls` if `test` holds, and pauses if that says so. */
  pauseFor(call: string, test = "true"): string {
    const attempt = [...this.handOver, call, ...this.takeBack, "calls.isPausing"];
    return pauseIf(++this.pauses, `${test}&&(${attempt})`);
  }

  /**
   * A statement that charges some ticks, and pauses if `due` are owed, for `Calls` to pay them. So a loop has no call
   * in it, which lets the engine do much more for it.
   */
  chargeUpTo(due: number, ticks: number): string {
    return pauseIf(++this.pauses, `${ticks > 0 ? `(${this.owed}+=${ticks})` : this.owed}>=${due}`);
  }

  /** The same for a payment that is made nearly every time. It pauses only if something else is due. */
  payAt(due: number, ticks = 0): string {
    return this.pauseFor("calls.pay()", `(${this.owed}+=${ticks})>=${due}`);
  }
}
